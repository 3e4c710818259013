<?xml version="1.0" encoding="UTF-8"?>
<!-- The garage's test drive: a walled yard, lit in the west and dark in the east. -->
<level version="1" script="scripts/range.lua" exposure="1" music="music/calm.ogg" sky="0.05 0.065 0.095"
       ground="0.022 0.02 0.02" shadow_tint="0.9 1 1.1" contrast="1.1" vignette="0.3" walk_radius="0.6" max_decals="48">
  <camera type="chase" name="chase"/>
  <group type="ground"/>
  <light type="moon" rotation="-55 140 0"/>
  <sound type="loop-junkyard"/>
  <group name="start" position="0 0 3"/>

  <group tags="stand" position="0 0 -3" rotation="0 180 0"/>
  <group tags="stand" position="-4 0 -5" rotation="0 200 0"/>
  <group tags="stand" position="-8 0 -3" rotation="0 30 0"/>
  <group tags="stand" position="7 0 -4.5" rotation="0 150 0"/>
  <group tags="stand" position="9 0 1" rotation="0 -70 0"/>

  <fixture type="lamp-mast-warm" position="-10.5 0 -6.5" rotation="0 -118 0"/>
  <fixture type="lamp-work" position="-3 0 0.6" rotation="0 -25 0"/>
  <fixture type="lamp-post" position="-9.5 0 5.5" rotation="0 -60 0"/>
  <fixture type="lamp-tube" position="4 0 -7"/>
  <fixture type="lamp-beacon" position="10.6 0 6.6"/>

  <static type="slabs" position="-4 0 -1"/>
  <static type="slabs-broken" position="4.5 0 -4"/>
  <static type="rubble" position="6 0 4.5"/>
  <static type="ruts" position="3 0 1" rotation="0 60 0"/>
  <group type="clutter-scrap" position="6 0 -1"/>
  <decal type="paint-arrow" position="0 0 0.6"/>
  <static type="barrier" position="3.5 0 -0.5" rotation="0 -20 0"/>
  <static type="barrier" position="-6 0 2" rotation="0 15 0"/>
  <static type="tyre-stack" position="10.4 0 -6.4"/>
  <dynamic type="crate" position="-5.6 0 -6.6"/>
  <dynamic type="drum-blue" position="1.8 0 -6.4"/>
  <dynamic type="drum" position="2.6 0 -6.7"/>

  <static type="wall" position="-10 0 -8"/>
  <static type="wall" position="-6 0 -8"/>
  <static type="wall" position="-2 0 -8"/>
  <static type="wall" position="2 0 -8"/>
  <static type="wall" position="6 0 -8"/>
  <static type="wall" position="10 0 -8"/>
  <static type="wall" position="-10 0 8" rotation="0 180 0"/>
  <static type="wall" position="-6 0 8" rotation="0 180 0"/>
  <static type="wall" position="-2 0 8" rotation="0 180 0"/>
  <static type="wall" position="2 0 8" rotation="0 180 0"/>
  <static type="wall" position="6 0 8" rotation="0 180 0"/>
  <static type="wall" position="10 0 8" rotation="0 180 0"/>
  <static type="wall" position="-12 0 -6" rotation="0 90 0"/>
  <static type="wall" position="-12 0 -2" rotation="0 90 0"/>
  <static type="wall" position="-12 0 2" rotation="0 90 0"/>
  <static type="wall" position="-12 0 6" rotation="0 90 0"/>
  <static type="wall" position="12 0 -6" rotation="0 -90 0"/>
  <static type="wall" position="12 0 -2" rotation="0 -90 0"/>
  <static type="wall" position="12 0 2" rotation="0 -90 0"/>
  <static type="wall" position="12 0 6" rotation="0 -90 0"/>
  <static type="scrap-ridge" position="-7 0 -12"/>
  <static type="scrap-ridge" position="6 0 -12" rotation="0 170 0"/>
  <static type="scrap-ridge" position="16 0 -2" rotation="0 85 0"/>
  <static type="bus" position="-15 0 -2" rotation="0 8 0"/>
  <static type="container-blue" position="-5 0 11" rotation="0 6 0"/>
  <static type="pickup-orange" position="5 0 11" rotation="0 70 0"/>
</level>
