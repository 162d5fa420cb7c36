<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hexes-pointed" tilewidth="110" tileheight="136" tilecount="13" columns="13">
 <image source="../../sprites/war/hexes-pointed.png" width="1430" height="136" />
 <tile id="0">
  <properties>
   <property name="look" value="asphalt" />
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="paving" />
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="concrete" />
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="deck" />
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="sandbags" />
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="crates" />
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="planters" />
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="barrels" />
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="barriers" />
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="block" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="tower" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="containers" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="silo" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
</tileset>
