<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs and areas of the pieces in factory.xml. The number in an id is its length in metres, along X and
     centred on its origin. Turn one by 90 to run it along Z. -->
<types version="1">
  <!-- 192 x 192 of concrete, with its top at y = 0. -->
  <group id="hall-floor">
    <static size="192 2 192" position="0 -1 0"/>
    <static type="hall-concrete" position="-64 0 -64"/>
    <static type="hall-concrete" position="0 0 -64"/>
    <static type="hall-concrete" position="64 0 -64"/>
    <static type="hall-concrete" position="-64 0 0"/>
    <static type="hall-concrete" position="0 0 0"/>
    <static type="hall-concrete" position="64 0 0"/>
    <static type="hall-concrete" position="-64 0 64"/>
    <static type="hall-concrete" position="0 0 64"/>
    <static type="hall-concrete" position="64 0 64"/>
  </group>

  <!-- Strips of floor. -->
  <group id="lane-16">
    <static type="lane" position="-4 0 0"/><static type="lane" position="4 0 0"/>
  </group>
  <group id="lane-32">
    <group type="lane-16" position="-8 0 0"/><group type="lane-16" position="8 0 0"/>
  </group>
  <group id="gutter-16">
    <static type="gutter" position="-4 0 0"/><static type="gutter" position="4 0 0"/>
  </group>
  <group id="gutter-32">
    <group type="gutter-16" position="-8 0 0"/><group type="gutter-16" position="8 0 0"/>
  </group>
  <group id="grate-hot-8">
    <static type="grate-hot" position="-2 0 0"/><static type="grate-hot" position="2 0 0" rotation="0 180 0"/>
  </group>
  <group id="grate-cold-8">
    <static type="grate-cold" position="-2 0 0"/><static type="grate-cold" position="2 0 0" rotation="0 180 0"/>
  </group>
  <!-- Squares: of tread plate, and of the dark outside. -->
  <group id="tread-16">
    <static type="tread-8" position="-4 0 -4"/>
    <static type="tread-8" position="4 0 -4" rotation="0 90 0"/>
    <static type="tread-8" position="-4 0 4" rotation="0 270 0"/>
    <static type="tread-8" position="4 0 4" rotation="0 180 0"/>
  </group>
  <group id="mass-16">
    <static type="mass" position="-4 0 -4"/>
    <static type="mass" position="4 0 -4" rotation="0 90 0"/>
    <static type="mass" position="-4 0 4" rotation="0 270 0"/>
    <static type="mass" position="4 0 4" rotation="0 180 0"/>
  </group>
  <group id="mass-32">
    <group type="mass-16" position="-8 0 -8"/>
    <group type="mass-16" position="8 0 -8" rotation="0 180 0"/>
    <group type="mass-16" position="-8 0 8" rotation="0 90 0"/>
    <group type="mass-16" position="8 0 8" rotation="0 270 0"/>
  </group>

  <!-- Walls, with no pillars at their ends; hanging pipes; grilles. -->
  <group id="hall-wall-8">
    <static type="hall-wall" position="-2 0 0"/><static type="hall-wall-vents" position="2 0 0"/>
  </group>
  <group id="hall-wall-12">
    <static type="hall-wall" position="-4 0 0"/><static type="hall-wall-vents"/>
    <static type="hall-wall" position="4 0 0" rotation="0 180 0"/>
  </group>
  <group id="hall-wall-16">
    <group type="hall-wall-12" position="-2 0 0"/><static type="hall-wall" position="6 0 0"/>
  </group>
  <group id="hall-wall-32">
    <group type="hall-wall-16" position="-8 0 0"/><static type="pillar"/>
    <group type="hall-wall-16" position="8 0 0" rotation="0 180 0"/>
  </group>
  <group id="overhead-16">
    <static type="overhead" position="-4 0 0"/><static type="overhead" position="4 0 0"/>
  </group>
  <group id="overhead-32">
    <group type="overhead-16" position="-8 0 0"/><group type="overhead-16" position="8 0 0"/>
  </group>
  <group id="grille-8">
    <static type="grille" position="-2 0 0"/><static type="grille" position="2 0 0"/>
  </group>
  <group id="grille-16">
    <group type="grille-8" position="-4 0 0"/><group type="grille-8" position="4 0 0"/>
  </group>

  <!-- A level's bounds: a wall with play on its +Z, a pillar at its -X end, and 16 m of the dark outside behind it.
       Turn one by -90 for the east, 180 for the south and 90 for the west. Fill each outer corner with `mass-16`. -->
  <group id="hall-edge-16">
    <group type="hall-wall-16"/><static type="pillar" position="-8 0 0"/><group type="mass-16" position="0 0 -8"/>
  </group>
  <!-- The same with two teal tubes, on the circuit "hall". -->
  <group id="hall-edge-lit-16" type="hall-edge-16">
    <fixture type="hall-tube" position="-4 0 0" rotation="0 180 0" circuit="hall"/>
    <fixture type="hall-tube" position="4 0 0" rotation="0 180 0" circuit="hall"/>
  </group>
  <!-- The same with a fan, whose beam is on that circuit, and with plant that stands out 3 m. -->
  <group id="hall-edge-fan-16">
    <group type="hall-wall-8" position="-4 0 0"/><static type="hall-wall" position="6 0 0"/>
    <fixture type="wall-fan" position="2 0 0" circuit="hall"/>
    <static type="pillar" position="-8 0 0"/><group type="mass-16" position="0 0 -8.65"/>
    <static type="silos" position="-4 0 1.8"/><static type="ingots" position="5.6 0 1.6" rotation="0 8 0"/>
  </group>
  <group id="hall-edge-32">
    <group type="hall-edge-16" position="-8 0 0"/><group type="hall-edge-lit-16" position="8 0 0"/>
  </group>

  <!-- Channels, with a light for each 8 m. End each in a wall, a pit or a `sluice`. -->
  <group id="channel-8">
    <static type="channel-unlit" position="-2 0 0"/><static type="channel-unlit" position="2 0 0"/>
    <light type="melt-light" position="0 2 0" intensity="34" range="8.5"/>
    <particles type="fx-melt"/>
  </group>
  <group id="channel-16">
    <group type="channel-8" position="-4 0 0"/><group type="channel-8" position="4 0 0"/>
  </group>
  <group id="channel-bridged-20">
    <group type="channel-8" position="-6 0 0"/><static type="channel-bridge"/><group type="channel-8" position="6 0 0"/>
  </group>
  <!-- A ladle's rail, and the same on posts 18 m apart with a ladle that shuttles. -->
  <group id="ladle-rail-16">
    <static type="ladle-rail" position="-4 0 0"/><static type="ladle-rail" position="4 0 0"/>
  </group>
  <group id="ladle-run">
    <static type="ladle-rail" position="-4.5 0 0" scale="1.125 1 1"/>
    <static type="ladle-rail" position="4.5 0 0" scale="1.125 1 1"/>
    <static type="ladle-post" position="-9 0 0"/><static type="ladle-post" position="9 0 0"/>
    <kinematic name="ladle" type="ladle-shuttle"/>
  </group>

  <!-- Conveyors, 3 m wide and flush with the floor. They carry robots and loose things towards +X at 2 m/s. -->
  <group id="belts-8">
    <static type="conveyor-cell" position="-2 0 0"/><static type="conveyor-cell" position="2 0 0"/>
  </group>
  <group id="belts-16">
    <group type="belts-8" position="-4 0 0"/><group type="belts-8" position="4 0 0"/>
  </group>
  <group id="belts-32">
    <group type="belts-16" position="-8 0 0"/><group type="belts-16" position="8 0 0"/>
  </group>
  <group id="conveyor-8">
    <group type="belts-8"/>
    <static type="conveyor-end" position="-4 0 0"/><static type="conveyor-end" position="4 0 0"/>
    <trigger type="conveyor-pull" size="8 0.6 2.2" position="0 0.3 0"/>
  </group>
  <group id="conveyor-16">
    <group type="belts-16"/>
    <static type="conveyor-end" position="-8 0 0"/><static type="conveyor-end" position="8 0 0"/>
    <trigger type="conveyor-pull" size="16 0.6 2.2" position="0 0.3 0"/>
  </group>
  <group id="conveyor-32">
    <group type="belts-32"/>
    <static type="conveyor-end" position="-16 0 0"/><static type="conveyor-end" position="16 0 0"/>
    <trigger type="conveyor-pull" size="32 0.6 2.2" position="0 0.3 0"/>
  </group>

  <!-- SETS dress about 8 x 8, and leave ways through. -->
  <!-- Two arms at work on a hull. -->
  <group id="set-assembly">
    <static type="tread-8"/><static type="jig" rotation="0 90 0"/>
    <static type="assembly-arm" position="-2.6 0 0" rotation="0 90 0"/>
    <static type="assembly-arm" position="2.6 0 0" rotation="0 -90 0" animation_speed="0.83"/>
    <static type="litter-metal" position="1 0 2.4"/>
  </group>
  <!-- Stores. -->
  <group id="set-stores">
    <static type="hull-rack" position="-1.6 0 -2.8"/><static type="ingots" position="1.5 0 -2.7" rotation="0 6 0"/>
    <static type="crates" position="-2 0 2.2" rotation="0 -5 0"/>
    <static type="coils" position="3 0 1.6" rotation="0 86 0"/>
    <dynamic type="drum-blue" position="3 0 -2.9"/><dynamic type="pallet" position="-0.4 0 -0.3" rotation="0 25 0"/>
    <static type="litter-rubbish" position="0.6 0 2"/>
  </group>
  <!-- A vat with its desk. -->
  <group id="set-coolant">
    <static type="grate-cold" position="2 0 2"/><static type="tread" position="-2 0 -2"/>
    <static type="vat" position="-2 0 -2"/><static type="console" position="2 0 -1.6"/>
    <static type="cables" position="-2 0 1.6" rotation="0 70 0" scale="0.7"/>
  </group>
  <!-- Litter and stains for 10 x 10 of open floor. Nothing in it collides. -->
  <group id="clutter-hall">
    <static type="litter-metal" position="-2.5 0 -2"/>
    <static type="litter-rubbish" position="3 0 3" rotation="0 200 0"/>
    <static type="cables" position="1.5 0 -3.4" rotation="0 12 0"/>
    <decal type="stain-oil" position="-1.5 0 2.2" rotation="0 40 0"/>
  </group>
</types>
