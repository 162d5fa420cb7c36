<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="devices" tilewidth="416" tileheight="448" tilecount="18" columns="0" objectalignment="center">
 <tile id="0" type="target">
  <image source="../../sprites/devices/van-e.png" width="416" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,220.8 336,220.8 336,99.2 80,99.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="target">
  <image source="../../sprites/devices/van-n.png" width="288" height="448" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="204.8,352 204.8,96 83.2,96 83.2,352" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="target">
  <image source="../../sprites/devices/van-w.png" width="416" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="336,99.2 80,99.2 80,220.8 336,220.8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="target">
  <image source="../../sprites/devices/van-s.png" width="288" height="448" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="83.2,96 83.2,352 204.8,352 204.8,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="target">
  <image source="../../sprites/devices/generator.png" width="288" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="73.6,153.6 214.4,153.6 214.4,70.4 73.6,70.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="target">
  <image source="../../sprites/devices/server-core.png" width="288" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="204.8,160 187,117 144,99.2 101,117 83.2,160 101,203 144,220.8 187,203" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="terminal">
  <image source="../../sprites/devices/console-blue.png" width="256" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="76.8,137.6 179.2,137.6 179.2,86.4 76.8,86.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="terminal">
  <image source="../../sprites/devices/console-amber.png" width="256" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="76.8,137.6 179.2,137.6 179.2,86.4 76.8,86.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="terminal">
  <image source="../../sprites/devices/kiosk.png" width="256" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="100.8,152 155.2,152 155.2,104 100.8,104" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="package">
  <image source="../../sprites/devices/sled.png" width="160" height="160" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="41.6,102.4 118.4,102.4 118.4,57.6 41.6,57.6" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="package">
  <image source="../../sprites/devices/cube.png" width="128" height="128" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="48,80 80,80 80,48 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="target">
  <image source="../../sprites/devices/beacon.png" width="288" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="73.6,169.6 214.4,169.6 214.4,86.4 73.6,86.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="terminal">
  <image source="../../sprites/devices/junction-box.png" width="224" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="84.8,152 139.2,152 139.2,104 84.8,104" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="terminal">
  <image source="../../sprites/devices/dead-drop.png" width="224" height="256" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="84.8,152 139.2,152 139.2,104 84.8,104" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="terminal">
  <image source="../../sprites/devices/pump.png" width="224" height="224" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="60.8,137.6 163.2,137.6 163.2,86.4 60.8,86.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="terminal">
  <image source="../../sprites/devices/cable-head.png" width="256" height="192" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="76.8,121.6 179.2,121.6 179.2,70.4 76.8,70.4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="hard_cover">
  <image source="../../sprites/devices/ambulance-e.png" width="416" height="320" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="80,220.8 336,220.8 336,99.2 80,99.2" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="hard_cover">
  <image source="../../sprites/devices/ambulance-s.png" width="288" height="448" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="83.2,96 83.2,352 204.8,352 204.8,96" />
   </object>
  </objectgroup>
 </tile>
</tileset>
