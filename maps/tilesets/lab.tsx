<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lab" tilewidth="576" tileheight="576" tilecount="57" columns="0" objectalignment="center">
 <tile id="0" type="wall">
  <image source="../../sprites/lab/wall-1-ew.png" width="256" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 176,112 176,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <image source="../../sprites/lab/wall-1-ns.png" width="192" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="112,176 112,80 80,80 80,176" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <image source="../../sprites/lab/wall-2-ew.png" width="320" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 240,112 240,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <image source="../../sprites/lab/wall-2-ns.png" width="192" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="112,240 112,80 80,80 80,240" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <image source="../../sprites/lab/wall-3-ew.png" width="384" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 304,112 304,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <image source="../../sprites/lab/wall-3-ns.png" width="192" height="384" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="112,304 112,80 80,80 80,304" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <image source="../../sprites/lab/wall-4-ew.png" width="448" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 368,112 368,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <image source="../../sprites/lab/wall-4-ns.png" width="192" height="448" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="112,368 112,80 80,80 80,368" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <image source="../../sprites/lab/wall-6-ew.png" width="576" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 496,112 496,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <image source="../../sprites/lab/wall-6-ns.png" width="192" height="576" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="112,496 112,80 80,80 80,496" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <image source="../../sprites/lab/wall-4-logo.png" width="448" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 368,112 368,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <image source="../../sprites/lab/wall-4-biolab.png" width="448" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 368,112 368,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <image source="../../sprites/lab/wall-4-secure.png" width="448" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 368,112 368,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <image source="../../sprites/lab/wall-4-screens.png" width="448" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,112 368,112 368,80 80,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="hard_cover">
  <image source="../../sprites/lab/glass-2-ew.png" width="288" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,112 224,112 224,80 64,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="hard_cover">
  <image source="../../sprites/lab/glass-2-ns.png" width="160" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,240 96,80 64,80 64,240" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="hard_cover">
  <image source="../../sprites/lab/glass-4-ew.png" width="416" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,112 352,112 352,80 64,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="hard_cover">
  <image source="../../sprites/lab/glass-4-ns.png" width="160" height="448" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,368 96,80 64,80 64,368" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <image source="../../sprites/lab/pillar.png" width="256" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,160 160,160 160,96 96,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <image source="../../sprites/lab/lift.png" width="384" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,192 288,192 288,128 96,128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="light_cover">
  <image source="../../sprites/lab/desk-blue.png" width="224" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,144 176,144 176,80 48,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="light_cover">
  <image source="../../sprites/lab/desk-violet.png" width="224" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,144 176,144 176,80 48,80" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="light_cover">
  <image source="../../sprites/lab/desk-ns.png" width="224" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="144,192 144,64 80,64 80,192" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="hard_cover">
  <image source="../../sprites/lab/rack.png" width="224" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,160 144,160 144,96 80,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="wall">
  <image source="../../sprites/lab/racks-ew.png" width="352" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,160 272,160 272,96 80,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="wall">
  <image source="../../sprites/lab/racks-ns.png" width="224" height="384" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="144,288 144,96 80,96 80,288" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="hard_cover">
  <image source="../../sprites/lab/bench-ew.png" width="288" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,128 240,128 240,64 48,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="hard_cover">
  <image source="../../sprites/lab/bench-ns.png" width="160" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="112,256 112,64 48,64 48,256" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="hard_cover">
  <image source="../../sprites/lab/tank-green.png" width="288" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="182.4,160 171.2,132.8 144,121.6 116.8,132.8 105.6,160 116.8,187.2 144,198.4 171.2,187.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="hard_cover">
  <image source="../../sprites/lab/tank-violet.png" width="288" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="182.4,160 171.2,132.8 144,121.6 116.8,132.8 105.6,160 116.8,187.2 144,198.4 171.2,187.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="hard_cover">
  <image source="../../sprites/lab/reception.png" width="384" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,150.4 320,150.4 320,73.6 64,73.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="light_cover">
  <image source="../../sprites/lab/planter-ew.png" width="288" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,121.6 224,121.6 224,70.4 64,70.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="light_cover">
  <image source="../../sprites/lab/planter-ns.png" width="192" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="121.6,240 121.6,80 70.4,80 70.4,240" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="obstruction">
  <image source="../../sprites/lab/pot-plant.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,96 118.6,73.4 96,64 73.4,73.4 64,96 73.4,118.6 96,128 118.6,118.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="light_cover">
  <image source="../../sprites/lab/sofa-s.png" width="256" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="54.4,124.8 201.6,124.8 201.6,67.2 54.4,67.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="light_cover">
  <image source="../../sprites/lab/sofa-e.png" width="160" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="108.8,201.6 108.8,54.4 51.2,54.4 51.2,201.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="light_cover">
  <image source="../../sprites/lab/sofa-n.png" width="256" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="201.6,67.2 54.4,67.2 54.4,124.8 201.6,124.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="light_cover">
  <image source="../../sprites/lab/sofa-w.png" width="160" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="51.2,54.4 51.2,201.6 108.8,201.6 108.8,54.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="light_cover">
  <image source="../../sprites/lab/holo-table.png" width="224" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="176,128 157.3,82.7 112,64 66.7,82.7 48,128 66.7,173.3 112,192 157.3,173.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="light_cover">
  <image source="../../sprites/lab/surgery.png" width="288" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="73.6,160 214.4,160 214.4,96 73.6,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="hard_cover">
  <image source="../../sprites/lab/lockers.png" width="256" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,115.2 192,115.2 192,76.8 64,76.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <image source="../../sprites/lab/scanner.png" width="288" height="224" />
 </tile>
 <tile id="42">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/logo.png" width="320" height="320" />
 </tile>
 <tile id="43">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/rug.png" width="256" height="192" />
 </tile>
 <tile id="44">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/hazard-strip.png" width="128" height="24" />
 </tile>
 <tile id="45">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/arrows.png" width="128" height="64" />
 </tile>
 <tile id="46">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/guide-line.png" width="256" height="16" />
 </tile>
 <tile id="47">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/clean-zone.png" width="192" height="192" />
 </tile>
 <tile id="48">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/cables.png" width="256" height="64" />
 </tile>
 <tile id="49">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/spill.png" width="160" height="128" />
 </tile>
 <tile id="50">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/restricted.png" width="352" height="64" />
 </tile>
 <tile id="51" type="light_cover">
  <image source="../../sprites/lab/rubble-ew.png" width="320" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,124.8 256,124.8 256,35.2 64,35.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="light_cover">
  <image source="../../sprites/lab/rubble-ns.png" width="160" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="124.8,256 124.8,64 35.2,64 35.2,256" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/scorch.png" width="256" height="256" />
 </tile>
 <tile id="54">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/sill.png" width="128" height="32" />
 </tile>
 <tile id="55">
  <image source="../../sprites/lab/drip.png" width="224" height="224" />
 </tile>
 <tile id="56">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/lab/steps.png" width="384" height="128" />
 </tile>
</tileset>
