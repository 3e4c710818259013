<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 2. Three lots lie round a hub: a bus depot, a rail siding and car stacks. Back ways join them. -->
<level version="1" script="scripts/missions/mission-2.lua, scripts/missions/bait.lua, scripts/director.lua"
       exposure="1" walk_radius="0.6" wind="-0.4 0 0.3" max_decals="48"
       sky="0.056 0.08 0.115" ground="0.02 0.022 0.024" haze="0.005" haze_color="1.1 1.25 1.3" haze_heights="-1 5"
       shadow_tint="0.92 1.02 1.08" contrast="1.13" saturation="1.1" lift="0.002 0.003 0.005" vignette="0.3">
  <camera type="chase" name="chase"/>
  <light type="moon" name="moon" rotation="-46 120 0" color="0.66 0.86 1.15" intensity="0.8"/>
  <sound type="loop-junkyard"/>
  <group type="ground"/>
  <group type="lots-bounds"/>
  <group type="lots-heaps"/>
  <group type="lots-litter"/>
  <group name="map-min" position="-66 0 -54"/>
  <group name="map-max" position="68 0 58"/>

  <!-- The lane from the fence, in the south. Its breaker lights the bank under which four Gunners stand.
       They are too slow to back out of its light. -->
  <group name="start" position="-3 0 50" rotation="0 -20 0"/>
  <static type="gate" position="-5.6 0 55.4" rotation="0 -25 0"/>
  <static type="ruts" position="0 0 44" rotation="0 -20 0"/>
  <fixture type="lamp-post-failing" position="-5.6 0 46.6" rotation="0 -80 0"/>
  <static type="sign" position="5 0 44" rotation="0 90 0"/>
  <static type="sedan-blue" position="4.6 0 37" rotation="0 8 0"/>
  <static type="mud" position="0 0 42"/>
  <decal type="puddle" position="-4 0 47.6"/>
  <static type="tyre-stack" position="-3 0 34"/>
  <static type="fire-barrel" position="1.6 0 50.4"/>
  <group type="reject-scout" position="-2.6 0 40" rotation="0 30 0"/>
  <fixture type="breaker" name="gate-breaker" position="-2.6 0 26.4" circuit="south-bank"/>
  <static type="cables" position="-1.6 0 23.6" rotation="0 80 0"/>
  <static type="log-post" name="log-1" position="3.4 0 29"/>
  <fixture type="lamp-beacon" position="4 0 32.6"/>
  <fixture type="lamp-post" position="5 0 40.6" rotation="0 80 0"/>
  <group type="watcher" position="-2.6 0 37" rotation="0 -60 0"/>
  <static type="bale" position="-6.6 0 25" rotation="0 30 0"/>
  <static type="barrier" position="7 0 24.6" rotation="0 40 0"/>
  <group name="south-bank" position="0 0 19.6" tags="bait">
  <fixture type="lamp-bait" position="0 0 -0.3" rotation="0 0 0" circuit="south-bank"/>
  <fixture type="lamp-bait" position="-0.3 0 0.2" rotation="0 120 0" circuit="south-bank"/>
  <fixture type="lamp-bait" position="0.3 0 0.2" rotation="0 -120 0" circuit="south-bank"/>
  </group>
  <robot type="gunner" position="-4 0 19.6" rotation="0 20 0" tags="hub-guard" might="0.3" pace="0.1"/>
  <robot type="gunner" position="4 0 19.6" rotation="0 -20 0" tags="hub-guard" might="0.3" pace="0.1"/>
  <robot type="gunner" position="-2 0 17.6" rotation="0 10 0" tags="hub-guard" might="0.3" pace="0.1"/>
  <robot type="gunner" position="2 0 17.6" tags="hub-guard" might="0.3" pace="0.1"/>
  <static type="wild-nest" position="-9.6 0 21.6" rotation="0 -75 0"/>
  <static type="wild-nest" position="9.6 0 21.6" rotation="0 75 0"/>
  <static type="slabs-broken" position="0 0 19" rotation="0 10 0"/>
  <static type="reject-mite" position="2 0 21" rotation="0 40 0"/>
  <static type="reject-mite" position="-3 0 20.4" rotation="0 100 0"/>

  <!-- The hub: Wick's workshop. The cradle stands between two banks, which have barrels round them. -->
  <static type="slabs" position="0 0 7"/>
  <group type="floor-plates" position="0 0 4.6"/>
  <group type="gantry" position="0 0 2.6"/>
  <decal type="paint-corner" position="-2.2 0 3"/>
  <decal type="paint-corner" position="2.2 0 3" rotation="0 -90 0"/>
  <decal type="paint-corner" position="2.2 0 7" rotation="0 -180 0"/>
  <decal type="paint-corner" position="-2.2 0 7" rotation="0 90 0"/>
  <static type="cable-drum" name="cradle" position="0 0 5" scale="1.2 0.5 1.2"/>
  <group name="torch" position="0 0 6" tags="usable" enabled="false"/>
  <group name="carrier" position="0 0.5 5" rotation="0 140 0" enabled="false">
    <static model="models/robots/chassis-wheels.glb" shape="none" animation_speed="0"/>
    <static model="models/robots/hull-scout.glb" position="0 0.55 0" shape="none" tint="#ffd080"/>
    <static model="models/robots/engine-diesel.glb" position="0 0.7 0.6" shape="none"/>
  </group>
  <group name="welding" position="0 0 5" enabled="false">
    <light tags="lure" position="0 2.6 0.6" color="#a8d0ff" intensity="90" range="12" flicker="0.25" flicker_rate="2.5"/>
    <particles type="fx-supercharger" position="0 1.3 0"/>
    <sound type="loop-hum"/>
  </group>
  <fixture type="lamp-wall" position="-3.9 0 3.3" rotation="0 -180 0"/>
  <fixture type="lamp-wall" position="3.9 0 3.3" rotation="0 -180 0"/>
  <static type="shack" position="-7 0 -3" rotation="0 20 0"/>
  <static type="gas-rack" position="7.4 0 -1.6" rotation="0 -30 0"/>
  <static type="generator" position="9.6 0 -0.6" rotation="0 -35 0"/>
  <static type="fire-barrel" position="-3.6 0 -2.4"/>
  <dynamic type="case" position="3 0 10.4" rotation="0 20 0"/>
  <decal type="stain-oil" position="0 0 7.4"/>
  <static type="drain" position="-3 0 10"/>
  <fixture type="breaker" position="-5.6 0 8.6" circuit="west-bank"/>
  <fixture type="breaker" position="5.6 0 8.6" circuit="east-bank"/>
  <static type="cables" position="-8.4 0 7.4" rotation="0 -10 0"/>
  <static type="cables" position="8.4 0 7.4" rotation="0 10 0"/>
  <group name="west-bank" position="-11.4 0 6" tags="bait">
  <fixture type="lamp-bait" position="0 0 -0.3" rotation="0 0 0" circuit="west-bank"/>
  <fixture type="lamp-bait" position="-0.3 0 0.2" rotation="0 120 0" circuit="west-bank"/>
  <fixture type="lamp-bait" position="0.3 0 0.2" rotation="0 -120 0" circuit="west-bank"/>
  </group>
  <group name="east-bank" position="11.4 0 6" tags="bait">
  <fixture type="lamp-bait" position="0 0 -0.3" rotation="0 0 0" circuit="east-bank"/>
  <fixture type="lamp-bait" position="-0.3 0 0.2" rotation="0 120 0" circuit="east-bank"/>
  <fixture type="lamp-bait" position="0.3 0 0.2" rotation="0 -120 0" circuit="east-bank"/>
  </group>
  <explosive type="barrel" position="-12.4 0 8"/>
  <explosive type="barrel" position="-10.6 0 4"/>
  <explosive type="barrel" position="12.4 0 8"/>
  <explosive type="barrel" position="10.6 0 4"/>
  <static type="wild-nest" name="west-nest" position="-14.4 0 1" rotation="0 -146 0"/>
  <static type="wild-nest" name="east-nest" position="15 0 2" rotation="0 135 0"/>
  <fixture type="lamp-post" position="-12.6 0 18.6" rotation="0 -40 0"/>
  <fixture type="lamp-post" position="13 0 18.6" rotation="0 40 0"/>
  <static type="skip" position="-11 0 -1.6" rotation="0 50 0"/>
  <group type="reject-scout" position="6.6 0 12" rotation="0 30 0"/>
  <group type="reject-worker" position="-7 0 11.6" rotation="0 100 0"/>
  <static type="sign" position="-13.6 0 11" rotation="0 -180 0"/>
  <static type="sign" position="14.6 0 11"/>
  <decal type="paint-arrow" position="-9 0 13" rotation="0 90 0"/>
  <decal type="paint-arrow" position="9 0 13" rotation="0 -90 0"/>
  <decal type="paint-arrow" position="0 0 -1.4"/>
  <static type="ruts" position="-17 0 15" rotation="0 80 0"/>
  <static type="ruts" position="17 0 14.6" rotation="0 98 0"/>
  <static type="mud" position="-10 0 8"/>
  <static type="mud" position="10 0 8" rotation="0 90 0"/>
  <group name="west-way" position="-24 0 16" tags="spawn, hub-way"/>
  <group name="east-way" position="25 0 16" tags="spawn, hub-way"/>
  <group name="north-way" position="2 0 -18" tags="spawn, hub-way"/>
  <group name="south-way" position="1 0 34" tags="spawn, hub-way"/>

  <!-- The bus depot, in the west: teal tubes over standing water. The diesel is behind the workshop's gate. -->
  <trigger type="cue" name="depot" position="-26 0 17" size="4 4 9"/>
  <fixture type="lamp-tube" position="-21 0 13.4" rotation="0 -180 0"/>
  <static type="flood" position="-35 0 19"/>
  <static type="flood" position="-51.6 0 21" rotation="0 70 0"/>
  <static type="flood" position="-57 0 5" rotation="0 -160 0" scale="0.8 1 0.8"/>
  <static type="flood" position="-40 0 3" rotation="0 130 0" scale="0.75 1 0.8"/>
  <static type="bus" position="-34 0 23.6" rotation="0 62 0"/>
  <static type="bus" position="-43 0 23.6" rotation="0 58 0" tint="#a8d0c8"/>
  <static type="bus" position="-53 0 23" rotation="0 66 0"/>
  <static type="bus" position="-35 0 9.6" rotation="0 100 0" tint="#e0a090"/>
  <static type="bus" position="-61.4 0 14" rotation="0 4 0" tint="#a8d0c8"/>
  <static type="bus" position="-42 0 -4" rotation="0 92 0"/>
  <static type="van" position="-29.6 0 1" rotation="0 10 0"/>
  <fixture type="lamp-tube" position="-32 0 14" rotation="0 150 0"/>
  <fixture type="lamp-tube" position="-44.6 0 17.6" rotation="0 -180 0"/>
  <fixture type="lamp-tube" position="-57 0 18.6" rotation="0 -160 0"/>
  <fixture type="lamp-tube" position="-34 0 3"/>
  <fixture type="lamp-tube" position="-58.6 0 -5" rotation="0 -180 0"/>
  <fixture type="lamp-tube" position="-49.4 0 -5" rotation="0 -180 0"/>
  <fixture type="lamp-wall-red" position="-64 0 4" rotation="0 -90 0"/>
  <static type="pump-station" position="-43 0 7.4" scale="0.8"/>
  <static type="pipeline" position="-47.4 0 5.6" rotation="0 -20 0"/>
  <fixture type="breaker" name="depot-breaker" position="-43.6 0 11" circuit="depot-bank"/>
  <static type="cables" position="-47.4 0 10.6" rotation="0 -14 0"/>
  <sound type="loop-pump" position="-43 1 7.4"/>
  <group name="depot-bank" position="-54 0 9" tags="bait">
  <fixture type="lamp-bait" position="0 0 -0.3" rotation="0 0 0" circuit="depot-bank"/>
  <fixture type="lamp-bait" position="-0.3 0 0.2" rotation="0 120 0" circuit="depot-bank"/>
  <fixture type="lamp-bait" position="0.3 0 0.2" rotation="0 -120 0" circuit="depot-bank"/>
  </group>
  <static type="slabs" position="-52 0 10" rotation="0 4 0"/>
  <static type="slabs" position="-52 0 -2"/>
  <explosive type="barrel" position="-56 0 11"/>
  <explosive type="barrel" position="-51.6 0 7.4"/>
  <static type="wild-nest" position="-62 0 3" rotation="0 -90 0"/>
  <static type="wild-nest" position="-57 0 26.6" rotation="0 -10 0"/>
  <static type="wild-nest" name="pit-nest" position="-47 0 -4.6" rotation="0 -180 0"/>
  <static type="wild-nest" position="-29 0 26" rotation="0 40 0"/>
  <robot type="gunner" position="-56.6 0 7" rotation="0 20 0"/>
  <robot type="gunner" position="-52 0 11.6" rotation="0 100 0"/>
  <robot type="gunner" position="-53 0 5.4" rotation="0 -10 0"/>
  <robot type="gunner" position="-39 0 16" rotation="0 90 0">
    <group tags="waypoint" position="0 0 -9"/>
  </robot>
  <static type="gate" name="workshop-gate" position="-54 0 -6.4"/>
  <decal type="paint-hatching" position="-54 0 -5" rotation="0 90 0"/>
  <group name="workshop" position="-54 0 -3"/>
  <group type="floor-plates" position="-54 0 -10.6"/>
  <fixture type="lamp-wall" position="-54 0 -14" rotation="0 -180 0"/>
  <static type="tech-block" position="-56.4 0 -13"/>
  <engine type="engine-diesel" name="engine" position="-53.6 0.2 -11" rotation="0 30 0" script="scripts/campaign/keepsake.lua"/>
  <fixture type="lamp-post" position="-44 0 -1.4" rotation="0 -180 0"/>
  <fixture type="lamp-work" position="-40 0 27" rotation="0 24 0"/>
  <static type="barrier" position="-59.6 0 0" rotation="0 20 0"/>
  <static type="barrier" position="-49.6 0 0.6" rotation="0 -15 0"/>
  <static type="log-post" name="log-2" position="-30.6 0 12.4"/>
  <dynamic type="drum-blue" position="-37 0 17"/>
  <dynamic type="drum-blue" position="-49 0 19.4"/>
  <dynamic type="tyre" position="-33 0 18"/>
  <dynamic type="tyre" position="-55 0 2"/>
  <dynamic type="pallet" position="-39 0 20" rotation="0 30 0"/>
  <dynamic type="crate" position="-46 0 14"/>
  <static type="billboard" position="-62 0 26" rotation="0 20 0"/>
  <group position="-31 0 22" tags="spawn"/>
  <group position="-35.6 0 -14" tags="spawn"/>

  <!-- The back way from the depot to the siding. -->
  <static type="fire-barrel" position="-38 0 -14"/>
  <static type="rubble" position="-35 0 -19"/>
  <group type="reject-worker" position="-32.6 0 -8.6" rotation="0 20 0"/>
  <static type="mud" position="-34 0 -9"/>
  <fixture type="lamp-beacon" position="-30.6 0 -24"/>

  <!-- The car stacks, in the east: two lanes to the crusher's court. Its wrecks light up when the hull is taken. -->
  <trigger type="cue" name="stacks" position="26 0 16" size="4 4 8"/>
  <static type="fire-barrel" position="25.6 0 13.6"/>
  <static type="sign" position="34 0 16" rotation="0 90 0"/>
  <static type="wild-nest" position="29.4 0 32.4" rotation="0 -45 0"/>
  <static type="wild-nest" position="29.4 0 0.6" rotation="0 -135 0"/>
  <static type="wild-nest" position="48.4 0 0.6" rotation="0 135 0"/>
  <static type="wild-nest" position="60.6 0 20.6" rotation="0 45 0"/>
  <static type="wild-nest" position="63 0 -10" rotation="0 110 0"/>
  <static type="wild-nest" position="54 0 -15" rotation="0 -180 0"/>
  <static type="fire-barrel" position="39 0 28"/>
  <static type="fire-barrel" position="44 0 16"/>
  <static type="fire-barrel" position="38 0 1"/>
  <static type="fire-barrel" position="60 0 9"/>
  <fixture type="lamp-post-failing" position="34.2 0 23" rotation="0 90 0"/>
  <fixture type="lamp-post" position="52 0 15.8" rotation="0 -180 0"/>
  <fixture type="lamp-post-failing" position="29.8 0 9" rotation="0 -90 0"/>
  <explosive type="barrel" position="33.6 0 28.4"/>
  <explosive type="barrel" position="47.6 0 20"/>
  <explosive type="barrel" position="43.6 0 4.6"/>
  <explosive type="barrel" position="56.4 0 16.4"/>
  <static type="ruts" position="32 0 20"/>
  <static type="ruts" position="58 0 8"/>
  <static type="ruts" position="39 0 30" rotation="0 90 0"/>
  <static type="mud" position="46 0 18"/>
  <static type="mud" position="33 0 3"/>
  <decal type="puddle" position="52 0 17.8"/>
  <decal type="puddle" position="32.6 0 24"/>
  <decal type="stain-oil" position="45.6 0 9"/>
  <dynamic type="tyre" position="40 0 4"/>
  <dynamic type="tyre" position="31 0 13"/>
  <dynamic type="tyre" position="47 0 26"/>
  <robot type="gunner" position="38 0 30" rotation="0 -90 0">
    <group tags="waypoint" position="0 0 -8"/>
  </robot>
  <robot type="gunner" position="45.6 0 12">
    <group tags="waypoint" position="0 0 -8"/>
  </robot>
  <fixture type="headlamps" position="32 0 34"/>
  <fixture type="headlamps" position="45.6 0 -1" rotation="0 -180 0"/>
  <fixture type="headlamps" position="62 0 18" rotation="0 90 0"/>
  <fixture type="headlamps" position="28 0 3" rotation="0 -90 0"/>
  <fixture type="headlamps" position="64.6 0 -4" rotation="0 80 0"/>
  <fixture type="headlamps" position="47.4 0 -3.6" rotation="0 -70 0"/>
  <fixture type="breaker" position="56 0 4.6" circuit="court-bank"/>
  <static type="cables" position="55.6 0 0.6" rotation="0 90 0"/>
  <group name="court-bank" position="54 0 -4.6" tags="bait">
  <fixture type="lamp-bait" position="0 0 -0.3" rotation="0 0 0" circuit="court-bank"/>
  <fixture type="lamp-bait" position="-0.3 0 0.2" rotation="0 120 0" circuit="court-bank"/>
  <fixture type="lamp-bait" position="0.3 0 0.2" rotation="0 -120 0" circuit="court-bank"/>
  </group>
  <static type="slabs" position="55 0 -7" rotation="0 10 0"/>
  <static type="digger" position="61.6 0 -15" rotation="0 140 0"/>
  <static type="crushed-car" position="50 0 -9" rotation="0 20 0" tint="#e87c68"/>
  <static type="bale" position="60 0 -1.6" rotation="0 10 0"/>
  <static type="bale" position="61.2 0 -2.4" rotation="0 40 0"/>
  <explosive type="barrel" position="52 0 -3"/>
  <explosive type="barrel" position="56 0 -6.4"/>
  <fixture type="lamp-work" position="53.4 0 -12" rotation="0 -113 0"/>
  <hull type="hull-scout" name="hull" position="57.6 0.2 -10" rotation="0 30 0" script="scripts/campaign/keepsake.lua"/>
  <robot type="bomber" position="59.6 0 -6.6" rotation="0 120 0"/>
  <robot type="gunner" position="51.6 0 -6" rotation="0 120 0"/>
  <robot type="gunner" position="57 0 -3.6" rotation="0 -30 0"/>
  <robot type="gunner" position="55 0 -8"/>
  <group name="stacks-patrol" position="46 0 22"/>
  <group position="32 0 24" tags="spawn"/>

  <!-- The smugglers' corner, south of the stacks, where the prize is. -->
  <static type="campfire" position="58 0 42.6"/>
  <static type="van" position="61.6 0 37.6" rotation="0 80 0"/>
  <static type="shack" position="64.6 0 44" rotation="0 -90 0"/>
  <dynamic type="crate" position="55 0 47"/>
  <dynamic type="case" position="56.6 0 47.4" rotation="0 20 0"/>
  <explosive type="barrel" position="55 0 37.6"/>
  <static type="slabs-broken" position="60 0 43" rotation="0 20 0"/>
  <fixture type="lamp-wall-red" position="43.4 0 37" rotation="0 -90 0"/>
  <static type="mud" position="49 0 41"/>
  <utility type="shroud" name="prize" position="61 0.2 46.4" script="scripts/campaign/keepsake.lua"/>
  <robot type="bulwark" position="55 0 42" rotation="0 90 0"/>
  <robot type="gunner" position="59 0 40" rotation="0 100 0"/>
  <robot type="gunner" position="59 0 45.4" rotation="0 70 0"/>

  <!-- The back way from the stacks to the siding, and the main one from the hub. -->
  <fixture type="lamp-beacon" position="41 0 -22"/>
  <static type="rubble" position="44 0 -18"/>
  <static type="mud" position="36 0 -23"/>
  <static type="dead-crawler" position="47.6 0 -18.6" rotation="0 40 0"/>
  <static type="ruts" position="2 0 -14"/>
  <fixture type="lamp-post" position="5.4 0 -13" rotation="0 90 0"/>
  <decal type="puddle" position="4.2 0 -11.8"/>
  <group type="reject-trooper" position="-0.6 0 -17" rotation="0 40 0"/>
  <dynamic type="drum" position="3 0 -21"/>
  <fixture type="lamp-beacon" position="-2.8 0 -24"/>

  <!-- The rail siding, in the north: cold floodlights between trains. The Shunter drives up and down the middle track. -->
  <trigger type="cue" name="siding" position="0 0 -26" size="70 4 3"/>
  <group type="railway-long" position="-24 0 -32.6" rotation="0 90 0"/>
  <group type="railway-long" position="8 0 -32.6" rotation="0 90 0"/>
  <group type="railway-long" position="-24 0 -39.6" rotation="0 90 0"/>
  <group type="railway-long" position="8 0 -39.6" rotation="0 90 0"/>
  <group type="railway-long" position="40 0 -39.6" rotation="0 90 0"/>
  <group type="railway-long" position="-24 0 -46.6" rotation="0 90 0"/>
  <group type="railway-long" position="8 0 -46.6" rotation="0 90 0"/>
  <static type="gate" position="38.4 0 -39.6" rotation="0 -90 0"/>
  <static type="scrap-heap" position="60 0 -40" scale="1.5"/>
  <static type="wagon-container" position="-22 0 -32.6"/>
  <static type="wagon-pipes" position="-11 0 -32.6"/>
  <static type="wagon-cars" position="12 0 -32.6"/>
  <static type="wagon-cars" position="-16 0 -46.6"/>
  <static type="wagon-container" position="4 0 -46.6"/>
  <static type="wagon-pipes" position="15 0 -46.6"/>
  <static type="wagon-container" position="48 0 -39.6"/>
  <static type="barrier" position="-40.4 0 -32.6" rotation="0 90 0"/>
  <static type="barrier" position="-40.4 0 -39.6" rotation="0 90 0"/>
  <static type="barrier" position="-40.4 0 -46.6" rotation="0 90 0"/>
  <static type="barrier" position="24.6 0 -32.6" rotation="0 90 0"/>
  <static type="barrier" position="24.6 0 -46.6" rotation="0 90 0"/>
  <group type="gantry" position="-28 0 -39.6" rotation="0 90 0"/>
  <group type="floor-plates" position="0 0 -32.6"/>
  <group type="floor-plates" position="-5 0 -46.6"/>
  <fixture type="lamp-mast" position="-6 0 -54.4" rotation="0 -180 0" tags=""/>
  <fixture type="lamp-mast" position="28 0 -54.4" rotation="0 160 0" tags=""/>
  <fixture type="lamp-work-cold" position="-36 0 -50" rotation="0 -180 0"/>
  <fixture type="lamp-work-cold" position="20 0 -36.2" rotation="0 74 0"/>
  <fixture type="lamp-work-cold" position="-20 0 -43" rotation="0 -107 0"/>
  <fixture type="lamp-beacon" position="5 0 -35.6"/>
  <fixture type="lamp-beacon" position="36.6 0 -43.6"/>
  <fixture type="lamp-beacon" position="-30 0 -29.6"/>
  <fixture type="lamp-post" position="33 0 -33" rotation="0 60 0"/>
  <robot type="shunter" name="shunter" position="-8 0 -39.6" rotation="0 -90 0">
    <group tags="waypoint" position="0 0 -18"/>
  </robot>
  <robot type="spotter" position="28 0 -42" rotation="0 90 0">
    <group tags="waypoint" position="-5 0 0"/>
  </robot>
  <robot type="gunner" position="-24 0 -37.6" rotation="0 -90 0"/>
  <robot type="gunner" position="-17 0 -42.6" rotation="0 -90 0"/>
  <robot type="gunner" position="19 0 -39.6" rotation="0 90 0"/>
  <robot type="gunner" position="12 0 -42.6" rotation="0 90 0"/>
  <robot type="gunner" position="-4 0 -49" rotation="0 -180 0"/>
  <fixture type="lamp-post" position="-16.6 0 -29" rotation="0 -20 0"/>
  <fixture type="lamp-post" position="6 0 -29" rotation="0 20 0"/>
  <fixture type="lamp-mast-warm" position="9 0 -51" rotation="0 156 0"/>
  <static type="fence" position="7.6 0 -48.4" rotation="0 20 0"/>
  <fixture type="lamp-work" position="-30 0 -36" rotation="0 -58 0"/>
  <fixture type="lamp-tube" position="-11 0 -43.6"/>
  <fixture type="lamp-tube" position="22 0 -43.6"/>
  <static type="wagon" position="-33 0 -32.6"/>
  <static type="wagon-pipes" position="-34 0 -46.6"/>
  <static type="mud" position="-2 0 -36.6" scale="1.3 1 0.6"/>
  <static type="mud" position="17 0 -37" rotation="0 40 0"/>
  <static type="shreds" position="-20 0 -36" scale="1.3 1 0.5"/>
  <static type="sign" position="1.6 0 -29"/>
  <static type="bale" position="-6.6 0 -32.4" rotation="0 20 0"/>
  <dynamic type="drum-blue" position="2 0 -43"/>
  <dynamic type="tyre" position="10 0 -36"/>
  <static type="iron-block" position="26.6 0 -37" rotation="0 20 0"/>
  <fixture type="breaker" position="-3.4 0 -30" circuit="siding-bank"/>
  <group name="siding-bank" position="-4.6 0 -43" tags="bait">
  <fixture type="lamp-bait" position="0 0 -0.3" rotation="0 0 0" circuit="siding-bank"/>
  <fixture type="lamp-bait" position="-0.3 0 0.2" rotation="0 120 0" circuit="siding-bank"/>
  <fixture type="lamp-bait" position="0.3 0 0.2" rotation="0 -120 0" circuit="siding-bank"/>
  </group>
  <static type="wild-nest" position="-9 0 -50.6" rotation="0 -180 0"/>
  <static type="wild-nest" position="9.6 0 -50.6" rotation="0 -180 0"/>
  <static type="wild-nest" position="21 0 -28"/>
  <static type="wild-nest" position="-37.6 0 -28.6" rotation="0 -30 0"/>
  <group name="spare" position="-37 0.2 -43"/>
  <group name="spare-guard" position="-33 0 -43"/>
  <static type="shack" position="32 0 -49.6"/>
  <static type="log-post" name="log-3" position="28.4 0 -48.6"/>
  <explosive type="barrel" position="-26 0 -43.4"/>
  <explosive type="barrel" position="-25.2 0 -43"/>
  <explosive type="barrel" position="18 0 -42.6"/>
  <static type="girders" position="-28 0 -50.6"/>
  <static type="pipe-stack" position="21 0 -50.6"/>
  <static type="cable-drum" position="30 0 -36"/>
  <dynamic type="crate" position="-15 0 -28.6"/>
  <dynamic type="pallet" position="8 0 -28.6" rotation="0 20 0"/>
  <dynamic type="drum" position="6.6 0 -42.6"/>
  <static type="rubble" position="29 0 -30"/>
  <decal type="puddle-long" position="-5 0 -36"/>
  <decal type="stain-oil" position="3 0 -39.6"/>
  <decal type="stain-rust" position="-14 0 -39.6"/>
  <group position="35 0 -39.6" tags="spawn"/>
  <group position="-37 0 -36" tags="spawn"/>
</level>
