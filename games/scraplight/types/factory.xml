<?xml version="1.0" encoding="UTF-8"?>
<!-- The factory's pieces; factory-runs.xml has long runs and big areas of them. Sizes are metres along X, Y and Z, on a
     grid of 4 m. Origins are on the floor under the middle. Runs lie along X, fronts face +Z, and lamps face -Z.
     Platforms, ramps, trusses, the tank, the tech block, the supercharger and loose things are in props.xml; stains and
     paint in terrain.xml; the breaker and more lamps in fixtures.xml. A level starts like this:

<level version="1" exposure="1.2" walk_radius="0.6" max_decals="48"
       sky="0.062 0.085 0.105" ground="0.04 0.024 0.016" haze="0.0025" haze_color="1.2 1.15 1.1" haze_heights="-1 5"
       shadow_tint="0.9 1.02 1.06" contrast="1.14" saturation="1.05" lift="0.002 0.004 0.005" vignette="0.35">
  <camera type="chase" name="chase"/>
  <light type="skylight" name="skylight" rotation="-66 -150 0"/>
  <sound type="loop-factory"/>
  <group type="hall-floor"/>
  <group name="start"/>
-->
<types version="1">
  <!-- The overhead fill, which lays the roof's windows on the floor: 0.58 lux in them, and 0.24 between. -->
  <light id="skylight" shape="directional" color="0.8 1.03 1.2" intensity="0.58" range="0" radius="0.02"
         cookie="textures/factory/roof.png" cookie_size="32"/>

  <!-- FLOORS. Two kinds may overlap, and a later one here covers an earlier; two of one kind should not. -->
  <!-- 64 x 64 of concrete, with joints on the grid's lines. Use `hall-floor`, which collides. -->
  <static id="hall-concrete" model="models/factory/floor.glb" shape="none" shadow="false"/>
  <!-- 8 x 3.6: a painted lane, whose chevrons point to +X. -->
  <static id="lane" model="models/factory/lane.glb" shape="none" shadow="false"/>
  <!-- 8 x 0.8: a slotted drain. -->
  <static id="gutter" model="models/factory/drain.glb" shape="none" shadow="false"/>
  <!-- 4 x 4 and 8 x 8: tread plate, for the floor round machines. -->
  <static id="tread" model="models/factory/tread-4.glb" shape="none" shadow="false"/>
  <static id="tread-8" model="models/factory/tread-8.glb" shape="none" shadow="false"/>
  <!-- 4 x 4: a hatch with a striped rim, to mark a goal, a lift or where enemies come in. -->
  <static id="hatch" model="models/factory/bay.glb" shape="none" shadow="false"/>
  <!-- 4 x 4: grates over fire and over coolant. They glow, but light nobody. -->
  <static id="grate-hot" model="models/factory/grate-hot.glb" shape="none" shadow="false"/>
  <static id="grate-cold" model="models/factory/grate-cold.glb" shape="none" shadow="false"/>
  <!-- 4 x 4: a grate that steams. -->
  <static id="grate-steam" type="grate-cold"><particles type="fx-steam"/></static>

  <!-- WALLS stand on the grid's lines, and look alike from both sides. -->
  <!-- 4 x 3 x 1.3: concrete with pipes and a cable tray; and the same with vents and switch boxes. -->
  <static id="hall-wall" model="models/factory/wall-piped.glb" tags="fades"/>
  <static id="hall-wall-vents" model="models/factory/wall-vented.glb" tags="fades"/>
  <!-- 1.9 x 3.6 x 1.9: for every corner, joint and end of a wall, and for rows in the open. -->
  <static id="pillar" model="models/factory/pillar.glb" tags="fades"/>
  <!-- 4 x 2.7 x 0.4: bars, which sight and shots pass. Put a lamp 2 or 3 m behind them. -->
  <static id="grille" model="models/factory/grille.glb" tags="see-through"/>
  <!-- 8 x 3.2 x 1.6, with a 4.8 m gap. Send it `open` or `close`, or tag it `usable`. It slides into the
       wall at +X. -->
  <static id="door" model="models/factory/door-frame.glb" script="scripts/gate.lua" tags="fades">
    <kinematic name="leaf" model="models/factory/door-leaf.glb" obstacle="true"/>
  </static>
  <!-- 8 x 3.2 x 1.6: the same with no leaf. -->
  <static id="doorway" model="models/factory/door-frame.glb" tags="fades"/>
  <!-- 4 x 3 x 2.2, in place of a wall: a fan that chops a beam. Keep 9 m clear on its +Z. -->
  <fixture id="wall-fan" model="models/factory/wall-fan.glb" tags="fades" health="0">
    <group name="on">
      <light name="light" shape="spot" position="0 2.3 -0.35" rotation="-28 180 0" color="1.4 0.92 0.5" intensity="240"
             range="14" inner_angle="24" outer_angle="38"/>
      <sound type="loop-fan"/>
    </group>
  </fixture>
  <!-- 8 x 1.4, and 4.4 m up: hanging pipes, which nothing touches. One run shows that a hall has a roof. -->
  <static id="overhead" model="models/factory/overhead.glb" shape="none" tags="fades"/>
  <!-- 8 x 2.6 x 8: the dark, solid outside. Lay it from a wall's line to 16 m behind, and keep lights out of it. -->
  <static id="mass" model="models/factory/mass.glb" tags="fades"/>

  <!-- MOLTEN METAL does no harm, but nobody walks on it. Shots pass over. Legs and hover cross a channel or a small
       pit, provided that there is also a way round. -->
  <kinematic id="melt-bar" obstacle="true" tags="see-through"/>
  <light id="melt-light" color="2.1 0.7 0.16" intensity="20" range="7" flicker="0.15" flicker_rate="3" radius="0.3"/>
  <particles id="fx-melt">
    <emitter id="embers" image="textures/ember.png" softness="0" shape="box" shape_size="4 0.1 1" rate="4"
             lifetime="0.8 1.8" speed="0.6 2" spread="30" gravity="-0.8" drag="1.2" turbulence="0.25" stretch="0.04"
             size="0.05 0.03" color="#ffffff #ffd0a0 #ff7040" brightness="9 4 6 2 0"/>
  </particles>
  <!-- 4 x 0.45 x 2: a channel with no light; and one that makes a robot Lit to 2 m from its middle. -->
  <static id="channel-unlit" model="models/factory/channel.glb" shape="none">
    <kinematic type="melt-bar" size="4 0.55 2" position="0 0.275 0"/>
  </static>
  <static id="channel" type="channel-unlit">
    <light type="melt-light" position="0 1.7 0"/>
    <particles type="fx-melt"/>
  </static>
  <!-- 4 x 0.25 x 3.8, in place of a channel: a bridge, which is crossed along Z. -->
  <static id="channel-bridge" model="models/factory/bridge.glb"/>
  <!-- 2.3 x 0.95 x 2.3: a hood for a channel's end, or its corner. -->
  <static id="sluice" model="models/factory/sluice.glb"/>
  <!-- 4 x 0.5 x 4: a pit. Lit to 3 m from its middle. -->
  <static id="pit" model="models/factory/pit-4.glb" shape="none">
    <kinematic type="melt-bar" size="4 0.55 4" position="0 0.275 0"/>
    <light type="melt-light" position="0 2.3 0" intensity="48" range="9"/>
    <particles type="fx-melt"/>
  </static>
  <!-- 8 x 0.5 x 8: a pit that nobody crosses. Lit to 5 m from its middle. -->
  <static id="pit-8" model="models/factory/pit-8.glb" shape="none">
    <kinematic type="melt-bar" size="8 0.55 8" position="0 0.275 0"/>
    <light type="melt-light" position="0 2.4 0" intensity="150" range="14"/>
    <particles type="fx-melt" position="0 0 -2"/>
    <particles type="fx-melt" position="0 0 2"/>
  </static>
  <!-- 6 x 4.3 x 4.8: a furnace. Its mouth makes a robot Lit to 8 m on its +Z, unless its circuit is off. -->
  <fixture id="furnace" model="models/factory/furnace.glb" tags="fades" health="0">
    <group name="on">
      <light name="light" type="melt-light" shape="spot" position="0 1.6 2.1" rotation="-14 180 0" intensity="190"
             range="14" inner_angle="25" outer_angle="68" radius="0.12"/>
      <particles type="fx-floor-fire" position="0 0.3 2.1"/>
      <particles type="fx-melt" position="0 4 -0.7"/>
      <sound type="loop-fire"/>
    </group>
  </fixture>
  <!-- 3.2 x 2.1 x 2.4: a full ladle on its stand. Its light is too weak to make anyone Lit. -->
  <static id="ladle" model="models/factory/ladle.glb" tags="fades">
    <light type="melt-light" position="0 3.4 0" intensity="14"/>
  </static>
  <!-- 4.3 x 5.9 x 3.7: a ladle 3.5 m wide that hangs from 0.35 to 3.3 m up, with no light. Send it `move`
       with a point. -->
  <kinematic id="ladle-hanging" model="models/factory/ladle-hanging.glb" obstacle="true" tags="fades"
             script="scripts/ladle.lua"/>
  <!-- The same, going 6 m to each side along its X. -->
  <kinematic id="ladle-shuttle" type="ladle-hanging" tags="fades, shuttles"/>
  <!-- 8 long and 5.6 up: its rail. Put it at y = 0, and a `ladle-post` under each end of a run. -->
  <static id="ladle-rail" model="models/factory/ladle-rail.glb" shape="none" tags="fades"/>
  <static id="ladle-post" type="truss" scale="1 1.4 1"/>

  <!-- THE LINE -->
  <!-- The parts of `conveyor-8` and the longer ones. -->
  <static id="conveyor-cell" model="models/factory/conveyor.glb" shape="none" shadow="false">
    <static model="models/factory/belt.glb" shape="none" shadow="false"/>
  </static>
  <static id="conveyor-end" model="models/factory/conveyor-end.glb" shape="none" shadow="false"/>
  <trigger id="conveyor-pull" script="scripts/conveyor.lua"/>
  <!-- 5.5 x 4.5 x 3, with a 3.5 m way along Z: it stamps every 3 s while its circuit is live. It can
       straddle a belt. -->
  <fixture id="press" model="models/factory/press.glb" tags="fades" health="0" script="scripts/press.lua">
    <static name="alarm" model="models/factory/press-alarm.glb" shape="none" shadow="false" enabled="false"/>
    <kinematic name="ram" model="models/factory/ram.glb" position="0 2.3 0" shape="none"/>
  </fixture>
  <blast id="blast-press" power="90" radius="1.6" shove="300" shake="0.12" delay="0.5"
         effects="fx-dust, fx-part-off, snd-ram">
    <kinematic type="marker-blast" position="0 0.02 0" scale="1.9 1 1.9"/>
    <light position="0 1.4 0" color="2.4 0.22 0.12" intensity="14" range="5" lifetime="0.5" fade="0.3 1 1"/>
    <sound type="snd-warning" volume="0.1" near="4" far="16" priority="0"/>
  </blast>
  <!-- 1.7 x 3 x 1.7: an arm at work on what is 2.4 m to its +Z, such as a belt or a `jig`. It also swings to
       its +X. -->
  <static id="assembly-arm" model="models/factory/arm.glb" script="scripts/arm.lua">
    <particles name="sparks" type="fx-hurt-sparks" mount="tool"/>
  </static>
  <!-- 4 x 2.2 x 1.9: a rack of robots' hulls. -->
  <static id="hull-rack" model="models/factory/rack.glb" tags="fades"/>

  <!-- PLANT -->
  <!-- 3.7 x 2.2 x 3.7: a stirred vat of glowing coolant. -->
  <static id="vat" model="models/factory/vat.glb" tags="fades"/>
  <!-- 4 x 3.5 x 2.3: two tall tanks, for the foot of a wall. -->
  <static id="silos" model="models/factory/silos.glb" tags="fades"/>
  <!-- 3 x 2.5 x 2.2: a transformer. -->
  <static id="transformer" model="models/factory/transformer.glb" tags="fades"><sound type="loop-hum"/></static>
  <!-- 1 x 1.8 x 1: a terminal with a green screen, for a log. Its light makes nobody Dim. -->
  <static id="terminal" model="models/factory/terminal.glb">
    <light position="0 1 0.9" color="0.3 1.3 0.4" intensity="1" range="3"/>
  </static>

  <!-- LOW COVER -->
  <!-- 3.1 x 1.05 x 1.1: a control desk. -->
  <static id="console" model="models/factory/console.glb"/>
  <!-- 1.9 x 1 x 1.5: a hull on a work table. -->
  <static id="jig" model="models/factory/jig.glb"/>
  <!-- 3.4 x 1.1 x 1.1: three coils of steel. -->
  <static id="coils" model="models/factory/coils.glb"/>
  <!-- 1.45 x 0.95 x 1.45: copper ingots on a pallet. -->
  <static id="ingots" model="models/factory/ingots.glb"/>
  <!-- 2.8 x 1.05 x 1.4: two steel crates. -->
  <static id="crates" model="models/factory/crates.glb"/>
  <!-- 4 x 1 x 1.4: big pipes. Repeat it every 4 m. -->
  <static id="mains" model="models/factory/mains.glb"/>

  <!-- MACHINES TO SABOTAGE glow blue until they break. Then the level gets `on_sabotage(machine)`. -->
  <!-- 3.8 x 2 x 2.4: a generator. -->
  <fixture id="dynamo" model="models/factory/dynamo.glb" script="scripts/machine.lua" health="400" radius="2"
           break_effects="fx-explosion-reactor, snd-explosion, mark-blast">
    <group name="on">
      <static name="glow" model="models/factory/dynamo-glow.glb" shape="none" shadow="false"/>
      <light name="light" position="0.2 3.2 0.9" color="0.5 0.95 2" intensity="12" range="6" flicker="0.2"/>
      <sound name="hum" type="loop-hum"/>
    </group>
  </fixture>
  <!-- 2.7 x 1.75 x 2: a pump. -->
  <fixture id="coolant-pump" type="dynamo" model="models/factory/pump.glb" health="220" radius="1.5"
           break_effects="fx-explosion, snd-explosion, mark-blast">
    <group name="on">
      <static name="glow" model="models/factory/pump-glow.glb"/>
      <light name="light" intensity="8" range="5"/>
      <sound name="pump" type="loop-pump"/>
    </group>
  </fixture>

  <!-- LAMPS. `lamp-tube` (teal, on a stand) and `lamp-beacon` of fixtures.xml suit the factory too. -->
  <!-- 2.2 m high: a teal tube. Put it on a wall's line or a pillar's middle; it hangs 1.5 m ahead. Lit to
       2.8 m from there. -->
  <fixture id="hall-tube" type="lamp-tube" model="models/factory/wall-tube.glb" shape="none" radius="1.3">
    <group name="on"><light name="light" color="0.22 1.2 1.15" intensity="38" range="8.5"/></group>
  </fixture>
  <fixture id="hall-tube-failing" type="hall-tube">
    <group name="on"><light name="light" intensity="30" flicker="0.3" flicker_rate="2.5"/></group>
  </fixture>
  <!-- 2.1 m high: an orange work light on a tripod. Lit to 6.5 m. -->
  <fixture id="hall-work-light" type="lamp-work">
    <group name="on"><light name="light" color="1.7 0.85 0.3"/></group>
  </fixture>
  <!-- 1.5 m high: an amber alarm, with two fast beams. Lit to about 2 m. -->
  <fixture id="hall-alarm" type="lamp-beacon">
    <group name="on">
      <light name="light" color="2.4 0.45 0.08" intensity="55" range="10" cookie_spin="150"/>
    </group>
  </fixture>
  <!-- 3.4 m high: a floodlight, Lit from 2 to 10 m ahead; in white, and in orange. -->
  <fixture id="hall-flood" type="lamp-mast" model="models/factory/floodlight.glb" radius="0.55">
    <group name="on"><light name="light" color="0.8 1.05 1.1" intensity="520"/></group>
  </fixture>
  <fixture id="hall-flood-orange" type="lamp-mast-warm" model="models/factory/floodlight.glb" radius="0.55">
    <group name="on"><light name="light" color="1.65 0.87 0.34" intensity="520"/></group>
  </fixture>
</types>
