<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 1. A canyon winds from the hollow in the south-west to the fence in the north-east, one lesson to a bend. -->
<level version="1" script="scripts/missions/mission-1.lua, scripts/director.lua"
       exposure="1" walk_radius="0.6" wind="0.6 0 -0.2" max_decals="48"
       sky="0.054 0.076 0.135" ground="0.02 0.02 0.024" haze="0.004" haze_color="1.2 1.2 1.3" haze_heights="-1 5"
       shadow_tint="0.9 1 1.14" contrast="1.13" saturation="1.08" lift="0.002 0.003 0.006" vignette="0.34">
  <camera type="chase" name="chase"/>
  <light type="moon" name="moon" rotation="-40 -140 0" intensity="0.74"/>
  <sound type="loop-junkyard"/>
  <group type="ground"/>
  <group type="escape-bounds"/>
  <group type="escape-heaps"/>
  <group type="escape-litter"/>
  <group name="map-min" position="-64 0 -75"/>
  <group name="map-max" position="56 0 64"/>

  <!-- The hollow, in the south-west: the night's rejects, under the chute that tipped them. -->
  <group name="start" position="-51 0 55" rotation="0 -40 0"/>
  <static type="dead-walker" position="-55.6 0 51.6" rotation="0 50 0"/>
  <static type="dead-crawler" position="-46.4 0 59" rotation="0 -30 0"/>
  <static type="dead-crawler" position="-55.4 0 59.4" rotation="0 120 0"/>
  <static type="dead-walker" position="-49 0 45.2" rotation="0 -160 0"/>
  <group type="reject-trooper" position="-53.2 0 57" rotation="0 70 0"/>
  <group type="reject-scout" position="-48.9 0 58.2" rotation="0 -160 0"/>
  <group type="reject-worker" position="-51.6 0 49.6" rotation="0 -40 0"/>
  <group type="reject-scout" position="-57.4 0 55.4" rotation="0 20 0"/>
  <group type="reject-trooper" position="-43.6 0 54.4" rotation="0 -110 0"/>
  <group type="reject-worker" position="-50.4 0 60.4" rotation="0 100 0"/>
  <static type="truss-span" position="-57 1.6 46.6" rotation="0 -40 -18" shape="none"/>
  <static type="truss" position="-59.6 0 44.4" rotation="0 20 0"/>
  <light position="-54 7 52" rotation="-62 -140 0" shape="spot" color="0.6 0.85 1.4" intensity="230"
         range="15" inner_angle="14" outer_angle="44"/>
  <static type="shreds" position="-51 0 54" rotation="0 30 0" scale="1.3 1 1.3"/>
  <static type="mud" position="-48 0 52"/>
  <decal type="puddle" position="-44.4 0 50.4" rotation="0 30 0"/>
  <decal type="stain-oil" position="-52 0 56"/>
  <static type="fire-barrel" position="-43.6 0 56.6"/>
  <fixture type="lamp-beacon" position="-42.6 0 45.6"/>
  <group name="beacon" position="-42.6 0 46.2"/>
  <static type="log-post" name="log-1" position="-46.8 0 47"/>

  <!-- The gully has no lamp. Its Mites show only their eyes. -->
  <group name="first-mites" position="-35 0 44"/>
  <group name="sleepers" position="-27.4 0 51"/>
  <group name="late-sleepers" position="-23 0 56"/>
  <static type="nest" position="-33.6 0 40.6" rotation="0 170 0"/>
  <group type="reject-scout" position="-37 0 46.4" rotation="0 80 0"/>
  <group type="reject-trooper" position="-28.6 0 55.6" rotation="0 10 0"/>
  <dynamic type="tyre" position="-31 0 44"/>
  <dynamic type="tyre" position="-21 0 57.6"/>
  <dynamic type="drum" position="-26.4 0 47"/>
  <static type="mud" position="-30 0 47" rotation="0 60 0"/>
  <static type="ruts-bend" position="-33 0 47" rotation="0 -160 0"/>
  <decal type="puddle-long" position="-24 0 55.6" rotation="0 10 0"/>
  <static type="dead-crawler" position="-20 0 51.2" rotation="0 80 0"/>
  <group name="gully-end" position="-13 0 54.6" tags="milestone"/>
  <static type="sign" position="-18.4 0 51.6"/>
  <group type="watcher" position="-39 0 41.6" rotation="0 -160 0"/>
  <group type="watcher" position="-25 0 48.6" rotation="0 110 0"/>
  <group type="watcher" position="-32 0 50" rotation="0 -20 0"/>
  <group type="watcher" position="-22.6 0 58.4" rotation="0 10 0"/>

  <!-- The sorter's pocket. It stands under a lamp, with its back to the gully. -->
  <robot type="gunner" name="sorter" position="-2.6 0 53.4" rotation="0 -90 0"/>
  <fixture type="lamp-post" position="-3.4 0 50" rotation="0 -180 0"/>
  <static type="slabs-broken" position="-1.6 0 53.4" rotation="0 8 0"/>
  <static type="scrap-pile" position="2.4 0 52.6" rotation="0 80 0"/>
  <group type="reject-worker" position="0.4 0 55.6" rotation="0 30 0"/>
  <group type="reject-scout" position="0.4 0 50.6" rotation="0 140 0"/>
  <static type="skip" position="-6 0 45" rotation="0 15 0"/>
  <static type="skip" position="-1.6 0 44.2" rotation="0 -8 0"/>
  <static type="bale" position="3 0 46.4" rotation="0 20 0"/>
  <static type="bale" position="4.2 0 47.2" rotation="0 -5 0"/>
  <static type="bale" position="3.6 1 46.8" rotation="0 40 0"/>
  <static type="barrier" position="-9.4 0 56.6" rotation="0 70 0"/>
  <static type="iron-block" position="-9 0 50.4" rotation="0 20 0"/>
  <dynamic type="pallet" position="-5 0 59" rotation="0 20 0"/>
  <dynamic type="crate" position="-2.4 0 60"/>
  <dynamic type="drum-blue" position="-1.2 0 60.4"/>
  <dynamic type="case" position="1.6 0 58.6" rotation="0 30 0"/>
  <fixture type="lamp-work-cold" position="-8.6 0 46.4" rotation="0 -86 0"/>
  <static type="cables" position="-6 0 48.6" rotation="0 -30 0"/>
  <decal type="puddle" position="-3.2 0 52.2"/>
  <decal type="stain-rust" position="1 0 54"/>
  <static type="ruts" position="4 0 56.4" rotation="0 76 0"/>

  <!-- The sorter's road, where two Gunners walk behind their beams. -->
  <robot type="gunner" position="16 0 57" rotation="0 -90 0">
    <group tags="waypoint" position="0 0 -9"/>
  </robot>
  <robot type="gunner" position="31 0 47">
    <group tags="waypoint" position="-3 0 6"/>
  </robot>
  <static type="hatchback-green" position="13.4 0 61" rotation="0 70 0"/>
  <static type="tyre-stack" position="21 0 53.4"/>
  <static type="iron-block" position="25.6 0 58" rotation="0 30 0"/>
  <fixture type="lamp-post-failing" position="18.6 0 61" rotation="0 20 0"/>
  <static type="fire-barrel" position="35 0 49"/>
  <static type="ruts-bend" position="27.6 0 53.4" rotation="0 140 0"/>
  <static type="mud" position="19 0 58" rotation="0 20 0"/>
  <decal type="puddle" position="18.4 0 59.6"/>
  <group type="reject-trooper" position="28.6 0 46" rotation="0 50 0"/>
  <dynamic type="drum" position="35.4 0 47.6"/>
  <static type="sign" position="9.6 0 52.6"/>
  <group name="sorters-road" position="15 0 58" tags="milestone"/>
  <group name="roadside" position="32 0 37" tags="milestone"/>

  <!-- The crossing: a floodlit haul road under a tower. The dark way runs west, behind the wrecks, to the breaker. -->
  <static type="gate" position="9.6 0 27" rotation="0 90 0"/>
  <static type="gate" position="54.4 0 27" rotation="0 -90 0"/>
  <static type="slabs" position="16 0 27"/>
  <static type="slabs" position="28 0 27" rotation="0 90 0"/>
  <static type="slabs" position="40 0 27" rotation="0 -180 0"/>
  <static type="slabs-broken" position="49 0 24"/>
  <static type="slabs-broken" position="49 0 30" rotation="0 90 0"/>
  <static type="ruts" position="0 0 27" rotation="0 90 0"/>
  <static type="ruts" position="64 0 27" rotation="0 90 0"/>
  <static type="container-red" position="4 0 23" rotation="0 10 0"/>
  <static type="van" position="3 0 30" rotation="0 70 0"/>
  <static type="scrap-heap" position="-3 0 27"/>
  <static type="pickup-orange" position="60 0 29" rotation="0 80 0"/>
  <static type="barrier" position="58 0 25" rotation="0 70 0"/>
  <static type="scrap-heap" position="70 0 27" scale="1.5"/>
  <decal type="paint-hatching" position="30 0 29"/>
  <decal type="paint-hatching" position="34 0 29"/>
  <decal type="paint-hatching" position="30 0 23.6"/>
  <decal type="paint-hatching" position="34 0 23.6"/>
  <decal type="paint-arrow" position="32 0 30.6"/>
  <decal type="paint-arrow" position="20 0 27" rotation="0 90 0"/>
  <robot type="tower" position="36.6 0 25.4" rotation="0 -180 0" circuit="crossing" might="0.45"/>
  <static type="barrier" position="39.4 0 25.4" rotation="0 80 0"/>
  <static type="generator" position="40.4 0 19.4" rotation="0 10 0"/>
  <static type="cables" position="37.4 0 19.6" rotation="0 10 0"/>
  <static type="tech-block" position="43.4 0 18.4"/>
  <fixture type="lamp-mast" position="26.6 0 33.6" rotation="0 -32 0" tags="flood" health="30" circuit="crossing"/>
  <fixture type="lamp-mast" position="37.6 0 33.6" rotation="0 33 0" tags="flood" health="30" circuit="crossing"/>
  <fixture type="lamp-beacon" position="12 0 22.6" circuit="crossing"/>
  <fixture type="lamp-beacon" position="52 0 31.6" circuit="crossing"/>
  <fixture type="lamp-wall-red" position="54 0 22.4" rotation="0 90 0" circuit="crossing"/>
  <fixture type="breaker" name="crossing-breaker" position="14 0 33.4" circuit="crossing"/>
  <static type="cables" position="17.6 0 34.6" rotation="0 4 0"/>
  <static type="cables" position="23.4 0 34.6" rotation="0 -4 0"/>
  <static type="car-stack" position="21.6 0 32" rotation="0 92 0"/>
  <static type="car-stack-low" position="17.4 0 31.6" rotation="0 86 0"/>
  <static type="fence" position="28.6 0 30.6" rotation="0 20 0"/>
  <static type="bus" position="46 0 33.4" rotation="0 94 0"/>
  <fixture type="lamp-post" position="24 0 19.6" rotation="0 -160 0" circuit="crossing"/>
  <fixture type="lamp-post-failing" position="45 0 21.6" rotation="0 150 0" circuit="crossing"/>
  <fixture type="lamp-wall" position="13.6 0 38"/>
  <static type="shack" position="17 0 18.6"/>
  <static type="log-post" name="log-2" position="21 0 18.4"/>
  <dynamic type="drum-blue" position="13.6 0 21.6"/>
  <dynamic type="crate" position="23.4 0 18.4" rotation="0 15 0"/>
  <static type="barrier" position="26 0 21.4" rotation="0 10 0"/>
  <static type="drain" position="27 0 26"/>
  <decal type="stain-oil" position="43 0 27" rotation="0 40 0"/>
  <decal type="puddle-long" position="24 0 28" rotation="0 5 0"/>
  <explosive type="barrel" position="47.6 0 20"/>
  <explosive type="barrel" position="48.4 0 20.6"/>
  <static type="girders" position="51 0 18.6" rotation="0 5 0"/>
  <static type="dead-crawler" position="46 0 25.6" rotation="0 100 0"/>
  <group name="far-side" position="32 0 11" tags="milestone"/>

  <!-- The barricade, which legs can leap. The way round is over rubble, past a nest. -->
  <fixture type="lamp-post" position="35.6 0 8" rotation="0 90 0"/>
  <static type="sign" position="29 0 -2.4" rotation="0 -180 0"/>
  <static type="mud" position="32 0 9"/>
  <decal type="puddle" position="34.4 0 9.4"/>
  <group type="reject-worker" position="30 0 11" rotation="0 60 0"/>
  <static type="ruts-bend" position="29.6 0 4.6" rotation="0 -40 0"/>
  <trigger type="cue" name="barricade" position="24 0 1" size="6 4 9"/>
  <static type="barrier" position="16.4 0 -2.2" rotation="0 92 0"/>
  <static type="barrier" position="16.6 0 0.1" rotation="0 88 0"/>
  <static type="barrier" position="16.4 0 2.4" rotation="0 93 0"/>
  <static type="barrier" position="16.6 0 4.6" rotation="0 86 0"/>
  <decal type="paint-arrow" position="20 0 1" rotation="0 90 0"/>
  <static type="slabs-broken" position="19.6 0 1"/>
  <fixture type="lamp-work" position="21.4 0 4" rotation="0 58 0"/>
  <fixture type="lamp-beacon" position="14.4 0 4.2"/>
  <pickup type="scrap-3" position="12.4 0 1" lifetime="0"/>
  <pickup type="scrap-2" position="11 0 0.2" lifetime="0"/>
  <pickup type="scrap-2" position="11 0 1.8" lifetime="0"/>
  <static type="rubble" position="24.2 0 -7"/>
  <static type="rubble" position="9 0 -8" rotation="0 70 0"/>
  <static type="nest" position="17 0 -16.4" rotation="0 -180 0"/>
  <group name="detour-mites" position="16 0 -12.6"/>
  <static type="fire-barrel" position="22.6 0 -12.4"/>

  <!-- The pit: a guard that lost to the Mites, its gun, and three nests. -->
  <static type="dead-walker" position="-13 0 10.6" rotation="0 110 0"/>
  <static type="slabs-broken" position="-11.6 0 6" rotation="0 20 0"/>
  <static type="shreds" position="-13 0 10"/>
  <weapon type="scattergun" name="scattergun" position="-11 0.2 6" rotation="0 60 0" script="scripts/campaign/keepsake.lua"/>
  <fixture type="lamp-post-failing" position="-2 0 -1.4" rotation="0 -180 0"/>
  <static type="fence" position="-9 0 8.6" rotation="0 50 0"/>
  <static type="bale" position="-17 0 6.6" rotation="0 20 0"/>
  <static type="skip" position="-8 0 14" rotation="0 -25 0"/>
  <static type="iron-block" position="-6.6 0 1" rotation="0 30 0"/>
  <group name="pit" position="-13 0 4"/>
  <fixture type="lamp-work" position="-7 0 10.6" rotation="0 42 0"/>
  <fixture type="lamp-tube" position="-19.8 0 -1" rotation="0 -180 0"/>
  <fixture type="lamp-tube" position="-11.6 0 -3" rotation="0 170 0"/>
  <static type="fire-barrel" position="-19 0 10"/>
  <static type="nest" name="west-nest" position="-23 0 4" rotation="0 -90 0"/>
  <static type="nest" name="south-nest" position="-11 0 18"/>
  <static type="nest" name="east-nest" position="-6 0 -3" rotation="0 140 0"/>
  <static type="reject-mite" position="-9.6 0 7.4"/>
  <static type="reject-mite" position="-14.4 0 7" rotation="0 80 0"/>
  <static type="reject-mite" position="-9 0 4" rotation="0 -160 0"/>
  <static type="reject-mite" position="-15.6 0 12.6" rotation="0 130 0"/>
  <decal type="mark-scorch" position="-13.6 0 7.6" rotation="-90 0 0"/>
  <static type="tyre-stack" position="-3.4 0 12.4"/>
  <dynamic type="tyre" position="-6 0 14.6"/>
  <dynamic type="drum" position="-17.6 0 15"/>
  <static type="mud" position="-16 0 3" rotation="0 40 0"/>
  <decal type="puddle" position="-19 0 0.6"/>
  <static type="ruts" position="0 0 2.4" rotation="0 100 0"/>
  <static type="cable-drum" position="-4 0 7.6"/>
  <static type="gate" name="pit-gate" position="-16 0 -6.4"/>
  <static type="wall" position="-21.2 0 -6.2"/>
  <static type="wall" position="-10.8 0 -6.2"/>
  <decal type="paint-hatching" position="-16 0 -5.2" rotation="0 90 0"/>

  <!-- The breakers' den, west of the pit, where the prize is. -->
  <trigger type="cue" name="den" position="-27 0 20"/>
  <fixture type="lamp-wall-red" position="-31 0 19.6" rotation="0 -180 0"/>
  <static type="slab-wall" position="-31 0 19.2"/>
  <static type="mud" position="-33 0 22"/>
  <static type="slabs" position="-48 0 18" rotation="0 12 0"/>
  <static type="shack" position="-51 0 11.6" rotation="0 10 0"/>
  <static type="campfire" position="-46 0 18.6"/>
  <static type="girders" position="-54.6 0 19" rotation="0 80 0"/>
  <static type="gas-rack" position="-45.6 0 11"/>
  <group type="reject-trooper" position="-49 0 24.4"/>
  <group type="reject-scout" position="-44 0 24" rotation="0 60 0"/>
  <static type="dead-crawler" position="-53 0 24" rotation="0 40 0"/>
  <weapon type="cutter" name="prize" position="-51.6 0.2 17" rotation="0 30 0" script="scripts/campaign/keepsake.lua"/>
  <static type="log-post" name="log-3" position="-47.4 0 11.6"/>
  <robot type="gunner" position="-48.6 0 20.6" rotation="0 -45 0"/>
  <robot type="gunner" position="-44 0 15.6" rotation="0 140 0"/>
  <robot type="gunner" position="-49 0 16" rotation="0 -124 0"/>
  <explosive type="barrel" position="-42.4 0 13.6"/>
  <fixture type="lamp-post" position="-54.4 0 15.4" rotation="0 -90 0"/>
  <dynamic type="crate" position="-41.6 0 23.6"/>

  <!-- The fuel dump: a crew with its backs turned, among barrels. -->
  <fixture type="lamp-post-failing" position="-22 0 -18.4" rotation="0 -180 0"/>
  <static type="ruts" position="-27 0 -14.6" rotation="0 100 0"/>
  <static type="tyre-stack" position="-30 0 -17.6"/>
  <static type="mud" position="-22 0 -14"/>
  <dynamic type="drum" position="-13.6 0 -13"/>
  <trigger type="cue" name="dump" position="-29 0 -14" size="4 4 10"/>
  <static type="slabs" position="-47 0 -12"/>
  <static type="tank" position="-54.6 0 -9" rotation="0 40 0" tint="#e0a070"/>
  <static type="pipeline" position="-49.6 0 -5"/>
  <static type="gas-rack" position="-44 0 -4.6"/>
  <static type="pipe-stack" position="-43 0 -19.4" rotation="0 10 0"/>
  <robot type="gunner" position="-45.4 0 -10.6" rotation="0 90 0" tags="crew"/>
  <robot type="gunner" position="-45.6 0 -14.4" rotation="0 80 0" tags="crew"/>
  <robot type="gunner" position="-48.4 0 -12.4" rotation="0 100 0" tags="crew"/>
  <explosive type="barrel" position="-44 0 -12.4"/>
  <explosive type="barrel" position="-46.6 0 -12.6"/>
  <explosive type="barrel" position="-47.4 0 -10.2"/>
  <explosive type="barrel" position="-47.6 0 -14.8"/>
  <fixture type="lamp-post" position="-46 0 -7.4"/>
  <fixture type="lamp-post" position="-47 0 -17.6" rotation="0 -180 0"/>
  <static type="barrier" position="-38 0 -13.6" rotation="0 80 0"/>
  <decal type="paint-hatching" position="-42.4 0 -12.4"/>
  <decal type="stain-oil" position="-45.6 0 -12" rotation="0 30 0"/>
  <decal type="stain-oil" position="-49 0 -9"/>
  <static type="drain" position="-51 0 -14"/>

  <!-- The signalman's hut, and the great nest beyond it. -->
  <static type="shack" position="-59 0 -37.4" rotation="0 40 0"/>
  <static type="fire-barrel" position="-52 0 -33"/>
  <group type="floor-plates" position="-56 0 -32.6" rotation="0 40 0"/>
  <dynamic type="case" position="-59.6 0 -31.6" rotation="0 30 0"/>
  <static type="sign" position="-52.6 0 -27" rotation="0 90 0"/>
  <fixture type="lamp-beacon" position="-57.4 0 -25.6"/>
  <utility type="flares" name="flares" position="-55.6 0.2 -33" script="scripts/campaign/keepsake.lua"/>
  <static type="ruts" position="-54 0 -26" rotation="0 32 0"/>
  <static type="mud" position="-53 0 -44"/>
  <group type="reject-worker" position="-55.4 0 -46"/>
  <static type="nest" position="-37 0 -55.4" rotation="0 -180 0"/>
  <static type="nest" position="-31 0 -54.6" rotation="0 160 0"/>
  <static type="nest" position="-36 0 -38.6"/>
  <static type="nest" position="-41.4 0 -41.6" rotation="0 -40 0"/>
  <group name="great-nest-north" position="-36 0 -50"/>
  <group name="great-nest-south" position="-34 0 -44"/>
  <group name="yard-edge" position="-22 0 -44" tags="milestone"/>
  <group name="hut" position="-56 0 -32" tags="milestone"/>
  <group type="watcher" position="-43 0 -53" rotation="0 -160 0"/>
  <fixture type="lamp-post-failing" position="-44.6 0 -46.6" rotation="0 40 0"/>
  <explosive type="barrel" position="-33 0 -47.4"/>
  <explosive type="barrel" position="-37.4 0 -46"/>
  <static type="dead-walker" position="-29 0 -51" rotation="0 30 0"/>
  <group type="reject-trooper" position="-39.6 0 -52"/>
  <group type="reject-scout" position="-31 0 -41.6" rotation="0 90 0"/>
  <static type="shreds" position="-35 0 -47" scale="1.5 1 1.5"/>
  <fixture type="lamp-beacon" position="-27 0 -40.6"/>

  <!-- The yard, which is dark until it wakes, a circuit at a time from west to east. -->
  <trigger type="cue" name="wake-2" position="-10 0 -44" size="2 4 40"/>
  <trigger type="cue" name="wake-3" position="14 0 -44" size="2 4 40"/>
  <fixture type="lamp-post" position="-19 0 -48.6" rotation="0 -180 0" circuit="wake-1"/>
  <fixture type="lamp-mast-warm" position="-15 0 -35.6" rotation="0 -31 0" circuit="wake-1"/>
  <fixture type="lamp-beacon" position="-11 0 -52" circuit="wake-1"/>
  <static type="fence" position="-13.6 0 -38.6" rotation="0 -25 0"/>
  <static type="digger" position="-4 0 -53" rotation="0 -120 0"/>
  <static type="crushed-car" position="1.4 0 -49.6" rotation="0 30 0" tint="#e87c68"/>
  <static type="skip" position="-7 0 -39" rotation="0 20 0"/>
  <explosive type="barrel" position="-4.6 0 -40.4"/>
  <static type="rubble" position="-13 0 -48"/>
  <static type="ruts" position="-13 0 -43.6" rotation="0 92 0"/>
  <fixture type="lamp-post" position="1 0 -37" circuit="wake-2"/>
  <fixture type="lamp-mast" position="9 0 -57" rotation="0 175 0" circuit="wake-2"/>
  <fixture type="lamp-work" position="13 0 -35" rotation="0 41 0" circuit="wake-2"/>
  <fixture type="lamp-beacon" position="15.6 0 -50" circuit="wake-2"/>
  <static type="slabs" position="7 0 -44" rotation="0 3 0"/>
  <static type="truss" position="8 0 -52.6"/>
  <static type="container-blue" position="9 0 -33" rotation="0 4 0"/>
  <static type="barrier" position="9 0 -42" rotation="0 80 0"/>
  <static type="barrier" position="9.4 0 -46.6" rotation="0 100 0"/>
  <static type="cable-drum" position="3 0 -33"/>
  <decal type="puddle" position="1.2 0 -36.8"/>
  <decal type="paint-arrow" position="4 0 -44" rotation="0 -90 0"/>
  <group type="railway-long" position="20 0 -45"/>
  <group type="gantry" position="20 0 -44"/>
  <static type="container-red" position="20 0 -35" rotation="0 90 0"/>
  <static type="car-stack-low" position="20 0 -55"/>
  <explosive type="barrel" position="16.6 0 -39.6"/>
  <explosive type="barrel" position="17 0 -38.8"/>
  <group type="floor-plates" position="20 0 -44" rotation="0 90 0"/>
  <fixture type="lamp-post" position="27 0 -40" rotation="0 -30 0" circuit="wake-3"/>
  <fixture type="lamp-mast-warm" position="51.6 0 -44" rotation="0 50 0" circuit="wake-3"/>
  <fixture type="lamp-post" position="33 0 -57.6" rotation="0 -160 0" circuit="wake-3"/>
  <fixture type="lamp-work-cold" position="34 0 -36" rotation="0 -37 0" circuit="wake-3"/>
  <fixture type="lamp-wall-red" position="54 0 -37" rotation="0 90 0" circuit="wake-3"/>
  <fixture type="lamp-beacon" position="46.6 0 -58.6" circuit="wake-3"/>
  <fixture type="lamp-beacon" position="37.4 0 -58.8" circuit="wake-3"/>
  <static type="ruts-bend" position="34 0 -46" rotation="0 135 0"/>
  <static type="slabs" position="42 0 -53.6"/>
  <static type="billboard" position="28 0 -58.6"/>
  <static type="sedan-blue" position="28 0 -49" rotation="0 60 0"/>
  <static type="pickup" position="45 0 -35" rotation="0 110 0"/>
  <static type="tyre-stack" position="30 0 -33"/>
  <static type="pipe-stack" position="51 0 -33"/>
  <static type="tank" position="51.4 0 -57"/>
  <static type="fence" position="48.6 0 -46.4" rotation="0 50 0"/>
  <fixture type="lamp-work" position="36.6 0 -45.6" rotation="0 -33 0" circuit="wake-3"/>
  <static type="fence" position="38.2 0 -47.6" rotation="0 -35 0"/>
  <fixture type="lamp-post" position="24 0 -52" rotation="0 -90 0" circuit="wake-3"/>
  <fixture type="lamp-tube" position="-1 0 -57.6" rotation="0 -180 0" circuit="wake-2"/>
  <fixture type="lamp-post" position="48 0 -39" rotation="0 60 0" circuit="wake-3"/>
  <static type="bale" position="13 0 -57" rotation="0 10 0"/>
  <static type="bale" position="14.4 0 -56.8" rotation="0 -10 0"/>
  <static type="hatchback-yellow" position="36 0 -40" rotation="0 70 0"/>
  <static type="barrier" position="45.4 0 -49.4" rotation="0 -15 0"/>
  <static type="iron-block" position="34.6 0 -54"/>
  <explosive type="barrel" position="32 0 -51.6"/>
  <explosive type="barrel" position="32.4 0 -50.8"/>
  <explosive type="barrel" position="41 0 -44.4"/>
  <explosive type="barrel" position="41.8 0 -44"/>
  <static type="mud" position="38 0 -40"/>
  <decal type="puddle-long" position="27.6 0 -39.6"/>
  <decal type="stain-oil" position="40 0 -53"/>
  <robot type="gunner" position="6 0 -48" rotation="0 90 0"/>
  <robot type="gunner" position="30 0 -44" rotation="0 90 0"/>
  <group position="-24 0 -44" tags="spawn"/>
  <group position="-4 0 -34.6" tags="spawn"/>
  <group position="3 0 -57.6" tags="spawn"/>
  <group position="15 0 -32" tags="spawn"/>
  <group position="24 0 -32" tags="spawn"/>
  <group position="15 0 -57.6" tags="spawn"/>
  <group position="39 0 -32" tags="spawn"/>
  <group position="52 0 -39" tags="spawn"/>

  <!-- The gate in the fence, and the open ground beyond it. -->
  <static type="gate" name="fence-gate" position="42 0 -60.2"/>
  <decal type="paint-hatching" position="42 0 -58.8" rotation="0 90 0"/>
  <decal type="paint-arrow" position="42 0 -56"/>
  <fixture type="breaker" name="winch" position="36 0 -58.6" circuit="winch"/>
  <group name="gateway" position="41 0 -54.6"/>
  <group name="outside" position="42 0 -71" tags="milestone"/>
  <static type="ruts" position="42 0 -70"/>
  <fixture type="lamp-post" position="44.6 0 -69" rotation="0 90 0"/>
  <decal type="puddle" position="43 0 -67.6"/>
  <static type="barrier" position="38.2 0 -63" rotation="0 85 0"/>
  <static type="barrier" position="45.8 0 -63.2" rotation="0 95 0"/>
  <static type="sign" position="38.4 0 -67" rotation="0 90 0"/>
  <static type="rock" position="33 0 -66" rotation="0 20 0"/>
  <static type="rock" position="51 0 -68" rotation="0 100 0"/>
  <static type="rock" position="22 0 -69" rotation="0 -160 0"/>
  <static type="rock-small" position="35.6 0 -71"/>
  <static type="rock" position="10 0 -66"/>
  <static type="rock-small" position="16 0 -64"/>
  <static type="rock" position="60 0 -64"/>
  <static type="rock" position="31 0 -78" rotation="0 70 0"/>
  <static type="rock" position="54 0 -79"/>
  <group type="clutter-weeds" position="30 0 -68"/>
  <group type="clutter-weeds" position="52 0 -66" rotation="0 90 0"/>
  <group type="clutter-weeds" position="18 0 -67" rotation="0 -160 0"/>
  <group type="clutter-weeds" position="7 0 -68" rotation="0 40 0"/>
  <group type="clutter-weeds" position="50 0 -76" rotation="0 10 0"/>
  <group type="clutter-weeds" position="34 0 -77" rotation="0 130 0"/>
  <static type="sedan" position="26 0 -64.6" rotation="0 70 0"/>
</level>
