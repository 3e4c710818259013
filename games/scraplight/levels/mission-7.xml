<?xml version="1.0" encoding="UTF-8"?>
<!-- The foundry, in the shape of an S: east along the kilns, north over the charging floor, west through the ladle bay,
     and north into the casting hall. Orange burns and teal is safe. Only tall things stand in burning light, since the
     shadow of a low one would look like shelter. -->
<level version="1" script="scripts/foundry/burning.lua, scripts/missions/mission-7.lua, scripts/director.lua"
       exposure="1.2" walk_radius="0.6" max_decals="48"
       sky="0.045 0.066 0.08" ground="0.05 0.024 0.014" haze="0.0012" haze_color="1.2 1.1 1" haze_heights="-1 4"
       shadow_tint="0.9 1 1.08" contrast="1.16" saturation="1.08" lift="0.002 0.003 0.005" vignette="0.35" bloom="0.05">
  <camera type="chase" name="chase"/>
  <light type="skylight" name="skylight" rotation="-66 -150 0" intensity="0.36"/>
  <sound type="loop-factory"/>
  <group type="hall-floor" position="0 0 32"/>
  <group name="map-min" position="-48 0 -16"/>
  <group name="map-max" position="48 0 80"/>

  <!-- THE DOCK, where it is cold -->
  <group name="start" position="-42 0 65" rotation="0 -90 0"/>
  <group type="hall-wall-16" position="-40 0 56"/>
  <group type="hall-wall-16" position="-48 0 64" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-40 0 72"/>
  <static type="pillar" position="-48 0 56"/>
  <static type="pillar" position="-48 0 72"/>
  <static type="pillar" position="-32 0 56"/>
  <static type="pillar" position="-32 0 72"/>
  <static type="grille" position="-32 0 58" rotation="0 90 0"/>
  <static type="grille" position="-32 0 70" rotation="0 90 0"/>
  <static type="doorway" position="-32 0 64" rotation="0 90 0"/>
  <static type="hatch" position="-42 0 65"/>
  <group type="lane-16" position="-32 0 64.5"/>
  <group type="conveyor-8" position="-42 0 59"/>
  <static type="hull-rack" position="-36 0 57.8"/>
  <static type="silos" position="-46.2 0 68.6" rotation="0 90 0"/>
  <static type="crates" position="-37 0 70" rotation="0 6 0"/>
  <static type="ingots" position="-40.5 0 70.2" rotation="0 -10 0"/>
  <dynamic type="drum-blue" position="-43 0 70.3"/>
  <dynamic type="pallet" position="-35 0 61" rotation="0 20 0"/>
  <static type="transformer" position="-46 0 62.6" rotation="0 90 0"/>
  <group type="clutter-hall" position="-40 0 66"/>
  <fixture type="hall-tube" position="-42 0 56" rotation="0 180 0"/>
  <fixture type="hall-tube" position="-48 0 65.6" rotation="0 -90 0"/>
  <fixture type="hall-tube-failing" position="-38 0 72"/>
  <group type="overhead-16" position="-34.4 0 64" rotation="0 90 0"/>
  <trigger name="kilns" type="cue" position="-37 0 64" size="2 4 16"/>

  <!-- KILN ROW: three kilns, with shelter in each beam -->
  <group type="hall-wall-32" position="-16 0 56"/>
  <group type="hall-wall-16" position="8 0 56"/>
  <group type="hall-wall-8" position="20 0 56"/>
  <static type="doorway" position="28 0 56"/>
  <group type="hall-wall-16" position="32 0 64" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-24 0 72"/>
  <static type="doorway" position="-12 0 72"/>
  <group type="hall-wall-16" position="0 0 72"/>
  <group type="hall-wall-8" position="12 0 72"/>
  <static type="doorway" position="20 0 72"/>
  <group type="hall-wall-8" position="28 0 72"/>
  <static type="pillar" position="32 0 56"/>
  <static type="pillar" position="32 0 72"/>
  <static name="first-kiln" type="kiln" position="-21 0 58" tags="fades, cold"/>
  <static type="kiln" position="-3 0 58"/>
  <static type="kiln" position="13 0 58" tags="fades, late"/>
  <static type="pillar" position="-24 0 66.5"/>
  <static type="pillar" position="-18 0 66.5"/>
  <static type="pillar" position="-5.5 0 66"/>
  <static type="pillar" position="15.5 0 66"/>
  <static type="hull-rack" position="0.6 0 67"/>
  <static type="grille" position="10 0 65"/>
  <static type="silos" position="-12 0 57.9"/>
  <static type="silos" position="5 0 57.9"/>
  <static type="ladle" position="-27.6 0 58.4"/>
  <static type="ladle" position="20 0 58.4"/>
  <static type="ingots" position="-15.6 0 58"/>
  <static type="ingots" position="-8.2 0 58.2" rotation="0 12 0"/>
  <static type="coils" position="5 0 60.4"/>
  <static type="crates" position="-12 0 60.2" rotation="0 4 0"/>
  <static type="vat" position="29.2 0 69"/>
  <static type="mains" position="-28 0 70.5"/>
  <dynamic type="drum" position="22.6 0 60.4"/>
  <explosive type="barrel" position="24.4 0 67.6"/>
  <static type="grate-steam" position="-12 0 66"/>
  <static type="grate-steam" position="24 0 63"/>
  <group type="overhead-16" position="8 0 64" rotation="0 90 0"/>
  <group type="gutter-32" position="-8 0 69.6"/>
  <group type="gutter-16" position="16 0 69.6"/>
  <static type="tread" position="-21 0 62.6"/>
  <decal type="stain-ash" position="-20 0 65.5" rotation="0 33 0"/>
  <static type="tread" position="-3 0 62.6"/>
  <decal type="stain-ash" position="-2 0 65.5" rotation="0 69 0"/>
  <static type="tread" position="13 0 62.6"/>
  <decal type="stain-ash" position="14 0 65.5" rotation="0 1 0"/>
  <group type="clutter-hall" position="-25 0 65"/>
  <group type="clutter-hall" position="-10 0 66" rotation="0 80 0"/>
  <group type="clutter-hall" position="5 0 66" rotation="0 200 0"/>
  <group type="clutter-hall" position="24 0 64" rotation="0 140 0"/>
  <decal type="paint-arrow" position="28 0 61"/>
  <static type="tread-8" position="28 0 56"/>
  <fixture type="hall-tube" position="-12 0 58.2" rotation="0 180 0"/>
  <fixture type="hall-tube" position="5 0 58.2" rotation="0 180 0"/>
  <fixture type="hall-tube" position="32 0 63" rotation="0 90 0"/>
  <robot type="mite" position="-20.2 0 64.5"/>
  <robot type="mite" position="-21.7 0 65.1" rotation="0 70 0"/>
  <robot type="mite" position="-20.9 0 63.4" rotation="0 140 0"/>
  <robot type="mite" position="-20.2 0 65.5" rotation="0 210 0"/>
  <robot type="mite" position="-22.5 0 64.2" rotation="0 280 0"/>
  <robot type="mite" position="-19.6 0 63.6" rotation="0 350 0"/>
  <robot type="mite" position="-21.5 0 66.3" rotation="0 60 0"/>
  <robot type="mite" position="-22 0 62.7" rotation="0 130 0"/>
  <robot type="mite" position="-8.2 0 65"/>
  <robot type="mite" position="-9.8 0 65.7" rotation="0 70 0"/>
  <robot type="mite" position="-8.9 0 63.7" rotation="0 140 0"/>
  <robot type="mite" position="-8 0 66.3" rotation="0 210 0"/>
  <robot type="mite" position="-10.9 0 64.7" rotation="0 280 0"/>
  <robot type="gunner" position="5 0 64" rotation="0 90 0"/>
  <robot type="gunner" position="6 0 69" rotation="0 90 0"/>
  <robot type="mite" position="20.8 0 65"/>
  <robot type="mite" position="19.3 0 65.7" rotation="0 70 0"/>
  <robot type="mite" position="20.1 0 63.8" rotation="0 140 0"/>
  <robot type="mite" position="20.9 0 66.2" rotation="0 210 0"/>
  <robot type="mite" position="18.3 0 64.7" rotation="0 280 0"/>
  <robot type="mite" position="21.7 0 63.9" rotation="0 350 0"/>
  <robot type="gunner" position="26 0 63" rotation="0 90 0"/>
  <robot type="bomber" position="24 0 70" rotation="0 90 0"/>
  <robot type="gunner" position="23 0 66" rotation="0 90 0"/>
  <group name="row-end" position="28 0 53"/>
  <group position="20 0 68" tags="floor-spawn, spawn"/>

  <!-- THE PIPE RUN: the dark way round two kilns -->
  <group type="hall-wall-8" position="-16 0 76" rotation="0 90 0"/>
  <group type="hall-wall-32" position="0 0 80"/>
  <group type="hall-wall-8" position="20 0 80"/>
  <group type="hall-wall-8" position="24 0 76" rotation="0 90 0"/>
  <static type="pillar" position="-16 0 80"/>
  <static type="pillar" position="24 0 80"/>
  <static type="mains" position="-4 0 78.5"/>
  <static type="mains" position="0 0 78.5"/>
  <static type="mains" position="8 0 78.5"/>
  <static type="mains" position="12 0 78.5"/>
  <group type="grate-cold-8" position="-4 0 75.4"/>
  <group type="grate-cold-8" position="12 0 75.4"/>
  <group type="clutter-hall" position="4 0 76" rotation="0 10 0"/>
  <static name="log-2" type="terminal" position="4 0 73.6" tags="usable" script="scripts/campaign/log.lua"/>
  <static type="crates" position="21.5 0 78.3"/>
  <dynamic type="drum-blue" position="-14.2 0 78.2"/>
  <fixture type="hall-tube-failing" position="-16 0 76" rotation="0 -90 0"/>
  <fixture type="hall-tube-failing" position="24 0 76" rotation="0 90 0"/>
  <robot type="stalker" position="1 0 76" rotation="0 90 0"/>
  <robot type="stalker" position="13 0 76" rotation="0 90 0"/>

  <!-- THE CHARGING FLOOR: two kilns take turns, and their beams cross at the desk -->
  <group type="hall-wall-32" position="32 0 32"/>
  <group type="hall-wall-32" position="48 0 48" rotation="0 90 0"/>
  <group type="hall-wall-8" position="48 0 68" rotation="0 90 0"/>
  <group type="hall-wall-8" position="36 0 56"/>
  <static type="doorway" position="44 0 56"/>
  <group type="hall-wall-12" position="16 0 50" rotation="0 90 0"/>
  <static type="pillar" position="48 0 32"/>
  <static type="pillar" position="48 0 56"/>
  <static type="pillar" position="48 0 72"/>
  <static type="kiln" position="26 0 34"/>
  <static type="kiln" position="40 0 34" tags="fades, late"/>
  <static type="pillar" position="26 0 44"/>
  <static type="pillar" position="33 0 43"/>
  <static type="pillar" position="40 0 44"/>
  <static type="pillar" position="29 0 49"/>
  <static type="pillar" position="37 0 49"/>
  <static type="tread-8" position="33 0 50"/>
  <static name="desk" type="console" position="33 0 51.5" rotation="0 180 0" tags="usable"/>
  <fixture type="lamp-tube" position="33 0 53.6"/>
  <static type="pit" position="33 0 35"/>
  <static type="silos" position="20 0 33.9"/>
  <static type="silos" position="45.2 0 33.9"/>
  <static type="transformer" position="18.2 0 53.6" rotation="0 90 0"/>
  <static type="hull-rack" position="46.2 0 46" rotation="0 90 0"/>
  <static type="hull-rack" position="36 0 54.3"/>
  <static name="log-1" type="terminal" position="22 0 54.4" tags="usable" script="scripts/campaign/log.lua"/>
  <group type="lane-16" position="24 0 40" rotation="0 180 0"/>
  <group type="gutter-32" position="32 0 46.6"/>
  <static type="tread" position="26 0 38.6"/>
  <decal type="stain-ash" position="25 0 41" rotation="0 26 0"/>
  <static type="tread" position="40 0 38.6"/>
  <decal type="stain-ash" position="39 0 41" rotation="0 40 0"/>
  <group type="clutter-hall" position="22 0 48" rotation="0 30 0"/>
  <group type="clutter-hall" position="42 0 50" rotation="0 170 0"/>
  <group type="clutter-hall" position="34 0 41" rotation="0 260 0"/>
  <explosive type="barrel" position="21 0 45"/>
  <explosive type="barrel" position="44 0 41"/>
  <fixture type="hall-tube" position="16 0 48" rotation="0 -90 0"/>
  <fixture type="hall-tube" position="48 0 51" rotation="0 90 0"/>
  <static type="hatch" position="19 0 37.5"/>
  <group position="19 0 37.5" tags="floor-spawn, spawn"/>
  <static type="hatch" position="45 0 38"/>
  <group position="45 0 38" tags="floor-spawn, spawn"/>
  <static type="hatch" position="44 0 61"/>
  <group position="44 0 61" tags="floor-spawn, spawn"/>
  <group type="overhead-32" position="32 0 54"/>
  <robot type="gunner" position="20 0 50" rotation="0 -90 0"/>
  <robot type="gunner" position="44 0 52" rotation="0 90 0"/>

  <!-- THE PATTERN STORE, with the prize -->
  <group type="hall-wall-16" position="40 0 72"/>
  <group type="set-stores" position="37 0 61.4"/>
  <static type="hull-rack" position="46.2 0 66" rotation="0 90 0"/>
  <static type="silos" position="35.4 0 70"/>
  <static type="tread-8" position="41 0 67"/>
  <static type="jig" position="44 0 70"/>
  <group type="clutter-hall" position="41 0 65" rotation="0 50 0"/>
  <weapon name="prize" type="mortar" position="40 0.3 68" rotation="0 30 0"/>
  <fixture type="hall-tube" position="40 0 72"/>
  <fixture type="hall-tube-failing" position="48 0 62" rotation="0 90 0"/>
  <fixture type="lamp-work-cold" position="34 0 66" rotation="0 -110 0"/>
  <robot type="bulwark" position="43 0 65.5"/>
  <robot type="lobber" position="37.4 0 67.6"/>
  <robot type="gunner" position="42 0 69"/>

  <!-- THE LADLE BAY: a kiln that never shuts, and a ladle to walk behind -->
  <static name="bay-door" type="door" position="16 0 40" rotation="0 -90 0"/>
  <group type="hall-wall-12" position="16 0 30" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-16 0 32" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-16 0 44" rotation="0 90 0"/>
  <group type="hall-wall-32" position="0 0 48"/>
  <group type="hall-wall-16" position="0 0 24"/>
  <group type="hall-wall-8" position="12 0 24"/>
  <static type="doorway" position="-12 0 24"/>
  <static type="pillar" position="-16 0 48"/>
  <static type="pillar" position="16 0 24"/>
  <static type="kiln" position="0 0 26" tags="fades, jammed"/>
  <group type="ladle-run" position="0 0 34.4"/>
  <static type="sluice" position="-8 0 31.2"/>
  <static type="channel-unlit" position="-6 0 31.2"/>
  <static type="channel-unlit" position="-2 0 31.2"/>
  <static type="channel-unlit" position="2 0 31.2"/>
  <static type="channel-unlit" position="6 0 31.2"/>
  <static type="channel" position="10 0 31.2"/>
  <static type="channel" position="14 0 31.2"/>
  <static type="ladle" position="6.4 0 27"/>
  <static type="ladle" position="11 0 27.4" rotation="0 20 0"/>
  <static type="ingots" position="-5.4 0 26.4"/>
  <static type="ingots" position="14 0 26"/>
  <static type="silos" position="-12 0 46" rotation="0 180 0"/>
  <static type="silos" position="0 0 46" rotation="0 180 0"/>
  <static type="silos" position="12 0 46" rotation="0 180 0"/>
  <static type="vat" position="-6 0 45.4"/>
  <static type="vat" position="6 0 45.4"/>
  <group type="lane-32" position="0 0 39" rotation="0 180 0"/>
  <group type="gutter-32" position="0 0 42.6"/>
  <static type="tread-8" position="-12 0 28"/>
  <group type="clutter-hall" position="-6 0 39" rotation="0 100 0"/>
  <group type="clutter-hall" position="9 0 38" rotation="0 10 0"/>
  <decal type="stain-ash" position="0 0 37"/>
  <decal type="paint-arrow" position="-12 0 30"/>
  <fixture type="hall-tube" position="-16 0 30" rotation="0 -90 0"/>
  <fixture type="hall-tube" position="-16 0 38" rotation="0 -90 0"/>
  <fixture type="hall-tube" position="16 0 34.6" rotation="0 90 0"/>
  <trigger name="bay" type="cue" position="15 0 40" size="2 4 8"/>
  <robot type="bulwark" position="-12.5 0 35" rotation="0 -90 0"/>
  <robot type="gunner" position="-13 0 31" rotation="0 -120 0"/>
  <robot type="gunner" position="-11 0 27" rotation="0 180 0"/>
  <robot type="mite" position="-12.8 0 39"/>
  <robot type="mite" position="-14.3 0 39.7" rotation="0 70 0"/>
  <robot type="mite" position="-13.4 0 37.7" rotation="0 140 0"/>
  <robot type="mite" position="-12.5 0 40.3" rotation="0 210 0"/>
  <robot type="mite" position="-15.4 0 38.7" rotation="0 280 0"/>

  <!-- THE LOBBY -->
  <group type="hall-wall-8" position="-16 0 20" rotation="0 90 0"/>
  <group type="hall-wall-8" position="16 0 20" rotation="0 90 0"/>
  <group name="lobby" position="-4 0 20"/>
  <group type="grate-cold-8" position="-8 0 20"/>
  <static type="tread-8" position="0 0 20"/>
  <group type="grate-cold-8" position="8 0 20"/>
  <static name="log-3" type="terminal" position="6 0 17.8" tags="usable" script="scripts/campaign/log.lua"/>
  <static type="console" position="10 0 18"/>
  <static type="vat" position="13.2 0 20.6"/>
  <static type="crates" position="7 0 22.4"/>
  <decal type="paint-arrow" position="0 0 19.4"/>
  <fixture type="hall-tube" position="-8 0 16" rotation="0 180 0"/>
  <fixture type="hall-tube" position="9 0 24"/>
  <fixture type="hall-tube" position="-1 0 24"/>

  <!-- THE CASTING HALL -->
  <group type="hall-wall-12" position="-10 0 16"/>
  <static name="hall-door" type="door" position="0 0 16"/>
  <group type="hall-wall-12" position="10 0 16"/>
  <group type="hall-wall-32" position="-16 0 0" rotation="0 90 0"/>
  <group type="hall-wall-32" position="16 0 0" rotation="0 90 0"/>
  <group type="hall-wall-12" position="-10 0 -16"/>
  <static type="door" position="0 0 -16"/>
  <group type="hall-wall-12" position="10 0 -16"/>
  <static type="pillar" position="-16 0 -16"/>
  <static type="pillar" position="16 0 -16"/>
  <static type="pillar" position="-16 0 16"/>
  <static type="pillar" position="16 0 16"/>
  <group name="threshold" position="0 0 10.5"/>
  <kinematic name="hall-bar" type="melt-bar" position="0 1.5 16" size="6 3 1" enabled="false"/>
  <group name="hearth" type="smelter-hearth" position="0 0 0"/>
  <robot name="smelter" type="smelter" position="0 0 0" rotation="0 180 0"/>
  <static type="carousel-rail" position="0 0 0"/>
  <group name="inner-ladles" type="carousel-inner" position="0 0 0" rotation="0 20 0"/>
  <group name="outer-ladles" type="carousel-outer" position="0 12 0" rotation="0 45 0" enabled="false"/>

  <!-- Each valve starts in the shadow of a pillar. -->
  <static type="hatch" position="10.4 0 0" scale="0.6 1 0.6"/>
  <kinematic type="pillar-sinking" position="10.4 0 0" tags="fades, sinks-last"/>
  <static name="valve-east" type="coolant-valve" position="14.5 0 0" rotation="0 90 0"/>
  <static type="hatch" position="5.2 0 -9" rotation="0 60 0" scale="0.6 1 0.6"/>
  <kinematic type="pillar-sinking" position="5.2 0 -9" rotation="0 60 0" tags="fades, sinks-first"/>
  <static name="valve-north-east" type="coolant-valve" position="7.6 0 -13.2" rotation="0 150 0"/>
  <static type="hatch" position="-5.2 0 -9" rotation="0 120 0" scale="0.6 1 0.6"/>
  <kinematic type="pillar-sinking" position="-5.2 0 -9" rotation="0 120 0" tags="fades, sinks-first"/>
  <static name="valve-north-west" type="coolant-valve" position="-7.6 0 -13.2" rotation="0 210 0"/>
  <static type="hatch" position="-10.4 0 0" rotation="0 180 0" scale="0.6 1 0.6"/>
  <kinematic type="pillar-sinking" position="-10.4 0 0" rotation="0 180 0" tags="fades, sinks-last"/>
  <static name="valve-west" type="coolant-valve" position="-14.5 0 0" rotation="0 270 0"/>
  <static type="hatch" position="-5.2 0 9" rotation="0 240 0" scale="0.6 1 0.6"/>
  <kinematic type="pillar-sinking" position="-5.2 0 9" rotation="0 240 0" tags="fades, sinks-first"/>
  <static name="valve-south-west" type="coolant-valve" position="-7.6 0 13.2" rotation="0 330 0"/>
  <static type="hatch" position="5.2 0 9" rotation="0 300 0" scale="0.6 1 0.6"/>
  <kinematic type="pillar-sinking" position="5.2 0 9" rotation="0 300 0" tags="fades, sinks-first"/>
  <static name="valve-south-east" type="coolant-valve" position="7.6 0 13.2" rotation="0 30 0"/>

  <!-- Drains run out from the hearth. Help comes up through the corners. -->
  <static type="gutter" position="6.4 0 -3.7" rotation="0 30 0"/>
  <decal type="stain-ash" position="10.9 0 -6.3" rotation="0 30 0"/>
  <static type="gutter" position="0 0 -7.4" rotation="0 90 0"/>
  <decal type="stain-ash" position="0 0 -12.6" rotation="0 90 0"/>
  <static type="gutter" position="-6.4 0 -3.7" rotation="0 150 0"/>
  <decal type="stain-ash" position="-10.9 0 -6.3" rotation="0 150 0"/>
  <static type="gutter" position="-6.4 0 3.7" rotation="0 210 0"/>
  <decal type="stain-ash" position="-10.9 0 6.3" rotation="0 210 0"/>
  <static type="gutter" position="0 0 7.4" rotation="0 270 0"/>
  <decal type="stain-ash" position="0 0 12.6" rotation="0 270 0"/>
  <static type="gutter" position="6.4 0 3.7" rotation="0 330 0"/>
  <decal type="stain-ash" position="10.9 0 6.3" rotation="0 330 0"/>
  <static type="hatch" position="-13 0 -13"/>
  <group position="-13 0 -13" tags="hall-spawn, spawn"/>
  <fixture type="hall-tube" position="-16 0 -13" rotation="0 -90 0"/>
  <group type="clutter-hall" position="-9 0 -7" rotation="0 15 0"/>
  <static type="hatch" position="-13 0 13"/>
  <group position="-13 0 13" tags="hall-spawn, spawn"/>
  <fixture type="hall-tube" position="-16 0 13" rotation="0 -90 0"/>
  <group type="clutter-hall" position="-9 0 7" rotation="0 65 0"/>
  <static type="hatch" position="13 0 -13"/>
  <group position="13 0 -13" tags="hall-spawn, spawn"/>
  <fixture type="hall-tube" position="16 0 -13" rotation="0 90 0"/>
  <group type="clutter-hall" position="9 0 -7" rotation="0 115 0"/>
  <static type="hatch" position="13 0 13"/>
  <group position="13 0 13" tags="hall-spawn, spawn"/>
  <fixture type="hall-tube" position="16 0 13" rotation="0 90 0"/>
  <group type="clutter-hall" position="9 0 7" rotation="0 165 0"/>

  <!-- The dark outside -->
  <group type="mass-16" position="-64 0 40"/>
  <group type="mass-16" position="-64 0 56"/>
  <group type="mass-16" position="-64 0 72"/>
  <group type="mass-16" position="-64 0 88"/>
  <group type="mass-16" position="-48 0 40"/>
  <group type="mass-16" position="-48 0 80"/>
  <group type="mass-16" position="-32 0 -32"/>
  <group type="mass-16" position="-32 0 -16"/>
  <group type="mass-16" position="-32 0 0"/>
  <group type="mass-16" position="-32 0 16"/>
  <group type="mass-16" position="-32 0 32"/>
  <group type="mass-16" position="-32 0 48"/>
  <group type="mass-16" position="-32 0 80"/>
  <group type="mass-16" position="-32 0 96"/>
  <group type="mass-16" position="-16 0 -32"/>
  <group type="mass-16" position="-16 0 88"/>
  <group type="mass-16" position="0 0 -32"/>
  <group type="mass-16" position="0 0 88"/>
  <group type="mass-16" position="16 0 -32"/>
  <group type="mass-16" position="16 0 88"/>
  <group type="mass-16" position="24 0 -16"/>
  <group type="mass-16" position="24 0 0"/>
  <group type="mass-16" position="24 0 16"/>
  <group type="mass-16" position="32 0 -32"/>
  <group type="mass-16" position="32 0 80"/>
  <group type="mass-16" position="32 0 96"/>
  <group type="mass-16" position="40 0 16"/>
  <group type="mass-16" position="48 0 80"/>
  <group type="mass-16" position="56 0 16"/>
  <group type="mass-16" position="56 0 32"/>
  <group type="mass-16" position="56 0 48"/>
  <group type="mass-16" position="56 0 64"/>
  <group type="mass-16" position="64 0 80"/>
  <static type="mass" position="-52 0 52"/>
  <static type="mass" position="-52 0 60"/>
  <static type="mass" position="-52 0 68"/>
  <static type="mass" position="-52 0 92"/>
  <static type="mass" position="-44 0 52"/>
  <static type="mass" position="-44 0 92"/>
  <static type="mass" position="-20 0 -20"/>
  <static type="mass" position="-20 0 -12"/>
  <static type="mass" position="-20 0 -4"/>
  <static type="mass" position="-20 0 4"/>
  <static type="mass" position="-20 0 12"/>
  <static type="mass" position="-20 0 20"/>
  <static type="mass" position="-20 0 28"/>
  <static type="mass" position="-20 0 36"/>
  <static type="mass" position="-20 0 44"/>
  <static type="mass" position="-20 0 52"/>
  <static type="mass" position="-20 0 76"/>
  <static type="mass" position="-20 0 100"/>
  <static type="mass" position="-12 0 -20"/>
  <static type="mass" position="-12 0 52"/>
  <static type="mass" position="-12 0 100"/>
  <static type="mass" position="-4 0 -20"/>
  <static type="mass" position="-4 0 52"/>
  <static type="mass" position="-4 0 100"/>
  <static type="mass" position="4 0 -20"/>
  <static type="mass" position="4 0 52"/>
  <static type="mass" position="4 0 100"/>
  <static type="mass" position="12 0 -20"/>
  <static type="mass" position="12 0 52"/>
  <static type="mass" position="12 0 100"/>
  <static type="mass" position="20 0 28"/>
  <static type="mass" position="20 0 100"/>
  <static type="mass" position="28 0 28"/>
  <static type="mass" position="36 0 -20"/>
  <static type="mass" position="36 0 -12"/>
  <static type="mass" position="36 0 -4"/>
  <static type="mass" position="36 0 4"/>
  <static type="mass" position="36 0 28"/>
  <static type="mass" position="44 0 28"/>
  <static type="mass" position="44 0 92"/>
  <static type="mass" position="44 0 100"/>
  <static type="mass" position="52 0 92"/>
  <static type="mass" position="60 0 92"/>
  <static type="mass" position="68 0 12"/>
  <static type="mass" position="68 0 20"/>
  <static type="mass" position="68 0 28"/>
  <static type="mass" position="68 0 36"/>
  <static type="mass" position="68 0 44"/>
  <static type="mass" position="68 0 52"/>
  <static type="mass" position="68 0 60"/>
  <static type="mass" position="68 0 68"/>
  <static type="mass" position="68 0 92"/>
</level>
