<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lab-ground" tilewidth="64" tileheight="64" tilecount="256" columns="8">
 <image source="../../sprites/ground/lab.png" width="512" height="2048" />
</tileset>
