<?xml version="1.0" encoding="UTF-8"?>
<!-- Lamps, fires and the breaker. Lamps face -Z. Give one a `circuit` for a breaker to switch it.
     "Lit to" is about how far across open ground it makes a robot Lit under the moon.
     It makes one Dim to about twice that. -->
<types version="1">
  <camera id="chase" follow="player" offset="0 18 10.5" field_of_view="42" lead="0.22" max_lead="3.5">
    <!-- Level, on the ground in the middle of the view. -->
    <particles type="fx-motes" position="0 0 -20.8" rotation="60 0 0"/>
  </camera>
  <light id="moon" shape="directional" color="0.62 0.8 1.25" intensity="0.76" range="0" radius="0.012"/>

  <!-- A light sits inside its glass, which therefore casts no shadow. -->
  <static id="glass" model="models/terrain/glass-globe.glb" mount="glass" shape="none" shadow="false"/>
  <static id="glass-panel" type="glass" model="models/terrain/glass-panel.glb"/>
  <static id="glow" model="models/terrain/glow-globe-warm.glb" shape="none" shadow="false"/>
  <!-- It sends nothing upwards, which spares a shadow map and keeps its own bracket from glaring. -->
  <light id="downlight" shape="spot" inner_angle="76" outer_angle="100" radius="0.08"/>

  <!-- 2.4 m high, sodium. Lit to 4 m from its globe, which hangs 1 m ahead. -->
  <fixture id="lamp-post" model="models/terrain/lamp-post.glb" tags="lamp" health="30" radius="0.45"
           break_effects="fx-lamp-break, snd-lamp-break">
    <static type="glass"/>
    <group name="on" mount="glass">
      <static type="glow" model="models/terrain/glow-globe-sodium.glb"/>
      <light name="light" type="downlight" rotation="-90 0 0" color="1.65 0.87 0.3" intensity="66" range="9.5"/>
    </group>
  </fixture>
  <fixture id="lamp-post-failing" type="lamp-post">
    <group name="on"><light name="light" intensity="46" range="8.5" flicker="0.3" flicker_rate="2.5"/></group>
  </fixture>

  <!-- 1.9 m high, caged, warm white. Put its origin at the foot of a wall. Lit to 2 m. -->
  <fixture id="lamp-wall" model="models/terrain/lamp-wall.glb" shape="box" tags="lamp" health="15" radius="0.45"
           break_effects="fx-lamp-break, snd-lamp-break">
    <static type="glass"/>
    <group name="on" mount="glass">
      <static name="glow" type="glow"/>
      <light name="light" type="downlight" rotation="-90 0 0" color="1.25 0.97 0.62" intensity="22" range="6.5"/>
    </group>
  </fixture>
  <fixture id="lamp-wall-red" type="lamp-wall">
    <group name="on">
      <static name="glow" model="models/terrain/glow-globe-red.glb"/>
      <light name="light" color="2.4 0.3 0.16" intensity="14" range="5.5"/>
    </group>
  </fixture>

  <!-- 2.1 m high, on a tripod: a low beam that throws the longest shadows. Lit to 6.5 m. -->
  <fixture id="lamp-work" model="models/terrain/lamp-work.glb" tags="lamp" health="15" radius="0.45"
           break_effects="fx-lamp-break, snd-lamp-break">
    <static type="glass-panel"/>
    <group name="on" mount="glass">
      <static name="glow" type="glow" model="models/terrain/glow-panel-warm.glb"/>
      <light name="light" shape="spot" position="0 0 -0.06" rotation="8 0 0" color="1.2 0.98 0.68" intensity="200"
             range="12" inner_angle="14" outer_angle="46" radius="0.06"/>
    </group>
  </fixture>
  <fixture id="lamp-work-cold" type="lamp-work">
    <group name="on">
      <static name="glow" model="models/terrain/glow-panel-cold.glb"/>
      <light name="light" color="0.7 1.02 1.6"/>
    </group>
  </fixture>

  <!-- 4 m high: a cold floodlight, Lit from 3 to 11 m ahead. A fence or a truss 4 m ahead throws the best shadow. -->
  <fixture id="lamp-mast" model="models/terrain/lamp-mast.glb" tags="lamp" health="60" radius="0.7"
           break_effects="fx-lamp-break, snd-lamp-break">
    <static type="glass-panel" mount="left"/>
    <static type="glass-panel" mount="right"/>
    <group name="on" mount="light">
      <static name="left" type="glow" model="models/terrain/glow-panel-cold.glb" position="-0.38 0 0.094"/>
      <static name="right" type="glow" model="models/terrain/glow-panel-cold.glb" position="0.38 0 0.094"/>
      <light name="light" shape="spot" rotation="7 0 0" color="0.84 1 1.3" intensity="700" range="18" inner_angle="12"
             outer_angle="42" radius="0.04"/>
    </group>
  </fixture>
  <fixture id="lamp-mast-warm" type="lamp-mast">
    <group name="on">
      <static name="left" model="models/terrain/glow-panel-warm.glb"/>
      <static name="right" model="models/terrain/glow-panel-warm.glb"/>
      <light name="light" color="1.35 0.94 0.52"/>
    </group>
  </fixture>

  <!-- 1.75 m high, teal. Lit to 2.8 m. -->
  <fixture id="lamp-tube" model="models/terrain/lamp-tube.glb" tags="lamp" health="15" radius="0.5"
           break_effects="fx-lamp-break, snd-lamp-break">
    <static type="glass" model="models/terrain/glass-tube.glb"/>
    <group name="on" mount="glass">
      <static type="glow" model="models/terrain/glow-tube.glb"/>
      <light name="light" type="downlight" rotation="-90 0 0" color="0.42 1.16 1.15" intensity="32" range="7.5"/>
    </group>
  </fixture>

  <!-- 1.5 m high, red, with two turning beams. Lit to 2 m in them. -->
  <fixture id="lamp-beacon" model="models/terrain/lamp-beacon.glb" tags="lamp" health="20" radius="0.4"
           break_effects="fx-lamp-break, snd-lamp-break">
    <static type="glass"/>
    <group name="on" mount="glass">
      <static type="glow" model="models/terrain/glow-globe-red.glb"/>
      <light name="light" color="2.4 0.22 0.12" intensity="28" range="7" radius="0.06"
             cookie="textures/terrain/sweep.png" cookie_spin="80"/>
    </group>
  </fixture>

  <!-- Fires are on no circuit, and cannot be put out. Their lights do not sway, so their shadows stay cached. -->
  <light id="firelight" color="1.8 0.8 0.25" intensity="24" range="7" flicker="0.3" flicker_rate="7" radius="0.12"/>
  <!-- Lit to 2.4 m. -->
  <static id="fire-barrel" model="models/terrain/fire-barrel.glb">
    <static type="glow" model="models/terrain/glow-embers.glb" position="0 0.72 0"/>
    <light type="firelight" position="0 1.6 0"/>
    <particles type="fx-barrel-fire" position="0 0.8 0"/>
    <sound type="loop-fire" volume="0.4"/>
  </static>
  <!-- Lit to 3.6 m. -->
  <static id="campfire" model="models/terrain/campfire.glb">
    <static type="glow" model="models/terrain/glow-embers.glb" position="0 0.04 0" scale="1.3"/>
    <light type="firelight" position="0 1.45 0" intensity="50" range="10"/>
    <particles type="fx-campfire"/>
    <decal type="stain-ash"/>
    <sound type="loop-fire"/>
  </static>

  <!-- 1.1 x 1.5 x 0.6, facing +Z. Its lamp is green while its circuit is live, and red while it is not. -->
  <fixture id="breaker" model="models/terrain/breaker.glb" tags="usable, breaker" script="scripts/breaker.lua"
           health="0" animation_speed="0">
    <static type="glass" model="models/terrain/glow-globe-red.glb" scale="0.8"/>
    <group name="on" mount="glass">
      <static type="glow" model="models/terrain/glow-globe-green.glb" scale="0.9"/>
      <light position="0 0.1 0.6" color="0.3 1.3 0.4" intensity="1.2" range="3"/>
    </group>
    <static type="floor-plate" position="0 0 1.1" rotation="0 90 0" scale="0.7 1 0.7"/>
  </fixture>
</types>
