<?xml version="1.0" encoding="UTF-8"?>
<!-- The heart of the factory: the final line runs east into the Assembler's round hall, and the office lies beyond. -->
<level version="1" script="scripts/missions/mission-8.lua, scripts/director.lua"
       exposure="1.1" walk_radius="0.6" max_decals="48"
       sky="0.05 0.082 0.095" ground="0.025 0.03 0.032" haze="0.004" haze_color="1.1 1.2 1.2" haze_heights="-1 5"
       shadow_tint="0.9 1.02 1.08" contrast="1.14" saturation="1.05" lift="0.002 0.004 0.005" vignette="0.35">
  <camera type="chase" name="chase"/>
  <light type="skylight" name="skylight" rotation="-66 -150 0"/>
  <sound type="loop-factory" name="ambience"/>
  <group type="hall-floor" position="-40 0 0"/>
  <group name="start" position="-110 0 0" rotation="0 -90 0"/>
  <group name="map-min" position="-114 0 -20"/>
  <group name="map-max" position="42 0 20"/>

  <!-- The final line runs east from the start, 16 m wide. Its lamps are on the circuit "line". -->
  <static type="assembly-line-floor" position="-106 0 0"/>
  <static type="assembly-line-floor" position="-90 0 0"/>
  <static type="assembly-line-floor" position="-74 0 0"/>
  <static type="assembly-line-floor" position="-58 0 0"/>
  <static type="assembly-line-floor" position="-42 0 0"/>
  <static type="assembly-line-floor" position="-26 0 0"/>
  <group type="hall-wall-16" position="-114 0 0" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-110 0 -8"/>
  <static type="doorway" position="-102 0 -8"/>
  <group type="grille-8" position="-94 0 -8"/>
  <static type="hall-wall" position="-88 0 -8"/>
  <group type="grille-8" position="-82 0 -8"/>
  <static type="hall-wall" position="-76 0 -8"/>
  <static type="doorway" position="-70 0 -8"/>
  <group type="hall-wall-16" position="-58 0 -8"/>
  <group type="hall-wall-16" position="-42 0 -8"/>
  <group type="hall-wall-16" position="-26 0 -8"/>
  <group type="hall-wall-16" position="-106 0 8"/>
  <group type="hall-wall-16" position="-90 0 8"/>
  <group type="hall-wall-16" position="-74 0 8"/>
  <group type="hall-wall-16" position="-58 0 8"/>
  <group type="hall-wall-12" position="-44 0 8"/>
  <static type="doorway" position="-34 0 8"/>
  <group type="hall-wall-12" position="-24 0 8"/>
  <static type="pillar" position="-114 0 -8"/>
  <static type="pillar" position="-114 0 8"/>
  <static type="pillar" position="-90 0 -8"/>
  <static type="pillar" position="-86 0 -8"/>
  <static type="pillar" position="-42 0 -8"/>
  <static type="pillar" position="-42 0 8"/>
  <static type="pillar" position="-66 0 8"/>
  <static type="pillar" position="-90 0 8"/>
  <fixture type="roof-lamp" position="-108 0 1.5" circuit="line"/>
  <fixture type="roof-lamp" position="-96 0 -1.5" circuit="line"/>
  <fixture type="roof-lamp" position="-84 0 1.5" circuit="line"/>
  <fixture type="roof-lamp" position="-72 0 -1.5" circuit="line"/>
  <fixture type="roof-lamp" position="-34 0 0" circuit="line"/>
  <fixture type="roof-lamp" position="-25 0 0" circuit="line"/>
  <fixture type="hall-tube" position="-110 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-88 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-76 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-62 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-48 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-36 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-24 0 -8" rotation="0 180 0" circuit="line"/>
  <fixture type="hall-tube" position="-102 0 8" circuit="line"/>
  <fixture type="hall-tube" position="-92 0 8" circuit="line"/>
  <fixture type="hall-tube" position="-80 0 8" circuit="line"/>
  <fixture type="hall-tube" position="-68 0 8" circuit="line"/>
  <fixture type="hall-tube" position="-56 0 8" circuit="line"/>
  <fixture type="hall-tube" position="-46 0 8" circuit="line"/>
  <fixture type="hall-tube" position="-24 0 8" circuit="line"/>

  <!-- Hulls ride the belt between the arms, under a press. -->
  <group type="conveyor-32" position="-86 0 0"/>
  <group type="hull-feeder" position="-101 0.3 0" rotation="0 -90 0"/>
  <fixture type="press" position="-86 0 0" rotation="0 90 0" circuit="line"/>
  <static type="assembly-arm" position="-98 0 -2.6" animation_speed="1"/>
  <static type="assembly-arm" position="-93 0 2.6" rotation="0 180 0" animation_speed="0.8"/>
  <static type="assembly-arm" position="-78 0 -2.6" animation_speed="0.9"/>
  <static type="assembly-arm" position="-73 0 2.6" rotation="0 180 0" animation_speed="1.1"/>
  <group type="parade" position="-109 0 -6"/>
  <group type="parade" position="-97 0 6.2"/>
  <group type="parade" position="-75 0 6.2"/>
  <static type="hull-rack" position="-109 0 6.2"/>
  <static type="hull-rack" position="-84 0 6.3"/>
  <static type="jig" position="-94 0 -5"/>
  <static type="crates" position="-80 0 -5.6" rotation="0 4 0"/>
  <static type="unfinished-siege" position="-112 0 3" rotation="0 -90 0"/>
  <static type="hatch" position="-110 0 0"/>
  <static type="coils" position="-104.5 0 6.4"/>
  <static type="console" position="-90.5 0 -6.2"/>
  <explosive type="barrel" position="-70 0 4"/>
  <static type="terminal" name="log-1" position="-104 0 -5.4" tags="usable" script="scripts/campaign/log.lua"/>
  <robot type="gunner" position="-92 0 -3.5" rotation="0 90 0"/>
  <robot type="gunner" position="-89 0 4.6" rotation="0 90 0"><group tags="waypoint" position="8 0 0"/></robot>
  <robot type="mite" position="-96 0 3.6" rotation="0 90 0"/>
  <robot type="mite" position="-95 0 4.2" rotation="0 90 0"/>
  <robot type="mite" position="-96.8 0 4.5" rotation="0 90 0"/>
  <robot type="mite" position="-95.6 0 2.6" rotation="0 90 0"/>
  <robot type="spotter" position="-74 0 -4" rotation="0 90 0"><group tags="waypoint" position="-9 0 0"/></robot>
  <robot type="bulwark" position="-76 0 3.6" rotation="0 90 0"/>
  <robot type="gunner" position="-72 0 -2.6" rotation="0 90 0"/>
  <robot type="gunner" position="-68 0 3" rotation="0 90 0"/>
  <robot type="mender" position="-67 0 -4" rotation="0 90 0"/>

  <!-- The stores, to the north, are the dark way. The line's light comes in through the bars. -->
  <group type="hall-wall-12" position="-106 0 -14" rotation="0 90 0"/>
  <group type="hall-wall-12" position="-66 0 -14" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-98 0 -20"/>
  <fixture type="wall-fan" position="-88 0 -20" circuit="line"/>
  <group type="hall-wall-16" position="-78 0 -20"/>
  <static type="hall-wall" position="-68 0 -20"/>
  <static type="pillar" position="-106 0 -20"/>
  <static type="pillar" position="-66 0 -20"/>
  <group type="lane-32" position="-86 0 -12"/>
  <static type="hull-rack" position="-102 0 -18.3"/>
  <static type="hull-rack" position="-98 0 -18.3"/>
  <static type="hull-rack" position="-94 0 -18.3"/>
  <static type="hull-rack" position="-81 0 -18.3"/>
  <static type="hull-rack" position="-77 0 -18.3"/>
  <group type="parade" position="-96 0 -14.6"/>
  <group type="parade" position="-78 0 -14.6"/>
  <static type="silos" position="-69.4 0 -18"/>
  <static type="grate-cold" position="-88 0 -16"/>
  <static type="grate-cold" position="-70 0 -13"/>
  <static type="crates" position="-104 0 -13" rotation="0 90 0"/>
  <group type="clutter-hall" position="-100 0 -13"/>
  <group type="clutter-hall" position="-74 0 -13"/>
  <fixture type="lamp-beacon" position="-83.4 0 -18.2" circuit="line"/>
  <fixture type="hall-tube-failing" position="-106 0 -16" rotation="0 -90 0" circuit="line"/>
  <static type="terminal" name="log-2" position="-73 0 -18.4" tags="usable" script="scripts/campaign/log.lua"/>
  <trigger type="cue" name="stores" position="-102 1 -12" size="8 4 3"/>
  <robot type="stalker" position="-91 0 -16.6" rotation="0 90 0"/>
  <robot type="stalker" position="-74 0 -11.5" rotation="0 90 0"/>
  <robot type="mite" position="-84 0 -12" rotation="0 90 0"/>
  <robot type="mite" position="-83 0 -11.4" rotation="0 90 0"/>
  <robot type="mite" position="-84.8 0 -11.1" rotation="0 90 0"/>
  <robot type="mite" position="-83.6 0 -13" rotation="0 90 0"/>
  <robot type="mite" position="-85 0 -12.5" rotation="0 90 0"/>

  <!-- Inspection: a scanner, and the door that it opens. -->
  <group name="inspection" position="-54 0 0"/>
  <static type="tread-8" position="-54 0 0"/>
  <static type="hatch" position="-54 0 0"/>
  <group name="scanner" position="-54 0 0"><light type="scanner-beam" name="beam" position="0 7 0"
         rotation="-90 0 0" enabled="false"/></group>
  <group type="gantry" position="-57.5 0 0" rotation="0 90 0"/>
  <group type="gantry" position="-50.5 0 0" rotation="0 90 0"/>
  <fixture type="hall-flood" position="-64 0 -5.8" rotation="0 -115 0" circuit="line"/>
  <fixture type="hall-flood" position="-44.6 0 5.6" rotation="0 62 0" circuit="line"/>
  <static type="console" position="-54 0 -6.2"/>
  <static type="jig" position="-62 0 2.4" rotation="0 90 0"/>
  <static type="crates" position="-47 0 -3" rotation="0 90 0"/>
  <static type="hull-rack" position="-61 0 6.4"/>
  <static type="grate-cold" position="-54 0 5.6"/>
  <static type="unfinished" position="-45 0 -6" rotation="0 150 0"/>
  <static type="unfinished-scout" position="-60 0 -6.2" rotation="0 180 0"/>
  <static type="unfinished" position="-50 0 6.5" rotation="0 180 0"/>
  <explosive type="barrel" position="-64.5 0 4.6"/>
  <static type="door" name="line-door" position="-42 0 0" rotation="0 90 0"/>
  <static type="hall-wall" position="-42 0 -6" rotation="0 90 0"/>
  <static type="hall-wall" position="-42 0 6" rotation="0 90 0"/>
  <group position="-76 0 -4" tags="spawn"/>
  <group position="-79 0 4" tags="spawn"/>
  <group position="-80 0 -11.5" tags="spawn"/>

  <!-- Dispatch, where the first copy waits. -->
  <group type="conveyor-8" position="-26 0 0" rotation="0 180 0"/>
  <static type="hatch" position="-33 0 0"/>
  <group name="first-copy" position="-33 0 0" rotation="0 90 0"/>
  <group type="parade" position="-35 0 -6"/>
  <group type="parade" position="-25.5 0 -6"/>
  <group type="parade" position="-25.5 0 6.2"/>
  <static type="crates" position="-38.5 0 4.6" rotation="0 90 0"/>
  <static type="assembly-arm" position="-27 0 -2.7"/>
  <robot type="tower" position="-21.5 0 -3.8" rotation="0 90 0" circuit="line"/>

  <!-- The test pen, to the south, holds the prize. -->
  <group type="hall-wall-12" position="-42 0 14" rotation="0 90 0"/>
  <group type="hall-wall-12" position="-22 0 14" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-34 0 20"/>
  <static type="hall-wall" position="-24 0 20"/>
  <static type="pillar" position="-42 0 20"/>
  <static type="pillar" position="-22 0 20"/>
  <static type="tread-8" position="-27 0 15"/>
  <static type="hatch" position="-26 0 15.5"/>
  <static type="grate-cold" position="-38 0 16"/>
  <static type="mains" position="-31 0 16.6" rotation="0 90 0"/>
  <static type="transformer" position="-39.4 0 10.8"/>
  <static type="coils" position="-25 0 10.2"/>
  <group type="clutter-hall" position="-35 0 14"/>
  <fixture type="hall-work-light" position="-23.8 0 18" rotation="0 50 0" circuit="line"/>
  <fixture type="hall-alarm" position="-40 0 18" circuit="line"/>
  <chassis type="chassis-hexapod" name="prize" position="-26 0.1 15.5" rotation="0 30 0"/>
  <robot type="bulwark" position="-29 0 12.6" rotation="0 60 0"/>
  <robot type="gunner" position="-37 0 17"/>
  <robot type="gunner" position="-25 0 12.6" rotation="0 90 0"/>
  <robot type="stalker" position="-34 0 17.6"/>

  <!-- The assembly hall, 36 m across. Its circuits are in scripts/assembler/hall.lua. -->
  <static type="assembly-hall-floor" position="0 0.001 0"/>
  <group type="assembler" name="assembler" position="0 0 0"/>
  <robot type="assembler-core" name="core" position="0 0 0" enabled="false"/>
  <static type="door" name="hall-door" position="-18 0 0" rotation="0 90 0"/>
  <static type="door" name="office-door" position="18 0 0" rotation="0 90 0"/>
  <static type="tread" position="-18 0 0"/>
  <static type="tread" position="18 0 0"/>
  <group name="threshold" position="-13.5 0 0"/>
  <static type="hall-wall-vents" position="-17.3 0 5.8" rotation="0 108.5 0"/>
  <static type="hall-wall" position="-15.5 0 9.5" rotation="0 121.5 0"/>
  <static type="hall-wall-vents" position="-13 0 12.8" rotation="0 134.5 0"/>
  <static type="hall-wall" position="-9.8 0 15.3" rotation="0 147.5 0"/>
  <static type="hall-wall-vents" position="-6.1 0 17.2" rotation="0 160.5 0"/>
  <static type="hall-wall" position="-2.1 0 18.1" rotation="0 173.5 0"/>
  <static type="hall-wall-vents" position="2.1 0 18.1" rotation="0 186.5 0"/>
  <static type="hall-wall" position="6.1 0 17.2" rotation="0 199.5 0"/>
  <static type="hall-wall-vents" position="9.8 0 15.3" rotation="0 212.5 0"/>
  <static type="hall-wall" position="13 0 12.8" rotation="0 225.5 0"/>
  <static type="hall-wall-vents" position="15.5 0 9.5" rotation="0 238.5 0"/>
  <static type="hall-wall" position="17.3 0 5.8" rotation="0 251.5 0"/>
  <static type="hall-wall-vents" position="17.3 0 -5.8" rotation="0 288.5 0"/>
  <static type="hall-wall" position="15.5 0 -9.5" rotation="0 301.5 0"/>
  <static type="hall-wall-vents" position="13 0 -12.8" rotation="0 314.5 0"/>
  <static type="hall-wall" position="9.8 0 -15.3" rotation="0 327.5 0"/>
  <static type="hall-wall-vents" position="6.1 0 -17.2" rotation="0 340.5 0"/>
  <static type="hall-wall" position="2.1 0 -18.1" rotation="0 353.5 0"/>
  <static type="hall-wall-vents" position="-2.1 0 -18.1" rotation="0 6.5 0"/>
  <static type="hall-wall" position="-6.1 0 -17.2" rotation="0 19.5 0"/>
  <static type="hall-wall-vents" position="-9.8 0 -15.3" rotation="0 32.5 0"/>
  <static type="hall-wall" position="-13 0 -12.8" rotation="0 45.5 0"/>
  <static type="hall-wall-vents" position="-15.5 0 -9.5" rotation="0 58.5 0"/>
  <static type="hall-wall" position="-17.3 0 -5.8" rotation="0 71.5 0"/>
  <static type="pillar" position="-7.7 0 -16.5" rotation="0 25 0"/>
  <static type="pillar" position="7.7 0 -16.5" rotation="0 335 0"/>
  <static type="pillar" position="-7.7 0 16.5" rotation="0 155 0"/>
  <static type="pillar" position="7.7 0 16.5" rotation="0 205 0"/>
  <static type="pillar" position="-16.4 0 -8" rotation="0 64 0"/>
  <static type="pillar" position="16.4 0 -8" rotation="0 296 0"/>
  <static type="pillar" position="-16.4 0 8" rotation="0 116 0"/>
  <static type="pillar" position="16.4 0 8" rotation="0 244 0"/>
  <fixture type="hall-tube" position="-7.7 0 -16.5" rotation="0 205 0" circuit="rim-west"/>
  <fixture type="hall-tube" position="-16.4 0 -8" rotation="0 244 0" circuit="rim-west"/>
  <fixture type="hall-tube" position="-16.4 0 8" rotation="0 296 0" circuit="rim-west"/>
  <fixture type="hall-tube" position="-7.7 0 16.5" rotation="0 335 0" circuit="rim-west"/>
  <fixture type="hall-tube" position="7.7 0 16.5" rotation="0 25 0" circuit="rim-east"/>
  <fixture type="hall-tube" position="16.4 0 8" rotation="0 64 0" circuit="rim-east"/>
  <fixture type="hall-tube" position="16.4 0 -8" rotation="0 116 0" circuit="rim-east"/>
  <fixture type="hall-tube" position="7.7 0 -16.5" rotation="0 155 0" circuit="rim-east"/>
  <fixture type="hall-flood" position="-11.2 0 -11.2" rotation="0 225 0" circuit="floods-north"/>
  <fixture type="hall-flood" position="11.2 0 -11.2" rotation="0 135 0" circuit="floods-north"/>
  <fixture type="hall-flood" position="-11.2 0 11.2" rotation="0 315 0" circuit="floods-south"/>
  <fixture type="hall-flood" position="11.2 0 11.2" rotation="0 45 0" circuit="floods-south"/>
  <fixture type="roof-lamp" position="0 3 1" circuit="roof"/>
  <fixture type="roof-lamp" position="-8.5 0 0" circuit="roof"/>
  <fixture type="roof-lamp" position="4.3 0 7.4" circuit="roof"/>
  <fixture type="roof-lamp" position="4.3 0 -7.4" circuit="roof"/>
  <fixture type="roof-lamp" position="-4.5 0 -7.8" circuit="floods-north"/>
  <fixture type="roof-lamp" position="-4.5 0 7.8" circuit="floods-south"/>
  <fixture type="roof-lamp" position="9 0 0" circuit="roof"/>

  <!-- Cover from the core's shots, stock round the wall, and the hatches that enemies come up by. -->
  <static type="crates" position="-1.1 0 -12.4" rotation="0 5 0"/>
  <static type="jig" position="-10.5 0 -6.6" rotation="0 58 0"/>
  <static type="crates" position="-10.5 0 6.6" rotation="0 122 0"/>
  <static type="coils" position="-1.1 0 12.4" rotation="0 175 0"/>
  <static type="jig" position="10.9 0 5.8" rotation="0 242 0"/>
  <static type="crates" position="10.9 0 -5.8" rotation="0 298 0"/>
  <static type="hull-rack" position="-2.3 0 -16.4" rotation="0 8 0"/>
  <static type="hull-rack" position="2.3 0 -16.4" rotation="0 352 0"/>
  <static type="hull-rack" position="-2.3 0 16.4" rotation="0 172 0"/>
  <static type="hull-rack" position="2.3 0 16.4" rotation="0 188 0"/>
  <static type="unfinished" position="-9.3 0 -13.8" rotation="0 214 0"/>
  <static type="unfinished-scout" position="-13.4 0 -9.8" rotation="0 234 0"/>
  <static type="unfinished" position="-15.8 0 -5.1" rotation="0 252 0"/>
  <static type="unfinished" position="-15.8 0 5.1" rotation="0 288 0"/>
  <static type="unfinished-scout" position="-13.4 0 9.8" rotation="0 306 0"/>
  <static type="unfinished" position="-9.3 0 13.8" rotation="0 326 0"/>
  <static type="unfinished" position="13.4 0 9.8" rotation="0 54 0"/>
  <static type="unfinished-siege" position="15.8 0 5.1" rotation="0 72 0"/>
  <static type="unfinished-siege" position="15.8 0 -5.1" rotation="0 108 0"/>
  <static type="unfinished" position="13.4 0 -9.8" rotation="0 126 0"/>
  <static type="hatch" position="-6.7 0 -12.5" rotation="0 28 0"/>
  <group position="-6.7 0 -12.5" tags="hall-hatch"/>
  <static type="hatch" position="-6.7 0 12.5" rotation="0 152 0"/>
  <group position="-6.7 0 12.5" tags="hall-hatch"/>
  <static type="hatch" position="7.5 0 12" rotation="0 212 0"/>
  <group position="7.5 0 12" tags="hall-hatch"/>
  <static type="hatch" position="7.5 0 -12" rotation="0 328 0"/>
  <group position="7.5 0 -12" tags="hall-hatch"/>
  <explosive type="barrel" position="-14.1 0 -3.8"/>
  <explosive type="barrel" position="5 0 13.7"/>
  <explosive type="barrel" position="14.1 0 -3.8"/>

  <!-- The foreman's office, with the two consoles. Its lamps are on the circuit "office". -->
  <group type="hall-wall-16" position="26 0 -9"/>
  <group type="hall-wall-8" position="38 0 -9"/>
  <group type="hall-wall-16" position="26 0 9"/>
  <group type="hall-wall-8" position="38 0 9"/>
  <group type="hall-wall-16" position="42 0 0" rotation="0 90 0"/>
  <static type="pillar" position="42 0 -9"/>
  <static type="pillar" position="42 0 9"/>
  <static type="hall-wall" position="18.2 0 -6" rotation="0 90 0"/>
  <static type="hall-wall" position="18.2 0 6" rotation="0 90 0"/>
  <static type="hall-wall" position="-18.2 0 -6" rotation="0 90 0"/>
  <static type="hall-wall" position="-18.2 0 6" rotation="0 90 0"/>
  <group name="office" position="25 0 0"/>
  <group type="lane-16" position="28 0 1"/>
  <static type="tread-8" position="24.5 0 -4.5"/>
  <static type="tread-8" position="37 0 -4.5"/>
  <static type="last-console" name="stop" position="24.5 0 -3" tint="#ffa090"/>
  <static type="last-console" name="take" position="36 0 -3" tint="#90ffe8"/>
  <static type="hatch" position="24.5 0 -1.6"/>
  <static type="hatch" position="36 0 -1.6"/>
  <fixture type="lamp-wall-red" position="21 0 -8.3" rotation="0 180 0" circuit="office" health="0"/>
  <fixture type="lamp-post" position="27.4 0 -3.2" rotation="0 90 0" circuit="office" health="0"/>
  <fixture type="lamp-tube" position="39 0 -2.4" circuit="office" health="0"/>
  <fixture type="hall-tube-failing" position="30 0 9" circuit="office" health="0"/>
  <static type="discarded" position="21.4 0 -6.4" rotation="0 200 0"/>
  <static type="discarded-worker" position="23.6 0 -7" rotation="0 170 0"/>
  <static type="discarded" position="25.8 0 -6.6" rotation="0 190 0"/>
  <static type="discarded-worker" position="21 0 -3.6" rotation="0 230 0"/>
  <static type="discarded" position="27.6 0 -7.2" rotation="0 150 0"/>
  <static type="discarded" position="23.2 0 -4.8" rotation="0 185 0"/>
  <group name="discarded-view" position="24 0 -5"/>
  <group name="furnace-view" position="32 0 -3"/>
  <fixture type="furnace" name="furnace" position="31.6 0 -7" circuit="furnace"/>
  <static type="furnace-belt" position="31.6 0 -3" rotation="0 90 0"/>
  <static type="furnace-belt" position="31.6 0 1" rotation="0 90 0"/>
  <static type="conveyor-end" position="31.6 0 3" rotation="0 90 0"/>
  <kinematic type="stock-in-hand" position="31.6 0 -2.6"/>
  <kinematic type="stock-in-hand" position="31.6 0 -0.4"/>
  <kinematic type="stock-in-hand" position="31.6 0 1.8"/>
  <group type="parade" position="37.4 0 -7.2"/>
  <static type="silos" position="39 0 6.6"/>
  <static type="hull-rack" position="24 0 7.2"/>
  <static type="crates" position="36 0 3.6" rotation="0 8 0"/>
  <static type="gutter" position="26 0 4.6"/>
  <static type="ingots" position="34 0 7"/>
  <static type="tech-block" position="40.4 0 2" rotation="0 -90 0"/>
  <group type="clutter-hall" position="27 0 4"/>
  <static type="terminal" name="log-3" position="28.6 0 7" tags="usable" script="scripts/campaign/log.lua"/>

  <!-- The dark outside. -->
  <group type="mass-16" position="-122 0 -16"/>
  <group type="mass-16" position="-122 0 0"/>
  <group type="mass-16" position="-122 0 16"/>
  <group type="mass-16" position="-106 0 16"/>
  <group type="mass-16" position="-90 0 16"/>
  <group type="mass-16" position="-74 0 16"/>
  <group type="mass-16" position="-58 0 16"/>
  <group type="mass-16" position="-106 0 -28.6"/>
  <group type="mass-16" position="-90 0 -28.6"/>
  <group type="mass-16" position="-74 0 -28.6"/>
  <group type="mass-16" position="-58 0 -16"/>
  <group type="mass-16" position="-58 0 -32"/>
  <group type="mass-16" position="-42 0 -16"/>
  <group type="mass-16" position="-26 0 -16"/>
  <static type="mass" position="-110 0 -12"/>
  <static type="mass" position="-110 0 -20"/>
  <static type="mass" position="-46 0 12"/>
  <static type="mass" position="-46 0 20"/>
  <group type="mass-16" position="-42 0 28"/>
  <group type="mass-16" position="-26 0 28"/>
  <group type="mass-16" position="26 0 -17"/>
  <group type="mass-16" position="42 0 -17"/>
  <group type="mass-16" position="26 0 17"/>
  <group type="mass-16" position="42 0 17"/>
  <group type="mass-16" position="50 0 0"/>
  <static type="mass" position="0 -0.02 -22.8"/>
  <static type="mass" position="-9.6 -0.032 -20.7" rotation="0 25 0"/>
  <static type="mass" position="-17.5 -0.023 -14.7" rotation="0 50 0"/>
  <static type="mass" position="-17.5 -0.032 14.7" rotation="0 130 0"/>
  <static type="mass" position="-9.6 -0.023 20.7" rotation="0 155 0"/>
  <static type="mass" position="0 -0.035 22.8" rotation="0 180 0"/>
  <static type="mass" position="9.6 -0.026 20.7" rotation="0 205 0"/>
  <static type="mass" position="17.5 -0.038 14.7" rotation="0 230 0"/>
  <static type="mass" position="17.5 -0.026 -14.7" rotation="0 310 0"/>
  <static type="mass" position="9.6 -0.038 -20.7" rotation="0 335 0"/>
  <group type="mass-32" position="-16 -0.2 -38"/>
  <group type="mass-32" position="-16 -0.2 38"/>
  <group type="mass-32" position="16 -0.2 -38"/>
  <group type="mass-32" position="16 -0.2 38"/>
</level>
