<?xml version="1.0" encoding="UTF-8"?>
<!-- Behind the title's menu, which covers the left third. -->
<level version="1" script="scripts/title.lua" exposure="1" music="music/title.ogg" sky="0.04 0.06 0.09"
       ground="0.02 0.018 0.018" background="0.008 0.016 0.024" haze="0.005" shadow_tint="0.86 1.02 1.14" contrast="1.12"
       vignette="0.4" wind="-0.4 0 0.1" walk_radius="0.6" backdrop="true">
  <camera name="view" position="-1.9 2.8 8.4" rotation="-14 0 0" field_of_view="36"/>
  <group type="ground"/>
  <light type="moon" rotation="-40 120 0"/>
  <sound type="loop-junkyard"/>
  <particles type="fx-motes"/>

  <robot name="hero" type="starter" script="" position="0 0 0.6" rotation="0 150 0" outline="0 0 0"/>
  <static type="fan" position="1.9 0 -3.6" rotation="0 -48 0"/>
  <static type="fire-barrel" position="1.7 0 2.2"/>
  <fixture type="lamp-tube" position="-2.2 0 -6.6" rotation="0 200 0"/>

  <!-- A Spotter walks its beat behind the fence, and Mites scurry past. -->
  <robot type="spotter" script="" tags="wanderer" position="-3 0 -8" rotation="0 200 0" sight="0" pace="0.16"/>
  <robot type="mite" script="" tags="wanderer" position="-4 0 -1.6" sight="0" pace="0.3"/>
  <robot type="mite" script="" tags="wanderer" position="1 0 -2.2" sight="0" pace="0.25"/>
  <static type="fence" position="-1.2 0 -5.4" rotation="0 -4 0"/>
  <static type="fence" position="-4.2 0 -5.4" rotation="0 4 0"/>
  <static type="fence" position="-7.2 0 -5.1" rotation="0 8 0"/>
  <static type="fence" position="-10.1 0 -4.6" rotation="0 12 0"/>

  <static type="scrap-ridge" position="-11 0 -13" rotation="0 14 0" scale="1.2 1.7 1.2"/>
  <static type="scrap-ridge" position="-1 0 -17" rotation="0 175 0" scale="1.3 1.9 1.2"/>
  <static type="scrap-heap" position="9 0 -12" scale="1.3 1.8 1.3"/>
  <static type="supercharger" position="-1.4 0 -12"><particles type="fx-supercharger" mount="top"/></static>
  <static type="car-stack" position="5.8 0 -4.4" rotation="0 -30 0"/>
  <static type="container-red" position="4 0 -9" rotation="0 -20 0"/>
  <fixture type="lamp-beacon" position="-7.5 0 -10"/>
  <static type="dead-crawler" position="-6.8 0 -1.6" rotation="0 60 0"/>
  <static type="tyre-stack" position="4.6 0 -0.8"/>
  <dynamic type="tyre" position="-3.4 0 2.2"/>
  <explosive type="barrel" position="3.6 0 -2"/>

  <static type="mud" position="-1 0 1"/>
  <static type="ruts" position="-2 0 -1" rotation="0 70 0"/>
  <static type="shreds" position="5 0 -2"/>
  <static type="litter-metal" position="0.8 0 2.6"/>
  <static type="litter-rubbish" position="-4.5 0 1"/>
  <static type="weeds" position="-2 0 -5"/>
  <static type="weeds" position="-6 0 -4.7" rotation="0 190 0"/>
  <decal type="puddle" position="-1.9 0 1"/>
</level>
