<?xml version="1.0" encoding="UTF-8"?>
<!-- What the junkyard's missions share. -->
<types version="1">
  <!-- An unseen wall, which closes the cracks between heaps. Give it a `size`. -->
  <static id="bound" size="4 8 0.6" tags="see-through"/>

  <!-- 8 x 3: what has slid from a heap, for its foot. -->
  <group id="spill">
    <static type="shreds" scale="1.1 1 0.5"/>
    <static type="litter-metal" position="2 0 0.3" rotation="0 80 0"/>
  </group>
  <group id="spill-weeds">
    <static type="shreds" position="-1 0 0" rotation="0 180 0" scale="0.8 1 0.45"/>
    <static type="weeds" position="2 0 0" rotation="0 5 0"/>
  </group>

  <!-- Five crushed cars, by the colour of the top one. -->
  <static id="car-stack-green" type="car-stack">
    <static type="crushed-car" position="0.05 2.24 0.1" rotation="2 -7 2" tint="#98c898" tags="fades"/>
  </static>
  <static id="car-stack-pale" type="car-stack">
    <static type="crushed-car" position="-0.05 2.24 0" rotation="-1 186 -3" tags="fades"/>
  </static>

  <!-- A fire for the top of a heap. Its light ends before it reaches the ground. -->
  <group id="smoulder">
    <particles type="fx-wreck-fire"/>
    <light type="firelight" position="0 1.8 0" intensity="34" range="6"/>
  </group>

  <!-- Scrapped robots, about 2 m across. Nothing collides with them. -->
  <static id="reject-part" shape="none" tint="#c8beb4" damage="1" animation_speed="0"/>
  <group id="reject-trooper">
    <static type="reject-part" model="models/robots/chassis-walker.glb" position="0 -0.22 0" rotation="8 0 -10"/>
    <static type="reject-part" model="models/robots/hull-trooper.glb" position="0.2 0.25 0" rotation="-18 30 -14"/>
  </group>
  <group id="reject-scout">
    <static type="reject-part" model="models/robots/chassis-wheels.glb" position="0 0.45 0" rotation="0 0 165"/>
    <static type="reject-part" model="models/robots/hull-scout.glb" position="0.9 0 0.7" rotation="10 70 20"
            tint="#a89870"/>
  </group>
  <group id="reject-worker">
    <static type="reject-part" model="models/robots/hull-worker.glb" position="0 -0.05 0" rotation="-12 0 14"/>
    <static type="reject-part" model="models/robots/engine-cell.glb" position="-1 0.1 0.8" rotation="0 40 50"/>
  </group>
  <static id="reject-mite" type="reject-part" model="models/robots/chassis-mite.glb" tint="#a86858"/>

  <!-- One whose eye has not quite gone out. -->
  <group id="watcher" type="reject-trooper">
    <kinematic type="eye-cyan" position="0 0.75 -0.4"/>
    <light position="0 1.5 -0.8" color="0.4 1.1 1.6" intensity="2.6" range="4" flicker="0.5" flicker_rate="1.5"/>
  </group>

  <!-- A terminal with the log of its name. -->
  <static id="log-post" type="terminal" tags="usable" script="scripts/campaign/log.lua"/>

  <!-- 3.2 x 1.2 x 2.8: a pile that Mites come out of, on its -Z. Their eyes show while it has any left. -->
  <static id="nest" type="scrap-pile" tags="nest" script="scripts/nest.lua" tint="#c09080">
    <decal type="stain-oil" position="0 0 -1.8"/>
    <group name="eyes">
      <kinematic name="left" type="eye-red" position="-0.6 0.62 -1.05" rotation="0 15 0" scale="0.9"/>
      <kinematic name="front" type="eye-red" position="0.35 0.5 -1.35" rotation="0 -10 0" scale="0.9"/>
      <kinematic name="right" type="eye-red" position="0.9 0.85 -0.6" rotation="0 -35 0" scale="0.9"/>
      <kinematic name="top" type="eye-red" position="-0.1 1.2 -0.4" scale="0.9"/>
      <light name="glow" position="0 0.9 -1.9" color="2.4 0.2 0.1" intensity="1.4" range="3" flicker="0.4"/>
    </group>
  </static>

  <!-- It bites the yard's robots as gladly as the player. It is short-sighted, so it starts no fight by itself. -->
  <robot id="wild-mite" type="mite" team="wild" pace="1.25" toughness="1.3" might="0.9" sight="4 7 11"
         paint="#e8e0c0" outline="0.08 0.02 0.12"
         eye="eye-violet-wide"/>
  <static id="wild-nest" type="nest" tint="#a890c0">
    <group name="eyes">
      <kinematic name="left" model="models/robots/eye-violet.glb"/>
      <kinematic name="front" model="models/robots/eye-violet.glb"/>
      <kinematic name="right" model="models/robots/eye-violet.glb"/>
      <kinematic name="top" model="models/robots/eye-violet.glb"/>
      <light name="glow" color="1.4 0.5 2.4"/>
    </group>
  </static>

  <!-- A violet lamp post that cannot be broken. Three stand back to back in a group with the tag `bait`. -->
  <fixture id="lamp-bait" type="lamp-post" tags="" health="0" tint="#c8a8ff">
    <group name="on"><light name="light" tags="lure" color="1.1 0.55 2" intensity="42" range="11"/></group>
  </fixture>

  <!-- A wreck whose headlamps, on the circuit of that name, draw Mites. It faces -Z. -->
  <fixture id="headlamps" model="models/junkyard/sedan.glb" tint="#e87c68" health="0" circuit="headlamps">
    <group name="on">
      <static type="glow" position="-0.6 0.7 -2.15"/>
      <static type="glow" position="0.6 0.7 -2.15"/>
      <light tags="lure" shape="spot" position="0 0.9 -2.4" rotation="-4 0 0" color="1.3 1 0.55" intensity="220"
             range="14" inner_angle="12" outer_angle="36"/>
    </group>
  </fixture>

  <!-- Plated in front and slow to turn, so that its engine is the way to kill it. -->
  <robot id="shunter" type="gunner" hull="hull-bulwark" chassis="chassis-wheels" utilities="plate" toughness="1.2"
         might="0.8" pace="0.3" paint="#ffd860" eye="eye-amber" drops="scrap-3, scrap-3"/>
</types>
