<?xml version="1.0" encoding="UTF-8"?>
<!-- The press shop: a dock, a pouring yard, and a ring of three wings round the records office. -->
<level version="1" script="scripts/missions/mission-5.lua, scripts/director.lua"
       exposure="1.2" walk_radius="0.6" max_decals="48"
       sky="0.062 0.085 0.105" ground="0.04 0.024 0.016" haze="0.0025" haze_color="1.2 1.15 1.1" haze_heights="-1 5"
       shadow_tint="0.9 1.02 1.06" contrast="1.14" saturation="1.05" lift="0.002 0.004 0.005" vignette="0.35">
  <camera type="chase" name="chase"/>
  <light type="skylight" name="skylight" rotation="-66 -150 0"/>
  <sound type="loop-factory"/>
  <group type="hall-floor"/>
  <group name="start" position="0 0 52"/>
  <group name="map-min" position="-48 0 -56"/>
  <group name="map-max" position="64 0 56"/>

  <!-- WALLS. The dock is in the south, and the yard north of it. Three wings ring the records office. -->
  <group type="hall-wall-8" position="-12 0 56"/><group type="grille-16" position="0 0 56"/>
  <group type="hall-wall-8" position="12 0 56"/>
  <static type="pillar" position="-16 0 56"/><static type="pillar" position="16 0 56"/>
  <group type="hall-wall-16" position="-16 0 32" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-16 0 48" rotation="0 90 0"/>
  <static type="pillar" position="-16 0 24"/>
  <group type="hall-wall-8" position="16 0 28" rotation="0 90 0"/>
  <static type="door" name="lift-door" position="16 0 36" rotation="0 90 0"/>
  <group type="hall-wall-16" position="16 0 48" rotation="0 90 0"/>
  <static type="pillar" position="16 0 24"/>
  <group type="hall-wall-16" position="24 0 32"/>
  <static type="pillar" position="16 0 32"/><static type="pillar" position="32 0 32"/>
  <group type="hall-wall-16" position="24 0 40"/>
  <static type="pillar" position="16 0 40"/><static type="pillar" position="32 0 40"/>
  <group type="hall-wall-8" position="32 0 36" rotation="0 90 0"/><group type="hall-wall-16" position="-40 0 24"/>
  <group type="hall-wall-16" position="-24 0 24"/>
  <static type="pillar" position="-48 0 24"/><static type="hall-wall" position="-14 0 24"/>
  <group type="grille-8" position="-8 0 24"/>
  <static type="doorway" position="0 0 24"/>
  <group type="grille-8" position="8 0 24"/>
  <static type="hall-wall" position="14 0 24"/>
  <group type="hall-wall-16" position="24 0 24"/><group type="hall-wall-16" position="40 0 24"/>
  <static type="pillar" position="48 0 24"/>
  <group type="hall-wall-16" position="-16 0 -16" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-16 0 0" rotation="0 90 0"/>
  <static type="hall-wall" position="-16 0 10" rotation="0 90 0"/>
  <static type="doorway" position="-16 0 16" rotation="0 90 0"/>
  <static type="hall-wall" position="-16 0 22" rotation="0 90 0"/><static type="pillar" position="-16 0 -24"/>
  <group type="hall-wall-16" position="16 0 -16" rotation="0 90 0"/>
  <group type="hall-wall-12" position="16 0 -2" rotation="0 90 0"/>
  <group type="grille-8" position="16 0 8" rotation="0 90 0"/>
  <static type="doorway" position="16 0 16" rotation="0 90 0"/><static type="hall-wall" position="16 0 22" rotation="0 90 0"/>
  <static type="pillar" position="16 0 -24"/>
  <group type="hall-wall-8" position="-12 0 0"/><group type="grille-16" position="0 0 0"/>
  <group type="hall-wall-8" position="12 0 0"/>
  <static type="pillar" position="-16 0 0"/><static type="pillar" position="16 0 0"/>
  <group type="hall-wall-16" position="-48 0 -16" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-48 0 0" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-48 0 16" rotation="0 90 0"/>
  <static type="pillar" position="-48 0 -24"/>
  <group type="hall-wall-16" position="48 0 -16" rotation="0 90 0"/>
  <static type="hall-wall" position="48 0 -6" rotation="0 90 0"/>
  <static type="door" name="cage-door" position="48 0 0" rotation="0 90 0"/>
  <static type="grille" position="48 0 6" rotation="0 90 0"/>
  <group type="hall-wall-16" position="48 0 16" rotation="0 90 0"/>
  <static type="pillar" position="48 0 -24"/>
  <group type="hall-wall-16" position="56 0 -8"/>
  <static type="pillar" position="48 0 -8"/><static type="pillar" position="64 0 -8"/>
  <group type="hall-wall-16" position="56 0 8"/>
  <static type="pillar" position="48 0 8"/><static type="pillar" position="64 0 8"/>
  <group type="hall-wall-16" position="64 0 0" rotation="0 90 0"/><group type="hall-wall-16" position="-40 0 -24"/>
  <static type="hall-wall" position="-30 0 -24"/><static type="doorway" position="-24 0 -24"/>
  <static type="hall-wall" position="-18 0 -24"/><static type="hall-wall" position="-14 0 -24"/>
  <group type="grille-8" position="-8 0 -24"/>
  <static type="door" name="records-door" position="0 0 -24"/>
  <static type="hall-wall" position="6 0 -24"/><static type="grille" position="10 0 -24"/>
  <static type="hall-wall" position="14 0 -24"/><static type="hall-wall" position="18 0 -24"/>
  <static type="doorway" position="24 0 -24"/>
  <group type="hall-wall-16" position="36 0 -24"/>
  <static type="hall-wall" position="46 0 -24"/>
  <group type="hall-wall-16" position="-32 0 -40" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-32 0 -28" rotation="0 90 0"/>
  <static type="pillar" position="-32 0 -48"/><static type="pillar" position="-32 0 -24"/>
  <group type="hall-wall-16" position="32 0 -40" rotation="0 90 0"/>
  <group type="hall-wall-8" position="32 0 -28" rotation="0 90 0"/>
  <static type="pillar" position="32 0 -48"/><static type="pillar" position="32 0 -24"/>
  <static type="doorway" position="-28 0 -40"/><static type="hall-wall" position="-22 0 -40"/>
  <fixture type="wall-fan" position="-18 0 -40" animation_speed="0.4" circuit="fans"/>
  <static type="hall-wall" position="-14 0 -40"/>
  <fixture type="wall-fan" position="-10 0 -40" animation_speed="0.4" circuit="fans"/>
  <static type="pillar" position="-32 0 -40"/><static type="pillar" position="-8 0 -40"/>
  <static type="hall-wall" position="-6 0 -40"/>
  <static type="door" name="pump-door" position="0 0 -40"/>
  <static type="hall-wall" position="6 0 -40"/><static type="pillar" position="8 0 -40"/>
  <fixture type="wall-fan" position="10 0 -40" animation_speed="0.4" circuit="fans"/>
  <static type="hall-wall" position="14 0 -40"/>
  <fixture type="wall-fan" position="18 0 -40" animation_speed="0.4" circuit="fans"/>
  <static type="hall-wall" position="22 0 -40"/><static type="doorway" position="28 0 -40"/>
  <static type="pillar" position="32 0 -40"/>
  <group type="hall-wall-16" position="-24 0 -48"/><group type="hall-wall-8" position="-12 0 -48"/>
  <static type="pillar" position="-8 0 -48"/>
  <group type="hall-wall-16" position="16 0 -48"/><group type="hall-wall-8" position="28 0 -48"/>
  <static type="pillar" position="8 0 -48"/>
  <group type="hall-wall-16" position="0 0 -56"/>
  <static type="pillar" position="-8 0 -56"/><static type="pillar" position="8 0 -56"/>
  <group type="hall-wall-8" position="-8 0 -52" rotation="0 90 0"/>
  <group type="hall-wall-8" position="8 0 -52" rotation="0 90 0"/>

  <!-- THE DOCK: lorries that were never unloaded, in sodium light. The dark way is behind the containers, to the west. -->
  <group type="lane-32" position="0 0 40" rotation="0 90 0"/><group type="gutter-16" position="-8 0 44"/>
  <group type="gutter-16" position="8 0 44"/>
  <static type="van" position="-5 0 51.5" rotation="0 4 0" tint="#d8c8a0"/>
  <static type="pickup-orange" position="5.5 0 52" rotation="0 -3 0"/>
  <static type="van" position="10 0 52" rotation="0 2 0" tint="#a0b8c8"/>
  <static type="container-blue" position="-13.9 0 51" rotation="0 90 0"/>
  <static type="container-red" position="-9 0 40.5" rotation="0 90 0"/>
  <static type="container-green" position="-9 0 31" rotation="0 90 0"/>
  <static type="container" position="-6.5 0 31.5" rotation="0 90 0"/>
  <static type="container-blue" position="-8 2.5 31" rotation="0 80 0"/>
  <group type="gantry" position="0 0 41"/>
  <static type="crates" position="7 0 45" rotation="0 8 0"/><static type="crates" position="6.5 0 31" rotation="0 90 0"/>
  <static type="coils" position="10 0 29"/><static type="ingots" position="-6.9 0 42.5"/>
  <static type="bale" position="5.6 0 40.6" rotation="0 10 0"/>
  <dynamic type="pallet" position="3 0 47" rotation="0 20 0"/><dynamic type="pallet" position="-3 0 35" rotation="0 50 0"/>
  <dynamic type="pallet" position="11 0 42"/>
  <explosive type="barrel" position="5 0 29"/><explosive type="barrel" position="5.6 0 28.3"/>
  <explosive type="barrel" position="-4.5 0 37"/>
  <dynamic type="drum-blue" position="8 0 47.5"/><dynamic type="drum-blue" position="13 0 46"/>
  <fixture type="lamp-post" position="-3.8 0 43.2" rotation="0 -90 0" circuit="dock"/>
  <fixture type="lamp-post" position="8.5 0 39.5" rotation="0 90 0" circuit="dock"/>
  <fixture type="lamp-post" position="-4.4 0 28.5" rotation="0 -90 0" circuit="dock"/>
  <fixture type="hall-flood-orange" position="13.5 0 26.5" rotation="0 135 0" circuit="dock"/>
  <fixture type="lamp-post-failing" position="13 0 48" rotation="0 90 0" circuit="dock"/>
  <static type="log-terminal" name="log-1" position="-13.5 0 26.5"/>
  <fixture type="alarm-beacon" position="3.6 0 46"/><fixture type="alarm-beacon" position="-12 0 37"/>
  <fixture type="alarm-beacon" position="13.8 0 41.5"/><fixture type="alarm-beacon" position="3.6 0 26.5"/>
  <robot type="gunner" position="2 0 31"/>
  <robot type="gunner" position="11 0 33"><group tags="waypoint" position="-4 0 3"/></robot>
  <robot type="mite" position="-1.4 0 30"/><robot type="mite" position="-2.6 0 30.5"/>
  <robot type="mite" position="-1.9 0 29"/><robot type="mite" position="-1.3 0 31"/>
  <robot type="mite" position="-3.4 0 29.8"/>
  <static type="hatch" position="-12.5 0 45.5"/>
  <group position="-12.5 0 45.5" tags="spawn"/>
  <static type="ingots" position="14.6 0 42.9" rotation="0 -90 0"/>
  <static type="crates" position="14.6 0 47.2" rotation="0 -90 0"/>
  <static type="crates" position="14.6 0 50.2" rotation="0 -90 0"/>
  <decal type="stain-rust" position="-14 0 32"/>
  <static type="litter-metal" position="-9 0 50" rotation="0 70 0"/>
  <static type="litter-rubbish" position="-10 0 26" rotation="0 -170 0"/>
  <static type="cables" position="-4 0 31" rotation="0 -80 0"/>
  <decal type="stain-oil" position="9 0 42" rotation="0 40 0"/>
  <static type="litter-metal" position="-5 0 45" rotation="0 -60 0"/>
  <static type="litter-sheets" position="10 0 27" rotation="0 90 0"/>
  <decal type="stain-rust" position="12 0 52" rotation="0 50 0"/>
  <static type="litter-metal" position="-7 0 39" rotation="0 60 0"/>
  <static type="litter-rubbish" position="-10 0 45" rotation="0 130 0"/>
  <static type="cables" position="3 0 49" rotation="0 120 0"/>
  <decal type="stain-oil" position="8 0 35" rotation="0 -40 0"/>

  <!-- The goods lift, which is the way out. -->
  <group name="lift-call" position="12 0 36"/>
  <group name="exit" position="27 0 36"/>
  <static type="tread" position="12 0 36"/><static type="hatch" position="27 0 36"/><static type="lane" position="20 0 36"/>
  <fixture type="lamp-exit" position="31.3 0 36" rotation="0 90 0"/>
  <fixture type="lamp-exit" position="15.3 0 39.3" rotation="0 90 0"/>
  <static type="crates" position="21 0 33.4"/>

  <!-- THE POURING YARD joins the dock to both wings. Its light is molten metal, which no breaker stops. -->
  <group type="tread-16" position="0 0 10"/>
  <static type="pit-8" position="0 0 10"/>
  <fixture type="furnace" position="-11 0 3.2"/><fixture type="furnace" position="11 0 3.2"/>
  <static type="ladle" position="-6.8 0 9" rotation="0 90 0"/><static type="ladle" position="6.8 0 11" rotation="0 90 0"/>
  <static type="grate-hot" position="-11 0 8"/><static type="grate-hot" position="11 0 8"/>
  <group type="lane-16" position="-10 0 17" rotation="0 180 0"/><group type="lane-16" position="10 0 17"/>
  <static type="ingots" position="-5.2 0 5.4"/><static type="ingots" position="5.4 0 5.6" rotation="0 10 0"/>
  <static type="crates" position="-12.5 0 22.6"/><static type="crates" position="9 0 22.6"/>
  <static type="ingots" position="13.6 0 22.3"/><static type="coils" position="-9 0 22.7"/>
  <explosive type="barrel" position="-10 0 12.5"/>
  <fixture type="alarm-beacon" position="-4.8 0 14.8"/><fixture type="alarm-beacon" position="4.8 0 14.8"/>
  <robot type="gunner" position="-9 0 15" rotation="0 -120 0"/><robot type="gunner" position="10 0 15" rotation="0 120 0"/>
  <robot type="spotter" position="-9 0 19" rotation="0 -90 0"><group tags="waypoint" position="0 0 -18"/></robot>
  <group position="0 0 2.8" tags="spawn"/>
  <static type="litter-metal" position="-10 0 17" rotation="0 -90 0"/>
  <static type="litter-sheets" position="4 0 18" rotation="0 -110 0"/>
  <decal type="stain-rust" position="-9 0 9" rotation="0 -140 0"/>
  <static type="litter-metal" position="10 0 8" rotation="0 120 0"/>
  <static type="litter-rubbish" position="0 0 3" rotation="0 50 0"/><static type="cables" position="5 0 8" rotation="0 40 0"/>
  <decal type="stain-oil" position="-1 0 18" rotation="0 50 0"/>
  <trigger type="cue" name="yard" position="0 0 22" size="30 4 3"/>

  <!-- THE PRESS LINE, to the west: four rows, joined by belts that run under presses. Circuits: "presses" and "rams". -->
  <static type="hall-wall" position="-46 0 12"/>
  <fixture type="press" position="-40 0 12" circuit="rams"/>
  <static type="pillar" position="-43.7 0 12"/><static type="pillar" position="-36.3 0 12"/>
  <group type="grille-8" position="-32 0 12"/><group type="hall-wall-12" position="-22 0 12"/>
  <static type="pillar" position="-48 0 12"/><static type="pillar" position="-16 0 12"/>
  <group type="grille-8" position="-40 0 0"/>
  <static type="grille" position="-34 0 0"/><static type="hall-wall" position="-30 0 0"/>
  <fixture type="press" position="-24 0 0" circuit="rams"/>
  <static type="pillar" position="-27.7 0 0"/><static type="pillar" position="-20.3 0 0"/>
  <static type="hall-wall" position="-18 0 0"/><static type="hall-wall" position="-46 0 -12"/>
  <fixture type="press" position="-40 0 -12" circuit="rams"/>
  <static type="pillar" position="-43.7 0 -12"/><static type="pillar" position="-36.3 0 -12"/>
  <group type="grille-8" position="-32 0 -12"/>
  <static type="hall-wall" position="-26 0 -12"/>
  <group type="grille-8" position="-20 0 -12"/>
  <static type="pillar" position="-48 0 -12"/><static type="pillar" position="-16 0 -12"/>
  <static type="pillar" position="-44 0 0"/>
  <group type="conveyor-16" position="-29 0 19" rotation="0 180 0"/>
  <group type="conveyor-8" position="-40 0 12" rotation="0 90 0"/>
  <group type="conveyor-16" position="-32 0 6.2" rotation="0 180 0"/>
  <group type="conveyor-8" position="-24 0 0" rotation="0 -90 0"/><group type="conveyor-16" position="-30 0 -6.2"/>
  <group type="conveyor-8" position="-40 0 -12" rotation="0 90 0"/>
  <fixture type="press" position="-30 0 19" rotation="0 90 0" circuit="rams"/>
  <fixture type="press" position="-33 0 6.2" rotation="0 90 0" circuit="rams"/>
  <fixture type="press" position="-31 0 -6.2" rotation="0 90 0" circuit="rams"/>
  <static type="tread-8" position="-40 0 12"/><static type="tread-8" position="-24 0 0"/>
  <static type="tread-8" position="-40 0 -12"/><static type="tread-8" position="-30 0 -18"/>
  <static type="tread-8" position="-22 0 -18"/>
  <fixture type="wing-breaker" name="presses" position="-20 0 22.9" rotation="0 180 0" circuit="presses"/>
  <static type="tread" position="-19 0 7"/>
  <fixture type="dynamo" name="dynamo-west" position="-18 0 7" rotation="0 90 0"/>
  <static type="assembly-arm" position="-35 0 22.3" rotation="0 180 0"/>
  <static type="assembly-arm" position="-25 0 22.3" rotation="0 180 0"/><static type="assembly-arm" position="-36 0 -9.6"/>
  <static type="transformer" position="-35 0 -22.1"/>
  <fixture type="hall-tube-amber" position="-26 0 12" rotation="0 180 0" circuit="presses"/>
  <fixture type="hall-tube-amber" position="-46 0 12" rotation="0 180 0" circuit="presses"/>
  <fixture type="hall-tube-amber" position="-48 0 6" rotation="0 -90 0" circuit="presses"/>
  <fixture type="hall-tube-amber" position="-30 0 0" rotation="0 180 0" circuit="presses"/>
  <fixture type="hall-tube-amber" position="-16 0 -6" rotation="0 90 0" circuit="presses"/>
  <fixture type="hall-tube-amber" position="-26 0 -12" rotation="0 180 0" circuit="presses"/>
  <fixture type="hall-tube-amber" position="-40 0 -24" rotation="0 180 0" circuit="presses"/>
  <fixture type="hall-work-light" position="-44.5 0 21.5" rotation="0 -50 0" circuit="presses"/>
  <fixture type="hall-work-light" position="-18.3 0 2.2" rotation="0 110 0" circuit="presses"/>
  <fixture type="hall-work-light" position="-45.5 0 -9.5" rotation="0 -110 0" circuit="presses"/>
  <fixture type="hall-work-light" position="-18.3 0 -14.3" rotation="0 70 0" circuit="presses"/>
  <fixture type="hall-flood-orange" position="-35 0 14" rotation="0 -120 0" circuit="presses"/>
  <fixture type="alarm-beacon" position="-34 0 13.4"/><fixture type="alarm-beacon" position="-28.8 0 1.8"/>
  <fixture type="alarm-beacon" position="-35 0 -13.4"/><fixture type="alarm-beacon" position="-18 0 13.6"/>
  <robot type="tower" position="-23.5 0 10" rotation="0 90 0" circuit="presses"/>
  <robot type="tower" position="-31 0 -21" rotation="0 180 0" circuit="presses"/>
  <static type="hull-rack" position="-46.3 0 -18" rotation="0 90 0"/>
  <robot type="spotter" position="-42 0 6"><group tags="waypoint" position="16 0 -3"/></robot>
  <robot type="gunner" position="-42 0 17" rotation="0 -90 0"/><robot type="mite" position="-37.4 0 8.8"/>
  <robot type="mite" position="-38.6 0 9.3"/><robot type="mite" position="-37.9 0 7.8"/>
  <robot type="mite" position="-37.3 0 9.8"/><robot type="mite" position="-39.4 0 8.6"/>
  <robot type="gunner" position="-28 0 9.5" rotation="0 90 0"/><robot type="gunner" position="-21 0 -7" rotation="0 180 0"/>
  <robot type="bomber" position="-27 0 -3" rotation="0 180 0"/><robot type="mite" position="-42.4 0 -5"/>
  <robot type="mite" position="-43.6 0 -4.5"/><robot type="mite" position="-42.9 0 -6"/>
  <robot type="mite" position="-42.3 0 -4"/><robot type="mite" position="-44.4 0 -5.2"/>
  <robot type="stalker" position="-46 0 -2.5" rotation="0 180 0"/>
  <robot type="bulwark" position="-22 0 5.5" rotation="0 90 0"/><robot type="gunner" position="-36 0 -17" rotation="0 90 0"/>
  <explosive type="barrel" position="-43 0 14.8"/><explosive type="barrel" position="-26 0 -9.8"/>
  <explosive type="barrel" position="-34 0 -15"/>
  <static type="hatch" position="-44.5 0 4"/>
  <group position="-44.5 0 4" tags="spawn"/>
  <static type="hatch" position="-19.5 0 -20"/>
  <group position="-19.5 0 -20" tags="spawn"/>
  <static type="coils" position="-43.1 0 22.8" rotation="0 180 0"/>
  <static type="gas-rack" position="-40.5 0 22.8" rotation="0 180 0"/>
  <static type="gas-rack" position="-36.9 0 22.8" rotation="0 180 0"/>
  <static type="crates" position="-32.6 0 22.6" rotation="0 180 0"/>
  <static type="jig" position="-30.1 0 22.6" rotation="0 180 0"/>
  <static type="hull-rack" position="-46.4 0 15.2" rotation="0 90 0"/>
  <static type="gas-rack" position="-17.2 0 -15.1" rotation="0 -90 0"/>
  <static type="ingots" position="-17.4 0 -9.5" rotation="0 -90 0"/>
  <static type="jig" position="-17.4 0 -7.6" rotation="0 -90 0"/>
  <static type="ingots" position="-17.4 0 -5.7" rotation="0 -90 0"/>
  <static type="ingots" position="-17.4 0 -4.1" rotation="0 -90 0"/><static type="tech-block" position="-40.8 0 -22.5"/>
  <static type="coils" position="-46.8 0 -9.1" rotation="0 90 0"/><static type="cables" position="-22 0 8" rotation="0 60 0"/>
  <decal type="stain-oil" position="-30 0 2" rotation="0 120 0"/>
  <static type="litter-metal" position="-21 0 -5" rotation="0 100 0"/>
  <static type="litter-sheets" position="-35 0 16" rotation="0 -70 0"/>
  <decal type="stain-rust" position="-29 0 -11" rotation="0 20 0"/>
  <static type="litter-metal" position="-33 0 -17" rotation="0 110 0"/>
  <static type="litter-rubbish" position="-39 0 -20" rotation="0 -90 0"/>
  <static type="cables" position="-29 0 11" rotation="0 -100 0"/>
  <decal type="stain-oil" position="-45 0 -7" rotation="0 -90 0"/>
  <static type="litter-metal" position="-22 0 -13" rotation="0 10 0"/><static type="litter-sheets" position="-45 0 10"/>
  <decal type="stain-rust" position="-28 0 -18" rotation="0 -150 0"/>
  <static type="litter-metal" position="-43 0 -17" rotation="0 120 0"/>
  <static type="litter-rubbish" position="-42 0 20" rotation="0 -30 0"/>
  <static type="cables" position="-35 0 10" rotation="0 50 0"/>
  <decal type="stain-oil" position="-34 0 -2" rotation="0 -110 0"/>
  <trigger type="cue" name="presses-cue" position="-19 0 16" size="3 4 8"/>

  <!-- THE FAN GALLERY, to the north. Its sentries have no lamps, and see only what the fans light. Circuit: "fans". -->
  <fixture type="roof-fan" position="-17 0 -32" circuit="fans"/><fixture type="roof-fan" position="17 0 -32" circuit="fans"/>
  <fixture type="roof-fan-reversed" position="0 0 -32" circuit="fans"/>
  <group type="gutter-32" position="-16 0 -26"/><group type="gutter-32" position="16 0 -26"/>
  <static type="grate-steam" position="-17 0 -32"/><static type="grate-steam" position="0 0 -32"/>
  <static type="grate-steam" position="17 0 -32"/><static type="grate-cold" position="-28 0 -32"/>
  <static type="grate-cold" position="28 0 -32"/>
  <robot type="sentry" position="-8.5 0 -27" circuit="fans"/><robot type="sentry" position="8.5 0 -27" circuit="fans"/>
  <robot type="sentry" position="22.1 0 -37.6" rotation="0 180 0" circuit="fans"/>
  <static type="mains" position="-8.5 0 -33" rotation="0 90 0"/><static type="mains" position="8.5 0 -35" rotation="0 90 0"/>
  <fixture type="wing-breaker" name="fans" position="-22 0 -38.9" circuit="fans"/>
  <fixture type="alarm-beacon" position="-13 0 -26"/><fixture type="alarm-beacon" position="13 0 -26"/>
  <fixture type="alarm-beacon" position="-30 0 -26.5"/><fixture type="alarm-beacon" position="30 0 -26.5"/>
  <fixture type="alarm-beacon" position="5.5 0 -38.3"/>
  <robot type="spotter" position="-12 0 -30"><group tags="waypoint" position="24 0 0"/></robot>
  <robot type="lobber" position="4 0 -36" rotation="0 90 0"/><robot type="gunner" position="-3 0 -35" rotation="0 90 0"/>
  <robot type="mite" position="24.6 0 -31"/><robot type="mite" position="23.4 0 -30.5"/>
  <robot type="mite" position="24.1 0 -32"/><robot type="mite" position="24.7 0 -30"/>
  <robot type="mite" position="22.6 0 -31.2"/>
  <static type="silos" position="-30.1 0 -33.8" rotation="0 90 0"/>
  <static type="silos" position="30.1 0 -33.8" rotation="0 -90 0"/>
  <static type="litter-sheets" position="24 0 -34" rotation="0 60 0"/>
  <decal type="puddle" position="13 0 -31" rotation="0 -120 0"/>
  <static type="litter-metal" position="-2 0 -29" rotation="0 -60 0"/>
  <decal type="stain-rust" position="-26 0 -29" rotation="0 90 0"/>
  <static type="litter-sheets" position="26 0 -29" rotation="0 -120 0"/>
  <decal type="puddle" position="6 0 -28" rotation="0 -40 0"/>
  <static type="litter-metal" position="7 0 -33" rotation="0 50 0"/>
  <decal type="stain-rust" position="-7 0 -30" rotation="0 -170 0"/>
  <static type="litter-sheets" position="-25 0 -35" rotation="0 -120 0"/>
  <decal type="puddle" position="18 0 -26" rotation="0 -20 0"/>
  <trigger type="cue" name="fans-cue" position="-24 0 -27" size="10 4 3"/>
  <trigger type="cue" name="fans-east-cue" position="24 0 -27" size="10 4 3"/>

  <!-- The duct is the dark way to the pump, and the only one while its door has no power. -->
  <fixture type="coolant-pump" name="pump" position="0 0 -52"/>
  <static type="vat" position="-5.3 0 -53.3"/><static type="vat" position="5.3 0 -53.3"/>
  <group type="grate-cold-8" position="0 0 -48"/>
  <static type="tread-8" position="0 0 -52"/>
  <fixture type="hall-tube" position="0 0 -56" rotation="0 180 0" circuit="fans"/>
  <fixture type="hall-tube-failing" position="-20 0 -48" rotation="0 180 0" circuit="duct"/>
  <fixture type="hall-tube-failing" position="22 0 -48" rotation="0 180 0" circuit="duct"/>
  <static type="mains" position="-24 0 -46.6"/><static type="mains" position="-16 0 -46.6"/>
  <static type="mains" position="-12 0 -46.6"/><static type="mains" position="12 0 -46.6"/>
  <static type="mains" position="16 0 -46.6"/><static type="grate-cold" position="-14 0 -43.5"/>
  <static type="grate-cold" position="14 0 -43.5"/>
  <static type="log-terminal" name="log-2" position="26 0 -46.6"/>
  <robot type="stalker" position="-13 0 -43" rotation="0 90 0"/><robot type="stalker" position="12 0 -43" rotation="0 -90 0"/>
  <robot type="gunner" position="-3 0 -46" rotation="0 180 0"/><robot type="mender" position="3 0 -48" rotation="0 180 0"/>
  <static type="hatch" position="-28.5 0 -44.5"/>
  <group position="-28.5 0 -44.5" tags="spawn"/>
  <static type="hatch" position="29 0 -44.5"/>
  <group position="29 0 -44.5" tags="spawn"/>
  <static type="cables" position="-15 0 -43" rotation="0 10 0"/>
  <decal type="puddle" position="23 0 -42" rotation="0 -130 0"/>
  <static type="litter-rubbish" position="-5 0 -45" rotation="0 -170 0"/>
  <static type="cables" position="16 0 -44" rotation="0 110 0"/>
  <decal type="puddle" position="-21 0 -43" rotation="0 -160 0"/>
  <static type="litter-rubbish" position="-26 0 -45" rotation="0 -10 0"/>
  <static type="cables" position="0 0 -45" rotation="0 -150 0"/>

  <!-- THE TOWER DECKS, to the east. Circuit: "decks", which also holds the cage open. -->
  <static type="platform" position="28 0 -6" rotation="0 180 0"/>
  <static type="platform" position="28 0 -2" rotation="0 180 0"/>
  <static type="platform" position="28 0 2" rotation="0 180 0"/><static type="platform" position="32 0 -6"/>
  <static type="platform" position="32 0 -2"/><static type="platform" position="32 0 2"/>
  <static type="platform" position="36 0 -6" rotation="0 180 0"/>
  <static type="platform" position="36 0 -2" rotation="0 180 0"/>
  <static type="platform" position="36 0 2" rotation="0 180 0"/><static type="platform" position="40 0 17"/>
  <static type="platform" position="44 0 17"/><static type="platform" position="40 0 -17"/>
  <static type="platform" position="44 0 -17"/><static type="ramp" position="32 0 6"/>
  <static type="ramp" position="32 0 -10" rotation="0 180 0"/><static type="ramp" position="24 0 -2" rotation="0 -90 0"/>
  <static type="ramp" position="36 0 17" rotation="0 -90 0"/><static type="ramp" position="36 0 -17" rotation="0 -90 0"/>
  <static type="railing" position="28 1.2 3.9"/><static type="railing" position="36 1.2 3.9"/>
  <static type="railing" position="28 1.2 -7.9"/><static type="railing" position="36 1.2 -7.9"/>
  <static type="railing" position="26.1 1.2 2" rotation="0 90 0"/>
  <static type="railing" position="26.1 1.2 -6" rotation="0 90 0"/>
  <static type="railing" position="37.9 1.2 2" rotation="0 90 0"/>
  <static type="railing" position="37.9 1.2 -2" rotation="0 90 0"/>
  <static type="railing" position="37.9 1.2 -6" rotation="0 90 0"/><static type="railing" position="40 1.2 15.1"/>
  <static type="railing" position="44 1.2 15.1"/><static type="railing" position="40 1.2 -15.1"/>
  <static type="railing" position="44 1.2 -15.1"/><static type="railing" position="40 1.2 18.9"/>
  <static type="railing" position="44 1.2 18.9"/>
  <fixture type="dynamo" name="dynamo-east" position="35 1.2 -2" rotation="0 90 0"/>
  <static type="truss" position="25.3 0 4.7"/><static type="truss" position="38.7 0 4.7"/>
  <static type="truss" position="25.3 0 -8.7"/><static type="truss" position="38.7 0 -8.7"/>
  <robot type="tower" position="28 1.2 2" rotation="0 135 0" circuit="decks"/>
  <robot type="tower" position="43 1.2 17" rotation="0 60 0" circuit="decks"/>
  <robot type="tower" position="43 1.2 -17" rotation="0 110 0" circuit="decks"/>
  <static type="supercharger" position="45.8 0 21.5"/><static type="supercharger" position="45.8 0 -21.5"/>
  <static type="supercharger" position="18.2 0 4"/>
  <fixture type="wing-breaker" name="decks" position="17.1 0 -6" rotation="0 90 0" circuit="decks"/>
  <fixture type="hall-flood" position="21 0 22" rotation="0 -45 0" circuit="decks"/>
  <fixture type="hall-flood" position="31 0 -22" rotation="0 -170 0" circuit="decks"/>
  <fixture type="lamp-work-cold" position="45.5 0 10" rotation="0 70 0" circuit="decks"/>
  <fixture type="lamp-work-cold" position="18.5 0 -17" rotation="0 -110 0" circuit="decks"/>
  <fixture type="hall-tube" position="48 0 -10" rotation="0 90 0" circuit="decks"/>
  <fixture type="hall-tube" position="32 0 24" circuit="decks"/>
  <group type="lane-16" position="43 0 0" rotation="0 90 0"/><group type="gutter-32" position="21 0 0" rotation="0 90 0"/>
  <static type="tread-8" position="28 0 16"/><static type="tread-8" position="28 0 -16"/>
  <fixture type="alarm-beacon" position="18 0 11"/><fixture type="alarm-beacon" position="24 0 -11"/>
  <fixture type="alarm-beacon" position="40.5 0 6"/>
  <robot type="spotter" position="22 0 9"><group tags="waypoint" position="20 0 1"/></robot>
  <robot type="spotter" position="42 0 -11"><group tags="waypoint" position="-20 0 -2"/></robot>
  <robot type="gunner" position="32 1.2 -2" rotation="0 180 0"/><robot type="gunner" position="28 0 15" rotation="0 90 0"/>
  <robot type="gunner" position="27 0 -17"/><robot type="bomber" position="42 0 2" rotation="0 180 0"/>
  <robot type="mender" position="43 0 -6"/><robot type="mite" position="38.6 0 11"/>
  <robot type="mite" position="37.4 0 11.5"/><robot type="mite" position="38.1 0 10"/>
  <robot type="mite" position="38.7 0 12"/><robot type="mite" position="36.6 0 10.8"/>
  <explosive type="barrel" position="39 0 13.8"/><explosive type="barrel" position="24 0 2"/>
  <explosive type="barrel" position="39 0 -13.8"/>
  <static type="hatch" position="35 0 21.5"/>
  <group position="35 0 21.5" tags="spawn"/>
  <static type="hatch" position="19.5 0 -21"/>
  <group position="19.5 0 -21" tags="spawn"/>
  <static type="barrier" position="24 0 12" rotation="0 10 0"/><static type="barrier" position="31 0 12.5"/>
  <static type="barrier" position="22 0 -9" rotation="0 90 0"/><static type="transformer" position="29 0 19.5"/>
  <static type="transformer" position="27 0 -13.5"/><static type="cable-drum" position="24.5 0 17"/>
  <static type="cable-drum" position="41.5 0 -3"/><static type="generator" position="45.9 0 6" rotation="0 90 0"/>
  <static type="tech-block" position="46.4 0 -6.5" rotation="0 -90 0"/>
  <static type="cables" position="22 0 4" rotation="0 10 0"/><static type="cables" position="41 0 20.5"/>
  <static type="cables" position="41 0 -20.5"/><static type="cables" position="20 0 -8" rotation="0 80 0"/>
  <static type="cables" position="33 0 14" rotation="0 30 0"/>
  <static type="transformer" position="18.7 0 22.2" rotation="0 180 0"/>
  <static type="transformer" position="25.9 0 22.2" rotation="0 180 0"/>
  <static type="generator" position="17.3 0 -19.6" rotation="0 90 0"/>
  <static type="tech-block" position="17.5 0 -15.1" rotation="0 90 0"/>
  <static type="tech-block" position="17.5 0 -12.8" rotation="0 90 0"/><static type="tech-block" position="36.2 0 -22.5"/>
  <static type="barrier" position="26 0 -18.5" rotation="0 -8 0"/>
  <static type="litter-metal" position="38 0 -11" rotation="0 -40 0"/>
  <static type="litter-sheets" position="37 0 14" rotation="0 130 0"/>
  <decal type="stain-rust" position="21 0 6" rotation="0 100 0"/>
  <static type="litter-metal" position="39 0 -21" rotation="0 90 0"/>
  <static type="litter-rubbish" position="24 0 19" rotation="0 170 0"/>
  <static type="cables" position="37 0 8" rotation="0 -150 0"/>
  <decal type="stain-oil" position="24 0 -7" rotation="0 -10 0"/>
  <static type="litter-metal" position="40 0 21" rotation="0 110 0"/>
  <static type="litter-sheets" position="43 0 11" rotation="0 -70 0"/>
  <decal type="stain-rust" position="21 0 -18" rotation="0 20 0"/>
  <static type="litter-metal" position="19 0 -13" rotation="0 -120 0"/>
  <static type="litter-rubbish" position="29 0 5" rotation="0 110 0"/>
  <static type="cables" position="26 0 9" rotation="0 -100 0"/>
  <decal type="stain-oil" position="21 0 12"/>
  <trigger type="cue" name="decks-cue" position="32 0 0" size="26 4 40"/>

  <!-- The proving cage holds the prize. -->
  <static type="tread-8" position="57 0 0"/>
  <weapon type="rail" name="prize" position="60 0.1 0" rotation="0 40 0"/>
  <static type="jig" position="62.3 0 -3" rotation="0 90 0"/><static type="hull-rack" position="54 0 -6.3"/>
  <static type="hull-rack" position="58.2 0 -6.3"/><static type="console" position="55 0 6.7" rotation="0 180 0"/>
  <static type="gas-rack" position="62 0 6.6"/>
  <fixture type="lamp-wall-red" position="63.3 0 1" rotation="0 90 0"/>
  <fixture type="hall-tube" position="61 0 -8" rotation="0 180 0" circuit="decks"/>
  <robot type="bulwark" position="54 0 0" rotation="0 90 0"/><robot type="gunner" position="58 0 -3" rotation="0 90 0"/>
  <robot type="gunner" position="58 0 3.5" rotation="0 90 0"/>
  <static type="litter-rubbish" position="58 0 0" rotation="0 100 0"/>
  <static type="cables" position="62 0 3" rotation="0 80 0"/>
  <decal type="stain-oil" position="51 0 6" rotation="0 110 0"/>

  <!-- THE RECORDS OFFICE opens when all three machines are wrecked. -->
  <group type="tread-16" position="0 0 -12"/>
  <static type="hatch" position="0 0 -11"/>
  <static type="log-terminal" name="records" position="0 0 -11"/>
  <group type="records-glow" position="0 0 -11"/><group type="core-stack" position="-11 0 -16" rotation="0 90 0"/>
  <group type="core-stack" position="-11 0 -8" rotation="0 90 0"/>
  <group type="core-stack" position="-6 0 -16" rotation="0 90 0"/>
  <group type="core-stack" position="-6 0 -8" rotation="0 90 0"/>
  <group type="core-stack" position="6 0 -16" rotation="0 90 0"/>
  <group type="core-stack" position="6 0 -8" rotation="0 90 0"/>
  <group type="core-stack" position="11 0 -16" rotation="0 90 0"/>
  <group type="core-stack" position="11 0 -8" rotation="0 90 0"/>
  <static type="tech-block" position="-14 0 -22.4"/><static type="tech-block" position="-11.8 0 -22.4"/>
  <static type="tech-block" position="11.8 0 -22.4"/><static type="tech-block" position="14 0 -22.4"/>
  <static type="console" position="-5 0 -1.4"/><static type="console" position="0 0 -1.4"/>
  <static type="console" position="5 0 -1.4"/>
  <fixture type="alarm-beacon" position="-3.4 0 -6"/><fixture type="alarm-beacon" position="3.4 0 -17"/>
  <fixture type="hall-tube" position="-16 0 -12" rotation="0 -90 0" circuit="records"/>
  <fixture type="hall-tube" position="16 0 -12" rotation="0 90 0" circuit="records"/>
  <fixture type="hall-work-light" position="-8.5 0 -21.5" rotation="0 -170 0" circuit="records"/>
  <fixture type="hall-work-light" position="8.5 0 -3" rotation="0 10 0" circuit="records"/>
  <static type="cables" position="-5 0 -12.5"/><static type="cables" position="5 0 -12.5"/>
  <static type="cables" position="0 0 -5" rotation="0 90 0"/>
  <static type="litter-rubbish" position="9 0 -10" rotation="0 -160 0"/>
  <static type="litter-rubbish" position="13 0 -19" rotation="0 160 0"/>
  <static type="litter-rubbish" position="10 0 -5" rotation="0 170 0"/><static type="litter-rubbish" position="5 0 -4"/>
  <static type="litter-rubbish" position="-3 0 -17" rotation="0 -110 0"/>
  <static type="litter-rubbish" position="3 0 -14" rotation="0 -160 0"/>

  <!-- The dark outside. -->
  <group type="mass-32" position="48 0 -48"/><group type="mass-32" position="80 0 -8"/>
  <group type="mass-32" position="64 0 24"/><group type="mass-32" position="-32 0 40"/>
  <group type="mass-32" position="32 0 56"/><group type="mass-16" position="-24 0 -64"/>
  <group type="mass-16" position="-8 0 -64"/><group type="mass-16" position="8 0 -64"/>
  <group type="mass-16" position="24 0 -64"/><group type="mass-16" position="-48 0 -56"/>
  <group type="mass-16" position="-48 0 -40"/><group type="mass-16" position="-64 0 -32"/>
  <group type="mass-16" position="56 0 -24"/><group type="mass-16" position="-64 0 -16"/>
  <group type="mass-16" position="-64 0 0"/><group type="mass-16" position="-64 0 16"/>
  <group type="mass-16" position="-56 0 32"/><group type="mass-16" position="40 0 32"/>
  <group type="mass-16" position="-24 0 64"/><group type="mass-16" position="-8 0 64"/>
  <group type="mass-16" position="8 0 64"/>
  <static type="mass" position="-36 0 -60"/><static type="mass" position="-36 0 -52"/>
  <static type="mass" position="-28 0 -52"/><static type="mass" position="-20 0 -52"/>
  <static type="mass" position="-12 0 -52"/><static type="mass" position="12 0 -52"/><static type="mass" position="20 0 -52"/>
  <static type="mass" position="28 0 -52"/><static type="mass" position="-36 0 -44"/>
  <static type="mass" position="-36 0 -36"/><static type="mass" position="-52 0 -28"/>
  <static type="mass" position="-44 0 -28"/><static type="mass" position="-36 0 -28"/>
  <static type="mass" position="36 0 -28"/><static type="mass" position="44 0 -28"/><static type="mass" position="-52 0 -20"/>
  <static type="mass" position="-52 0 -12"/><static type="mass" position="52 0 -12"/><static type="mass" position="60 0 -12"/>
  <static type="mass" position="-52 0 -4"/><static type="mass" position="-52 0 4"/><static type="mass" position="-52 0 12"/>
  <static type="mass" position="-52 0 20"/><static type="mass" position="20 0 28"/><static type="mass" position="28 0 28"/>
</level>
