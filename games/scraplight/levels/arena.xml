<?xml version="1.0" encoding="UTF-8"?>
<!-- The endless arena: 76 x 60 m, with north at -Z. Its circuits are "yard", "pumps" and "depot". -->
<level version="1" script="scripts/arena.lua, scripts/director.lua"
       exposure="1" walk_radius="0.6" wind="0.6 0 -0.2" max_decals="48"
       sky="0.054 0.075 0.125" ground="0.02 0.02 0.024" haze="0.004" haze_color="1.2 1.2 1.3" haze_heights="-1 5"
       shadow_tint="0.92 1 1.1" contrast="1.13" saturation="1.08" lift="0.002 0.003 0.005" vignette="0.3">
  <camera type="chase" name="chase"/>
  <light type="moon" name="moon" rotation="-44 -112 0"/>
  <sound type="loop-junkyard"/>
  <group type="ground"/>
  <group name="start" position="0 0 3"/>

  <!-- The bounds run clockwise from the north-west. Unseen walls close their cracks. -->
  <group type="edge-wall" position="-26 0 -30"/>
  <group type="edge-wall" position="-6 0 -30"/>
  <group type="edge-gate" position="14 0 -30"/>
  <group type="edge-heaps" position="34 0 -30"/>
  <group type="edge-fence" position="38 0 -20" rotation="0 -90 0"/>
  <group type="edge-gate" position="38 0 0" rotation="0 -90 0"/>
  <group type="edge-wall" position="38 0 20" rotation="0 -90 0"/>
  <group type="edge-fence" position="34 0 30" rotation="0 180 0"/>
  <group type="edge-gate" position="14 0 30" rotation="0 180 0"/>
  <group type="edge-heaps" position="-6 0 30" rotation="0 180 0"/>
  <group type="edge-fence" position="-26 0 30" rotation="0 180 0"/>
  <group type="edge-heaps" position="-38 0 20" rotation="0 90 0"/>
  <group type="edge-gate" position="-38 0 0" rotation="0 90 0"/>
  <group type="edge-fence" position="-38 0 -20" rotation="0 90 0"/>
  <group type="edge-corner" position="-44 0 -37"/>
  <group type="edge-corner" position="50 0 -38" rotation="0 90 0"/>
  <group type="edge-corner" position="50 0 38"/>
  <group type="edge-corner" position="-44 0 37" rotation="0 90 0"/>
  <static type="car-stack" position="-37.4 0 30.4" rotation="0 70 0"/>
  <static type="car-stack" position="-37.6 0 -30.6" rotation="0 100 0"/>
  <static size="80 6 1" position="0 3 -31.6" tags="see-through"/>
  <static size="80 6 1" position="0 3 31.6" tags="see-through"/>
  <static size="1 6 64" position="-39.6 3 0" tags="see-through"/>
  <static size="1 6 64" position="39.6 3 0" tags="see-through"/>

  <!-- Lamps that shine in through the fences. They lack the tag `lamp`, since no robot can walk to them. -->
  <fixture type="lamp-mast" position="-40.9 0 -22.4" rotation="0 -100 0" circuit="pumps" tags=""/>
  <fixture type="lamp-work" position="40.8 0 -18.4" rotation="0 100 0" circuit="yard" tags=""/>
  <fixture type="lamp-work-cold" position="-27.4 0 33" rotation="0 -15 0" circuit="pumps" tags=""/>
  <fixture type="lamp-mast-warm" position="31.6 0 32.8" rotation="0 40 0" circuit="depot" tags=""/>

  <!-- Where enemies come in. -->
  <group tags="spawn" position="-35.5 0 0"/>
  <group tags="spawn" position="-35.5 0 -17"/>
  <group tags="spawn" position="-17 0 -27.5"/>
  <group tags="spawn" position="14 0 -27.5"/>
  <group tags="spawn" position="35.5 0 -25.5"/>
  <group tags="spawn" position="35.5 0 0"/>
  <group tags="spawn" position="35.5 0 26.5"/>
  <group tags="spawn" position="14 0 27.5"/>
  <group tags="spawn" position="-13 0 26.5"/>
  <group tags="spawn" position="-34.5 0 11"/>

  <!-- The weighing yard, in the middle: sodium lamps round a concrete pad, under the digger. -->
  <static type="slabs" position="0 0 3" rotation="0 4 0"/>
  <decal type="paint-corner" position="-2.2 0 1.1" rotation="0 4 0"/>
  <decal type="paint-corner" position="1.9 0 0.8" rotation="0 -86 0"/>
  <decal type="paint-corner" position="2.2 0 4.9" rotation="0 184 0"/>
  <decal type="paint-corner" position="-1.9 0 5.2" rotation="0 94 0"/>
  <static type="digger" position="-6.3 0 -6.4" rotation="0 -105 0"/>
  <static type="shreds" position="-0.6 0 -3.8" scale="0.7 1 0.6"/>
  <static type="crushed-car" position="-0.5 0 -5" rotation="0 60 0" tint="#e87c68"/>
  <fixture type="lamp-post" position="-7 0 2.2" rotation="0 -80 0" circuit="yard"/>
  <fixture type="lamp-post" position="7.4 0 8.8" rotation="0 40 0" circuit="yard"/>
  <fixture type="lamp-mast-warm" position="8.6 0 -6" rotation="0 135 0" circuit="yard"/>
  <static type="fence" position="7.7 0 -1.3" rotation="0 118 0"/>
  <static type="fence" position="5.9 0 -3.6" rotation="0 140 0"/>
  <static type="generator" position="9.2 0 -8.6" rotation="0 20 0"/>
  <fixture type="lamp-work" position="-11 0 -2" rotation="0 -50 0" circuit="yard"/>
  <static type="truss" position="-9.6 0 10.6" rotation="0 15 0"/>
  <fixture type="lamp-wall" position="-8.9 0 10.3" rotation="0 -75 0" circuit="yard"/>
  <static type="barrier" position="0.2 0 10" rotation="0 -8 0"/>
  <static type="barrier" position="2.5 0 10.1" rotation="0 5 0"/>
  <static type="iron-block" position="-4.6 0 6.4" rotation="0 20 0"/>
  <static type="cable-drum" position="8.6 0 3"/>
  <explosive type="barrel" position="8.3 0 1.4" rotation="0 25 0"/>
  <explosive type="barrel" position="9.2 0 1.5" rotation="0 89 0"/>
  <dynamic type="drum-blue" position="-5.7 0 7" rotation="0 301 0"/>
  <dynamic type="pallet" position="-7.6 0 6.4" rotation="0 25 0"/>
  <dynamic type="tyre" position="-2.6 0 -1.6" rotation="0 258 0"/>
  <fixture type="breaker" position="3.4 0 -10.6" circuit="yard"/>
  <static type="cables" position="6.3 0 -9.8" rotation="0 14 0"/>
  <group tags="tower-site, yard" position="4.2 0 -7.6"/>
  <static type="ruts-bend" position="-9.4 0 -1" rotation="0 -60 0"/>
  <decal type="puddle-long" position="-5.6 0 3.5" rotation="0 -12 0"/>
  <static type="drain" position="4.6 0 4.2" rotation="0 4 0"/>
  <static type="weeds" position="6.4 0 4.4" rotation="0 96 0" scale="0.7"/>
  <static type="litter-sheets" position="-12 0 3" rotation="0 70 0"/>
  <decal type="stain-oil" position="2.6 0 6.6" rotation="0 70 0"/>
  <static type="weeds" position="7.4 0 -1.1" rotation="0 118 0"/>
  <static type="weeds" position="-3.8 0 10.8"/>
  <static type="weeds" position="-8.6 0 4.4" rotation="0 80 0" scale="0.8"/>
  <static type="litter-metal" position="-2.8 0 -2.4" rotation="0 30 0"/>
  <static type="litter-rubbish" position="9.4 0 7"/>
  <static type="mud" position="6.4 0 9" rotation="0 10 0" scale="0.75 1 0.6"/>
  <decal type="puddle" position="7.2 0 9.3" rotation="0 200 0" size="2.8 0.14 2"/>

  <!-- The fan wall, in the north: three chopped beams across steel plates, and bales to hide behind. -->
  <static type="fan" position="-9 0 -28.2"/>
  <static type="fan" position="-2 0 -28.2"/>
  <static type="fan" position="5 0 -28.2"/>
  <static type="tech-block" position="-5.5 0 -29"/>
  <static type="gas-rack" position="1.5 0 -29.2"/>
  <sound type="loop-fan" position="-2 1 -28"/>
  <fixture type="lamp-wall-red" position="-12 0 -30" rotation="0 180 0" circuit="yard"/>
  <fixture type="lamp-wall-red" position="8.2 0 -30" rotation="0 180 0" circuit="yard"/>
  <static type="slabs" position="-2 0 -23.8" rotation="0 90 0"/>
  <static type="slabs-broken" position="-11.2 0 -24" rotation="0 3 0"/>
  <group type="floor-plates" position="6.4 0 -23.6" rotation="0 90 0"/>
  <decal type="paint-hatching" position="-5.5 0 -26.2" rotation="0 90 0"/>
  <decal type="paint-hatching" position="1.5 0 -26.2" rotation="0 90 0"/>
  <static type="pipeline" position="-5.5 0 -22.5" rotation="0 90 0"/>
  <explosive type="barrel" position="1.4 0 -22.6" rotation="0 248 0"/>
  <explosive type="barrel" position="1.9 0 -23.3" rotation="0 340 0"/>
  <static type="bale" position="-9.6 0 -16.4" rotation="0 5 0"/>
  <static type="bale" position="-8.2 0 -16.2" rotation="0 -8 0"/>
  <static type="bale" position="-8.9 1 -16.3" rotation="0 20 0"/>
  <static type="girders" position="-1.5 0 -16.4" rotation="0 -10 0"/>
  <static type="skip" position="6.6 0 -16.6" rotation="0 15 0"/>
  <fixture type="lamp-post" position="2.6 0 -18.4" rotation="0 20 0" circuit="yard"/>
  <fixture type="lamp-work-cold" position="-12.6 0 -19" rotation="0 -60 0" circuit="yard"/>
  <static type="rubble" position="-3.6 0 -12.8"/>
  <decal type="stain-rust" position="6 0 -14.8"/>
  <group type="clutter-weeds" position="4 0 -15" rotation="0 40 0"/>
  <group type="clutter-scrap" position="-10 0 -13.5" rotation="0 100 0"/>
  <decal type="puddle" position="2.4 0 -17.9" size="2.6 0.14 1.8"/>
  <static type="drain" position="-3.6 0 -22.4"/>
  <static type="tyre-stack" position="-14.6 0 -28.9"/>

  <!-- The pump station, in the north-west: teal tubes over flooded ground. -->
  <static type="slabs" position="-25 0 -19.5" rotation="0 180 0"/>
  <static type="pump-station" position="-25 0 -21"/>
  <sound type="loop-pump" position="-25 1 -21"/>
  <particles type="fx-steam" position="-27 2.6 -21.4"/>
  <static type="tank" position="-35.6 0 -27.6"/>
  <static type="tank" position="-31.2 0 -27.8" rotation="0 130 0" tint="#b8d0c8"/>
  <static type="pipeline" position="-20.3 0 -21"/>
  <static type="pipeline" position="-32 0 -18.5" rotation="0 90 0"/>
  <static type="pipe-stack" position="-26.8 0 -29.1"/>
  <static type="tank" position="-15.6 0 -13.4" rotation="0 250 0" tint="#d8b898"/>
  <static type="tech-block" position="-29.6 0 -13" rotation="0 15 0"/>
  <fixture type="lamp-tube" position="-28.4 0 -19" rotation="0 180 0" circuit="pumps"/>
  <fixture type="lamp-tube" position="-21 0 -19.9" rotation="0 180 0" circuit="pumps"/>
  <fixture type="lamp-tube" position="-26.6 0 -27.6" rotation="0 180 0" circuit="pumps"/>
  <fixture type="lamp-post" position="-18.4 0 -12" rotation="0 100 0" circuit="pumps"/>
  <fixture type="lamp-tube" position="-31.4 0 -12.6" rotation="0 60 0" circuit="pumps"/>
  <fixture type="lamp-tube" position="-19.6 0 -24.6" rotation="0 -40 0" circuit="pumps"/>
  <fixture type="breaker" position="-23.4 0 -10.6" circuit="pumps"/>
  <static type="cables" position="-26.6 0 -11.6" rotation="0 -20 0"/>
  <group tags="tower-site, pumps" position="-24.6 0 -15.4"/>
  <explosive type="barrel" position="-18.4 0 -16.8" rotation="0 136 0"/>
  <explosive type="barrel" position="-17.7 0 -17.3" rotation="0 332 0"/>
  <dynamic type="drum-blue" position="-30.6 0 -24.8" rotation="0 50 0"/>
  <dynamic type="drum-blue" position="-29.8 0 -25.1" rotation="0 27 0"/>
  <static type="mud" position="-34.4 0 -19" scale="0.7 1 0.8"/>
  <static type="mud" position="-17.4 0 -18" rotation="0 120 0" scale="0.7 1 0.8"/>
  <decal type="puddle" position="-28 0 -17.3"/>
  <decal type="puddle-long" position="-20.8 0 -18" rotation="0 10 0"/>
  <static type="drain" position="-23.6 0 -18"/>
  <static type="cable-drum" position="-21.6 0 -29"/>
  <static type="gas-rack" position="-37.2 0 -24" rotation="0 90 0"/>
  <group type="floor-plates" position="-25 0 -25" rotation="0 3 0"/>
  <decal type="stain-rust" position="-24 0 -18.4" rotation="0 30 0"/>
  <static type="weeds" position="-31.2 0 -18.4" rotation="0 90 0"/>
  <static type="weeds" position="-15.4 0 -10.8" rotation="0 10 0"/>
  <group type="clutter-weeds" position="-33 0 -12.5" rotation="0 160 0"/>
  <group type="clutter-scrap" position="-18 0 -25" rotation="0 10 0"/>

  <!-- The car stacks, in the west: blind corners, and few lamps. -->
  <static type="car-stack" position="-31.4 0 -5.4" rotation="0 4 0"/>
  <static type="car-stack" position="-29 0 -5" rotation="0 176 0"/>
  <static type="car-stack-low" position="-26.6 0 -5.6" rotation="0 -7 0"/>
  <static type="car-stack" position="-19.8 0 -4.4" rotation="0 88 0"/>
  <static type="car-stack-low" position="-19.6 0 -6.8" rotation="0 95 0"/>
  <static type="car-stack-low" position="-30.6 0 5" rotation="0 92 0"/>
  <static type="car-stack" position="-26.6 0 5.4" rotation="0 -84 0"/>
  <static type="sedan-blue" position="-19.4 0 5" rotation="0 -65 0"/>
  <static type="hatchback-green" position="-16.6 0 -4.6" rotation="0 12 0"/>
  <static type="sedan" position="-15.4 0 6.4" rotation="0 110 0"/>
  <fixture type="lamp-post-failing" position="-25.4 0 -3" rotation="0 190 0" circuit="pumps"/>
  <fixture type="lamp-post" position="-17.6 0 2.2" rotation="0 10 0" circuit="pumps"/>
  <fixture type="lamp-wall-red" position="-38 0 -4" rotation="0 -90 0" circuit="pumps"/>
  <fixture type="lamp-work-cold" position="-33.6 0 3.2" rotation="0 -58 0" circuit="pumps"/>
  <static type="fence" position="-30.9 0 2.4" rotation="0 115 0"/>
  <explosive type="barrel" position="-24 0 3.2" rotation="0 208 0"/>
  <explosive type="barrel" position="-23.4 0 3.9" rotation="0 69 0"/>
  <dynamic type="tyre" position="-14.6 0 -1.4" rotation="0 196 0"/>
  <dynamic type="tyre" position="-27.4 0 2.6" rotation="0 212 0"/>
  <static type="ruts" position="-28 0 0.2" rotation="0 92 0"/>
  <static type="ruts" position="-46 0 0" rotation="0 -88 0"/>
  <static type="shreds" position="-29 0 -2.8" scale="1.1 1 0.55"/>
  <static type="mud" position="-18 0 1" rotation="0 200 0" scale="0.8 1 0.6"/>
  <decal type="puddle-long" position="-24.8 0 -0.6" rotation="0 5 0"/>
  <decal type="stain-oil" position="-18.6 0 3.2"/>
  <decal type="stain-oil" position="-13.4 0 -1.4" rotation="0 120 0"/>
  <static type="weeds" position="-29.6 0 -2.6"/>
  <static type="weeds" position="-13.6 0 8.6" rotation="0 10 0"/>
  <group type="clutter-scrap" position="-34 0 6" rotation="0 250 0"/>

  <!-- The camp, in the south-west: firelight, which no breaker puts out. -->
  <static type="shack" position="-28.6 0 13.6" rotation="0 8 0"/>
  <static type="campfire" position="-25 0 20.4"/>
  <static type="bus" position="-16.6 0 17.6" rotation="0 18 0"/>
  <static type="fire-barrel" position="-32.4 0 20.6"/>
  <static type="fire-barrel" position="-20.4 0 25.4"/>
  <static type="fire-barrel" position="-23.4 0 11.6"/>
  <fixture type="lamp-wall" position="-31.1 0 15" rotation="0 98 0"/>
  <fixture type="lamp-wall" position="-15.2 0 18" rotation="0 -72 0"/>
  <static type="tyre-stack" position="-29.6 0 24.6" rotation="0 20 0"/>
  <static type="rock-small" position="-27.4 0 22" rotation="0 160 0" scale="0.4 0.45 0.4"/>
  <static type="fence" position="-22.6 0 16.6" rotation="0 -42 0"/>
  <dynamic type="crate" position="-25.4 0 13.2" rotation="0 10 0"/>
  <dynamic type="crate" position="-25.2 0 14.3" rotation="0 -20 0"/>
  <dynamic type="case" position="-24.6 0 23.2" rotation="0 15 0"/>
  <dynamic type="pallet" position="-22.6 0 22.4" rotation="0 50 0"/>
  <explosive type="barrel" position="-18.6 0 22.8" rotation="0 186 0"/>
  <dynamic type="drum" position="-31.4 0 16.6" rotation="0 248 0"/>
  <static type="ruts-bend" position="-19 0 24" rotation="0 200 0"/>
  <static type="slabs-broken" position="-28.2 0 17.4" rotation="0 8 0"/>
  <static type="weeds" position="-18.4 0 17.6" rotation="0 108 0"/>
  <static type="weeds" position="-22.6 0 16.8" rotation="0 -42 0"/>
  <group type="clutter-weeds" position="-31 0 23"/>
  <group type="clutter-weeds" position="-21 0 11.5" rotation="0 210 0"/>
  <group type="clutter-scrap" position="-23 0 25" rotation="0 60 0"/>

  <!-- The robots' graveyard, in the south: rubble, and red beacons. -->
  <static type="dead-walker" position="-2.4 0 19.4" rotation="0 35 0"/>
  <static type="dead-crawler" position="6.4 0 25" rotation="0 -50 0"/>
  <static type="dead-crawler" position="-8.6 0 16" rotation="0 140 0"/>
  <static type="scrap-pile" position="-7.6 0 23.2"/>
  <static type="rock" position="6.6 0 14.4" rotation="0 20 0"/>
  <static type="truss-span" position="-1.6 0 24.6" rotation="0 8 0"/>
  <fixture type="lamp-work" position="-2.6 0 29.4" rotation="0 -8 0" circuit="depot"/>
  <static type="litter-sheets" position="-5 0 27" rotation="0 20 0"/>
  <static type="litter-metal" position="2 0 27.4"/>
  <static type="ruts" position="-3 0 27.6" rotation="0 93 0"/>
  <fixture type="lamp-beacon" position="1.6 0 17.4"/>
  <fixture type="lamp-beacon" position="-6.4 0 20.6"/>
  <fixture type="lamp-work-cold" position="10.4 0 19.4" rotation="0 80 0" circuit="depot"/>
  <static type="truss" position="7.6 0 19.8" rotation="0 25 0"/>
  <explosive type="barrel" position="3.2 0 21.4" rotation="0 138 0"/>
  <static type="shreds" position="-2.4 0 19.6" rotation="0 90 0" scale="1.1 1 1.1"/>
  <static type="rubble" position="3.6 0 14" rotation="0 70 0"/>
  <static type="rubble" position="-10.4 0 20.6" rotation="0 200 0"/>
  <decal type="puddle" position="1.8 0 18.9" rotation="0 60 0"/>
  <static type="weeds" position="6.6 0 16.6" rotation="0 10 0"/>
  <group type="clutter-weeds" position="-4 0 14.5" rotation="0 90 0"/>
  <group type="clutter-scrap" position="7 0 25" rotation="0 190 0"/>

  <!-- The railway: a dark lane from gate to gate, under a gantry. -->
  <group type="railway-long" position="14 0 -32"/>
  <group type="railway-long" position="14 0 0" rotation="0 180 0"/>
  <group type="railway-long" position="14 0 32"/>
  <group type="gantry" position="14 0 -12.6"/>
  <static type="hatchback" position="14.4 0 22" rotation="0 168 0" tint="#d0a890"/>
  <static type="litter-sheets" position="13 0 -17"/>
  <static type="litter-metal" position="15.6 0 8"/>
  <static type="litter-rubbish" position="12.4 0 -27"/>
  <fixture type="lamp-beacon" position="16.4 0 -3.4" circuit="depot"/>
  <fixture type="lamp-beacon" position="11.4 0 12.6" circuit="depot"/>
  <fixture type="lamp-wall-red" position="17.6 0 -30" rotation="0 180 0" circuit="yard"/>
  <fixture type="lamp-post-failing" position="11.2 0 -22.6" rotation="0 -90 0" circuit="yard"/>
  <group type="floor-plates" position="14 0 1" rotation="0 90 0"/>
  <static type="sign" position="11.6 0 -1.8"/>
  <explosive type="barrel" position="16.2 0 13.6" rotation="0 10 0"/>
  <explosive type="barrel" position="16.6 0 14.4" rotation="0 166 0"/>
  <static type="ruts" position="27 0 -0.6" rotation="0 88 0"/>
  <static type="ruts" position="47 0 0" rotation="0 -90 0"/>
  <static type="weeds" position="12.6 0 6.4" rotation="0 88 0"/>
  <static type="weeds" position="15.4 0 -7" rotation="0 95 0"/>
  <static type="weeds" position="15.2 0 20" rotation="0 84 0"/>
  <static type="weeds" position="12.8 0 -18" rotation="0 92 0"/>
  <decal type="puddle" position="16.8 0 -1.8" rotation="0 10 0"/>
  <static type="bale" position="18 0 -24.4" rotation="0 15 0"/>
  <static type="rock-small" position="10.6 0 4.6"/>
  <static type="litter-rubble" position="12 0 -6"/>
  <static type="rubble" position="15 0 7.6" rotation="0 30 0"/>
  <group type="clutter-scrap" position="15 0 22" rotation="0 20 0"/>

  <!-- The charging deck, in the north-east: a platform with three ramps, in blue light. -->
  <static type="platform" position="25 0 -21"/>
  <static type="platform" position="29 0 -21" rotation="0 90 0"/>
  <static type="platform" position="25 0 -17" rotation="0 180 0"/>
  <static type="platform" position="29 0 -17"/>
  <static type="ramp" position="29 0 -13"/>
  <static type="ramp" position="21 0 -21" rotation="0 -90 0"/>
  <static type="ramp" position="33 0 -17" rotation="0 90 0"/>
  <static type="railing" position="25 1.2 -15.1"/>
  <static type="railing" position="23.1 1.2 -17" rotation="0 90 0"/>
  <static type="railing" position="25 1.2 -22.9"/>
  <static type="supercharger" position="29.6 1.2 -21.6"/>
  <particles type="fx-supercharger" position="29.6 4.4 -21.6"/>
  <sound type="loop-hum" position="29.6 2 -21.6"/>
  <static type="truss" position="22.2 0 -14.2"/>
  <static type="truss" position="31.9 0 -14.2"/>
  <group tags="tower-site, yard" position="26.4 1.2 -19.6"/>
  <static type="tech-block" position="25 0 -14.2"/>
  <static type="skip" position="36.9 0 -7" rotation="0 90 0"/>
  <static type="bale" position="19.4 0 -29.2" rotation="0 10 0"/>
  <fixture type="lamp-mast" position="19.4 0 -10.6" rotation="0 -38 0" circuit="yard"/>
  <fixture type="lamp-work" position="26.6 0 -26" rotation="0 -36 0" circuit="yard"/>
  <fixture type="lamp-work-cold" position="34 0 -10.6" rotation="0 32 0" circuit="yard"/>
  <fixture type="lamp-work-cold" position="23.6 1.2 -15.7" rotation="0 -50 0" circuit="yard"/>
  <fixture type="lamp-wall" position="23.1 0 -23" circuit="yard"/>
  <static type="generator" position="25.6 0 -6.4" rotation="0 -10 0"/>
  <static type="iron-block" position="31.6 0 -6.6" rotation="0 30 0"/>
  <static type="cable-drum" position="23.4 0 -6"/>
  <static type="cables" position="25.4 0 -10.2" rotation="0 86 0"/>
  <explosive type="barrel" position="32 0 -8.4" rotation="0 236 0"/>
  <explosive type="barrel" position="31.3 0 -7.9" rotation="0 72 0"/>
  <static type="billboard" position="29 0 -29.2"/>
  <static type="slabs-broken" position="24.4 0 -11.6" rotation="0 90 0"/>
  <static type="slabs-broken" position="34 0 -22" rotation="0 185 0"/>
  <group type="floor-plates" position="29 0 -9.4"/>
  <decal type="paint-arrow" position="29 0 -9.4"/>
  <static type="rubble" position="20 0 -4.6" rotation="0 140 0"/>
  <decal type="stain-oil" position="25 0 -9" rotation="0 200 0"/>
  <group type="clutter-weeds" position="34 0 -6" rotation="0 300 0"/>
  <group type="clutter-scrap" position="24 0 -26.5" rotation="0 140 0"/>

  <!-- The depot, in the south-east: container lanes round a floodlit court. -->
  <static type="slabs" position="27 0 15.4" rotation="0 -90 0"/>
  <static type="container-blue" position="20.6 0 7.6" rotation="0 92 0"/>
  <static type="container-red" position="27 0 6.6" rotation="0 -90 0"/>
  <static type="container" position="33.2 0 8.2" rotation="0 87 0" tint="#ffd8a0"/>
  <static type="container-green" position="23 0 22.4" rotation="0 3 0"/>
  <static type="container-red" position="23.2 2.45 22.4" rotation="0 176 0"/>
  <static type="container-blue" position="31.2 0 23" rotation="0 -86 0"/>
  <fixture type="lamp-mast" position="35.6 0 17" rotation="0 92 0" circuit="depot"/>
  <static type="fence" position="32 0 15.4" rotation="0 84 0"/>
  <static type="fence" position="32.2 0 18.3" rotation="0 98 0"/>
  <fixture type="lamp-wall" position="21.85 0 7.4" rotation="0 -88 0" circuit="depot"/>
  <fixture type="lamp-wall" position="28.25 0 5.4" rotation="0 -90 0" circuit="depot"/>
  <fixture type="lamp-wall" position="24 0 23.6" rotation="0 183 0" circuit="depot"/>
  <fixture type="lamp-wall" position="32.45 0 23.6" rotation="0 -86 0" circuit="depot"/>
  <fixture type="lamp-post" position="19.2 0 16.4" rotation="0 -90 0" circuit="depot"/>
  <fixture type="lamp-post" position="24 0 2.2" rotation="0 10 0" circuit="depot"/>
  <static type="litter-rubbish" position="31 0 1"/>
  <decal type="stain-oil" position="26 0 -1.4"/>
  <fixture type="lamp-wall-red" position="38 0 4" rotation="0 90 0" circuit="depot"/>
  <fixture type="breaker" position="27 0 10.1" circuit="depot"/>
  <group tags="tower-site, depot" position="25.4 0 16.2"/>
  <static type="barrier" position="22.6 0 13" rotation="0 20 0"/>
  <dynamic type="crate" position="28.6 0 19.4" rotation="0 10 0"/>
  <dynamic type="crate" position="29.5 0 19.7" rotation="0 -15 0"/>
  <dynamic type="pallet" position="30.4 0 12.6" rotation="0 30 0"/>
  <explosive type="barrel" position="30 0 10.4" rotation="0 44 0"/>
  <explosive type="barrel" position="27.8 0 22" rotation="0 66 0"/>
  <explosive type="barrel" position="28.3 0 22.7" rotation="0 168 0"/>
  <decal type="paint-arrow" position="23.8 0 10.6"/>
  <decal type="paint-hatching" position="27 0 20.2" rotation="0 90 0"/>
  <decal type="puddle" position="20.4 0 17.8" rotation="0 140 0"/>
  <static type="drain" position="28.4 0 14"/>
  <decal type="paint-corner" position="24.6 0 19.6" rotation="0 90 0"/>
  <static type="girders" position="20.8 0 29.1" rotation="0 2 0"/>
  <static type="litter-sheets" position="35.6 0 12.6" rotation="0 30 0"/>
  <decal type="stain-rust" position="20.6 0 11.4"/>
  <static type="mud" position="30 0 4" rotation="0 80 0" scale="0.9 1 1.1"/>
  <static type="ruts-bend" position="22.5 0 25.5" rotation="0 20 0"/>
  <static type="weeds" position="19.2 0 7.6" rotation="0 92 0"/>
  <static type="weeds" position="34.6 0 8" rotation="0 87 0"/>
  <group type="clutter-weeds" position="33 0 25" rotation="0 120 0"/>
  <group type="clutter-scrap" position="21 0 3" rotation="0 300 0"/>
</level>
