<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="street" tilewidth="688" tileheight="528" tilecount="31" columns="0">
 <tile id="0" type="wall">
  <image source="../../sprites/street/hotel.png" width="688" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 544,368 544,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <image source="../../sprites/street/bar.png" width="560" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 416,368 416,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <image source="../../sprites/street/clinic.png" width="560" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 416,368 416,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <image source="../../sprites/street/pharmacy.png" width="368" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 224,368 224,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <image source="../../sprites/street/arcade.png" width="496" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 352,368 352,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <image source="../../sprites/street/teahouse.png" width="496" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 352,368 352,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <image source="../../sprites/street/market.png" width="624" height="528" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,368 480,368 480,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <image source="../../sprites/street/warehouse.png" width="640" height="416" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,304 544,304 544,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <image source="../../sprites/street/substation.png" width="384" height="416" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,304 288,304 288,48 32,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="hard_cover">
  <image source="../../sprites/street/car-6.png" width="224" height="400" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="53,322 165.1,310.2 139,62 26.9,73.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="hard_cover">
  <image source="../../sprites/street/car-100.png" width="352" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="292.7,177.8 273.1,66.9 27.3,110.2 46.9,221.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="hard_cover">
  <image source="../../sprites/street/car-270.png" width="352" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="35.2,71.7 35.2,184.3 284.8,184.3 284.8,71.7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="hard_cover">
  <image source="../../sprites/street/coupe-172.png" width="240" height="416" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="169.1,92.3 57.6,76.6 22.9,323.7 134.4,339.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="hard_cover">
  <image source="../../sprites/street/coupe-84.png" width="352" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="278.2,213.1 290,101 41.8,74.9 30,187" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="hard_cover">
  <image source="../../sprites/street/taxi-276.png" width="352" height="288" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="30,101 41.8,213.1 290,187 278.2,74.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="hard_cover">
  <image source="../../sprites/street/taxi-340.png" width="288" height="416" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32.4,306 138.2,344.5 223.6,110 117.8,71.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="hard_cover">
  <image source="../../sprites/street/barrier-0.png" width="224" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,99.2 160,99.2 160,60.8 32,60.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="hard_cover">
  <image source="../../sprites/street/barrier-18.png" width="224" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="41.1,134 162.8,94.5 150.9,58 29.2,97.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="hard_cover">
  <image source="../../sprites/street/barrier-340.png" width="224" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="29.3,92.2 149.6,135.9 162.7,99.8 42.4,56.1" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="hard_cover">
  <image source="../../sprites/street/barrier-70.png" width="160" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="60.2,194.7 103.9,74.4 67.8,61.3 24.1,181.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="hard_cover">
  <image source="../../sprites/street/dumpster-0.png" width="224" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="23.7,160 136.3,160 136.3,96 23.7,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="hard_cover">
  <image source="../../sprites/street/dumpster-346.png" width="240" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="33.6,145.4 142.9,172.7 158.4,110.6 49.1,83.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="light_cover">
  <image source="../../sprites/street/crates-20.png" width="176" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="43.2,135.3 133.4,102.4 116.8,56.7 26.6,89.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="light_cover">
  <image source="../../sprites/street/crates-348.png" width="176" height="208" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="28,125.8 121.9,145.8 132,98.2 38.1,78.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="light_cover">
  <image source="../../sprites/street/stall.png" width="336" height="336" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="44.8,214.4 211.2,214.4 211.2,137.6 44.8,137.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="hard_cover">
  <image source="../../sprites/street/vending-pink.png" width="160" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="21.1,147.2 74.9,147.2 74.9,108.8 21.1,108.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="hard_cover">
  <image source="../../sprites/street/vending-cyan.png" width="160" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="21.1,147.2 74.9,147.2 74.9,108.8 21.1,108.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="obstruction">
  <image source="../../sprites/street/planter.png" width="192" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="129.9,128 115.3,92.7 80,78.1 44.7,92.7 30.1,128 44.7,163.3 80,177.9 115.3,163.3" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="../../sprites/street/bags.png" width="160" height="192" />
 </tile>
 <tile id="29">
  <image source="../../sprites/street/cone.png" width="96" height="128" />
 </tile>
 <tile id="30">
  <image source="../../sprites/street/gate.png" width="384" height="224" />
 </tile>
</tileset>
