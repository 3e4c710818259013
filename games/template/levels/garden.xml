<?xml version="1.0" encoding="UTF-8"?>
<!-- Metres, with Y up. -Z is up on the screen. -->
<level version="1" exposure="1" sky="0.04 0.055 0.1" haze="0.008" vignette="0.35" contrast="1.1">
  <camera name="view" follow="thief" offset="0 14 9" lead="1" max_lead="2.5"/>
  <light type="moon" rotation="-50 -50 0"/>
  <sound type="night"/>
  <static type="ground"/>

  <!-- The yard, where the thief starts. -->
  <actor type="thief" name="thief" position="-3 0 9" rotation="0 -150 0"/>
  <static type="brazier" position="-6 0 8.5"/>
  <dynamic type="crate" position="-8.6 0 10.6" rotation="0 10 0"/>
  <dynamic type="crate" position="-7.5 0 10.8" rotation="0 -15 0"/>
  <dynamic type="crate" position="7.8 0 7.4" rotation="0 30 0"/>
  <static type="tree" position="8.4 0 10.2"/>
  <static type="tree" position="-8.6 0 6.8"/>
  <static type="hedge" position="-8 0 5"/>
  <static type="hedge" position="-4 0 5"/>
  <static type="hedge" position="4 0 5"/>
  <actor type="guard" name="yard-guard" position="7 0 2.5" rotation="0 90 0"/>
  <group type="waypoint" tags="yard-guard" position="-7 0 2.5"/>
  <group type="waypoint" tags="yard-guard" position="7 0 2.5"/>

  <!-- The colonnade. -->
  <static type="pillar" position="-2 0 -1"/>
  <static type="pillar" position="-2 0 -5"/>
  <static type="pillar" position="2 0 -1"/>
  <static type="pillar" position="2 0 -5"/>
  <static type="brazier" position="0 0 -3"/>
  <static type="tree" position="-8.4 0 -2"/>
  <static type="tree" position="8.4 0 -4"/>
  <dynamic type="crate" position="7.6 0 -0.6" rotation="0 20 0"/>
  <dynamic type="crate" position="-7.4 0 -6.4" rotation="0 -25 0"/>
  <actor type="guard" name="court-guard" position="-4.5 0 -7" rotation="0 -90 0"/>
  <group type="waypoint" tags="court-guard" position="4.5 0 -7"/>
  <group type="waypoint" tags="court-guard" position="4.5 0 0.5"/>
  <group type="waypoint" tags="court-guard" position="-4.5 0 0.5"/>
  <group type="waypoint" tags="court-guard" position="-4.5 0 -7"/>

  <!-- The way out. A guard with no waypoints stands, and looks from side to side. -->
  <static type="hedge" position="0 0 -9.5"/>
  <static type="hedge" position="8 0 -9.5"/>
  <static type="hedge" position="-8 0 -9.5"/>
  <static type="pillar" position="-3.5 0 -13.5"/>
  <static type="tree" position="-8.4 0 -18.4"/>
  <static type="tree" position="8.4 0 -18.4"/>
  <dynamic type="crate" position="5.5 0 -13" rotation="0 15 0"/>
  <static type="brazier" position="-6.5 0 -15.5"/>
  <actor type="guard" name="gate-guard" position="2.5 0 -17.5" rotation="0 160 0"/>
  <static type="gate" position="0 0 -20"/>

  <!-- The walls round it all. -->
  <static type="wall" position="-8 0 -20"/>
  <static type="wall" position="-4 0 -20"/>
  <static type="wall" position="4 0 -20"/>
  <static type="wall" position="8 0 -20"/>
  <static type="wall" position="-8 0 12"/>
  <static type="wall" position="-4 0 12"/>
  <static type="wall" position="0 0 12"/>
  <static type="wall" position="4 0 12"/>
  <static type="wall" position="8 0 12"/>
  <static type="wall" position="-10.3 0 -18" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 -14" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 -10" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 -6" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 -2" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 2" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 6" rotation="0 90 0"/>
  <static type="wall" position="-10.3 0 10" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 -18" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 -14" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 -10" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 -6" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 -2" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 2" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 6" rotation="0 90 0"/>
  <static type="wall" position="10.3 0 10" rotation="0 90 0"/>
</level>
