<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="64" tileheight="64" tilecount="144" columns="16">
 <image source="../../sprites/ground/street.png" width="1024" height="576" />
</tileset>
