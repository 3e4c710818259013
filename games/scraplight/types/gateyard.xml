<?xml version="1.0" encoding="UTF-8"?>
<!-- The scenery of the Crane's yard. Walls run along X, with play on their +Z. -->
<types version="1">
  <!-- 7.5 x 0.9 x 2.6: a flat wagon along X, which is low cover; and three with loads. -->
  <static id="wagon" model="models/bosses/gateyard-wagon.glb" scale="3" tint="#e8a078"/>
  <static id="wagon-container" type="wagon">
    <static type="container-blue" position="0 0.9 0"/>
  </static>
  <static id="wagon-cars" type="wagon" tint="#a8c0d0">
    <static type="car-stack-low" position="-1.2 0.9 0" rotation="0 92 0"/>
    <static type="bale" position="2.2 0.9 0.1" rotation="0 8 0"/>
  </static>
  <static id="wagon-pipes" type="wagon" tint="#b8c8a0">
    <static type="pipe-stack" position="0.9 0.9 0"/>
    <static type="cable-drum" position="-2.3 0.9 0"/>
  </static>

  <!-- 2.3 x 3 x 4.2: five crushed cars. -->
  <static id="car-stack-tall" type="car-stack">
    <static type="crushed-car" position="-0.05 2.24 -0.1" rotation="-2 8 -3" tint="#ffd080" tags="fades"/>
  </static>

  <!-- 8 m of a canyon of crushed cars, in three kinds. An unseen wall closes their cracks. -->
  <group id="canyon-wall">
    <static type="car-stack" position="-2 0 -1.2" rotation="0 93 0"/>
    <static type="car-stack-tall" position="2 0 -1.25" rotation="0 -87 0"/>
    <static type="shreds" position="0 0 0" scale="1.1 1 0.4"/>
    <static size="8 6 1" position="0 3 -0.9" tags="see-through"/>
  </group>
  <group id="canyon-wall-bales">
    <static type="car-stack" position="-1.9 0 -1.2" rotation="0 -92 0"/>
    <static type="crushed-car" position="-1.8 2.24 -1.3" rotation="3 80 0" tint="#98c098" tags="fades"/>
    <static type="car-stack-low" position="2.1 0 -1.2" rotation="0 86 0"/>
    <static type="bale" position="1.3 1.15 -1.2" rotation="0 12 0" tags="fades"/>
    <static type="bale" position="2.8 1.15 -1.3" rotation="0 -9 0" tags="fades"/>
    <static type="weeds" position="1 0 0.3"/>
    <static type="litter-metal" position="-2 0 1.2" rotation="0 50 0"/>
    <static size="8 6 1" position="0 3 -0.9" tags="see-through"/>
  </group>
  <group id="canyon-wall-van">
    <static type="car-stack-low" position="-2 0 -1.2" rotation="0 88 0"/>
    <static type="crushed-car" position="-2 1.12 -1.3" rotation="2 -98 3" tags="fades"/>
    <static type="hatchback" position="-2.1 1.55 -1.3" rotation="4 75 -5" tint="#88b0e0" tags="fades"/>
    <static type="van" position="1.6 0 -1.3" rotation="0 94 0" tint="#d8b898"/>
    <static type="litter-rubbish" position="1 0 0.9" rotation="0 120 0"/>
    <static size="8 6 1" position="0 3 -0.9" tags="see-through"/>
  </group>

  <!-- A twelfth of the wall round the apron, 17 m north of its origin. -->
  <group id="apron-wall">
    <static type="barrier" position="-3 0 -17.3"/>
    <static type="barrier" position="0 0 -17.35" rotation="0 3 0"/>
    <static type="barrier" position="3 0 -17.3" rotation="0 -2 0"/>
    <static type="wall" position="-2.3 0 -18.2" scale="1.2 1 1"/>
    <static type="wall" position="2.3 0 -18.2" rotation="0 180 0" scale="1.2 1 1"/>
    <static type="truss" position="4.8 0 -17.9" rotation="0 -15 0"/>
    <static type="weeds" position="1.5 0 -16.6"/>
    <static type="shreds" position="-1 0 -16.4" scale="1.1 1 0.4"/>
    <static size="10 6 1" position="0 3 -17.7" tags="see-through"/>
  </group>

  <!-- 18.6 x 5.5 x 3.5, with a 9 m gap. Send it `open`. -->
  <group id="great-gate" script="scripts/crane/great-gate.lua">
    <static model="models/bosses/gateyard-tower.glb" scale="3" position="-6.9 0 0" tags="fades"/>
    <static model="models/bosses/gateyard-tower.glb" scale="3" position="6.9 0 0" tags="fades"/>
    <kinematic name="left" model="models/bosses/gateyard-leaf.glb" scale="3" position="-2.25 0 0" obstacle="true"
               tint="#ff9878"/>
    <kinematic name="right" model="models/bosses/gateyard-leaf.glb" scale="3" position="2.25 0 0" obstacle="true"
               tint="#ff9878"/>
  </group>
</types>
