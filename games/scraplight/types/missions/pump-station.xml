<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 3's test bench, its cores, and its four banks of lamps. -->
<types version="1">
  <hull id="hull-reader" type="hull" model="models/factory/jig.glb" radius="0.85" health="5500" armour="4" mass="90"
        engine_slots="0" chassis_slot="false" turn_speed="1"/>
  <!-- It counts as Dark in any light, so enemies turn on it only from close by, and Lobbers leave it alone. -->
  <robot id="reader" team="player" script="scripts/pump-station/reader.lua" hull="hull-reader" lit_damage="1" sight="0"
         lux="100000 100000" search="0" paint="#88b0a8"
         death_effects="fx-explosion, snd-explosion, mark-blast, wreck-fire"/>

  <!-- A core that still glows, to lay on a scrapped robot. -->
  <group id="loose-core" tags="usable" enabled="false">
    <static model="models/robots/engine-reactor.glb" position="0 0.6 0" rotation="20 30 10" shape="none"/>
    <light position="0 1.7 0.4" color="0.4 1.1 1.6" intensity="9" range="5" flicker="0.4" flicker_rate="1.5"/>
  </group>

  <!-- It turns while enemies are due down its lane. -->
  <fixture id="lane-alarm" type="lamp-beacon" tags="" health="0">
    <group name="on"><light name="light" intensity="16" range="6" cookie_spin="170"/></group>
  </fixture>

  <!-- A bank has masts, posts, and studs that lead from its breaker down its ramp. None of them can be broken. -->
  <fixture id="bank-mast" type="lamp-mast" tags="" health="0">
    <group name="on">
      <static name="left" model="models/terrain/glass-panel.glb" scale="1.1"/>
      <static name="right" model="models/terrain/glass-panel.glb" scale="1.1"/>
      <light name="light" tags="bank-light" intensity="640" outer_angle="46"/>
    </group>
  </fixture>
  <fixture id="bank-post" model="models/terrain/lamp-post.glb" health="0">
    <static type="glass"/>
    <group name="on" mount="glass">
      <static name="globe" type="glow" model="models/terrain/glass-globe.glb" scale="1.3"/>
      <light name="light" type="downlight" tags="bank-light" rotation="-90 0 0" intensity="60" range="9"/>
    </group>
  </fixture>
  <fixture id="bank-stud" model="models/terrain/glass-globe.glb" shape="none" shadow="false" health="0">
    <static name="on" type="glow" model="models/terrain/glass-globe.glb" scale="1.15"/>
  </fixture>

  <!-- The green bank. -->
  <fixture id="pipes-mast" type="bank-mast" circuit="pipes" tint="#80e080">
    <group name="on">
      <static name="left" glow="0.5 3 0.5"/>
      <static name="right" glow="0.5 3 0.5"/>
      <light name="light" color="0.42 1.25 0.4"/>
    </group>
  </fixture>
  <fixture id="pipes-post" type="bank-post" circuit="pipes" tint="#80e080">
    <group name="on"><static name="globe" glow="0.5 3 0.5"/><light name="light" color="0.42 1.25 0.4"/></group>
  </fixture>
  <fixture id="pipes-stud" type="bank-stud" circuit="pipes"><static name="on" glow="0.5 3 0.5"/></fixture>

  <!-- The amber bank. -->
  <fixture id="causeway-mast" type="bank-mast" circuit="causeway" tint="#ffc050">
    <group name="on">
      <static name="left" glow="3.6 1.7 0.25"/>
      <static name="right" glow="3.6 1.7 0.25"/>
      <light name="light" color="1.6 0.9 0.26"/>
    </group>
  </fixture>
  <fixture id="causeway-post" type="bank-post" circuit="causeway" tint="#ffc050">
    <group name="on"><static name="globe" glow="3.6 1.7 0.25"/><light name="light" color="1.6 0.9 0.26"/></group>
  </fixture>
  <fixture id="causeway-stud" type="bank-stud" circuit="causeway"><static name="on" glow="3.6 1.7 0.25"/></fixture>

  <!-- The blue bank. -->
  <fixture id="field-mast" type="bank-mast" circuit="field" tint="#80b0ff">
    <group name="on">
      <static name="left" glow="0.6 1.6 5"/>
      <static name="right" glow="0.6 1.6 5"/>
      <light name="light" color="0.5 0.98 2.3"/>
    </group>
  </fixture>
  <fixture id="field-post" type="bank-post" circuit="field" tint="#80b0ff">
    <group name="on"><static name="globe" glow="0.6 1.6 5"/><light name="light" color="0.5 0.98 2.3"/></group>
  </fixture>
  <fixture id="field-stud" type="bank-stud" circuit="field"><static name="on" glow="0.6 1.6 5"/></fixture>

  <!-- The pink bank. -->
  <fixture id="culvert-mast" type="bank-mast" circuit="culvert" tint="#ff88c0">
    <group name="on">
      <static name="left" glow="4.2 0.7 2"/>
      <static name="right" glow="4.2 0.7 2"/>
      <light name="light" color="2.1 0.62 1.2"/>
    </group>
  </fixture>
  <fixture id="culvert-post" type="bank-post" circuit="culvert" tint="#ff88c0">
    <group name="on"><static name="globe" glow="4.2 0.7 2"/><light name="light" color="2.1 0.62 1.2"/></group>
  </fixture>
  <fixture id="culvert-stud" type="bank-stud" circuit="culvert"><static name="on" glow="4.2 0.7 2"/></fixture>

  <!-- 16 m of pipeline. -->
  <group id="pipeline-16">
    <static type="pipeline" position="-6 0 0"/>
    <static type="pipeline" position="-2 0 0" rotation="0 -180 0"/>
    <static type="pipeline" position="2 0 0"/>
    <static type="pipeline" position="6 0 0" rotation="0 -180 0"/>
  </group>
  <!-- About 6 m across: scrapped robots, which nothing collides with. -->
  <group id="reject-drift">
    <group type="reject-trooper" position="-1.6 0 -1" rotation="0 40 0"/>
    <group type="reject-worker" position="1.6 0 -0.6" rotation="0 -110 0"/>
    <group type="reject-scout" position="-0.4 0 1.6" rotation="0 160 0"/>
    <static type="litter-metal" position="1.6 0 1.6"/>
  </group>
</types>
