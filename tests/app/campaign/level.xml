<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands in for each mission. The test fills in its prize. -->
<level version="1" script="stand-in.lua" exposure="1" walk_radius="0.6">
  <camera type="chase" name="chase"/>
  <light type="moon" rotation="-55 140 0"/>
  <static type="slabs" position="0 0 0"/>
  <static type="slabs" position="0 0 -8"/>
  <static size="30 2 50" position="0 -1 -10"/>
  <group name="map-min" position="-12 0 -30"/>
  <group name="map-max" position="12 0 6"/>
  <group name="start" position="0 0 3"/>
  <fixture type="lamp-work" position="-4 0 2" rotation="0 -25 0"/>
  <static type="terminal" name="log-1" position="2 0 3" tags="usable" script="scripts/campaign/log.lua"/>
  <PRIZE name="prize" position="-1.5 0.3 5"/>
  <fixture type="breaker" name="power" circuit="gate" position="0 0 -4"/>
  <group name="exit" position="0 0 -24"/>
  <fixture type="breaker" name="stop" circuit="line" position="-4 0 -27"/>
  <fixture type="breaker" name="take" circuit="line" position="4 0 -27"/>
</level>
