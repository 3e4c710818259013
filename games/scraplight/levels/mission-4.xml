<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 4, with north at -Z: rail sidings in the south-west, a canyon of crushed cars that turns north, and the
     Crane's round apron before the great gate. Its circuits are "winch", "tower" and one for each feeder. -->
<level version="1" script="scripts/missions/mission-4.lua, scripts/director.lua" exposure="1" walk_radius="0.6"
       wind="0.8 0 0.3" max_decals="40" sky="0.056 0.07 0.125" ground="0.02 0.02 0.024" haze="0.004"
       haze_color="1.2 1.2 1.3" haze_heights="-1 6" shadow_tint="0.94 0.98 1.12" contrast="1.14" saturation="1.08"
       lift="0.002 0.003 0.005" vignette="0.3">
  <camera type="chase" name="chase"/>
  <light type="moon" name="moon" rotation="-50 125 0"/>
  <sound type="loop-junkyard"/>
  <group type="ground" position="0 0 -20"/>
  <group name="start" position="-43 0 20" rotation="0 -90 0"/>
  <group name="map-min" position="-48 0 -82"/>
  <group name="map-max" position="48 0 30"/>

  <!-- The bounds of the sidings. -->
  <group type="edge-wall" position="-38 0 10"/>
  <group type="edge-heaps" position="-18 0 10"/>
  <group type="edge-fence" position="-38 0 30" rotation="0 180 0"/>
  <group type="edge-fence" position="-18 0 30" rotation="0 180 0"/>
  <group type="edge-gate" position="-48 0 20" rotation="0 90 0"/>
  <group type="edge-corner" position="-55 0 3"/>
  <group type="edge-corner" position="-55 0 37" rotation="0 90 0"/>
  <static type="wall" position="-7.6 0 14.7" rotation="0 -90 0"/>
  <static type="wall" position="-7.6 0 11" rotation="0 -90 0"/>
  <static type="wall" position="-7.6 0 25.3" rotation="0 -90 0"/>
  <static type="wall" position="-7.6 0 29" rotation="0 -90 0"/>
  <static type="gate" name="canyon-gate" position="-7.6 0 20" rotation="0 -90 0"/>
  <static position="-28 3 9" size="42 6 1" tags="see-through"/>
  <static position="-28 3 30.9" size="42 6 1" tags="see-through"/>
  <static position="-49.4 3 20" size="1 6 22" tags="see-through"/>
  <static position="-7.2 3 13" size="1 6 8" tags="see-through"/>
  <static position="-7.2 3 27" size="1 6 8" tags="see-through"/>

  <!-- The sidings: three tracks, with a lit lane north of the middle one and a dark lane south of it. -->
  <group type="railway-long" position="-52 0 20" rotation="0 90 0"/>
  <group type="railway-long" position="-20 0 20" rotation="0 90 0"/>
  <static type="railway" position="0 0 20" rotation="0 90 0"/>
  <static type="railway" position="8 0 20" rotation="0 90 0"/>
  <group type="railway-long" position="-33 0 14" rotation="0 90 0"/>
  <group type="railway-long" position="-31 0 26" rotation="0 90 0"/>
  <static type="wagon-container" position="-40 0 14"/>
  <static type="wagon-cars" position="-32.3 0 14" rotation="0 180 0"/>
  <static type="wagon" position="-22 0 14"/>
  <static type="wagon-pipes" position="-33 0 20"/>
  <static type="wagon-cars" position="-22.5 0 20"/>
  <static type="wagon-pipes" position="-42.5 0 26" rotation="0 180 0"/>
  <static type="wagon-container" position="-29 0 26"/>
  <static type="wagon" position="-21.3 0 26"/>
  <static type="crushed-car" position="-22.4 0.9 14" rotation="0 88 0" tint="#e87c68"/>
  <static type="girders" position="-21.3 0.9 26"/>
  <static type="barrier" position="-16.4 0 14" rotation="0 90 0"/>
  <static type="barrier" position="-14.4 0 26" rotation="0 90 0"/>
  <group type="gantry" position="-27.6 0 20" rotation="0 90 0"/>
  <fixture type="lamp-post" position="-44.6 0 16.4" rotation="0 -110 0"/>
  <fixture type="lamp-post" position="-36.2 0 15.8" rotation="0 180 0"/>
  <fixture type="lamp-post" position="-19.6 0 15.8" rotation="0 170 0"/>
  <fixture type="lamp-work-cold" position="-26.6 0 12" rotation="0 175 0"/>
  <fixture type="lamp-wall-red" position="-47.8 0 24" rotation="0 -90 0"/>
  <fixture type="lamp-beacon" position="-36 0 28.6"/>
  <fixture type="lamp-wall" position="-34 0 10.2" rotation="0 180 0"/>
  <static type="fire-barrel" position="-17 0 28.6"/>
  <fixture type="lamp-work" position="-30 0 33" rotation="0 5 0" tags=""/>
  <fixture type="lamp-wall-red" position="-24.6 0 28.8" rotation="0 30 0"/>
  <explosive type="barrel" position="-25.6 0 15.4"/>
  <dynamic type="drum-blue" position="-45.8 0 12"/>
  <dynamic type="drum" position="-46.4 0 12.8"/>
  <dynamic type="crate" position="-37.6 0 22.6" rotation="0 20 0"/>
  <dynamic type="pallet" position="-40.4 0 23" rotation="0 50 0"/>
  <dynamic type="tyre" position="-31 0 17.2"/>
  <static type="sign" position="-40 0 17.6"/>
  <static type="mud" position="-38 0 22.6" rotation="0 10 0" scale="1.1 1 0.5"/>
  <static type="mud" position="-24 0 17" scale="1 1 0.45"/>
  <static type="mud" position="-30 0 29" scale="1 1 0.5"/>
  <static type="shreds" position="-30 0 23" scale="1.2 1 0.45"/>
  <static type="rubble" position="-36 0 27.6" rotation="0 30 0"/>
  <decal type="puddle-long" position="-42.6 0 17.4" rotation="0 5 0"/>
  <decal type="puddle" position="-19.4 0 17.4" rotation="0 40 0"/>
  <decal type="stain-oil" position="-38.6 0 20" rotation="0 20 0"/>
  <decal type="stain-rust" position="-26 0 22.6"/>
  <static type="weeds" position="-45 0 22" rotation="0 4 0"/>
  <static type="weeds" position="-35 0 18.2" rotation="0 182 0"/>
  <static type="weeds" position="-24 0 24.2" rotation="0 -3 0"/>
  <static type="weeds" position="-31 0 22" rotation="0 175 0"/>
  <static type="weeds" position="-44 0 11.4" rotation="0 6 0"/>
  <static type="weeds" position="-16 0 22" rotation="0 80 0"/>
  <group type="clutter-scrap" position="-41 0 21" rotation="0 90 0"/>
  <group type="clutter-scrap" position="-22 0 23" rotation="0 200 0"/>
  <group type="clutter-weeds" position="-30 0 14" rotation="0 10 0"/>
  <static type="litter-sheets" position="-33 0 17" rotation="0 80 0"/>
  <static type="tech-block" name="log-1" position="-11.6 0 28.4" tags="usable" script="scripts/campaign/log.lua">
    <light position="0 1.5 1.2" color="#70ffb0" intensity="3" range="4"/>
  </static>

  <!-- The winch, whose lever lights the crossing where the player must wait for the gate. -->
  <static type="slabs" position="-13.6 0 20"/>
  <static type="shack" position="-12.4 0 11.2"/>
  <fixture type="breaker" name="lever" position="-10.2 0 15.6" circuit="winch"/>
  <static type="generator" position="-9.2 0 24.6" rotation="0 90 0"/>
  <static type="cables" position="-9.4 0 21" rotation="0 90 0"/>
  <fixture type="lamp-beacon" position="-9 0 17" circuit="winch"/>
  <fixture type="lamp-beacon" position="-9.2 0 22.8" circuit="winch"/>
  <fixture type="lamp-mast-warm" position="-15.8 0 11.4" rotation="0 -160 0" circuit="winch"/>
  <fixture type="lamp-post" position="-13 0 25.6" rotation="0 20 0"/>
  <decal type="paint-hatching" position="-10.4 0 20"/>
  <decal type="paint-arrow" position="-13.6 0 17.6" rotation="0 -90 0"/>
  <static type="iron-block" position="-14.6 0 23.2" rotation="0 15 0"/>
  <group position="-45 0 20" tags="sidings"/>
  <group position="-45 0 28.6" tags="sidings"/>
  <group position="-36 0 11.4" tags="sidings"/>
  <group position="-36 0 23" tags="sidings"/>
  <robot type="gunner" position="-23 0 17" rotation="0 -90 0">
    <group tags="waypoint" position="0 0 6"/>
  </robot>
  <robot type="gunner" position="-17 0 18" rotation="0 80 0"/>
  <robot type="spotter" position="-15 0 21" rotation="0 90 0"/>
  <robot type="mite" position="-30 0 23"/>
  <robot type="mite" position="-29 0 23.4"/>
  <robot type="mite" position="-28 0 22.8"/>
  <robot type="mite" position="-27 0 23.3"/>
  <robot type="mite" position="-26 0 23"/>

  <!-- The walls of the canyon, clockwise from its west end. -->
  <group type="canyon-wall" position="-3 0 16"/>
  <group type="canyon-wall-bales" position="4 0 16"/>
  <group type="canyon-wall" position="8 0 12" rotation="0 90 0"/>
  <group type="canyon-wall-van" position="8 0 4" rotation="0 90 0"/>
  <group type="canyon-wall-bales" position="4 0 0" rotation="0 -180 0"/>
  <group type="canyon-wall-bales" position="0 0 -4" rotation="0 90 0"/>
  <group type="canyon-wall" position="0 0 -12" rotation="0 90 0"/>
  <group type="canyon-wall" position="4 0 -16"/>
  <group type="canyon-wall" position="8 0 -20" rotation="0 90 0"/>
  <group type="canyon-wall" position="8 0 -28" rotation="0 90 0"/>
  <group type="canyon-wall-bales" position="16 0 -28" rotation="0 -90 0"/>
  <group type="canyon-wall-van" position="16 0 -20" rotation="0 -90 0"/>
  <group type="canyon-wall-bales" position="20 0 -16"/>
  <group type="canyon-wall" position="28 0 -16"/>
  <group type="canyon-wall" position="36 0 -16"/>
  <group type="canyon-wall-van" position="44 0 -16"/>
  <group type="canyon-wall-van" position="48 0 -12" rotation="0 -90 0"/>
  <group type="canyon-wall-bales" position="48 0 -4" rotation="0 -90 0"/>
  <group type="canyon-wall-bales" position="44 0 0" rotation="0 -180 0"/>
  <group type="canyon-wall" position="36 0 0" rotation="0 -180 0"/>
  <group type="canyon-wall" position="32 0 -4" rotation="0 90 0"/>
  <group type="canyon-wall-bales" position="28 0 -8" rotation="0 -180 0"/>
  <group type="canyon-wall" position="24 0 -4" rotation="0 -90 0"/>
  <group type="canyon-wall" position="20 0 0" rotation="0 -180 0"/>
  <group type="canyon-wall-van" position="16 0 4" rotation="0 -90 0"/>
  <group type="canyon-wall-bales" position="16 0 12" rotation="0 -90 0"/>
  <group type="canyon-wall-bales" position="16 0 20" rotation="0 -90 0"/>
  <group type="canyon-wall" position="12 0 24" rotation="0 -180 0"/>
  <group type="canyon-wall" position="4 0 24" rotation="0 -180 0"/>
  <group type="canyon-wall-bales" position="-3 0 24" rotation="0 -180 0"/>
  <group type="canyon-wall-bales" position="7.4 0 -72" rotation="0 90 0"/>
  <group type="canyon-wall-van" position="7.4 0 -80" rotation="0 90 0"/>
  <group type="canyon-wall-van" position="16.6 0 -80" rotation="0 -90 0"/>
  <group type="canyon-wall-bales" position="16.6 0 -72" rotation="0 -90 0"/>

  <!-- The first reach of the canyon, where the rails end: red lamps, and an ambush of Bombers. -->
  <static type="barrier" position="12.6 0 20" rotation="0 90 0"/>
  <static type="ruts-bend" position="9 0 17" rotation="0 90 0"/>
  <static type="mud" position="2 0 22" scale="1.2 1 0.5"/>
  <decal type="puddle-long" position="1 0 18" rotation="0 10 0"/>
  <static type="fire-barrel" position="14.6 0 22.6"/>
  <fixture type="lamp-wall-red" position="0 0 16.1" rotation="0 180 0"/>
  <fixture type="lamp-post-failing" position="6.6 0 23.2" rotation="0 10 0"/>
  <static type="sedan-blue" position="3 0 17.4" rotation="0 80 0"/>
  <static type="dead-crawler" position="14.6 0 16" rotation="0 20 0"/>
  <fixture type="lamp-work-cold" position="8.8 0 9.6" rotation="0 -140 0"/>
  <static type="fence" position="9.4 0 11.8" rotation="0 30 0"/>
  <static type="tyre-stack" position="9.2 0 5.6"/>
  <static type="fire-barrel" position="15.2 0 10.6"/>
  <explosive type="barrel" position="15 0 4.2" rotation="0 70 0"/>
  <static type="ruts" position="12 0 0" rotation="0 2 0"/>
  <group type="clutter-scrap" position="10 0 16" rotation="0 40 0"/>
  <group type="clutter-weeds" position="0 0 20" rotation="0 100 0"/>
  <static type="rubble" position="13 0 8"/>
  <fixture type="lamp-wall-red" position="15.9 0 3" rotation="0 90 0"/>
  <dynamic type="tyre" position="-3 0 22.4"/>
  <static type="litter-rubbish" position="11 0 3"/>
  <robot type="bomber" position="13 0 5" rotation="0 180 0"/>
  <robot type="bomber" position="11.4 0 4" rotation="0 180 0"/>
  <robot type="gunner" position="12 0 10" rotation="0 170 0"/>
  <trigger type="cue" name="tower" position="12 2 6" size="8 4 4"/>

  <!-- The baler yard. A tower sweeps its east side, which teaches what a car's shadow is worth. Its breaker, which
       also frees the apron's gate, is on the dark side. -->
  <static type="digger" position="11 0 -8.4" rotation="0 -100 0"/>
  <static type="car-stack-low" position="7.4 0 -8" rotation="0 4 0"/>
  <static type="slabs" position="19 0 -8" rotation="0 90 0"/>
  <static type="slabs-broken" position="3.4 0 -4" rotation="0 10 0"/>
  <static type="mud" position="3 0 -11" rotation="0 80 0"/>
  <static type="crushed-car" position="17 0 -7.2" rotation="0 30 0" tint="#ffd080"/>
  <static type="sedan-red" position="19.4 0 -3.4" rotation="0 70 0"/>
  <static type="hatchback-green" position="17.6 0 -11.6" rotation="0 100 0"/>
  <static type="bale" position="22.8 0 -1.2" rotation="0 5 0"/>
  <static type="bale" position="22.9 0 -2.6" rotation="0 -6 0"/>
  <static type="bale" position="22.8 1 -1.9" rotation="0 15 0"/>
  <fixture type="breaker" name="lock" position="2 0 -15.2" circuit="tower"/>
  <static type="cables" position="5 0 -14.6"/>
  <static type="fire-barrel" position="1.4 0 -1.6"/>
  <fixture type="lamp-tube" position="4.2 0 -15.4" rotation="0 180 0"/>
  <fixture type="lamp-post" position="12.6 0 -4.4" rotation="0 170 0" circuit="tower"/>
  <fixture type="lamp-post" position="22.8 0 -6.6" rotation="0 100 0" circuit="tower"/>
  <explosive type="barrel" position="23 0 -12.4"/>
  <dynamic type="drum" position="1.2 0 -8"/>
  <dynamic type="pallet" position="3 0 -6.6" rotation="0 30 0"/>
  <decal type="puddle" position="12.6 0 -2.4"/>
  <decal type="stain-oil" position="19 0 -8"/>
  <group type="clutter-scrap" position="4 0 -9" rotation="0 20 0"/>
  <group type="clutter-weeds" position="13 0 -13" rotation="0 70 0"/>
  <static type="litter-metal" position="20 0 -6"/>
  <robot type="tower" position="21.6 0 -14" rotation="0 160 0" circuit="tower"/>
  <robot type="stalker" position="3.4 0 -9" rotation="0 180 0"/>
  <robot type="gunner" position="12 0 -14" rotation="0 180 0"/>
  <robot type="gunner" position="19.6 0 -8.6" rotation="0 160 0"/>
  <group position="12 0 2" tags="canyon"/>
  <group position="12 0 -28" tags="canyon"/>
  <group position="27 0 -12" tags="canyon"/>
  <group position="22 0 -4.6" tags="canyon"/>

  <!-- The burners' corner, in the east, where the flamer lies. -->
  <static type="slabs-broken" position="42 0 -6" rotation="0 20 0"/>
  <static type="campfire" position="40 0 -9"/>
  <static type="fire-barrel" position="46.6 0 -14.4"/>
  <static type="fire-barrel" position="33.4 0 -1.6"/>
  <fixture type="lamp-wall" position="28 0 -15.9" rotation="0 180 0"/>
  <static type="gas-rack" position="46.8 0 -6" rotation="0 -90 0"/>
  <static type="skip" position="38 0 -14.8"/>
  <static type="van" position="45.2 0 -1.4" rotation="0 86 0"/>
  <static type="pickup-orange" position="34.6 0 -6.4" rotation="0 8 0"/>
  <explosive type="barrel" position="42.4 0 -14.8"/>
  <explosive type="barrel" position="43.2 0 -14.6" rotation="0 60 0"/>
  <dynamic type="crate" position="38 0 -1.4" rotation="0 10 0"/>
  <dynamic type="case" position="46.4 0 -9.6" rotation="0 80 0"/>
  <decal type="stain-ash" position="44 0 -5"/>
  <decal type="stain-ash" position="35 0 -12"/>
  <static type="ruts" position="33 0 -12" rotation="0 90 0"/>
  <static type="mud" position="29 0 -11" scale="1 1 0.6"/>
  <group type="clutter-scrap" position="42 0 -8" rotation="0 130 0"/>
  <group type="clutter-weeds" position="29 0 -12" rotation="0 10 0"/>
  <static type="sign" position="25.4 0 -15.2"/>
  <fixture type="lamp-work" position="38.4 0 -1.2" rotation="0 -50 0"/>
  <weapon type="flamer" name="prize" position="44 0.3 -5" rotation="0 40 0"/>
  <robot type="bulwark" position="38 0 -11.6" rotation="0 90 0"/>
  <robot type="gunner" position="41 0 -12.4" rotation="0 90 0"/>
  <robot type="gunner" position="42 0 -7" rotation="0 70 0"/>
  <robot type="mender" position="44 0 -10" rotation="0 90 0"/>
  <static type="tech-block" name="log-2" position="45.6 0 -12" rotation="0 -60 0" tags="usable" script="scripts/campaign/log.lua">
    <light position="0 1.5 1.2" color="#70ffb0" intensity="3" range="4"/>
  </static>

  <!-- The weighbridge: a rest before the apron. -->
  <group type="floor-plates" position="12 0 -23" rotation="0 90 0"/>
  <group type="floor-plates" position="12 0 -29.2" rotation="0 90 0"/>
  <group type="gantry" position="12 0 -20.6"/>
  <decal type="paint-arrow" position="12 0 -18"/>
  <decal type="paint-hatching" position="9.6 0 -25"/>
  <decal type="paint-hatching" position="14.4 0 -25"/>
  <fixture type="lamp-tube" position="8.6 0 -22.6" rotation="0 -90 0"/>
  <fixture type="lamp-tube" position="15.4 0 -27.6" rotation="0 90 0"/>
  <fixture type="lamp-beacon" position="9 0 -30.6"/>
  <dynamic type="drum-blue" position="15 0 -18"/>
  <static type="litter-rubbish" position="10 0 -19"/>
  <decal type="puddle" position="13.6 0 -26.4" rotation="0 70 0"/>
  <static type="gate" name="apron-gate" position="12 0 -32.6"/>
  <static type="truss" position="7.9 0 -32.8"/>
  <static type="truss" position="16.1 0 -32.8"/>
  <static position="8 3 -32.8" size="1.6 6 1" tags="see-through"/>
  <static position="16 3 -32.8" size="1.6 6 1" tags="see-through"/>
  <static type="tech-block" name="log-3" position="9 0 -26.6" rotation="0 90 0" tags="usable" script="scripts/campaign/log.lua">
    <light position="0 1.5 1.2" color="#70ffb0" intensity="3" range="4"/>
  </static>
  <trigger type="cue" name="weighbridge" position="12 2 -20" size="8 4 4"/>

  <!-- The apron: 34 m across, and bare until the Crane furnishes it. -->
  <group name="threshold" position="12 0 -38.4"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 30 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 60 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 90 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 120 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 150 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 210 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 240 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 270 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 300 0"/>
  <group type="apron-wall" position="12 0 -50" rotation="0 330 0"/>
  <static type="slabs" position="0.2 0 -61.8"/>
  <static type="slabs" position="0.2 0 -50" rotation="0 180 0"/>
  <static type="slabs" position="0.2 0 -38.2" rotation="0 270 0"/>
  <static type="slabs" position="12 0 -61.8" rotation="0 90 0"/>
  <static type="slabs" position="12 0 -50" rotation="0 90 0"/>
  <static type="slabs" position="12 0 -38.2" rotation="0 90 0"/>
  <static type="slabs" position="23.8 0 -61.8" rotation="0 270 0"/>
  <static type="slabs" position="23.8 0 -50" rotation="0 180 0"/>
  <static type="slabs" position="23.8 0 -38.2"/>
  <robot type="crane" name="crane" position="12 0 -50" rotation="0 180 0"/>
  <static type="crane-anchor" position="9 0 -53" rotation="0 225 0"/>
  <static type="crane-anchor" position="9 0 -47" rotation="0 315 0"/>
  <static type="crane-anchor" position="15 0 -47" rotation="0 405 0"/>
  <static type="crane-anchor" position="15 0 -53" rotation="0 495 0"/>
  <decal type="paint-hatching" position="12 0 -56.1" rotation="0 90 0"/>
  <decal type="paint-hatching" position="7.7 0 -54.3" rotation="0 135 0"/>
  <decal type="paint-hatching" position="5.9 0 -50" rotation="0 180 0"/>
  <decal type="paint-hatching" position="7.7 0 -45.7" rotation="0 225 0"/>
  <decal type="paint-hatching" position="12 0 -43.9" rotation="0 270 0"/>
  <decal type="paint-hatching" position="16.3 0 -45.7" rotation="0 315 0"/>
  <decal type="paint-hatching" position="18.1 0 -50" rotation="0 360 0"/>
  <decal type="paint-hatching" position="16.3 0 -54.3" rotation="0 405 0"/>
  <static type="car-stack" position="4.1 0 -63.7" rotation="0 120 0" tags="car-stock, fades"/>
  <static type="car-stack" position="-3.8 0 -50" rotation="0 180 0" tags="car-stock, fades"/>
  <static type="car-stack" position="4.1 0 -36.3" rotation="0 240 0" tags="car-stock, fades"/>
  <static type="car-stack" position="19.9 0 -36.3" rotation="0 300 0" tags="car-stock, fades"/>
  <static type="car-stack" position="27.8 0 -50" rotation="0 360 0" tags="car-stock, fades"/>
  <static type="car-stack" position="19.9 0 -63.7" rotation="0 420 0" tags="car-stock, fades"/>
  <static type="drain" position="-1.3 0 -57.7" rotation="0 60 0" scale="1.6 1 1.6" tags="apron"/>
  <static type="fire-barrel" position="-3.6 0 -54.8"/>
  <static type="drain" position="-1.3 0 -42.3" rotation="0 120 0" scale="1.6 1 1.6" tags="apron"/>
  <static type="fire-barrel" position="-3.6 0 -45.2"/>
  <static type="drain" position="25.3 0 -42.3" rotation="0 240 0" scale="1.6 1 1.6" tags="apron"/>
  <static type="fire-barrel" position="27.6 0 -45.2"/>
  <static type="drain" position="25.3 0 -57.7" rotation="0 300 0" scale="1.6 1 1.6" tags="apron"/>
  <static type="fire-barrel" position="27.6 0 -54.8"/>
  <fixture type="crane-feeder" name="feeder-nw" position="2.8 0 -57.7" rotation="0 50 0" circuit="nw"/>
  <static type="cables" position="6 0 -55" rotation="0 140 0"/>
  <decal type="stain-rust" position="2.7 0 -55.8" rotation="0 50 0"/>
  <fixture type="lamp-wall" position="7.6 0 -66.4" rotation="0 195 0" circuit="nw"/>
  <fixture type="lamp-post" position="0 0 -61.6" rotation="0 226 0" circuit="nw"/>
  <fixture type="crane-feeder" name="feeder-sw" position="2.8 0 -42.3" rotation="0 130 0" circuit="sw"/>
  <static type="cables" position="6 0 -45" rotation="0 220 0"/>
  <decal type="stain-rust" position="4.6 0 -41.8" rotation="0 130 0"/>
  <fixture type="lamp-wall" position="7.6 0 -33.6" rotation="0 345 0" circuit="sw"/>
  <fixture type="lamp-post" position="0 0 -38.4" rotation="0 314 0" circuit="sw"/>
  <fixture type="crane-feeder" name="feeder-se" position="21.2 0 -42.3" rotation="0 230 0" circuit="se"/>
  <static type="cables" position="18 0 -45" rotation="0 320 0"/>
  <decal type="stain-rust" position="21.3 0 -44.2" rotation="0 230 0"/>
  <fixture type="lamp-wall" position="16.4 0 -33.6" rotation="0 375 0" circuit="se"/>
  <fixture type="lamp-post" position="24 0 -38.4" rotation="0 406 0" circuit="se"/>
  <fixture type="crane-feeder" name="feeder-ne" position="21.2 0 -57.7" rotation="0 310 0" circuit="ne"/>
  <static type="cables" position="18 0 -55" rotation="0 400 0"/>
  <decal type="stain-rust" position="19.4 0 -58.2" rotation="0 310 0"/>
  <fixture type="lamp-wall" position="16.4 0 -66.4" rotation="0 525 0" circuit="ne"/>
  <fixture type="lamp-post" position="24 0 -61.6" rotation="0 494 0" circuit="ne"/>
  <decal type="puddle-long" position="10.3 0 -40.2" rotation="0 350 0"/>
  <decal type="puddle" position="1.6 0 -51.8" rotation="0 190 0"/>
  <decal type="puddle" position="20.7 0 -52.3"/>
  <decal type="stain-oil" position="14.7 0 -42.5" rotation="0 180 0"/>
  <decal type="stain-oil" position="10.4 0 -58.9" rotation="0 190 0"/>
  <decal type="stain-ash" position="12 0 -50" rotation="0 320 0"/>
  <static type="litter-metal" position="0.2 0 -47.9" rotation="0 120 0"/>
  <static type="litter-metal" position="24.4 0 -47.8" rotation="0 260 0"/>
  <static type="litter-sheets" position="7.9 0 -61.3" rotation="0 270 0"/>
  <static type="litter-sheets" position="7.6 0 -37.8" rotation="0 180 0"/>
  <static type="litter-rubble" position="17.1 0 -39.1" rotation="0 270 0"/>
  <static type="litter-rubbish" position="15.4 0 -59.4" rotation="0 280 0"/>
  <static type="litter-metal" position="12.7 0 -42" rotation="0 100 0"/>
  <static type="weeds" position="4.1 0 -47.1" rotation="0 140 0"/>
  <static type="weeds" position="19.1 0 -47.4" rotation="0 190 0"/>
  <dynamic type="tyre" position="-0.6 0 -53.4" rotation="0 160 0"/>
  <dynamic type="tyre" position="19.8 0 -38.9" rotation="0 20 0"/>
  <dynamic type="pallet" position="25 0 -51.1" rotation="0 50 0"/>
  <dynamic type="drum" position="2.1 0 -38.2" rotation="0 20 0"/>
  <decal type="paint-arrow" position="12 0 -36"/>
  <decal type="paint-arrow" position="12 0 -63"/>
  <decal type="paint-hatching" position="9.6 0 -65.6" rotation="0 90 0"/>
  <decal type="paint-hatching" position="14.4 0 -65.6" rotation="0 90 0"/>

  <!-- The great gate, and the road to the factory, whose glare comes through as it opens. -->
  <group type="great-gate" name="great-gate" position="12 0 -68"/>
  <fixture type="lamp-beacon" position="6.6 0 -65.8"/>
  <fixture type="lamp-beacon" position="17.4 0 -65.8"/>
  <static type="slabs" position="12 0 -76"/>
  <decal type="paint-arrow" position="12 0 -73"/>
  <group type="gantry" position="12 0 -81"/>
  <static type="gate" position="12 0 -85"/>
  <static type="barrier" position="8.4 0 -75" rotation="0 90 0"/>
  <static type="barrier" position="15.6 0 -75" rotation="0 90 0"/>
  <static type="litter-rubbish" position="11 0 -77"/>
  <static position="12 3 -84" size="12 6 1" tags="see-through"/>
  <group name="exit" position="12 0 -78"/>
  <group name="factory-glare" position="12 2.6 -83" enabled="false">
    <light shape="spot" rotation="-5 180 0" color="1.7 0.85 0.32" intensity="5000" range="46" inner_angle="10"
           outer_angle="30"/>
    <light position="0 0.6 3" color="1.7 0.85 0.32" intensity="40" range="9"/>
  </group>

  <!-- What lies beyond the walls, from north to south. -->
  <static type="scrap-heap" position="2 0 -104" rotation="0 80 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="11 0 -103" rotation="0 40 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="20 0 -103" rotation="0 150 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-8 0 -98" rotation="0 330 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="32 0 -98" rotation="0 300 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="15 0 -97" rotation="0 200 0" scale="1.2"/>
  <static type="scrap-heap" position="6 0 -96" rotation="0 170 0" scale="1.2"/>
  <static type="scrap-heap" position="22 0 -95" rotation="0 70 0" scale="1.2"/>
  <static type="scrap-heap" position="-13 0 -91" rotation="0 220 0" scale="1.8 1.4 1.8"/>
  <static type="tank" position="9 0 -91" rotation="0 184 0"/>
  <static type="car-stack" position="13 0 -91" rotation="0 277 0"/>
  <static type="car-stack-tall" position="17 0 -91" rotation="0 258 0"/>
  <static type="scrap-heap" position="-2 0 -90" rotation="0 330 0" scale="1.2"/>
  <static type="container-green" position="3 0 -88" rotation="0 -114 0"/>
  <static type="scrap-heap" position="35 0 -88" rotation="0 40 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack-tall" position="21 0 -87" rotation="0 185 0"/>
  <static type="scrap-heap" position="26 0 -87" rotation="0 270 0" scale="1.2"/>
  <static type="car-stack" position="3 0 -84" rotation="0 -3 0"/>
  <static type="scrap-heap" position="-16 0 -83" rotation="0 250 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack" position="21 0 -83" rotation="0 183 0"/>
  <static type="scrap-heap" position="-3 0 -81" rotation="0 10 0" scale="1.2"/>
  <static type="container-blue" position="3 0 -80" rotation="0 -95 0"/>
  <static type="container-green" position="21 0 -79" rotation="0 85 0"/>
  <static type="scrap-heap" position="26 0 -77" rotation="0 260 0" scale="1.2"/>
  <static type="scrap-heap" position="38 0 -77" rotation="0 120 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-pile" position="21 0 -75" rotation="0 84 0"/>
  <static type="scrap-heap" position="-13 0 -74" rotation="0 340 0" scale="1.8 1.4 1.8"/>
  <static type="container-red" position="3 0 -74" rotation="0 -83 0"/>
  <static type="scrap-heap" position="-6 0 -73" rotation="0 270 0" scale="1.2"/>
  <static type="container-red" position="24 0 -72" rotation="0 137 0"/>
  <static type="car-stack" position="-1 0 -71" rotation="0 -33 0"/>
  <static type="scrap-heap" position="30 0 -71" rotation="0 240 0" scale="1.2"/>
  <static type="scrap-heap" position="44 0 -71" rotation="0 20 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-8 0 -67" rotation="0 330 0" scale="1.2"/>
  <static type="car-stack" position="-2 0 -67" rotation="0 -48 0"/>
  <static type="car-stack-tall" position="27 0 -67" rotation="0 222 0"/>
  <static type="scrap-heap" position="-20 0 -66" rotation="0 20 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="50 0 -65" rotation="0 230 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="36 0 -64" rotation="0 130 0" scale="1.2"/>
  <static type="scrap-heap" position="-13 0 -63" rotation="0 210 0" scale="1.2"/>
  <static type="car-stack-tall" position="30 0 -63" rotation="0 212 0"/>
  <static type="car-stack-tall" position="-7 0 -62" rotation="0 -36 0"/>
  <static type="car-stack-tall" position="32 0 -59" rotation="0 198 0"/>
  <static type="container-blue" position="-9 0 -58" rotation="0 -110 0"/>
  <static type="scrap-heap" position="-27 0 -56" rotation="0 10 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="39 0 -56" rotation="0 320 0" scale="1.2"/>
  <static type="scrap-heap" position="-16 0 -55" rotation="0 80 0" scale="1.2"/>
  <static type="scrap-heap" position="46 0 -55" rotation="0 260 0" scale="1.8 1.4 1.8"/>
  <static type="container-blue" position="-10 0 -54" rotation="0 -91 0"/>
  <static type="scrap-pile" position="34 0 -53" rotation="0 106 0"/>
  <static type="scrap-heap" position="-21 0 -50" rotation="0 150 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack-tall" position="-10 0 -50" rotation="0 -5 0"/>
  <static type="scrap-heap" position="39 0 -49" rotation="0 230 0" scale="1.2"/>
  <static type="scrap-heap" position="52 0 -49" rotation="0 260 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-29 0 -48" rotation="0 230 0" scale="1.8 1.4 1.8"/>
  <static type="container-red" position="34 0 -48" rotation="0 78 0"/>
  <static type="scrap-pile" position="-10 0 -46" rotation="0 -86 0"/>
  <static type="scrap-heap" position="-15 0 -45" rotation="0 260 0" scale="1.2"/>
  <static type="container-blue" position="33 0 -44" rotation="0 76 0"/>
  <static type="scrap-heap" position="-23 0 -42" rotation="0 340 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack-tall" position="-9 0 -42" rotation="0 14 0"/>
  <static type="scrap-heap" position="46 0 -42" rotation="0 280 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack-low" position="32 0 -40" rotation="0 156 0"/>
  <static type="scrap-heap" position="38 0 -40" rotation="0 50 0" scale="1.2"/>
  <static type="scrap-heap" position="54 0 -38" rotation="0 110 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-13 0 -37" rotation="0 140 0" scale="1.2"/>
  <static type="container-red" position="29 0 -36" rotation="0 50 0"/>
  <static type="container-red" position="-5 0 -35" rotation="0 -48 0"/>
  <static type="scrap-heap" position="34 0 -35" rotation="0 300 0" scale="1.2"/>
  <static type="scrap-heap" position="44 0 -34" rotation="0 260 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-pile" position="26 0 -33" rotation="0 42 0"/>
  <static type="scrap-heap" position="-25 0 -32" rotation="0 110 0" scale="1.8 1.4 1.8"/>
  <static type="tank" position="-1 0 -32" rotation="0 -42 0"/>
  <static type="scrap-heap" position="-8 0 -31" rotation="0 130 0" scale="1.2"/>
  <static type="scrap-heap" position="66 0 -31" rotation="0 10 0" scale="1.8 1.4 1.8"/>
  <static type="container-red" position="3 0 -30" rotation="0 -39 0"/>
  <static type="scrap-heap" position="57 0 -30" rotation="0 260 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-17 0 -28" rotation="0 20 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack-low" position="21 0 -28" rotation="0 176 0"/>
  <static type="scrap-heap" position="27 0 -28" rotation="0 220 0" scale="1.2"/>
  <static type="scrap-heap" position="47 0 -27" rotation="0 130 0" scale="1.2"/>
  <static type="scrap-heap" position="-2 0 -26" rotation="0 110 0" scale="1.2"/>
  <static type="scrap-heap" position="35 0 -26" rotation="0 80 0" scale="1.2"/>
  <static type="scrap-heap" position="41 0 -26" rotation="0 130 0" scale="1.2"/>
  <static type="car-stack" position="3 0 -25" rotation="0 -4 0"/>
  <static type="scrap-heap" position="54 0 -23" rotation="0 110 0" scale="1.2"/>
  <static type="scrap-heap" position="64 0 -23" rotation="0 60 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-9 0 -22" rotation="0 190 0" scale="1.2"/>
  <static type="car-stack-tall" position="2 0 -21" rotation="0 263 0"/>
  <static type="container-green" position="21 0 -21" rotation="0 133 0"/>
  <static type="container-blue" position="26 0 -21" rotation="0 178 0"/>
  <static type="container-green" position="30 0 -21" rotation="0 187 0"/>
  <static type="car-stack-low" position="37 0 -21" rotation="0 273 0"/>
  <static type="container-blue" position="41 0 -21" rotation="0 175 0"/>
  <static type="container-blue" position="45 0 -21" rotation="0 183 0"/>
  <static type="car-stack-low" position="49 0 -21" rotation="0 258 0"/>
  <static type="car-stack-low" position="-3 0 -20" rotation="0 -49 0"/>
  <static type="tank" position="52 0 -18" rotation="0 107 0"/>
  <static type="scrap-heap" position="-19 0 -16" rotation="0 290 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-11 0 -16" rotation="0 140 0" scale="1.2"/>
  <static type="car-stack" position="-5 0 -15" rotation="0 8 0"/>
  <static type="tank" position="53 0 -14" rotation="0 84 0"/>
  <static type="scrap-heap" position="59 0 -13" rotation="0 150 0" scale="1.2"/>
  <static type="scrap-heap" position="66 0 -13" rotation="0 230 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="-10 0 -10" rotation="0 270 0" scale="1.2"/>
  <static type="car-stack-low" position="-5 0 -10" rotation="0 -3 0"/>
  <static type="car-stack" position="53 0 -9" rotation="0 179 0"/>
  <static type="scrap-heap" position="58 0 -7" rotation="0 130 0" scale="1.2"/>
  <static type="car-stack" position="-5 0 -6" rotation="0 5 0"/>
  <static type="scrap-heap" position="66 0 -3" rotation="0 270 0" scale="1.8 1.4 1.8"/>
  <static type="car-stack-low" position="53 0 -2" rotation="0 183 0"/>
  <static type="scrap-heap" position="59 0 -1" rotation="0 20 0" scale="1.2"/>
  <static type="car-stack-tall" position="-5 0 0"/>
  <static type="car-stack" position="28 0 2" rotation="0 97 0"/>
  <static type="tank" position="52 0 2" rotation="0 68 0"/>
  <static type="container-red" position="-3 0 4" rotation="0 -36 0"/>
  <static type="container-green" position="21 0 5" rotation="0 45 0"/>
  <static type="container-red" position="25 0 5" rotation="0 20 0"/>
  <static type="tank" position="32 0 5" rotation="0 -3 0"/>
  <static type="car-stack-low" position="37 0 5" rotation="0 89 0"/>
  <static type="container-red" position="44 0 5" rotation="0 9 0"/>
  <static type="tank" position="49 0 5" rotation="0 18 0"/>
  <static type="scrap-heap" position="57 0 5" rotation="0 200 0" scale="1.2"/>
  <static type="scrap-pile" position="3 0 6" rotation="0 -96 0"/>
  <static type="scrap-heap" position="65 0 7" rotation="0 220 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="52 0 9" rotation="0 250 0" scale="1.2"/>
  <static type="car-stack" position="21 0 10" rotation="0 176 0"/>
  <static type="scrap-heap" position="39 0 10" rotation="0 250 0" scale="1.2"/>
  <static type="scrap-heap" position="46 0 10" rotation="0 70 0" scale="1.2"/>
  <static type="scrap-pile" position="-3 0 11" rotation="0 186 0"/>
  <static type="car-stack" position="2 0 11" rotation="0 265 0"/>
  <static type="scrap-heap" position="27 0 11" rotation="0 120 0" scale="1.2"/>
  <static type="scrap-heap" position="33 0 11" rotation="0 40 0" scale="1.2"/>
  <static type="scrap-heap" position="57 0 14" rotation="0 280 0" scale="1.8 1.4 1.8"/>
  <static type="tank" position="21 0 15" rotation="0 82 0"/>
  <static type="scrap-heap" position="40 0 17" rotation="0 170 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="26 0 19" rotation="0 70 0" scale="1.2"/>
  <static type="scrap-heap" position="48 0 19" rotation="0 70 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-pile" position="21 0 20" rotation="0 94 0"/>
  <static type="scrap-heap" position="34 0 23" rotation="0 10 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="26 0 25" rotation="0 130 0" scale="1.2"/>
  <static type="container-red" position="20 0 26" rotation="0 65 0"/>
  <static type="container-green" position="-6 0 29" rotation="0 5 0"/>
  <static type="container-green" position="-2 0 29" rotation="0 4 0"/>
  <static type="car-stack-tall" position="2 0 29" rotation="0 87 0"/>
  <static type="car-stack" position="7 0 29" rotation="0 89 0"/>
  <static type="tank" position="11 0 29"/>
  <static type="tank" position="15 0 29" rotation="0 3 0"/>
  <static type="scrap-heap" position="23 0 31" rotation="0 80 0" scale="1.2"/>
  <static type="scrap-heap" position="32 0 33" rotation="0 320 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="11 0 34" rotation="0 50 0" scale="1.2"/>
  <static type="scrap-heap" position="17 0 34" rotation="0 340 0" scale="1.2"/>
  <static type="scrap-heap" position="-4 0 35" rotation="0 160 0" scale="1.2"/>
  <static type="scrap-heap" position="5 0 35" rotation="0 200 0" scale="1.2"/>
  <static type="scrap-heap" position="24 0 39" rotation="0 300 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="0 0 41" rotation="0 280 0" scale="1.8 1.4 1.8"/>
  <static type="scrap-heap" position="11 0 41" rotation="0 80 0" scale="1.8 1.4 1.8"/>
</level>
