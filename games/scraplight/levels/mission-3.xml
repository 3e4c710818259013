<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 3. A pipeline crosses flooded flats to a station, where four lanes meet. Each lane's name is its circuit. -->
<level version="1" script="scripts/missions/mission-3.lua, scripts/director.lua"
       exposure="1" walk_radius="0.6" wind="0.5 0 0.2" max_decals="48"
       sky="0.056 0.08 0.125" ground="0.02 0.022 0.026" haze="0.005" haze_color="1.15 1.2 1.3" haze_heights="-1 5"
       shadow_tint="0.92 1 1.1" contrast="1.13" saturation="1.08" lift="0.002 0.003 0.005" vignette="0.3">
  <camera type="chase" name="chase"/>
  <light type="moon" name="moon" rotation="-43 -114 0" intensity="0.8"/>
  <sound type="loop-junkyard"/>
  <group type="ground"/>
  <group type="station-bounds"/>
  <group type="station-heaps"/>
  <group type="station-litter"/>
  <group name="map-min" position="-62 0 -48"/>
  <group name="map-max" position="55 0 57"/>

  <!-- The flats, in the south-west. North of the pipeline lamps stand in the water, and south of it is the dark way. -->
  <group name="start" position="-57 0 44" rotation="0 -90 0"/>
  <static type="flood" position="-66 0.002 40" rotation="0 -20 0"/>
  <static type="flood" position="-62 0.004 50" rotation="0 -130 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-56 0.006 42" rotation="0 -60 0"/>
  <static type="flood" position="-52 0.008 52" rotation="0 40 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-46 0 42"/>
  <static type="flood" position="-42 0.002 51" rotation="0 160 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-36 0.004 42" rotation="0 140 0"/>
  <static type="flood" position="-32 0.006 50" rotation="0 -60 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-26 0.008 42" rotation="0 -10 0"/>
  <static type="flood" position="-22 0 51" rotation="0 -110 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-16 0.002 42" rotation="0 90 0"/>
  <static type="flood" position="-12 0.004 50" rotation="0 90 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-6 0.006 42" rotation="0 -120 0"/>
  <static type="flood" position="-2 0.008 52" scale="1.1 1 1.1"/>
  <static type="flood" position="4 0 42" rotation="0 40 0"/>
  <static type="flood" position="8 0.002 50" rotation="0 20 0" scale="1.1 1 1.1"/>
  <static type="flood" position="-60 0.004 61" rotation="0 -170 0" scale="1.2 1 1.2"/>
  <static type="flood" position="-46 0.006 61" rotation="0 10 0" scale="1.2 1 1.2"/>
  <static type="flood" position="-32 0.008 61" rotation="0 170 0" scale="1.2 1 1.2"/>
  <static type="flood" position="-18 0 61" rotation="0 -60 0" scale="1.2 1 1.2"/>
  <static type="flood" position="-4 0.002 61" rotation="0 -120 0" scale="1.2 1 1.2"/>
  <group type="pipeline-16" position="-62 0 47"/>
  <group type="pipeline-16" position="-42 0 47"/>
  <group type="pipeline-16" position="-12 0 47"/>
  <static type="pipeline" position="-25 0 47"/>
  <static type="tank" position="-72 0 47"/>
  <static type="pipeline" position="-4.6 0 44.4" rotation="0 90 0"/>
  <static type="sluice" position="-4.4 0 47"/>
  <fixture type="lamp-post" position="-55 0 45.6"/>
  <fixture type="lamp-post-failing" position="-45 0 45.6"/>
  <fixture type="lamp-post" position="-36 0 45.6"/>
  <fixture type="lamp-post" position="-16 0 45.6"/>
  <fixture type="lamp-post" position="-7 0 45.6"/>
  <fixture type="lamp-tube" position="-50 0 38.4" rotation="0 -180 0"/>
  <fixture type="lamp-tube" position="-38 0 37.6" rotation="0 -180 0"/>
  <fixture type="lamp-tube" position="-13 0 38" rotation="0 -180 0"/>
  <fixture type="lamp-beacon" position="-47 0 55"/>
  <fixture type="lamp-beacon" position="-15 0 55.4"/>
  <static type="sedan-blue" position="-48 -0.3 41" rotation="4 70 -6"/>
  <static type="hatchback-yellow" position="-40 -0.35 52" rotation="-6 130 5"/>
  <static type="bus" position="-56 -0.5 55" rotation="0 80 7"/>
  <static type="pickup-orange" position="-10 -0.3 52" rotation="5 -60 0"/>
  <static type="dead-crawler" position="-19 -0.15 40.4" rotation="0 30 0"/>
  <static type="rock" position="-33 0 54" rotation="0 40 0"/>
  <static type="rock-small" position="-42 0 38.6"/>
  <static type="tyre-stack" position="-60 0 39"/>
  <static type="truss" position="-52 0 50.4"/>
  <static type="billboard" position="-57 0 36.6" rotation="0 10 0"/>
  <static type="truss-span" position="-21 -0.2 53.6" rotation="0 15 0"/>
  <static type="sign" position="-51.6 0 45.4"/>
  <dynamic type="pallet" position="-53 0 41"/>
  <dynamic type="tyre" position="-34 0 42"/>
  <dynamic type="tyre" position="-44 0 50"/>
  <dynamic type="pallet" position="-8 0 41"/>
  <dynamic type="pallet" position="1 0 50"/>
  <group type="reject-worker" position="-61 0 51" rotation="0 80 0"/>
  <group type="reject-worker" position="-43 0 43.6" rotation="0 60 0"/>
  <group type="reject-scout" position="-14 0 50" rotation="0 80 0"/>
  <group type="reject-worker" position="3 0 44" rotation="0 130 0"/>
  <static type="weeds" position="-60 0 48.2" rotation="0 7 0"/>
  <static type="weeds" position="-52 0 48.2" rotation="0 6 0"/>
  <static type="weeds" position="-45 0 48.2" rotation="0 16 0"/>
  <static type="weeds" position="-39 0 48.2" rotation="0 17 0"/>
  <static type="weeds" position="-32 0 48.2" rotation="0 -6 0"/>
  <static type="weeds" position="-25 0 48.2" rotation="0 -19 0"/>
  <static type="weeds" position="-18 0 48.2" rotation="0 -10 0"/>
  <static type="weeds" position="-10 0 48.2" rotation="0 14 0"/>
  <static type="weeds" position="-3 0 48.2" rotation="0 -14 0"/>
  <static type="weeds" position="4 0 48.2" rotation="0 -7 0"/>
  <robot type="mite" position="-42 0 41"/>
  <robot type="mite" position="-41 0 42.4"/>
  <robot type="mite" position="-40 0 40.4"/>
  <robot type="mite" position="-39 0 42"/>
  <robot type="mite" position="-43 0 39.6"/>

  <!-- The valve house, halfway along, where the first core lies. -->
  <static type="slabs-broken" position="-28 0.03 41" rotation="0 10 0"/>
  <static type="shack" position="-28 0 37"/>
  <static type="log-post" name="log-1" position="-24.4 0 38.6"/>
  <static type="gas-rack" position="-32 0 37.6"/>
  <static type="fire-barrel" position="-31.6 0 40.6"/>
  <explosive type="barrel" position="-23 0 42"/>
  <static type="barrier" position="-34.6 0 43" rotation="0 80 0"/>
  <group type="reject-trooper" position="-27 0 44.4" rotation="0 40 0"/>
  <group type="loose-core" name="flats-core" position="-27 0 44.4"/>
  <group name="flats-core-guard" position="-23 0 44"/>
  <fixture type="lamp-work" position="-21 0 37.6" rotation="0 140 0"/>

  <!-- The causeway, in the south: open, with water on both sides. Its bank is amber. -->
  <static type="flood" position="-9 0.004 18" rotation="0 170 0"/>
  <static type="flood" position="9 0.006 19" rotation="0 -180 0"/>
  <static type="flood" position="-9 0.008 28" rotation="0 70 0"/>
  <static type="flood" position="9 0 29" rotation="0 40 0"/>
  <static type="flood" position="0 0.002 33" rotation="0 -60 0"/>
  <group type="floor-plates" position="-1.5 0.012 13" rotation="0 90 0"/>
  <group type="floor-plates" position="1.6 0.014 13.4" rotation="0 -90 0"/>
  <group type="floor-plates" position="-1.5 0.012 19" rotation="0 90 0"/>
  <group type="floor-plates" position="1.6 0.014 19.4" rotation="0 -90 0"/>
  <group type="floor-plates" position="-1.5 0.012 25" rotation="0 90 0"/>
  <group type="floor-plates" position="1.6 0.014 25.4" rotation="0 -90 0"/>
  <group type="floor-plates" position="-1.5 0.012 31" rotation="0 90 0"/>
  <group type="floor-plates" position="1.6 0.014 31.4" rotation="0 -90 0"/>
  <group type="floor-plates" position="-1.5 0.012 37" rotation="0 90 0"/>
  <group type="floor-plates" position="1.6 0.014 37.4" rotation="0 -90 0"/>
  <static type="barrier" position="-3.8 0 19" rotation="0 97 0"/>
  <static type="barrier" position="3.8 0 22" rotation="0 84 0"/>
  <static type="barrier" position="-3.8 0 27" rotation="0 93 0"/>
  <static type="barrier" position="3.8 0 31" rotation="0 84 0"/>
  <static type="barrier" position="-3.8 0 35" rotation="0 95 0"/>
  <group type="gantry" position="0 0 37.6"/>
  <fixture type="lamp-wall-red" position="3.9 0 38.4" rotation="0 -180 0"/>
  <fixture type="causeway-mast" position="-5 0 10.6" rotation="0 -160 0"/>
  <fixture type="causeway-mast" position="5.4 0 18" rotation="0 155 0"/>
  <fixture type="causeway-post" position="3.8 0 13.6" rotation="0 90 0"/>
  <fixture type="causeway-post" position="-4 0 23.4" rotation="0 -90 0"/>
  <static type="fence" position="-3.8 0 14.6" rotation="0 20 0"/>
  <explosive type="barrel" position="2.6 0 17.4"/>
  <explosive type="barrel" position="-2.6 0 24.6"/>
  <static type="hatchback-green" position="-7 -0.3 30" rotation="5 20 4"/>
  <static type="nest" name="causeway-nest" position="7 0 26" rotation="0 80 0"/>
  <group name="causeway-mouth" position="0 0 31"/>
  <group position="2 0 46" tags="spawn"/>
  <robot type="gunner" position="-2 0 41" rotation="0 100 0"/>
  <robot type="gunner" position="0 0 43.4" rotation="0 80 0"/>
  <robot type="gunner" position="1 0 34" rotation="0 -180 0"/>
  <robot type="gunner" position="-1.4 0 32" rotation="0 170 0"/>

  <!-- The station: a deck with a ramp and a breaker for each lane, and the test bench in the middle. -->
  <static type="platform" position="-4 0 -4"/>
  <static type="platform" position="-4 0 0"/>
  <static type="platform" position="-4 0 4" rotation="0 90 0"/>
  <static type="platform" position="0 0 -4" rotation="0 90 0"/>
  <static type="platform" rotation="0 90 0"/>
  <static type="platform" position="0 0 4"/>
  <static type="platform" position="4 0 -4"/>
  <static type="platform" position="4 0 0" rotation="0 -180 0"/>
  <static type="platform" position="4 0 4" rotation="0 -180 0"/>
  <static type="slabs" position="-6.12 0 -6.12"/>
  <static type="slabs" position="6.12 0 -6.12" rotation="0 90 0"/>
  <static type="slabs" position="-6.12 0 6.12" rotation="0 -180 0"/>
  <static type="slabs" position="6.12 0 6.12" rotation="0 -180 0"/>
  <group name="station" position="0 1.2 0"/>
  <static type="jig" name="bench" position="0 1.2 0"/>
  <robot type="reader" name="reader" position="0 1.2 0" enabled="false"/>
  <group name="socket" position="0 1.2 0.6" tags="usable" enabled="false"/>
  <static type="hatch" position="0 1.2 0" scale="0.8 1 0.8"/>
  <group name="reading" position="0 1.2 0" enabled="false">
    <static model="models/robots/engine-reactor.glb" position="0 1 0" shape="none"/>
    <particles type="fx-supercharger" position="0 1.4 0"/>
    <sound type="loop-hum"/>
  </group>
  <light position="0 4.6 0.6" color="0.6 1.1 1.2" intensity="14" range="9"/>

  <!-- Its side towards the field. -->
  <static type="ramp" position="0 0 -8" rotation="0 -180 0" scale="1.2 1 1"/>
  <static type="railing" position="-4 1.2 -6"/>
  <static type="railing" position="4 1.2 -6"/>
  <fixture type="breaker" name="field-breaker" position="-3 1.2 -5.2" circuit="field" tint="#80b0ff" glow="0.02 0.05 0.15"/>
  <fixture type="field-post" position="-2.8 0 -8.4" rotation="0 -40 0"/>
  <decal type="paint-arrow" position="0 1.2 -4.2" color="#80b0ff" opacity="1"/>
  <fixture type="lane-alarm" position="2.8 0 -9.6" circuit="field-alarm"/>
  <fixture type="field-stud" position="-1.8 1.2 -4"/>
  <fixture type="field-stud" position="-1.8 1.2 -5.6"/>
  <fixture type="field-stud" position="-1.8 0.8 -7.4"/>
  <fixture type="field-stud" position="-1.8 0.3 -9"/>
  <fixture type="field-stud" position="1.8 1.2 -4"/>
  <fixture type="field-stud" position="1.8 1.2 -5.6"/>
  <fixture type="field-stud" position="1.8 0.8 -7.4"/>
  <fixture type="field-stud" position="1.8 0.3 -9"/>

  <!-- Its side towards the pipes. -->
  <static type="ramp" position="-8 0 0" rotation="0 -90 0" scale="1.2 1 1"/>
  <static type="railing" position="-6 1.2 4" rotation="0 90 0"/>
  <static type="railing" position="-6 1.2 -4" rotation="0 90 0"/>
  <fixture type="breaker" name="pipes-breaker" position="-5.2 1.2 3" rotation="0 90 0" circuit="pipes"
           tint="#80e080" glow="0.01 0.09 0.01"/>
  <fixture type="pipes-post" position="-8.4 0 2.8" rotation="0 50 0"/>
  <decal type="paint-arrow" position="-4.2 1.2 0" rotation="0 90 0" color="#80e080" opacity="1"/>
  <fixture type="lane-alarm" position="-9.6 0 -2.8" circuit="pipes-alarm"/>
  <fixture type="pipes-stud" position="-4 1.2 1.8"/>
  <fixture type="pipes-stud" position="-5.6 1.2 1.8"/>
  <fixture type="pipes-stud" position="-7.4 0.8 1.8"/>
  <fixture type="pipes-stud" position="-9 0.3 1.8"/>
  <fixture type="pipes-stud" position="-4 1.2 -1.8"/>
  <fixture type="pipes-stud" position="-5.6 1.2 -1.8"/>
  <fixture type="pipes-stud" position="-7.4 0.8 -1.8"/>
  <fixture type="pipes-stud" position="-9 0.3 -1.8"/>

  <!-- Its side towards the causeway. -->
  <static type="ramp" position="0 0 8" rotation="0 0 0" scale="1.2 1 1"/>
  <static type="railing" position="4 1.2 6" rotation="0 -180 0"/>
  <static type="railing" position="-4 1.2 5.8" rotation="0 -180 0"/>
  <fixture type="breaker" name="causeway-breaker" position="3 1.2 5.2" rotation="0 -180 0" circuit="causeway"
           tint="#ffc050" glow="0.11 0.05 0.01"/>
  <fixture type="causeway-post" position="2.8 0 8.4" rotation="0 140 0"/>
  <decal type="paint-arrow" position="0 1.2 4.2" rotation="0 -180 0" color="#ffc050" opacity="1"/>
  <fixture type="lane-alarm" position="-2.8 0 9.6" circuit="causeway-alarm"/>
  <fixture type="causeway-stud" position="1.8 1.2 4"/>
  <fixture type="causeway-stud" position="1.8 1.2 5.6"/>
  <fixture type="causeway-stud" position="1.8 0.8 7.4"/>
  <fixture type="causeway-stud" position="1.8 0.3 9"/>
  <fixture type="causeway-stud" position="-1.8 1.2 4"/>
  <fixture type="causeway-stud" position="-1.8 1.2 5.6"/>
  <fixture type="causeway-stud" position="-1.8 0.8 7.4"/>
  <fixture type="causeway-stud" position="-1.8 0.3 9"/>

  <!-- Its side towards the culvert. -->
  <static type="ramp" position="8 0 0" rotation="0 90 0" scale="1.2 1 1"/>
  <static type="railing" position="6 1.2 -4" rotation="0 -90 0"/>
  <static type="railing" position="6 1.2 4" rotation="0 -90 0"/>
  <fixture type="breaker" name="culvert-breaker" position="5.2 1.2 -3" rotation="0 -90 0" circuit="culvert"
           tint="#ff88c0" glow="0.13 0.02 0.06"/>
  <fixture type="culvert-post" position="8.4 0 -2.8" rotation="0 -130 0"/>
  <decal type="paint-arrow" position="4.2 1.2 0" rotation="0 -90 0" color="#ff88c0" opacity="1"/>
  <fixture type="lane-alarm" position="9.6 0 2.8" circuit="culvert-alarm"/>
  <fixture type="culvert-stud" position="4 1.2 -1.8"/>
  <fixture type="culvert-stud" position="5.6 1.2 -1.8"/>
  <fixture type="culvert-stud" position="7.4 0.8 -1.8"/>
  <fixture type="culvert-stud" position="9 0.3 -1.8"/>
  <fixture type="culvert-stud" position="4 1.2 1.8"/>
  <fixture type="culvert-stud" position="5.6 1.2 1.8"/>
  <fixture type="culvert-stud" position="7.4 0.8 1.8"/>
  <fixture type="culvert-stud" position="9 0.3 1.8"/>

  <!-- Its pumps and tanks, in the corners between the lanes. -->
  <static type="pump-station" position="-9.6 0 -8.4"/>
  <static type="pump-station" position="9.6 0 -8.4" scale="1 1 1"/>
  <particles type="fx-steam" position="-9.6 3 -8.4"/>
  <sound type="loop-pump" position="0 1 -8"/>
  <static type="tank" position="-13.6 0 -12.4"/>
  <static type="tank" position="13.6 0 -12.4" rotation="0 70 0" tint="#a8d0c8"/>
  <static type="tank" position="-9.6 0 -13.6" rotation="0 140 0" tint="#e0a090" scale="0.8"/>
  <static type="supercharger" position="9.4 0 -12.6"/>
  <particles type="fx-supercharger" position="9.4 3.2 -12.6"/>
  <static type="tech-block" position="4.6 1.2 -4.8" scale="0.8"/>
  <static type="log-post" name="log-2" position="-8.6 0 -4.8"/>
  <static type="gas-rack" position="-4.9 1.2 5" scale="0.8"/>
  <static type="generator" position="-8.4 0 7.4" rotation="0 10 0"/>
  <static type="transformer" position="-11.6 0 9.6"/>
  <static type="cable-drum" position="8 0 7.6"/>
  <static type="mains" position="11 0 8.6"/>
  <static type="tank" position="13.6 0 12" scale="0.9"/>
  <static type="tank" position="-14 0 13" rotation="0 -160 0" scale="0.9"/>
  <static type="cables" position="-7 0 4.4" rotation="0 20 0"/>
  <static type="cables" position="8 0 -4.6" rotation="0 -10 0"/>
  <fixture type="lamp-wall" position="-9.6 0 -6.4" rotation="0 -180 0"/>
  <fixture type="lamp-wall" position="9.6 0 -6.4" rotation="0 -180 0"/>
  <static type="fire-barrel" position="9 0 10.6"/>
  <decal type="puddle" position="-10.6 0 -4.4"/>
  <decal type="puddle-long" position="9.6 0 5"/>
  <decal type="stain-oil" position="-3 0 12"/>
  <robot type="gunner" position="-3 1.2 2.4" rotation="0 170 0" tags="squatter"/>
  <robot type="gunner" position="3 1.2 2" rotation="0 -170 0" tags="squatter"/>
  <robot type="gunner" position="0 1.2 -3" rotation="0 -180 0" tags="squatter"/>
  <robot type="gunner" position="-11 0 3" rotation="0 -130 0" tags="squatter"/>
  <robot type="spotter" position="11 0 3" rotation="0 120 0" tags="squatter"/>

  <!-- The pipe yard, in the west: rows of low cover. Its bank is green. -->
  <static type="slabs" position="-19 0 0" rotation="0 3 0"/>
  <static type="slabs" position="-31.4 0 1" rotation="0 -2 0"/>
  <static type="slabs-broken" position="-41 0 -2" rotation="0 30 0"/>
  <static type="ruts" position="-32 0.02 0" rotation="0 90 0"/>
  <fixture type="pipes-mast" position="-11.6 0 5" rotation="0 75 0"/>
  <fixture type="pipes-mast" position="-19 0 -7.6" rotation="0 120 0"/>
  <fixture type="pipes-post" position="-17 0 2"/>
  <fixture type="pipes-post" position="-26 0 3.6"/>
  <static type="fence" position="-15.4 0 4.4" rotation="0 70 0"/>
  <static type="pipe-stack" position="-17 0 -3" rotation="0 90 0"/>
  <static type="pipe-stack" position="-22 0 4.6" rotation="0 5 0"/>
  <static type="pipe-stack" position="-24 0 -2.6"/>
  <static type="pipe-stack" position="-30 0 2" rotation="0 90 0"/>
  <static type="pipe-stack" position="-32 0 -5.6" rotation="0 4 0"/>
  <static type="pipe-stack" position="-37 0 5.6" rotation="0 -10 0"/>
  <static type="pipe-stack" position="-38 0 -1.6" rotation="0 80 0"/>
  <group type="pipeline-16" position="-24 0 9.2"/>
  <group type="pipeline-16" position="-26 0 -9.6"/>
  <group type="gantry" position="-34.6 0 0" rotation="0 90 0"/>
  <static type="silos" position="-44 0 7"/>
  <static type="girders" position="-28 0 7" rotation="0 4 0"/>
  <static type="cable-drum" position="-43 0 2"/>
  <explosive type="barrel" position="-20.4 0 0.6"/>
  <explosive type="barrel" position="-27 0 -5.4"/>
  <dynamic type="crate" position="-34 0 7.6"/>
  <dynamic type="drum" position="-14 0 -4.6"/>
  <decal type="stain-rust" position="-21 0 -1"/>
  <decal type="puddle" position="-26 0 4.4"/>
  <static type="nest" name="pipes-nest" position="-26 0 -7" rotation="0 -180 0"/>
  <group name="pipes-mouth" position="-33 0 -1.6"/>
  <group position="-42 0 -3" tags="spawn"/>
  <fixture type="lamp-wall-red" position="-45.6 0 -2" rotation="0 -90 0"/>
  <static type="fire-barrel" position="-36.6 0 -8"/>

  <!-- The fitters' den, behind the pipe yard, where the prize is. -->
  <static type="mud" position="-41 0 -14"/>
  <fixture type="lamp-beacon" position="-43.6 0 -13"/>
  <static type="slabs-broken" position="-41 0 -25" rotation="0 20 0"/>
  <static type="shack" position="-41 0 -30"/>
  <static type="campfire" position="-41 0 -23.6"/>
  <static type="pipe-stack" position="-47 0 -24" rotation="0 80 0"/>
  <static type="log-post" name="log-3" position="-37 0 -28.4"/>
  <explosive type="barrel" position="-37 0 -22"/>
  <dynamic type="case" position="-45 0 -27.6" rotation="0 20 0"/>
  <static type="van" position="-34 0 -25" rotation="0 10 0"/>
  <lamp type="lamp-dazzler" name="prize" position="-44.4 0.2 -26.4" script="scripts/campaign/keepsake.lua"/>
  <robot type="bulwark" position="-43 0 -23" rotation="0 -180 0"/>
  <robot type="gunner" position="-39 0 -26" rotation="0 170 0"/>
  <robot type="gunner" position="-42 0 -26.4" rotation="0 -170 0"/>

  <!-- The field of rejects, in the north: wide, with wrecks to lurk behind. Its bank is blue. -->
  <fixture type="field-mast" position="5 0 -11" rotation="0 15 0"/>
  <fixture type="field-mast" position="-7 0 -18" rotation="0 -30 0"/>
  <fixture type="field-post" position="3.4 0 -17" rotation="0 60 0"/>
  <fixture type="field-post" position="6 0 -25" rotation="0 60 0"/>
  <static type="dead-walker" position="-2.6 0 -21.6" rotation="0 30 0"/>
  <static type="dead-crawler" position="8 0 -20" rotation="0 -40 0"/>
  <static type="dead-walker" position="9 0 -31" rotation="0 -160 0"/>
  <static type="dead-crawler" position="-9 0 -28" rotation="0 100 0"/>
  <static type="dead-walker" position="-8 0 -38" rotation="0 120 0"/>
  <static type="dead-crawler" position="1 0 -33.6" rotation="0 10 0"/>
  <static type="dead-crawler" position="10 0 -41" rotation="0 70 0"/>
  <static type="dead-crawler" position="-3.6 0 -14.4" rotation="0 60 0"/>
  <group type="reject-drift" position="2 0 -14" rotation="0 -150 0"/>
  <group type="reject-drift" position="3 0 -21" rotation="0 -10 0"/>
  <group type="reject-drift" position="-8 0 -23" rotation="0 170 0"/>
  <group type="reject-drift" position="1 0 -28" rotation="0 -40 0"/>
  <group type="reject-drift" position="11 0 -25" rotation="0 150 0"/>
  <group type="reject-drift" position="-4 0 -32" rotation="0 20 0"/>
  <group type="reject-drift" position="-12 0 -33" rotation="0 -170 0"/>
  <group type="reject-drift" position="6 0 -37"/>
  <group type="reject-drift" position="-2 0 -39" rotation="0 40 0"/>
  <group type="reject-drift" position="-6 0 -44" rotation="0 60 0"/>
  <group type="reject-drift" position="5 0 -45" rotation="0 -20 0"/>
  <group type="reject-drift" position="13 0 -36" rotation="0 20 0"/>
  <group type="watcher" position="-5.6 0 -26" rotation="0 170 0"/>
  <group type="watcher" position="4.6 0 -32" rotation="0 -160 0"/>
  <group type="watcher" position="-11 0 -41" rotation="0 -180 0"/>
  <static type="mud" position="0 0 -17"/>
  <static type="mud" position="-4 0 -29" rotation="0 70 0"/>
  <static type="mud" position="4 0 -40" rotation="0 10 0"/>
  <static type="shreds" position="6 0 -27"/>
  <static type="shreds" position="-7 0 -34"/>
  <static type="rubble" position="-10 0 -21"/>
  <fixture type="lamp-beacon" position="-12.6 0 -36"/>
  <fixture type="lamp-post-failing" position="-13 0 -30" rotation="0 -90 0"/>
  <fixture type="lamp-work-cold" position="13 0 -39" rotation="0 110 0"/>
  <decal type="puddle" position="-11.4 0 -29"/>
  <decal type="puddle-long" position="3 0 -25"/>
  <static type="ruts" position="0 0 -31" rotation="0 8 0"/>
  <static type="truss" position="12.4 0 -28"/>
  <static type="digger" position="-1 0 -50" rotation="0 170 0"/>
  <fixture type="lamp-work-cold" position="5 0 -46" rotation="0 140 0"/>
  <static type="fire-barrel" position="-6.6 0 -42"/>
  <static type="fire-barrel" position="12 0 -33.6"/>
  <explosive type="barrel" position="0.6 0 -18.6"/>
  <explosive type="barrel" position="3 0 -40"/>
  <group type="reject-worker" position="0 0 -43" rotation="0 20 0"/>
  <group type="loose-core" name="field-core" position="0 0 -43"/>
  <group name="field-core-guard" position="0 0 -39"/>
  <static type="nest" name="field-nest" position="-12 0 -25" rotation="0 -100 0"/>
  <group name="field-mouth" position="2 0 -29"/>
  <group position="-4 0 -41" tags="spawn"/>

  <!-- The culvert, in the east: a wet channel between walls, which ends at a sump. Its bank is pink. -->
  <static type="slab-wall" position="18 0 -4.4" rotation="0 -180 0"/>
  <static type="mains" position="18 0 4.4"/>
  <static type="slab-wall" position="22 0 -4.4"/>
  <static type="mains" position="22 0 4.4"/>
  <static type="slab-wall" position="26 0 -4.4"/>
  <static type="mains" position="26 0 4.4"/>
  <static type="slab-wall" position="30 0 -4.4" rotation="0 -180 0"/>
  <static type="mains" position="30 0 4.4"/>
  <static type="slab-wall" position="34 0 -4.4" rotation="0 -180 0"/>
  <static type="mains" position="34 0 4.4"/>
  <static type="flood" position="19 0.002 0" scale="0.8 1 0.55"/>
  <static type="gutter" position="19 0.04 0"/>
  <static type="flood" position="27 0 0" scale="0.8 1 0.55"/>
  <static type="gutter" position="27 0.04 0"/>
  <static type="flood" position="35 0.004 0" scale="0.8 1 0.55"/>
  <static type="gutter" position="35 0.04 0"/>
  <static type="overhead" position="22 0 0" rotation="0 90 0"/>
  <static type="overhead" position="32 0 0" rotation="0 90 0"/>
  <fixture type="culvert-mast" position="11.6 0 -4.6" rotation="0 -112 0"/>
  <fixture type="culvert-post" position="16.6 0 3"/>
  <fixture type="culvert-post" position="22 0 -3.2" rotation="0 -180 0"/>
  <fixture type="culvert-post" position="28 0 3"/>
  <static type="fence" position="15.4 0 -2.6" rotation="0 70 0"/>
  <explosive type="barrel" position="19.6 0 -2.6"/>
  <explosive type="barrel" position="25.6 0 2.6"/>
  <static type="iron-block" position="24.6 0 -2.4" rotation="0 10 0"/>
  <static type="bale" position="31 0 2.4" rotation="0 20 0"/>
  <dynamic type="tyre" position="20 0 1"/>
  <static type="nest" name="culvert-nest" position="40 0 7" rotation="0 30 0"/>
  <group name="culvert-mouth" position="33 0 -0.6"/>
  <static type="flood" position="46 0.004 0" rotation="0 -130 0" scale="1.2 1 1.2"/>
  <static type="vat" position="46 0 0"/>
  <static type="fan" position="46 0 -9.6"/>
  <static type="sluice" position="53.6 0 -3"/>
  <static type="sluice" position="53.6 0 3.6"/>
  <static type="grate-steam" position="41 0.04 -3"/>
  <static type="pipeline" position="48 0 8.6" rotation="0 -10 0"/>
  <fixture type="lamp-tube" position="52 0 6" rotation="0 20 0"/>
  <fixture type="lamp-tube" position="38.6 0 -4.6" rotation="0 -180 0"/>
  <explosive type="barrel" position="49 0 -4.6"/>
  <group type="reject-scout" position="51.6 0 0.4" rotation="0 60 0"/>
  <group type="loose-core" name="culvert-core" position="51.6 0 0.4"/>
  <group name="culvert-core-guard" position="49 0 4"/>
  <group position="43 0 4" tags="spawn"/>

  <!-- The back way, from the sump to the field. -->
  <static type="mud" position="38 0 -15"/>
  <static type="rubble" position="33 0 -22"/>
  <static type="ruts" position="27 0 -27" rotation="0 58 0"/>
  <fixture type="lamp-beacon" position="41 0 -14"/>
  <static type="fire-barrel" position="30 0 -27.6"/>
  <group type="reject-drift" position="36 0 -19"/>
  <group type="watcher" position="23 0 -31" rotation="0 -160 0"/>
  <fixture type="lamp-post-failing" position="19 0 -34.4" rotation="0 -180 0"/>
</level>
