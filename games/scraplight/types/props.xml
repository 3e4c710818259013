<?xml version="1.0" encoding="UTF-8"?>
<!-- The junkyard's props. Sizes are metres along X, Y and Z. Each origin is on the ground under the middle. Fronts
     face +Z, where the camera is, and vehicles face -Z. "Pale" ones take any `tint`. Low cover can be leapt. -->
<types version="1">
  <!-- BOUNDS -->
  <!-- 4 x 2.5 x 0.7: odd corrugated sheets on a footing. Repeat it every 4 m. -->
  <static id="wall" model="models/junkyard/wall.glb" tags="fades"/>
  <!-- 4 x 2.3 x 1: concrete slabs, one broken. Mix it with `wall`. -->
  <static id="slab-wall" model="models/junkyard/slab-wall.glb" tags="fades"/>
  <!-- 3 x 2 x 0.2: torn wire mesh, which throws a lattice of shadow. Repeat it every 3 m. -->
  <static id="fence" model="models/junkyard/fence.glb" tags="see-through"/>
  <!-- 6.8 x 2.9 x 1.4, with a 4.8 m gap. Send it `open` or `close`; keep 5 m clear behind the wall on its +X. -->
  <static id="gate" model="models/junkyard/gate-frame.glb" script="scripts/gate.lua">
    <kinematic name="leaf" model="models/junkyard/gate-leaf.glb" position="0 0 -0.7" obstacle="true"
               tags="see-through"/>
  </static>
  <!-- 12 x 3.3 x 5.4: a long scrap heap, for a level's edge. Overlap them every 8 m, turned and scaled. -->
  <static id="scrap-ridge" model="models/junkyard/ridge.glb" tags="fades"/>
  <!-- 7 x 3.2 x 6.4: a round scrap heap, for corners and islands. -->
  <static id="scrap-heap" model="models/junkyard/heap.glb" tags="fades"/>
  <!-- 6 x 2.4 x 2.4: a pale shipping container, with doors at +X, and three colours of it. Stack them at y = 2.45. -->
  <static id="container" model="models/junkyard/container.glb" tags="fades"/>
  <static id="container-red" type="container" tint="#e0836a"/>
  <static id="container-blue" type="container" tint="#7fb0d8"/>
  <static id="container-green" type="container" tint="#98b888"/>

  <!-- LOW COVER -->
  <!-- 2.4 x 0.95 x 0.8: a striped concrete barrier. -->
  <static id="barrier" model="models/junkyard/barrier.glb"/>
  <!-- 1.5 x 1 x 1.2: an iron counterweight. -->
  <static id="iron-block" model="models/junkyard/iron-block.glb"/>
  <!-- 1.35 x 1 x 1.05: a strapped bale of crushed metal. Stack them at y = 1. -->
  <static id="bale" model="models/junkyard/bale.glb"/>
  <!-- 3.2 x 1.2 x 2.8: a small scrap heap. -->
  <static id="scrap-pile" model="models/junkyard/pile.glb"/>
  <!-- 3.4 x 1.1 x 1.9: a yellow skip, full of junk. -->
  <static id="skip" model="models/junkyard/skip.glb"/>
  <!-- 2.1 x 1.5 x 2: three stacks of lorry tyres. -->
  <static id="tyre-stack" model="models/junkyard/tyre-stack.glb"/>
  <!-- 4.2 x 1.1 x 2: four flanged pipes on timbers. -->
  <static id="pipe-stack" model="models/junkyard/pipe-stack.glb"/>
  <!-- 4 x 1 x 1.1: twin pipes with a valve. Repeat it every 4 m. -->
  <static id="pipeline" model="models/junkyard/pipeline.glb"/>
  <!-- 4.5 x 0.85 x 1.6: stacked H beams. -->
  <static id="girders" model="models/junkyard/girders.glb"/>
  <!-- 1.7 x 1 x 1.7: a reel of orange cable, on its side. -->
  <static id="cable-drum" model="models/junkyard/cable-drum.glb"/>
  <!-- 1.4 x 1.35 x 1: gas bottles in a cage. -->
  <static id="gas-rack" model="models/junkyard/gas-rack.glb"/>
  <!-- 3.2 x 1.5 x 2.6: a split boulder; and one of 1.6 x 0.8 x 1.3. -->
  <static id="rock" model="models/junkyard/rock.glb" tint="#c4c4c8"/>
  <static id="rock-small" type="rock" scale="0.5 0.55 0.5"/>

  <!-- WRECKS -->
  <!-- 1.9 x 1.35 x 4.3: a pale saloon with a bare engine and an open door, and two colours of it. -->
  <static id="sedan" model="models/junkyard/sedan.glb"/>
  <static id="sedan-red" type="sedan" tint="#e87c68"/>
  <static id="sedan-blue" type="sedan" tint="#88b0e0"/>
  <!-- 1.8 x 1.7 x 3.5: a pale, striped small car with a roof rack, and two colours of it. -->
  <static id="hatchback" model="models/junkyard/hatchback.glb"/>
  <static id="hatchback-yellow" type="hatchback" tint="#ffd870"/>
  <static id="hatchback-green" type="hatchback" tint="#98c898"/>
  <!-- 2 x 1.7 x 5: a pale pick-up with junk in its bed, and two colours of it. -->
  <static id="pickup" model="models/junkyard/pickup.glb"/>
  <static id="pickup-orange" type="pickup" tint="#ffa868"/>
  <static id="pickup-teal" type="pickup" tint="#80c8c0"/>
  <!-- 2.1 x 2.3 x 5.1: a pale box van with its back doors open. -->
  <static id="van" model="models/junkyard/van.glb" tags="fades"/>
  <!-- 2.5 x 2.6 x 8.8: a yellow bus. -->
  <static id="bus" model="models/junkyard/bus.glb" tags="fades"/>
  <!-- 1.9 x 0.65 x 3.9: a pale, flattened car. -->
  <static id="crushed-car" model="models/junkyard/crushed-car.glb"/>
  <!-- 2.2 x 1.25 x 4.1: two crushed cars. -->
  <static id="car-stack-low" type="crushed-car" tint="#ffd080">
    <static type="crushed-car" position="0.08 0.56 0.1" rotation="2 187 -3" tint="#88b0d8"/>
  </static>
  <!-- 2.3 x 2.4 x 4.2: four crushed cars. Side by side, they make a wall. -->
  <static id="car-stack" type="crushed-car" tint="#88b0d8" tags="fades">
    <static type="crushed-car" position="0.1 0.56 0.1" rotation="1 185 -3" tags="fades"/>
    <static type="crushed-car" position="-0.08 1.12 -0.12" rotation="-2 -6 2" tint="#98c098" tags="fades"/>
    <static type="crushed-car" position="0.06 1.68 0.05" rotation="2 171 4" tint="#e87c68" tags="fades"/>
  </static>
  <!-- 5 x 1.4 x 4.5, solid in the middle 2.6 x 3.2: a big walking robot, gutted. -->
  <static id="dead-walker" model="models/junkyard/dead-walker.glb"/>
  <!-- 2.5 x 1.2 x 3: a tracked robot that threw a track and its turret. -->
  <static id="dead-crawler" model="models/junkyard/dead-crawler.glb"/>

  <!-- LANDMARKS AND MACHINES -->
  <!-- 5.4 x 5 x 9.5: an excavator. Its body is 5 m round the origin; robots pass under its arm,
       to its grab at z = -5.75. -->
  <static id="digger" model="models/junkyard/digger.glb" tags="fades"/>
  <!-- 4.6 x 3.5 x 4: a tin shack with a lit window, and an awning out to z = 2.8. Mount: `chimney`. -->
  <static id="shack" model="models/junkyard/shack.glb" tags="fades">
    <light name="window" shape="spot" position="0.95 1.2 1.75" rotation="-30 180 0" color="#ffb060" intensity="14"
           range="6" inner_angle="25" outer_angle="60"/>
  </static>
  <!-- 4.3 x 3.4 x 4.3: a round storage tank. -->
  <static id="tank" model="models/junkyard/tank.glb" tags="fades"/>
  <!-- 5.4 x 3.3 x 3.4: a nodding pump with a pressure vessel. Mount: `vent`. -->
  <static id="pump-station" model="models/junkyard/pump-station.glb" tags="fades"/>
  <!-- 2.5 x 3.2 x 2.5: a coil tower with a flickering blue light. Mount: `top`. -->
  <static id="supercharger" model="models/junkyard/supercharger.glb" tags="fades">
    <light name="arc" mount="top" position="0 0.6 0" color="#80c0ff" intensity="28" range="8" flicker="0.35"/>
  </static>
  <!-- 3 x 2.6 x 2.4: a turning fan with a spot light behind it. Keep 8 m clear on its +Z for the shadows. -->
  <static id="fan" model="models/junkyard/fan.glb" tags="fades">
    <light name="beam" shape="spot" position="0 2.25 -1.38" rotation="-30 180 0" color="#ffd8a0" intensity="260"
           range="12" inner_angle="22" outer_angle="36"/>
  </static>
  <!-- 2.1 x 1.7 x 1.6: a control cabinet with a screen, lit buttons and trailing wires. -->
  <static id="tech-block" model="models/junkyard/tech-block.glb"/>
  <!-- 2.4 x 1.1 x 1.25: an orange diesel generator, and low cover. Mount: `exhaust`. -->
  <static id="generator" model="models/junkyard/generator.glb"/>
  <!-- 4.6 x 3.1 x 1.7: a hoarding that reads SCRAP, on two legs. -->
  <static id="billboard" model="models/junkyard/billboard.glb" tags="fades"/>
  <!-- 1.3 x 1.9 x 0.6: a yellow sign that points to +X. -->
  <static id="sign" model="models/junkyard/sign.glb"/>

  <!-- PLATFORMS -->
  <!-- 4 x 1.2 x 4: a steel deck, solid to the ground. Repeat it every 4 m. -->
  <static id="platform" model="models/junkyard/platform.glb"/>
  <!-- 3.4 x 1.2 x 4: rises towards -Z. Put it 4 m to the +Z of a platform. -->
  <static id="ramp" model="models/junkyard/ramp.glb"/>
  <!-- 4 x 0.9 x 0.1: a handrail. Put it at y = 1.2, 1.9 m from a platform's middle. -->
  <static id="railing" model="models/junkyard/railing.glb" tags="see-through"/>
  <!-- 1.35 x 4 x 1.35: a yellow lattice support with a red beacon. -->
  <static id="truss" model="models/junkyard/truss.glb" tags="fades"/>
  <!-- 7 x 0.95 x 0.95: a fallen lattice beam, and low cover. -->
  <static id="truss-span" model="models/junkyard/truss-span.glb" tags="see-through"/>
  <!-- 9.2 x 4.2 x 1.35: two supports and a beam, with a 6.5 m way under it. -->
  <group id="gantry">
    <static type="truss" position="-3.9 0 0"/>
    <static type="truss" position="3.9 0 0" rotation="0 90 0"/>
    <static type="truss-span" position="0 3.05 0" shape="none" tags="fades"/>
  </group>

  <!-- LOOSE THINGS -->
  <!-- 0.7 x 0.96 x 0.7: a red fuel drum with a glowing mark. -->
  <explosive id="barrel" model="models/junkyard/barrel.glb" mass="30" bounce="0.2" health="25" blast="blast-barrel"/>
  <!-- 0.7 x 0.96 x 0.7: a harmless, pale drum, and a blue one. Never tint it red. -->
  <dynamic id="drum" model="models/junkyard/drum.glb" mass="18" bounce="0.2"/>
  <dynamic id="drum-blue" type="drum" tint="#78a8e0"/>
  <!-- 0.92 each way: a wooden crate. -->
  <dynamic id="crate" model="models/junkyard/crate.glb" mass="25" bounce="0.1"/>
  <!-- 1.4 x 0.65 x 0.8: an olive equipment case. -->
  <dynamic id="case" model="models/junkyard/case.glb" mass="35" bounce="0.1"/>
  <!-- 1.35 x 0.15 x 1.2: a pallet. -->
  <dynamic id="pallet" model="models/junkyard/pallet.glb" mass="12" bounce="0.1"/>
  <!-- 1.04 x 0.32 x 1.04: a lorry tyre, lying flat. -->
  <dynamic id="tyre" model="models/junkyard/tyre.glb" mass="20" bounce="0.6"/>

  <!-- LITTER, which nothing collides with -->
  <!-- 3 m across: cogs, plates and nuts. -->
  <static id="litter-metal" model="models/junkyard/litter-metal.glb" shape="none" shadow="false"/>
  <!-- 3 m across: paper, cans and planks. -->
  <static id="litter-rubbish" model="models/junkyard/litter-rubbish.glb" shape="none" shadow="false"/>
  <!-- 3 m across: broken concrete and rods, up to 0.2 m high. -->
  <static id="litter-rubble" model="models/junkyard/litter-rubble.glb" shape="none"/>
  <!-- 2.4 m across: two fallen corrugated sheets. -->
  <static id="litter-sheets" model="models/junkyard/sheets.glb" shape="none" shadow="false"/>
  <!-- 6 x 0.15 x 1: two cables that snake between junction boxes. Repeat it every 6 m. -->
  <static id="cables" model="models/junkyard/cables.glb" shape="none" shadow="false"/>
</types>
