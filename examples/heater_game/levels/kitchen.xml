<?xml version="1.0" encoding="UTF-8"?>
<level version="1">
  <heater name="kettle" watts="2000" script="kettle.lua"/>
</level>
