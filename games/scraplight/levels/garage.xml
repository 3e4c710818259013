<?xml version="1.0" encoding="UTF-8"?>
<!-- Behind the garage's screen. The camera looks left of the turntable and below it, which leaves room for the lists. -->
<level version="1" script="scripts/garage.lua" exposure="1" music="music/calm.ogg" sky="0.05 0.07 0.095"
       ground="0.03 0.026 0.022" shadow_tint="0.88 1.02 1.1" contrast="1.1" vignette="0.35" wind="0.3 0 0">
  <camera position="-1.95 3.3 9.1" rotation="-20 0 0" field_of_view="30"/>
  <group type="ground"/>
  <static type="slabs" position="-1 0 -1"/>
  <sound type="loop-junkyard"/>

  <kinematic name="turntable" model="models/garage/turntable.glb" position="0 0.18 0" shape="cylinder"/>
  <robot name="showpiece" type="starter" script="" position="0 0.18 0" outline="0 0 0"/>

  <group name="swinging">
    <light shape="spot" position="0 4 3.6" rotation="-45 0 0" color="1.25 1 0.72" intensity="130" range="11"
           inner_angle="12" outer_angle="24" radius="0.1"/>
  </group>
  <light shape="spot" position="2.6 2.8 -2.8" rotation="-30 137 0" color="0.3 1.2 1.1" intensity="70" range="8"
         inner_angle="14" outer_angle="30" radius="0.1"/>
  <light type="moon" rotation="-50 150 0" intensity="0.4"/>
  <static type="fire-barrel" position="-5.6 0 -1.9"/>

  <static type="wall" position="-9 0 -5"/>
  <static type="wall" position="-5 0 -5"/>
  <static type="wall" position="-1 0 -5"/>
  <static type="wall" position="3 0 -5"/>
  <static type="wall" position="7 0 -5"/>
  <static type="tech-block" position="1.1 0 -4" rotation="0 -8 0"/>
  <static type="gas-rack" position="-1.2 0 -4.1" rotation="0 10 0"/>
  <static type="generator" position="4.4 0 -1.6" rotation="0 -65 0"/>
  <static type="tyre-stack" position="-3.1 0 -3.6"/>
  <static type="cables" position="3.2 0 0.4" rotation="0 100 0"/>
  <static type="litter-metal" position="-3.2 0 0.8"/>
  <dynamic type="case" position="-4.4 0 0.6" rotation="0 30 0"/>
  <dynamic type="drum-blue" position="3.4 0 -4"/>
  <decal type="stain-oil" position="1.6 0 2.2"/>
</level>
