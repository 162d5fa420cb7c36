<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="docks" tilewidth="704" tileheight="704" tilecount="56" columns="0" objectalignment="center">
 <tile id="0" type="wall">
  <image source="../../sprites/docks/container-red-ew.png" width="512" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,224 416,224 416,96 96,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <image source="../../sprites/docks/container-red-ns.png" width="320" height="512" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="224,416 224,96 96,96 96,416" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <image source="../../sprites/docks/container-blue-ew.png" width="512" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,224 416,224 416,96 96,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <image source="../../sprites/docks/container-blue-ns.png" width="320" height="512" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="224,416 224,96 96,96 96,416" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <image source="../../sprites/docks/container-green-ew.png" width="512" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,224 416,224 416,96 96,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <image source="../../sprites/docks/container-green-ns.png" width="320" height="512" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="224,416 224,96 96,96 96,416" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <image source="../../sprites/docks/container-short-ew.png" width="384" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,224 288,224 288,96 96,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <image source="../../sprites/docks/container-short-ns.png" width="320" height="384" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="224,288 224,96 96,96 96,288" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="hard_cover">
  <image source="../../sprites/docks/crane-foot.png" width="384" height="384" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,233.6 288,233.6 288,150.4 96,150.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="light_cover">
  <image source="../../sprites/docks/pallets.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="54.4,134.4 137.6,134.4 137.6,57.6 54.4,57.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="light_cover">
  <image source="../../sprites/docks/cargo.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="57.6,131.2 134.4,131.2 134.4,60.8 57.6,60.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="light_cover">
  <image source="../../sprites/docks/barrels-blue.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="137.6,96 125.4,66.6 96,54.4 66.6,66.6 54.4,96 66.6,125.4 96,137.6 125.4,125.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="light_cover">
  <image source="../../sprites/docks/barrels-red.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="137.6,96 125.4,66.6 96,54.4 66.6,66.6 54.4,96 66.6,125.4 96,137.6 125.4,125.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="hard_cover">
  <image source="../../sprites/docks/forklift-e.png" width="256" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="51.2,163.2 204.8,163.2 204.8,92.8 51.2,92.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="hard_cover">
  <image source="../../sprites/docks/forklift-sw.png" width="288" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="186.7,71.1 60.9,159.2 101.3,216.9 227.1,128.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <image source="../../sprites/docks/shed-wide.png" width="704" height="544" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,400 576,400 576,144 128,144" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <image source="../../sprites/docks/shed.png" width="576" height="544" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="128,400 448,400 448,144 128,144" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <image source="../../sprites/docks/booth.png" width="320" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,208 224,208 224,112 96,112" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="hard_cover">
  <image source="../../sprites/docks/boat-e.png" width="512" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,214.4 448,214.4 448,73.6 64,73.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="hard_cover">
  <image source="../../sprites/docks/boat-s.png" width="256" height="512" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="57.6,64 57.6,448 198.4,448 198.4,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="hard_cover">
  <image source="../../sprites/docks/pipes-ew.png" width="288" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,134.4 240,134.4 240,57.6 48,57.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="hard_cover">
  <image source="../../sprites/docks/pipes-ns.png" width="160" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="118.4,256 118.4,64 41.6,64 41.6,256" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="light_cover">
  <image source="../../sprites/docks/fence-2-ew.png" width="256" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="56,88 200,88 200,72 56,72" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="light_cover">
  <image source="../../sprites/docks/fence-2-ns.png" width="128" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="72,216 72,72 56,72 56,216" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="light_cover">
  <image source="../../sprites/docks/fence-4-ew.png" width="384" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="56,88 328,88 328,72 56,72" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="light_cover">
  <image source="../../sprites/docks/fence-4-ns.png" width="128" height="416" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="72,344 72,72 56,72 56,344" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <image source="../../sprites/docks/bollard.png" width="96" height="128" />
 </tile>
 <tile id="27">
  <image source="../../sprites/docks/floodlight.png" width="320" height="320" />
 </tile>
 <tile id="28" type="hard_cover">
  <image source="../../sprites/docks/air-conditioner.png" width="192" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="60.8,128 131.2,128 131.2,64 60.8,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="hard_cover">
  <image source="../../sprites/docks/air-conditioners.png" width="256" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="57.6,128 198.4,128 198.4,64 57.6,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="light_cover">
  <image source="../../sprites/docks/duct-ew.png" width="352" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,99.2 304,99.2 304,60.8 48,60.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="light_cover">
  <image source="../../sprites/docks/duct-ns.png" width="128" height="352" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="83.2,304 83.2,48 44.8,48 44.8,304" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="light_cover">
  <image source="../../sprites/docks/skylight.png" width="288" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,169.6 240,169.6 240,54.4 48,54.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="wall">
  <image source="../../sprites/docks/water-tower.png" width="352" height="384" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="236.8,192 219,149 176,131.2 133,149 115.2,192 133,235 176,252.8 219,235" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="wall">
  <image source="../../sprites/docks/stairhead.png" width="352" height="352" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,240 256,240 256,112 96,112" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="hard_cover">
  <image source="../../sprites/docks/dish.png" width="352" height="352" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="144,208 208,208 208,144 144,144" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="light_cover">
  <image source="../../sprites/docks/solar-panels.png" width="288" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,134.4 240,134.4 240,57.6 48,57.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <image source="../../sprites/docks/billboard-pink.png" width="448" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,147.2 352,147.2 352,108.8 96,108.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="wall">
  <image source="../../sprites/docks/billboard-amber.png" width="448" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="96,147.2 352,147.2 352,108.8 96,108.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/helipad.png" width="448" height="448" />
 </tile>
 <tile id="40">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/bay.png" width="384" height="192" />
 </tile>
 <tile id="41">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/rails.png" width="256" height="96" />
 </tile>
 <tile id="42">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/arrows.png" width="128" height="64" />
 </tile>
 <tile id="43">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/oil.png" width="160" height="128" />
 </tile>
 <tile id="44">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/keep-clear.png" width="352" height="64" />
 </tile>
 <tile id="45">
  <properties>
   <property name="lies" value="puddle" />
  </properties>
  <image source="../../sprites/docks/puddle-long.png" width="320" height="128" />
 </tile>
 <tile id="46">
  <properties>
   <property name="lies" value="puddle" />
  </properties>
  <image source="../../sprites/docks/puddle.png" width="192" height="128" />
 </tile>
 <tile id="47" type="hard_cover">
  <image source="../../sprites/docks/launch-e.png" width="448" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="83.2,179.2 364.8,179.2 364.8,76.8 83.2,76.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="hard_cover">
  <image source="../../sprites/docks/launch-s.png" width="224" height="448" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="60.8,83.2 60.8,364.8 163.2,364.8 163.2,83.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="hard_cover">
  <image source="../../sprites/docks/submersible-e.png" width="608" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="118.4,214.4 489.6,214.4 489.6,73.6 118.4,73.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="hard_cover">
  <image source="../../sprites/docks/submersible-s.png" width="288" height="608" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="73.6,118.4 73.6,489.6 214.4,489.6 214.4,118.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="hard_cover">
  <image source="../../sprites/docks/tiltrotor-e.png" width="512" height="704" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="89.6,409.6 422.4,409.6 422.4,294.4 89.6,294.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="hard_cover">
  <image source="../../sprites/docks/tiltrotor-s.png" width="672" height="608" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="278.4,137.6 278.4,470.4 393.6,470.4 393.6,137.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="light_cover">
  <image source="../../sprites/docks/broken-wall-ew.png" width="320" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,124.8 256,124.8 256,35.2 64,35.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="light_cover">
  <image source="../../sprites/docks/broken-wall-ns.png" width="160" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="124.8,256 124.8,64 35.2,64 35.2,256" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="lies" value="flat" />
  </properties>
  <image source="../../sprites/docks/edging.png" width="384" height="32" />
 </tile>
</tileset>
