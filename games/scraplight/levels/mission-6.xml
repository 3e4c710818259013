<?xml version="1.0" encoding="UTF-8"?>
<!-- The cold stores: an S of dead halls, from the goods lift to the furnace door. -->
<level version="1" script="scripts/missions/mission-6.lua, scripts/director.lua"
       exposure="1.5" walk_radius="0.6" max_decals="48"
       sky="0.036 0.062 0.11" ground="0.018 0.028 0.045" haze="0.003" haze_color="1 1.1 1.3" haze_heights="-1 4"
       shadow_tint="0.88 1 1.14" contrast="1.12" saturation="1.05" lift="0.002 0.004 0.008" vignette="0.35">
  <camera type="chase" name="chase"/>
  <light type="skylight" name="skylight" rotation="-70 -120 0" color="0.55 0.9 1.7" intensity="0.22"/>
  <sound type="loop-factory" volume="0.1" pitch="0.6"/>
  <group type="hall-floor"/>
  <group name="start" position="-50 0 35" rotation="0 -90 0"/>
  <group name="map-min" position="-56 0 -72"/>
  <group name="map-max" position="64 0 64"/>
  <robot type="lamp-cart" name="cart" position="-48 0 32" rotation="0 -90 0"/>

  <!-- THE CART'S WAY winds east, back west and east again. It is painted on the floor, with a plate at each corner. -->
  <group type="cart-leg" name="leg-1">
    <group position="-34 0 32"/><group position="-26 0 24"/><group position="-16 0 24"/>
    <group position="-16 0 40"/><group position="-8 0 40"/><group position="0 0 32"/>
    <group position="4 0 32"/>
  </group>
  <group type="cart-leg" name="leg-2">
    <group position="14 0 32"/><group position="22 0 40"/><group position="34 0 40"/>
    <group position="34 0 30"/><group position="24 0 26"/><group position="24 0 18"/>
    <group position="36 0 16"/><group position="36 0 12"/>
  </group>
  <group type="cart-leg" name="leg-3">
    <group position="36 0 -12"/><group position="22 0 -12"/><group position="14 0 -4"/>
    <group position="6 0 -8"/>
  </group>
  <group type="cart-leg" name="leg-4">
    <group position="-8 0 -8"/><group position="-14 0 0"/><group position="-24 0 0"/>
    <group position="-28 0 -8"/><group position="-28 0 -20"/>
  </group>
  <group type="cart-leg" name="leg-5">
    <group position="-28 0 -32"/><group position="-20 0 -40"/><group position="-10 0 -40"/>
    <group position="-2 0 -32"/><group position="4 0 -36"/><group position="16 0 -36"/>
    <group position="24 0 -44"/><group position="24 0 -52"/>
  </group>
  <group type="cart-leg" name="leg-6">
    <group position="24 0 -66"/>
  </group>
  <static type="lane" position="-41 0 32" scale="1.50 1 0.6"/>
  <static type="lane" position="-30 0 28" rotation="0 45 0" scale="1.16 1 0.6"/>
  <static type="lane" position="-21 0 24" scale="1.00 1 0.6"/>
  <static type="lane" position="-16 0 28.5" rotation="0 -90 0" scale="0.88 1 0.6"/>
  <static type="lane" position="-16 0 35.5" rotation="0 -90 0" scale="0.88 1 0.6"/>
  <static type="lane" position="-12 0 40" scale="0.75 1 0.6"/>
  <static type="lane" position="-4 0 36" rotation="0 45 0" scale="1.16 1 0.6"/>
  <static type="lane" position="7 0 32" scale="1.50 1 0.6"/>
  <static type="lane" position="18 0 36" rotation="0 -45 0" scale="1.16 1 0.6"/>
  <static type="lane" position="28 0 40" scale="1.25 1 0.6"/>
  <static type="lane" position="34 0 35" rotation="0 90 0" scale="1.00 1 0.6"/>
  <static type="lane" position="29 0 28" rotation="0 158 0" scale="1.10 1 0.6"/>
  <static type="lane" position="24 0 22" rotation="0 90 0" scale="0.75 1 0.6"/>
  <static type="lane" position="30 0 17" rotation="0 9 0" scale="1.27 1 0.6"/>
  <static type="lane" position="36 0 10.7" rotation="0 90 0" scale="1.08 1 0.6"/>
  <static type="lane" position="36 0 2" rotation="0 90 0" scale="1.08 1 0.6"/>
  <static type="lane" position="36 0 -6.7" rotation="0 90 0" scale="1.08 1 0.6"/>
  <static type="lane" position="29 0 -12" rotation="0 180 0" scale="1.50 1 0.6"/>
  <static type="lane" position="18 0 -8" rotation="0 -135 0" scale="1.16 1 0.6"/>
  <static type="lane" position="10 0 -6" rotation="0 153 0" scale="0.87 1 0.6"/>
  <static type="lane" position="-1 0 -8" rotation="0 180 0" scale="1.50 1 0.6"/>
  <static type="lane" position="-11 0 -4" rotation="0 -127 0" scale="1.00 1 0.6"/>
  <static type="lane" position="-19 0 0" rotation="0 180 0" scale="1.00 1 0.6"/>
  <static type="lane" position="-26 0 -4" rotation="0 117 0" scale="0.87 1 0.6"/>
  <static type="lane" position="-28 0 -14.5" rotation="0 90 0" scale="1.38 1 0.6"/>
  <static type="lane" position="-28 0 -25.5" rotation="0 90 0" scale="1.38 1 0.6"/>
  <static type="lane" position="-24 0 -36" rotation="0 45 0" scale="1.16 1 0.6"/>
  <static type="lane" position="-15 0 -40" scale="1.00 1 0.6"/>
  <static type="lane" position="-6 0 -36" rotation="0 -45 0" scale="1.16 1 0.6"/>
  <static type="lane" position="1 0 -34" rotation="0 34 0" scale="0.65 1 0.6"/>
  <static type="lane" position="10 0 -36" scale="1.25 1 0.6"/>
  <static type="lane" position="20 0 -40" rotation="0 45 0" scale="1.16 1 0.6"/>
  <static type="lane" position="24 0 -50" rotation="0 90 0" scale="1.25 1 0.6"/>
  <static type="lane" position="24 0 -60" rotation="0 90 0" scale="1.25 1 0.6"/>
  <static type="tread" position="-34 0 32" scale="0.8 1 0.8"/><static type="tread" position="-26 0 24" scale="0.8 1 0.8"/>
  <static type="tread" position="-16 0 24" scale="0.8 1 0.8"/><static type="tread" position="-16 0 40" scale="0.8 1 0.8"/>
  <static type="tread" position="-8 0 40" scale="0.8 1 0.8"/><static type="tread" position="0 0 32" scale="0.8 1 0.8"/>
  <static type="tread" position="14 0 32" scale="0.8 1 0.8"/><static type="tread" position="22 0 40" scale="0.8 1 0.8"/>
  <static type="tread" position="34 0 40" scale="0.8 1 0.8"/><static type="tread" position="34 0 30" scale="0.8 1 0.8"/>
  <static type="tread" position="24 0 26" scale="0.8 1 0.8"/><static type="tread" position="24 0 18" scale="0.8 1 0.8"/>
  <static type="tread" position="36 0 16" scale="0.8 1 0.8"/><static type="tread" position="36 0 -12" scale="0.8 1 0.8"/>
  <static type="tread" position="22 0 -12" scale="0.8 1 0.8"/><static type="tread" position="14 0 -4" scale="0.8 1 0.8"/>
  <static type="tread" position="6 0 -8" scale="0.8 1 0.8"/><static type="tread" position="-8 0 -8" scale="0.8 1 0.8"/>
  <static type="tread" position="-14 0 0" scale="0.8 1 0.8"/><static type="tread" position="-24 0 0" scale="0.8 1 0.8"/>
  <static type="tread" position="-28 0 -8" scale="0.8 1 0.8"/><static type="tread" position="-28 0 -32" scale="0.8 1 0.8"/>
  <static type="tread" position="-20 0 -40" scale="0.8 1 0.8"/><static type="tread" position="-10 0 -40" scale="0.8 1 0.8"/>
  <static type="tread" position="-2 0 -32" scale="0.8 1 0.8"/><static type="tread" position="4 0 -36" scale="0.8 1 0.8"/>
  <static type="tread" position="16 0 -36" scale="0.8 1 0.8"/><static type="tread" position="24 0 -44" scale="0.8 1 0.8"/>

  <!-- WALLS -->
  <group type="hall-wall-16" position="-48 0 24"/>
  <static type="pillar" position="-56 0 24"/><static type="pillar" position="-40 0 24"/>
  <group type="hall-wall-16" position="-48 0 40"/>
  <static type="pillar" position="-56 0 40"/><static type="pillar" position="-40 0 40"/>
  <group type="hall-wall-16" position="-56 0 32" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-40 0 20" rotation="0 90 0"/>
  <static type="grille" position="-40 0 26" rotation="0 90 0"/><static type="doorway" position="-40 0 32" rotation="0 90 0"/>
  <static type="grille" position="-40 0 38" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-40 0 44" rotation="0 90 0"/>
  <static type="pillar" position="-40 0 16"/><static type="pillar" position="-40 0 48"/>
  <group type="hall-wall-16" position="-32 0 16"/><group type="hall-wall-16" position="-16 0 16"/>
  <group type="hall-wall-16" position="0 0 16"/>
  <static type="pillar" position="8 0 16"/>
  <group type="hall-wall-16" position="-32 0 48"/>
  <static type="hall-wall" position="-22 0 48"/><static type="doorway" position="-16 0 48"/>
  <group type="grille-8" position="-8 0 48"/>
  <static type="grille" position="-2 0 48"/>
  <group type="hall-wall-8" position="4 0 48"/>
  <static type="pillar" position="8 0 48"/>
  <group type="hall-wall-16" position="-24 0 56" rotation="0 90 0"/>
  <static type="pillar" position="-24 0 48"/><static type="pillar" position="-24 0 64"/>
  <group type="hall-wall-16" position="8 0 56" rotation="0 90 0"/>
  <static type="pillar" position="8 0 64"/>
  <group type="hall-wall-16" position="-16 0 64"/><group type="hall-wall-16" position="0 0 64"/>
  <group type="hall-wall-16" position="8 0 16" rotation="0 90 0"/>
  <static type="hall-wall" position="8 0 26" rotation="0 90 0"/>
  <static type="door" name="door-1" position="8 0 32" rotation="0 90 0"/>
  <static type="grille" position="8 0 38" rotation="0 90 0"/>
  <group type="hall-wall-8" position="8 0 44" rotation="0 90 0"/>
  <static type="pillar" position="8 0 8"/>
  <group type="hall-wall-16" position="16 0 48"/><group type="hall-wall-16" position="32 0 48"/>
  <group type="hall-wall-8" position="44 0 48"/>
  <static type="pillar" position="48 0 48"/>
  <group type="hall-wall-16" position="48 0 16" rotation="0 90 0"/>
  <static type="grille" position="48 0 26" rotation="0 90 0"/><static type="doorway" position="48 0 32" rotation="0 90 0"/>
  <static type="grille" position="48 0 38" rotation="0 90 0"/>
  <group type="hall-wall-8" position="48 0 44" rotation="0 90 0"/>
  <static type="pillar" position="48 0 8"/>
  <group type="hall-wall-16" position="56 0 24"/>
  <static type="pillar" position="48 0 24"/><static type="pillar" position="64 0 24"/>
  <group type="hall-wall-16" position="56 0 40"/>
  <static type="pillar" position="48 0 40"/><static type="pillar" position="64 0 40"/>
  <group type="hall-wall-16" position="64 0 32" rotation="0 90 0"/><group type="hall-wall-16" position="-32 0 8"/>
  <group type="hall-wall-16" position="-16 0 8"/><group type="hall-wall-16" position="0 0 8"/>
  <static type="pillar" position="-40 0 8"/>
  <group type="hall-wall-12" position="14 0 8"/><group type="grille-8" position="24 0 8"/>
  <static type="grille" position="30 0 8"/>
  <static type="door" name="door-2" position="36 0 8"/>
  <group type="hall-wall-8" position="44 0 8"/><group type="hall-wall-16" position="48 0 -16" rotation="0 90 0"/>
  <group type="hall-wall-16" position="48 0 0" rotation="0 90 0"/>
  <static type="pillar" position="48 0 -24"/><static type="hall-wall" position="0 0 -22" rotation="0 90 0"/>
  <group type="grille-8" position="0 0 -16" rotation="0 90 0"/>
  <static type="doorway" position="0 0 -8" rotation="0 90 0"/>
  <group type="grille-8" position="0 0 0" rotation="0 90 0"/>
  <static type="hall-wall" position="0 0 6" rotation="0 90 0"/><static type="pillar" position="0 0 -24"/>
  <static type="pillar" position="0 0 8"/>
  <group type="hall-wall-16" position="16 0 -24"/><group type="hall-wall-16" position="32 0 -24"/>
  <group type="hall-wall-8" position="44 0 -24"/>
  <static type="pillar" position="8 0 -24"/><static type="hall-wall" position="-38 0 -24"/>
  <static type="grille" position="-34 0 -24"/>
  <static type="door" name="door-3" position="-28 0 -24"/>
  <static type="hall-wall" position="-22 0 -24"/>
  <group type="grille-8" position="-16 0 -24"/><group type="hall-wall-16" position="-4 0 -24"/>
  <static type="hall-wall" position="6 0 -24"/><static type="pillar" position="-40 0 -24"/>
  <group type="hall-wall-8" position="-40 0 -20" rotation="0 90 0"/>
  <static type="grille" position="-40 0 -14" rotation="0 90 0"/><static type="doorway" position="-40 0 -8" rotation="0 90 0"/>
  <static type="grille" position="-40 0 -2" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-40 0 4" rotation="0 90 0"/><group type="hall-wall-16" position="-48 0 -16"/>
  <static type="pillar" position="-56 0 -16"/><static type="pillar" position="-40 0 -16"/>
  <group type="hall-wall-16" position="-48 0 0"/>
  <static type="pillar" position="-56 0 0"/><static type="pillar" position="-40 0 0"/>
  <group type="hall-wall-16" position="-56 0 -8" rotation="0 90 0"/>
  <group type="hall-wall-16" position="-40 0 -40" rotation="0 90 0"/>
  <group type="hall-wall-8" position="-40 0 -28" rotation="0 90 0"/>
  <static type="pillar" position="-40 0 -48"/>
  <group type="hall-wall-16" position="-32 0 -48"/><group type="hall-wall-16" position="-16 0 -48"/>
  <group type="hall-wall-16" position="0 0 -48"/>
  <static type="pillar" position="8 0 -48"/>
  <group type="hall-wall-12" position="8 0 -50" rotation="0 90 0"/>
  <static type="grille" position="8 0 -42" rotation="0 90 0"/><static type="doorway" position="8 0 -36" rotation="0 90 0"/>
  <static type="grille" position="8 0 -30" rotation="0 90 0"/><static type="hall-wall" position="8 0 -26" rotation="0 90 0"/>
  <static type="pillar" position="8 0 -56"/>
  <group type="hall-wall-16" position="40 0 -48" rotation="0 90 0"/>
  <group type="hall-wall-16" position="40 0 -32" rotation="0 90 0"/>
  <static type="pillar" position="40 0 -56"/><static type="pillar" position="40 0 -24"/>
  <group type="hall-wall-8" position="12 0 -56"/>
  <static type="grille" position="18 0 -56"/>
  <static type="door" name="door-4" position="24 0 -56"/>
  <static type="grille" position="30 0 -56"/>
  <group type="hall-wall-8" position="36 0 -56"/><group type="hall-wall-16" position="16 0 -64" rotation="0 90 0"/>
  <static type="pillar" position="16 0 -72"/><static type="pillar" position="16 0 -56"/>
  <group type="hall-wall-16" position="32 0 -64" rotation="0 90 0"/>
  <static type="pillar" position="32 0 -72"/><static type="pillar" position="32 0 -56"/>
  <group type="hall-wall-16" position="24 0 -72"/>

  <!-- THE CHARGING BAY, at the foot of the lift. -->
  <static type="hatch" position="-48 0 32"/><static type="tread-8" position="-52 0 32"/>
  <static type="log-terminal" name="log-1" position="-45 0 25.6"/>
  <static type="supercharger" position="-53.9 0 26.1"/><static type="tech-block" position="-50.5 0 25.5"/>
  <static type="generator" position="-44 0 38.7"/><static type="cable-drum" position="-54.3 0 38.3"/>
  <static type="cables" position="-51 0 28.4" rotation="0 20 0"/>
  <fixture type="lamp-exit" position="-55.3 0 32" rotation="0 -90 0"/>
  <static type="cables" position="-48 0 29" rotation="0 -170 0"/>
  <decal type="frost" position="-44 0 37" rotation="0 170 0"/>
  <static type="litter-metal" position="-42 0 26" rotation="0 60 0"/>

  <!-- THE RACKS -->
  <group position="-36 0 44" tags="spawn, racks"/><group position="-36 0 20" tags="spawn, racks"/>
  <group position="-24 0 44.5" tags="spawn, racks"/><group position="4 0 20" tags="spawn, racks"/>
  <group position="4 0 44" tags="spawn, racks"/><group position="-8 0 19.5" tags="spawn, racks"/>
  <group position="-20 0 60" tags="spawn, racks"/><group position="-52 0 37" tags="spawn, racks"/>
  <fixture type="night-light" position="-38.6 0 26.5"/><fixture type="night-light" position="-22 0 17.4"/>
  <fixture type="night-light" position="-29 0 46.6"/><fixture type="night-light" position="-4 0 17.4"/>
  <fixture type="night-light" position="-10 0 46.8"/>
  <fixture type="lamp-exit" position="7.3 0 36.4" rotation="0 90 0" circuit="fuse"/>
  <fixture type="lamp-wall-red" position="7.3 0 27.6" rotation="0 90 0"/>
  <robot type="stalker" position="-21 0 31" rotation="0 90 0"/><robot type="stalker" position="-9 0 29" rotation="0 90 0"/>
  <static type="cold-rack" position="-35 0 27.8"/><static type="cold-rack" position="-30.5 0 35.5" rotation="0 45 0"/>
  <static type="cold-rack" position="-20.3 0 30" rotation="0 90 0"/>
  <static type="cold-rack" position="-11.8 0 27" rotation="0 90 0"/>
  <static type="cold-rack" position="-11.8 0 34.5" rotation="0 90 0"/>
  <static type="cold-rack" position="-20.3 0 37.5" rotation="0 90 0"/>
  <static type="cold-rack" position="-28.5 0 20.5" rotation="0 20 0"/>
  <static type="cold-rack" position="-2 0 40.5" rotation="0 45 0"/>
  <static type="cold-rack" position="-5.5 0 31" rotation="0 45 0"/><static type="cold-rack" position="1 0 27.6"/>
  <static type="pillar" position="-25 0 31"/><static type="pillar" position="-25.5 0 39"/>
  <static type="pillar" position="-7 0 24.5"/><static type="cold-rack" position="-33 0 40.5"/>
  <static type="cold-rack" position="-20.5 0 20.3"/><static type="cold-rack" position="-11.5 0 21.5" rotation="0 -30 0"/>
  <static type="cold-rack" position="-14 0 44"/><static type="cold-rack" position="-2 0 23" rotation="0 90 0"/>
  <static type="cold-rack" position="3.5 0 37"/><static type="crates" position="-36.4 0 17.4"/>
  <static type="cold-rack" position="-30.8 0 17.6"/><static type="crates" position="1.1 0 17.4"/>
  <static type="crates" position="4.1 0 17.4"/><static type="crates" position="-36.4 0 46.6" rotation="0 180 0"/>
  <static type="cold-rack" position="-31.8 0 46.4" rotation="0 180 0"/>
  <static type="cold-rack" position="-4.6 0 46.4" rotation="0 180 0"/>
  <static type="cold-rack" position="-0.4 0 46.4" rotation="0 180 0"/>
  <static type="sleeper-worker" position="-38.4 0 37.1" rotation="0 90 0"/>
  <decal type="frost" position="-9 0 45" rotation="0 70 0"/>
  <static type="litter-sheets" position="-6 0 22" rotation="0 10 0"/>
  <static type="litter-metal" position="4 0 23" rotation="0 -100 0"/>
  <static type="litter-rubbish" position="-37 0 41" rotation="0 160 0"/>
  <decal type="frost" position="-18 0 43" rotation="0 -160 0"/>
  <static type="cables" position="-1 0 20" rotation="0 -10 0"/>
  <decal type="frost" position="-14 0 19" rotation="0 -60 0"/>
  <static type="litter-metal" position="4 0 39" rotation="0 -40 0"/>
  <decal type="frost" position="-7 0 28" rotation="0 -130 0"/>
  <static type="litter-sheets" position="-32 0 25" rotation="0 170 0"/>
  <static type="litter-metal" position="-34 0 35" rotation="0 -150 0"/>
  <static type="litter-rubbish" position="-22 0 37" rotation="0 -30 0"/>
  <decal type="frost" position="-31 0 44" rotation="0 -170 0"/>
  <static type="cables" position="-4 0 44" rotation="0 -120 0"/>
  <decal type="frost" position="1 0 44" rotation="0 -90 0"/>
  <static type="litter-metal" position="-26 0 18"/>
  <decal type="frost" position="-37 0 25" rotation="0 -90 0"/>
  <static type="litter-sheets" position="-13 0 31" rotation="0 120 0"/>
  <static type="litter-metal" position="-10 0 35" rotation="0 -50 0"/>
  <static type="litter-rubbish" position="-13 0 24" rotation="0 -160 0"/>
  <decal type="frost" position="-23 0 28" rotation="0 -60 0"/>
  <static type="cables" position="-28 0 30" rotation="0 -140 0"/>
  <decal type="frost" position="-27 0 35" rotation="0 -40 0"/>
  <static type="litter-metal" position="-2 0 28" rotation="0 100 0"/>

  <!-- The fuse room lies south of the racks, out of the lantern's reach. -->
  <fixture type="store-breaker" name="fuse" position="6.9 0 58" rotation="0 -90 0" circuit="fuse"/>
  <fixture type="hall-tube" position="8 0 54" rotation="0 90 0" circuit="fuse"/>
  <fixture type="hall-tube" position="-8 0 64" circuit="fuse"/>
  <static type="transformer" position="-10 0 55"/><static type="transformer" position="-2 0 57.5" rotation="0 90 0"/>
  <static type="transformer" position="-17 0 56.5" rotation="0 90 0"/><static type="grate-steam" position="-6 0 54"/>
  <static type="grate-steam" position="3 0 58"/>
  <fixture type="night-light" position="-22.6 0 52"/>
  <robot type="stalker" position="2 0 53" rotation="0 90 0"/><robot type="stalker" position="-7 0 60"/>
  <robot type="mite" position="-12.4 0 60"/><robot type="mite" position="-13.6 0 60.5"/>
  <robot type="mite" position="-12.9 0 59"/><robot type="mite" position="-12.3 0 61"/>
  <static type="tech-block" position="-20.8 0 62.5" rotation="0 180 0"/>
  <static type="mains" position="-16.5 0 62.6" rotation="0 180 0"/>
  <static type="tech-block" position="-13.2 0 62.5" rotation="0 180 0"/>
  <static type="tech-block" position="-9.9 0 62.5" rotation="0 180 0"/>
  <static type="transformer" position="-7.2 0 62.2" rotation="0 180 0"/>
  <static type="mains" position="-3.5 0 62.6" rotation="0 180 0"/>
  <static type="transformer" position="2.2 0 62.2" rotation="0 180 0"/>
  <decal type="frost" position="5 0 57" rotation="0 100 0"/>
  <static type="cables" position="-14 0 57" rotation="0 70 0"/>
  <decal type="puddle" position="-9 0 58" rotation="0 -170 0"/><decal type="frost" position="-4 0 54" rotation="0 -80 0"/>
  <static type="cables" position="-22 0 54" rotation="0 -90 0"/>
  <decal type="puddle" position="6 0 52"/><decal type="frost" position="-11 0 52" rotation="0 -130 0"/>

  <!-- THE PILLARS -->
  <group position="12 0 12" tags="spawn, pillars"/><group position="12 0 44" tags="spawn, pillars"/>
  <group position="44 0 44" tags="spawn, pillars"/><group position="44 0 12" tags="spawn, pillars"/>
  <group position="44.5 0 22" tags="spawn, pillars"/><group position="28 0 45" tags="spawn, pillars"/>
  <group position="-6 0 33" tags="spawn, pillars"/><group position="-14 0 40" tags="spawn, pillars"/>
  <fixture type="night-light" position="9.4 0 22"/><fixture type="night-light" position="46.6 0 40"/>
  <fixture type="night-light" position="18 0 9.2"/><fixture type="night-light" position="46.6 0 18"/>
  <fixture type="night-light" position="34 0 46.6"/><fixture type="lamp-wall-red" position="31.6 0 8.7" rotation="0 180 0"/>
  <fixture type="lamp-wall-red" position="40.4 0 8.7" rotation="0 180 0"/>
  <static type="pillar" position="24 0 13"/><static type="pillar" position="29 0 13"/>
  <static type="pillar" position="16.5 0 17.5"/><static type="pillar" position="41.5 0 17.5"/>
  <static type="pillar" position="14 0 22"/><static type="pillar" position="19 0 22"/>
  <static type="pillar" position="29 0 22"/><static type="pillar" position="34 0 22"/>
  <static type="pillar" position="39 0 22"/><static type="pillar" position="16.5 0 26.5"/>
  <static type="pillar" position="36.5 0 26.5"/><static type="pillar" position="41.5 0 26.5"/>
  <static type="pillar" position="19 0 31"/><static type="pillar" position="24 0 31"/>
  <static type="pillar" position="39 0 31"/><static type="pillar" position="26.5 0 35.5"/>
  <static type="pillar" position="41.5 0 35.5"/><static type="pillar" position="14 0 40"/>
  <static type="pillar" position="39 0 40"/><static type="pillar" position="41 0 12"/>
  <static type="pillar" position="19 0 42"/><static type="pillar" position="24 0 43"/>
  <group type="gutter-32" position="28 0 46.5"/>
  <static type="coils" position="13.9 0 46.8" rotation="0 180 0"/>
  <static type="coils" position="18.5 0 46.8" rotation="0 180 0"/>
  <static type="coils" position="39.1 0 46.8" rotation="0 180 0"/>
  <static type="crates" position="42.4 0 46.6" rotation="0 180 0"/>
  <static type="coils" position="9.2 0 11.9" rotation="0 90 0"/><static type="coils" position="9.2 0 19.5" rotation="0 90 0"/>
  <static type="crates" position="9.4 0 38.8" rotation="0 90 0"/>
  <static type="coils" position="9.2 0 42.1" rotation="0 90 0"/>
  <static type="sleeper" position="46.4 0 26.1" rotation="0 -90 0"/><static type="sleeper" position="41.1 0 9.6"/>
  <decal type="frost" position="20 0 25" rotation="0 10 0"/>
  <static type="litter-sheets" position="11 0 15" rotation="0 120 0"/>
  <static type="litter-metal" position="16 0 41" rotation="0 -50 0"/>
  <static type="litter-rubbish" position="42 0 20" rotation="0 20 0"/>
  <decal type="frost" position="30 0 34" rotation="0 140 0"/>
  <static type="cables" position="18 0 12" rotation="0 -30 0"/>
  <decal type="frost" position="25 0 33" rotation="0 -10 0"/>
  <static type="litter-metal" position="21 0 30" rotation="0 150 0"/>
  <decal type="frost" position="36 0 22" rotation="0 40 0"/>
  <static type="litter-sheets" position="41 0 14" rotation="0 -130 0"/>
  <static type="litter-metal" position="34 0 45" rotation="0 70 0"/>
  <static type="litter-rubbish" position="46 0 37" rotation="0 -70 0"/>
  <decal type="frost" position="10 0 25" rotation="0 -140 0"/>
  <static type="cables" position="17 0 21" rotation="0 -10 0"/>
  <decal type="frost" position="11 0 40" rotation="0 100 0"/>
  <static type="litter-metal" position="33 0 26" rotation="0 -140 0"/>
  <decal type="frost" position="23 0 15" rotation="0 160 0"/>
  <static type="litter-sheets" position="22 0 44" rotation="0 70 0"/>
  <static type="litter-metal" position="32 0 14" rotation="0 -140 0"/>
  <static type="litter-rubbish" position="13 0 35" rotation="0 90 0"/>
  <decal type="frost" position="16 0 29" rotation="0 120 0"/>
  <static type="cables" position="39 0 34" rotation="0 -20 0"/>
  <decal type="frost" position="41 0 40" rotation="0 -150 0"/>
  <static type="litter-metal" position="39 0 29" rotation="0 80 0"/>
  <trigger type="cue" name="rink-cue" position="34 0 36" size="12 4 12"/>
  <robot type="stalker" position="29.5 0 35.5" rotation="0 90 0"/>

  <!-- The rink holds the prize. -->
  <group type="grate-cold-8" position="57 0 30"/><group type="grate-cold-8" position="57 0 34"/>
  <decal type="frost" position="52 0 28" rotation="0 40 0"/><decal type="frost" position="61 0 37" rotation="0 100 0"/>
  <decal type="frost" position="52 0 36"/>
  <chassis type="chassis-hover" name="prize" position="60 0.1 32" rotation="0 30 0"/>
  <fixture type="night-light" position="62.6 0 26"/><fixture type="night-light" position="62.6 0 38"/>
  <static type="barrier" position="55 0 26.5"/><static type="barrier" position="55 0 37.5"/>
  <static type="console" position="59 0 25.3"/>
  <robot type="bulwark" position="55 0 32" rotation="0 90 0"/><robot type="gunner" position="59 0 28" rotation="0 90 0"/>
  <robot type="stalker" position="59 0 36" rotation="0 90 0"/><robot type="stalker" position="61.5 0 30" rotation="0 90 0"/>

  <!-- THE SLEEPERS stand in ranks, and face the way. Nothing attacks here. -->
  <static type="log-terminal" name="log-2" position="40.5 0 -13"/>
  <fixture type="night-light" position="46.6 0 -4"/><fixture type="night-light" position="28 0 -22.6"/>
  <fixture type="night-light" position="12 0 6.6"/><fixture type="night-light" position="10 0 -22.6"/>
  <static type="sleeper-worker" position="32.5 0 2" rotation="0 -90 0"/>
  <static type="sleeper" position="32.5 0 0" rotation="0 -90 0"/>
  <static type="sleeper" position="32.5 0 -2" rotation="0 -90 0"/>
  <static type="sleeper-worker" position="32.5 0 -6" rotation="0 -90 0"/>
  <static type="sleeper" position="32.5 0 -8" rotation="0 -90 0"/>
  <static type="sleeper" position="39.5 0 2" rotation="0 90 0"/><static type="sleeper" position="39.5 0 0" rotation="0 90 0"/>
  <static type="sleeper-scout" position="39.5 0 -2" rotation="0 90 0"/>
  <static type="sleeper" position="39.5 0 -6" rotation="0 90 0"/>
  <static type="sleeper" position="39.5 0 -8" rotation="0 90 0"/>
  <static type="sleeper" position="38 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper-scout" position="36 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper-worker" position="34 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper" position="30 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper-scout" position="28 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper-worker" position="26 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper" position="22 0 -15.6" rotation="0 180 0"/>
  <static type="sleeper-scout" position="20 0 -15.6" rotation="0 180 0"/><static type="sleeper-scout" position="28 0 -8.4"/>
  <static type="sleeper-worker" position="26 0 -8.4"/><static type="sleeper" position="24 0 -8.4"/>
  <static type="sleeper" position="17.5 0 -12.6" rotation="0 -135 0"/>
  <static type="sleeper-worker" position="16 0 -11.1" rotation="0 -135 0"/>
  <static type="sleeper-scout" position="20 0 -4.7" rotation="0 45 0"/>
  <static type="sleeper-scout" position="14.5 0 -9.6" rotation="0 -135 0"/>
  <static type="sleeper-worker" position="18.5 0 -3.2" rotation="0 45 0"/>
  <static type="sleeper" position="17 0 -1.7" rotation="0 45 0"/>
  <static type="sleeper" position="11 0 -1.6" rotation="0 -25 0"/>
  <static type="sleeper" position="9 0 -2.6" rotation="0 -25 0"/>
  <static type="sleeper" position="7 0 -3.6" rotation="0 -25 0"/>
  <static type="sleeper" position="43.5 0 3" rotation="0 90 0"/>
  <static type="sleeper-worker" position="43.5 0 1" rotation="0 90 0"/>
  <static type="sleeper" position="43.5 0 -1" rotation="0 90 0"/>
  <static type="sleeper" position="43.5 0 -5" rotation="0 90 0"/>
  <static type="sleeper-worker" position="43.5 0 -7" rotation="0 90 0"/>
  <static type="sleeper" position="43.5 0 -9" rotation="0 90 0"/>
  <static type="sleeper" position="28 0 -1" rotation="0 -90 0"/>
  <static type="sleeper-worker" position="28 0 1" rotation="0 -90 0"/>
  <static type="sleeper" position="28 0 3" rotation="0 -90 0"/>
  <static type="sleeper" position="36 0 -19.4" rotation="0 180 0"/>
  <static type="sleeper-worker" position="34 0 -19.4" rotation="0 180 0"/>
  <static type="sleeper" position="32 0 -19.4" rotation="0 180 0"/>
  <static type="sleeper" position="26 0 -19.4" rotation="0 180 0"/>
  <static type="sleeper-worker" position="24 0 -19.4" rotation="0 180 0"/>
  <static type="sleeper" position="22 0 -19.4" rotation="0 180 0"/><static type="sleeper" position="20 0 2.5"/>
  <static type="sleeper-worker" position="22 0 2.5"/><static type="sleeper" position="24 0 2.5"/>
  <static type="sleeper" position="13 0 -14" rotation="0 180 0"/>
  <static type="sleeper-worker" position="11 0 -14" rotation="0 180 0"/>
  <static type="sleeper" position="9 0 -14" rotation="0 180 0"/><static type="sleeper" position="4 0 2"/>
  <static type="sleeper-worker" position="6 0 2"/><static type="sleeper" position="8 0 2"/>
  <static type="cold-rack" position="44 0 -16" rotation="0 90 0"/><static type="cold-rack" position="26.5 0 -4.8"/>
  <static type="cold-rack" position="8 0 -18.5"/><static type="cold-rack" position="16 0 2.8"/>
  <static type="cold-rack" position="15.2 0 -22.4"/><static type="cold-rack" position="43.4 0 -22.4"/>
  <decal type="frost" position="30 0 5" rotation="0 -120 0"/>
  <static type="litter-rubbish" position="45 0 -12" rotation="0 -30 0"/>
  <static type="cables" position="18 0 -18" rotation="0 -170 0"/>
  <decal type="frost" position="26 0 -22" rotation="0 -40 0"/><decal type="frost" position="46 0 -17" rotation="0 -120 0"/>
  <static type="litter-rubbish" position="2 0 -20" rotation="0 50 0"/>
  <static type="cables" position="24 0 -16" rotation="0 -130 0"/>
  <decal type="frost" position="28 0 -3" rotation="0 -30 0"/><decal type="frost" position="12 0 -21" rotation="0 -30 0"/>
  <static type="litter-rubbish" position="7 0 -1" rotation="0 -40 0"/>
  <static type="cables" position="40 0 -15" rotation="0 130 0"/>
  <decal type="frost" position="3 0 5" rotation="0 -160 0"/><decal type="frost" position="7 0 -16" rotation="0 140 0"/>
  <static type="litter-rubbish" position="12 0 -10" rotation="0 20 0"/>
  <static type="cables" position="39 0 -10" rotation="0 70 0"/>
  <decal type="frost" position="7 0 -21" rotation="0 -10 0"/><decal type="frost" position="31 0 -22" rotation="0 -90 0"/>
  <static type="litter-rubbish" position="46 0 6" rotation="0 90 0"/>
  <static type="cables" position="2 0 -13" rotation="0 -90 0"/>
  <decal type="frost" position="15 0 0" rotation="0 -10 0"/>

  <!-- THE CHILLER: vats and steam, with a compressor to each side of its door. -->
  <group position="-4 0 4" tags="spawn, chiller"/><group position="-36 0 4" tags="spawn, chiller"/>
  <group position="-52 0 -3" tags="spawn, chiller"/><group position="-14 0 -20" tags="spawn, chiller"/>
  <group position="-36 0 -19" tags="spawn, chiller"/><group position="11.5 0 3.5" tags="spawn, chiller"/>
  <group position="17 0 -19.5" tags="spawn, chiller"/>
  <fixture type="store-breaker" name="compressor-west" position="-54.9 0 -8" rotation="0 90 0" circuit="west"/>
  <fixture type="store-breaker" name="compressor-east" position="-5 0 -22.9" circuit="east"/>
  <static type="pump-station" position="-50 0 -13.5"/><static type="pump-station" position="-9.6 0 -21.5"/>
  <fixture type="hall-tube" position="-56 0 -4" rotation="0 -90 0" circuit="west"/>
  <fixture type="hall-tube" position="0 0 -20" rotation="0 90 0" circuit="east"/>
  <fixture type="lamp-exit" position="-32.4 0 -23.3" rotation="0 180 0" circuit="west"/>
  <fixture type="lamp-exit" position="-23.6 0 -23.3" rotation="0 180 0" circuit="east"/>
  <static type="vat" position="-16 0 -7"/><static type="vat" position="-22.5 0 -7"/><static type="vat" position="-6 0 -1.5"/>
  <static type="vat" position="-33 0 -3"/><static type="vat" position="-22.5 0 -15.5"/>
  <static type="vat" position="-33.5 0 -13.5"/><static type="vat" position="-9 0 -14"/>
  <static type="vat" position="-19 0 5.3"/><static type="grate-steam" position="-16 0 -13"/>
  <static type="grate-steam" position="-30 0 3.5"/><static type="grate-steam" position="-46 0 -7"/>
  <group type="grate-cold-8" position="-12 0 5"/><group type="grate-cold-8" position="-20 0 -20"/>
  <fixture type="night-light" position="-38.6 0 -1"/><fixture type="night-light" position="-18 0 -22.8"/>
  <fixture type="night-light" position="-1.4 0 0"/><fixture type="night-light" position="-42 0 -14.5"/>
  <robot type="stalker" position="-47 0 -3" rotation="0 -90 0"/><robot type="stalker" position="-50 0 -9" rotation="0 -90 0"/>
  <robot type="gunner" position="-16 0 -13" rotation="0 -90 0"/><robot type="gunner" position="-29 0 4" rotation="0 -90 0"/>
  <static type="mains" position="-36.8 0 6.6" rotation="0 180 0"/>
  <static type="silos" position="-31.6 0 6.2" rotation="0 180 0"/>
  <static type="silos" position="-23.1 0 6.2" rotation="0 180 0"/>
  <static type="silos" position="-14.9 0 6.2" rotation="0 180 0"/>
  <static type="mains" position="-10.7 0 6.6" rotation="0 180 0"/>
  <static type="gas-rack" position="-7.8 0 6.8" rotation="0 180 0"/><static type="mains" position="-36.8 0 -22.6"/>
  <static type="gas-rack" position="-22.9 0 -22.8"/><static type="mains" position="-15 0 -22.6"/>
  <static type="gas-rack" position="-2.8 0 -22.8"/><static type="gas-rack" position="-49.1 0 -1.2" rotation="0 180 0"/>
  <decal type="frost" position="-33 0 2" rotation="0 -40 0"/>
  <static type="cables" position="-9 0 -1" rotation="0 120 0"/>
  <decal type="frost" position="-12 0 4" rotation="0 -90 0"/><decal type="puddle" position="-36 0 -3" rotation="0 30 0"/>
  <static type="litter-metal" position="-31 0 -16" rotation="0 -120 0"/>
  <decal type="frost" position="-31 0 -9" rotation="0 30 0"/>
  <static type="cables" position="-9 0 -19" rotation="0 160 0"/>
  <decal type="frost" position="-19 0 -10" rotation="0 150 0"/><decal type="puddle" position="-19 0 -4" rotation="0 130 0"/>
  <static type="litter-metal" position="-38 0 -16" rotation="0 90 0"/>
  <decal type="frost" position="-20 0 -22" rotation="0 -50 0"/>
  <static type="cables" position="-24 0 3" rotation="0 -150 0"/>
  <decal type="frost" position="-3 0 1" rotation="0 50 0"/><decal type="puddle" position="-17 0 -18" rotation="0 -90 0"/>
  <static type="litter-metal" position="-28 0 -2" rotation="0 160 0"/>
  <decal type="frost" position="-13 0 -8" rotation="0 -90 0"/>
  <static type="cables" position="-5 0 -12" rotation="0 160 0"/>
  <decal type="frost" position="-34 0 -22" rotation="0 60 0"/>
  <static type="cables" position="-47 0 -5" rotation="0 80 0"/>
  <decal type="frost" position="-54 0 -12" rotation="0 120 0"/>
  <static type="litter-metal" position="-45 0 -14" rotation="0 -30 0"/>

  <!-- THE CAGES, whose bars stripe the lantern's light. -->
  <group position="-36 0 -44" tags="spawn, cages"/><group position="-36 0 -28" tags="spawn, cages"/>
  <group position="-16 0 -27.5" tags="spawn, cages"/><group position="4 0 -44.5" tags="spawn, cages"/>
  <group position="36 0 -28" tags="spawn, cages"/><group position="12 0 -28" tags="spawn, cages"/>
  <group position="36 0 -46" tags="spawn, cages"/><group position="-28 0 -12" tags="spawn, cages"/>
  <static type="log-terminal" name="log-3" position="-14 0 -46.4"/>
  <fixture type="night-light" position="-38.6 0 -36"/><fixture type="night-light" position="-24 0 -46.6"/>
  <fixture type="night-light" position="-8 0 -25.4"/><fixture type="night-light" position="0 0 -46.6"/>
  <group type="cage" position="-33.3 0 -35"/>
  <static type="sleeper" position="-33.3 0 -35" rotation="0 290 0"/>
  <group type="cage" position="-20 0 -32"/>
  <static type="sleeper-scout" position="-20 0 -32" rotation="0 290 0"/>
  <group type="cage" position="-12.5 0 -34"/>
  <static type="sleeper" position="-12.5 0 -34" rotation="0 290 0"/>
  <group type="cage" position="-29.5 0 -42"/>
  <static type="sleeper" position="-29.5 0 -42" rotation="0 200 0"/>
  <group type="cage" position="-1.5 0 -41"/>
  <static type="sleeper-worker" position="-1.5 0 -41" rotation="0 200 0"/>
  <group type="cage" position="-5.5 0 -27"/>
  <static type="sleeper" position="-5.5 0 -27" rotation="0 200 0"/>
  <static type="cold-rack" position="-24.5 0 -43.5" rotation="0 45 0"/>
  <static type="jig" position="-25 0 -29.5" rotation="0 45 0"/><static type="jig" position="4 0 -31" rotation="0 10 0"/>
  <static type="jig" position="-15 0 -43.3"/><static type="grate-cold" position="-20 0 -32"/>
  <static type="grate-cold" position="-1.5 0 -41"/>
  <robot type="stalker" position="-18 0 -45" rotation="0 90 0"/>
  <static type="crates" position="-37.4 0 -46.6"/><static type="cold-rack" position="-7.8 0 -46.4"/>
  <static type="jig" position="2.2 0 -25.4" rotation="0 180 0"/>
  <static type="crates" position="4.7 0 -25.4" rotation="0 180 0"/>
  <decal type="frost" position="-32 0 -32" rotation="0 90 0"/>
  <static type="litter-metal" position="-12 0 -37"/>
  <decal type="frost" position="-13 0 -28" rotation="0 160 0"/>
  <static type="litter-sheets" position="-35 0 -38" rotation="0 50 0"/>
  <static type="litter-metal" position="0 0 -37" rotation="0 -150 0"/>
  <static type="litter-rubbish" position="-10 0 -44" rotation="0 170 0"/>
  <decal type="frost" position="-2 0 -26" rotation="0 -140 0"/>
  <static type="cables" position="6 0 -27" rotation="0 30 0"/>
  <decal type="frost" position="-3 0 -46" rotation="0 140 0"/>
  <static type="litter-metal" position="-21 0 -44" rotation="0 -50 0"/>
  <decal type="frost" position="-20 0 -28"/>
  <static type="litter-sheets" position="-16 0 -34" rotation="0 110 0"/>
  <static type="litter-metal" position="1 0 -30" rotation="0 110 0"/>
  <static type="litter-rubbish" position="-32 0 -45" rotation="0 40 0"/>
  <decal type="frost" position="-25 0 -40" rotation="0 170 0"/>
  <static type="cables" position="-9 0 -32" rotation="0 40 0"/>
  <decal type="frost" position="-29 0 -36" rotation="0 110 0"/>
  <static type="litter-metal" position="3 0 -41" rotation="0 130 0"/>

  <!-- THE FURNACE DOOR. The frost ends where its glow begins. -->
  <static type="pillar" position="19 0 -49"/><static type="pillar" position="29 0 -49"/>
  <static type="pillar" position="29 0 -42.5"/><static type="pillar" position="15.5 0 -43"/>
  <static type="pillar" position="23 0 -35.5"/><static type="pillar" position="34 0 -36"/>
  <static type="cold-rack" position="16 0 -31.5"/><static type="cold-rack" position="30 0 -31" rotation="0 20 0"/>
  <static type="coils" position="13 0 -51" rotation="0 90 0"/><static type="ingots" position="34.5 0 -52"/>
  <explosive type="barrel" position="31 0 -46"/><explosive type="barrel" position="13 0 -46"/>
  <decal type="puddle" position="19.5 0 -53"/><decal type="puddle" position="28.5 0 -53" rotation="0 60 0"/>
  <static type="tread-8" position="20 0 -51.5"/><static type="tread-8" position="28 0 -51.5"/>
  <static type="grate-steam" position="20 0 -44.5"/><static type="sleeper" position="36 0 -40" rotation="0 90 0"/>
  <static type="sleeper-worker" position="36 0 -42" rotation="0 90 0"/>
  <static type="sleeper" position="36 0 -44" rotation="0 90 0"/><static type="sleeper" position="20 0 -29"/>
  <static type="sleeper-worker" position="22 0 -29"/><static type="sleeper" position="24 0 -29"/>
  <fixture type="night-light" position="38.6 0 -40"/><fixture type="night-light" position="22 0 -25.4"/>
  <static type="ingots" position="38.6 0 -54.1" rotation="0 -90 0"/>
  <static type="ingots" position="38.6 0 -52.4" rotation="0 -90 0"/>
  <static type="ingots" position="38.6 0 -50.8" rotation="0 -90 0"/>
  <static type="ingots" position="38.6 0 -35.1" rotation="0 -90 0"/>
  <static type="ingots" position="38.6 0 -29.2" rotation="0 -90 0"/>
  <static type="crates" position="38.6 0 -26.9" rotation="0 -90 0"/>
  <static type="crates" position="32.6 0 -25.4" rotation="0 180 0"/>
  <decal type="frost" position="19 0 -32" rotation="0 -10 0"/>
  <static type="litter-sheets" position="21 0 -27" rotation="0 -110 0"/>
  <static type="litter-metal" position="38 0 -37" rotation="0 -140 0"/>
  <static type="litter-rubbish" position="11 0 -31" rotation="0 40 0"/>
  <decal type="frost" position="25 0 -38" rotation="0 -100 0"/>
  <static type="cables" position="15 0 -39" rotation="0 70 0"/>
  <decal type="frost" position="31 0 -34" rotation="0 100 0"/>
  <static type="litter-metal" position="10 0 -42" rotation="0 -160 0"/>
  <decal type="stain-rust" position="33 0 -49" rotation="0 70 0"/>
  <static type="litter-metal" position="28 0 -51" rotation="0 -80 0"/>
  <decal type="stain-rust" position="34 0 -54" rotation="0 -20 0"/>
  <static type="litter-metal" position="19 0 -47" rotation="0 -60 0"/>
  <light type="furnace-light" position="18.5 2 -59.5"/><light type="furnace-light" position="29.5 2 -59.5"/>
  <group type="grate-hot-8" position="19 0 -64" rotation="0 90 0"/>
  <group type="grate-hot-8" position="29 0 -64" rotation="0 90 0"/><group type="channel-8" position="24 0 -70"/>
  <static type="sluice" position="19 0 -70"/><static type="sluice" position="29 0 -70"/>

  <!-- The dark outside. -->
  <group type="mass-32" position="48 0 -72"/><group type="mass-32" position="56 0 -40"/>
  <group type="mass-32" position="64 0 -8"/><group type="mass-32" position="80 0 24"/>
  <group type="mass-32" position="-40 0 64"/><group type="mass-32" position="24 0 64"/>
  <group type="mass-16" position="0 0 -80"/><group type="mass-16" position="16 0 -80"/>
  <group type="mass-16" position="-8 0 -64"/><group type="mass-16" position="8 0 -64"/>
  <group type="mass-16" position="-56 0 -56"/><group type="mass-16" position="-40 0 -56"/>
  <group type="mass-16" position="-24 0 -56"/><group type="mass-16" position="-56 0 -40"/>
  <group type="mass-16" position="-72 0 -24"/><group type="mass-16" position="-56 0 -24"/>
  <group type="mass-16" position="-72 0 -8"/><group type="mass-16" position="-72 0 8"/>
  <group type="mass-16" position="-56 0 8"/><group type="mass-16" position="56 0 16"/>
  <group type="mass-16" position="-72 0 24"/><group type="mass-16" position="-72 0 40"/>
  <group type="mass-16" position="56 0 48"/><group type="mass-16" position="72 0 48"/>
  <group type="mass-16" position="-16 0 72"/><group type="mass-16" position="0 0 72"/>
  <static type="mass" position="28 0 -84"/><static type="mass" position="28 0 -76"/><static type="mass" position="-12 0 -52"/>
  <static type="mass" position="-4 0 -52"/><static type="mass" position="4 0 -52"/><static type="mass" position="-44 0 -44"/>
  <static type="mass" position="-44 0 -36"/><static type="mass" position="-44 0 -28"/>
  <static type="mass" position="-44 0 -20"/><static type="mass" position="-60 0 -12"/>
  <static type="mass" position="-60 0 -4"/><static type="mass" position="-44 0 4"/><static type="mass" position="-44 0 12"/>
  <static type="mass" position="-36 0 12"/><static type="mass" position="-28 0 12"/><static type="mass" position="-20 0 12"/>
  <static type="mass" position="-12 0 12"/><static type="mass" position="-4 0 12"/><static type="mass" position="4 0 12"/>
  <static type="mass" position="-60 0 20"/><static type="mass" position="-52 0 20"/><static type="mass" position="-44 0 20"/>
  <static type="mass" position="-60 0 28"/><static type="mass" position="-60 0 36"/><static type="mass" position="-60 0 44"/>
  <static type="mass" position="-52 0 44"/><static type="mass" position="-44 0 44"/><static type="mass" position="44 0 52"/>
</level>
