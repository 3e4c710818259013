<?xml version="1.0" encoding="UTF-8"?>
<!-- The bounds of a junkyard level. Each runs 20 m along X, with play on its +Z, and has 18 m of scenery behind it,
     which is as far as the camera sees. Turn one by -90 for the east, 180 for the south and 90 for the west. -->
<types version="1">
  <!-- A wall of scrap. -->
  <group id="edge-heaps">
    <static type="scrap-ridge" position="-5 0 -2.4" rotation="0 4 0"/>
    <static type="scrap-ridge" position="5 0 -2.6" rotation="0 176 0" scale="1 1.15 1"/>
    <static type="scrap-heap" position="-6 0 -8.5" rotation="0 40 0" scale="1.4 1.3 1.3"/>
    <static type="scrap-heap" position="5 0 -9" rotation="0 200 0" scale="1.3 1.5 1.3"/>
    <static type="scrap-ridge" position="0 0 -15" rotation="0 10 0" scale="1.7 1.4 1.4"/>
    <static type="sedan-red" position="1 1.5 -3.4" rotation="14 70 8" shape="none"/>
    <static type="truss" position="-1 0 -6.5" rotation="0 20 0"/>
    <static type="shreds" position="-5 0 0.3" rotation="0 4 0" scale="1.2 1 0.55"/>
    <static type="shreds" position="5 0 0.2" rotation="0 184 0" scale="1.1 1 0.5"/>
    <static type="weeds" position="0.5 0 0.6" rotation="0 5 0"/>
    <static type="litter-metal" position="8 0 1.6" rotation="0 80 0"/>
  </group>

  <!-- A tin wall, with wrecks behind it. -->
  <group id="edge-wall">
    <static type="wall" position="-8 0 -0.4"/>
    <static type="wall" position="-4 0 -0.5" rotation="0 180 0"/>
    <static type="wall" position="0 0 -0.4" rotation="0 1 0"/>
    <static type="wall" position="4 0 -0.45"/>
    <static type="wall" position="8 0 -0.4" rotation="0 179 0"/>
    <static type="car-stack" position="-7 0 -3.6" rotation="0 8 0"/>
    <static type="car-stack-low" position="-4.4 0 -3.8" rotation="0 -6 0"/>
    <static type="container-green" position="3.5 0 -3.2" rotation="0 -7 0"/>
    <static type="tank" position="7 0 -8"/>
    <static type="scrap-heap" position="-2 0 -8.6" rotation="0 100 0" scale="1.3 1.1 1.1"/>
    <static type="scrap-ridge" position="-1 0 -15" rotation="0 170 0" scale="1.7 1.3 1.4"/>
    <static type="weeds" position="-6 0 0.4"/>
    <static type="weeds" position="5 0 0.3" rotation="0 182 0" scale="1.2"/>
    <static type="litter-rubbish" position="-1 0 1.2" rotation="0 20 0"/>
  </group>

  <!-- A fence, with wrecks behind it. It is low enough for the south, where the camera looks over it. -->
  <group id="edge-fence">
    <static type="fence" position="-8.55 0 -0.2" rotation="0 2 0" scale="0.95 1 1"/>
    <static type="fence" position="-5.7 0 -0.3" rotation="0 180 0" scale="0.95 1 1"/>
    <static type="fence" position="-2.85 0 -0.2" rotation="0 -3 0" scale="0.95 1 1"/>
    <static type="fence" position="0 0 -0.2" rotation="0 181 0" scale="0.95 1 1"/>
    <static type="fence" position="2.85 0 -0.3" scale="0.95 1 1"/>
    <static type="fence" position="5.7 0 -0.2" rotation="0 183 0" scale="0.95 1 1"/>
    <static type="fence" position="8.55 0 -0.2" scale="0.95 1 1"/>
    <static type="pickup-teal" position="-6 0 -2.6" rotation="0 75 0"/>
    <static type="tyre-stack" position="-1.6 0 -2" rotation="0 30 0"/>
    <static type="hatchback-yellow" position="6.5 0 -2.8" rotation="0 -60 0"/>
    <static type="scrap-pile" position="2.4 0 -5.4" rotation="0 10 0"/>
    <static type="scrap-ridge" position="-5 0 -8" rotation="0 185 0"/>
    <static type="scrap-heap" position="7 0 -8.5" rotation="0 300 0"/>
    <static type="scrap-ridge" position="1 0 -14.5" rotation="0 -8 0" scale="1.7 1.2 1.4"/>
    <static type="weeds" position="-4 0 0.2" rotation="0 3 0"/>
    <static type="weeds" position="3 0 -0.7" rotation="0 175 0" scale="1.2"/>
    <static type="weeds" position="7.5 0 0.4" rotation="0 10 0" scale="0.8"/>
  </group>

  <!-- A shut gate in the middle of a wall, with a way leading out between heaps. -->
  <group id="edge-gate">
    <static type="gate" position="0 0 -0.5"/>
    <static type="wall" position="-5.3 0 -0.4"/>
    <static type="wall" position="-8.6 0 -0.45" rotation="0 180 0" scale="0.7 1 1"/>
    <static type="wall" position="5.3 0 -0.4" rotation="0 180 0"/>
    <static type="wall" position="8.6 0 -0.45" scale="0.7 1 1"/>
    <static type="scrap-ridge" position="-7.5 0 -8.5" rotation="0 86 0"/>
    <static type="scrap-ridge" position="7.5 0 -9" rotation="0 -95 0"/>
    <static type="container-red" position="-7 0 -17" rotation="0 20 0"/>
    <static type="van" position="6 0 -17.5" rotation="0 30 0"/>
    <static type="barrier" position="-3 0 -4.6" rotation="0 25 0"/>
    <static type="crushed-car" position="3 0 -9.5" rotation="0 -20 0" tint="#ffd080"/>
    <static type="sign" position="-3.2 0 -8.6"/>
    <static type="litter-sheets" position="2.6 0 -4.4" rotation="0 60 0"/>
    <static type="weeds" position="-2.6 0 -12" rotation="0 80 0"/>
    <decal type="paint-hatching" position="0 0 0.7" rotation="0 90 0"/>
    <static type="weeds" position="-5.5 0 0.4"/>
    <static type="weeds" position="7 0 0.3" rotation="0 176 0"/>
  </group>

  <!-- Fills the outside of a corner: put it 8 m out along both edges. -->
  <group id="edge-corner">
    <static type="scrap-heap" position="0 0 0" scale="1.9 1.4 1.9"/>
    <static type="scrap-ridge" position="8 0 -8" rotation="0 45 0" scale="1.4"/>
    <static type="scrap-ridge" position="-8 0 8" rotation="0 225 0" scale="1.4"/>
  </group>
</types>
