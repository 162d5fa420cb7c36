<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="decals" tilewidth="512" tileheight="512" tilecount="12" columns="0">
 <tile id="0">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/crossing.png" width="80" height="256" />
 </tile>
 <tile id="1">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/lane-line.png" width="256" height="16" />
 </tile>
 <tile id="2">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/box-junction.png" width="256" height="256" />
 </tile>
 <tile id="3">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/road-word.png" width="96" height="128" />
 </tile>
 <tile id="4">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/plaza-ring.png" width="512" height="512" />
 </tile>
 <tile id="5">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/manhole.png" width="64" height="64" />
 </tile>
 <tile id="6">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/drain.png" width="48" height="16" />
 </tile>
 <tile id="7">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/patch.png" width="160" height="96" />
 </tile>
 <tile id="8">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/ground/litter.png" width="192" height="128" />
 </tile>
 <tile id="9">
  <properties>
   <property name="lies" value="puddle" />
  </properties>
  <image source="../../sprites/ground/puddle-wide.png" width="384" height="176" />
 </tile>
 <tile id="10">
  <properties>
   <property name="lies" value="puddle" />
  </properties>
  <image source="../../sprites/ground/puddle-round.png" width="256" height="160" />
 </tile>
 <tile id="11">
  <properties>
   <property name="lies" value="puddle" />
  </properties>
  <image source="../../sprites/ground/puddle-small.png" width="192" height="96" />
 </tile>
</tileset>
