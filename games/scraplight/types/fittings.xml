<?xml version="1.0" encoding="UTF-8"?>
<!-- What parts and robots carry, fire and show. -->
<types version="1">
  <!-- Seen, but neither touched nor shadowing. -->
  <kinematic id="apparition" shape="none" shadow="false"/>

  <kinematic id="eye-cyan" type="apparition" model="models/robots/eye-cyan.glb"/>
  <kinematic id="eye-red" type="apparition" model="models/robots/eye-red.glb"/>
  <kinematic id="eye-amber" type="apparition" model="models/robots/eye-amber.glb"/>
  <kinematic id="eye-violet" type="apparition" model="models/robots/eye-violet.glb"/>
  <kinematic id="eye-green" type="apparition" model="models/robots/eye-green.glb"/>
  <!-- In the dark, its eye is all that shows of something as small as a Mite. -->
  <kinematic id="eye-red-wide" type="eye-red" scale="1.7"/>
  <kinematic id="eye-violet-wide" type="eye-violet" scale="1.7"/>
  <kinematic id="lens" type="apparition" model="models/gear/lens.glb"/>

  <kinematic id="ring-dark" type="apparition" model="models/gear/ring-dark.glb"/>
  <kinematic id="ring-dim" type="apparition" model="models/gear/ring-dim.glb"/>
  <kinematic id="ring-lit" type="apparition" model="models/gear/ring-lit.glb"/>
  <kinematic id="marker-loot" type="apparition" model="models/gear/marker-loot.glb"/>
  <kinematic id="marker-blast" type="apparition" model="models/gear/marker-blast.glb"/>

  <kinematic id="tracer" type="apparition" model="models/gear/tracer.glb"/>
  <kinematic id="tracer-hostile" type="apparition" model="models/gear/tracer-hostile.glb"/>
  <kinematic id="pellet" type="apparition" model="models/gear/pellet.glb"/>
  <kinematic id="shell" type="apparition" model="models/gear/shell.glb">
    <particles type="fx-shell-trail"/>
  </kinematic>
  <kinematic id="beam-rail" type="apparition" model="models/gear/beam-rail.glb" lifetime="0.16"/>
  <kinematic id="beam-arc" type="apparition" model="models/gear/beam-arc.glb" lifetime="0.18"/>
  <kinematic id="beam-sight" type="apparition" model="models/gear/beam-sight.glb" scale="1 1 16"/>
  <kinematic id="beam-repair" type="apparition" model="models/gear/beam-repair.glb" lifetime="0.12"/>

  <group id="spot-beam">
    <light tags="lure" shape="spot" position="0 0 -0.1" rotation="-4 0 0" color="#e4f0ff" intensity="260" range="14"
           inner_angle="8" outer_angle="25"/>
  </group>
  <group id="flood-beam">
    <light tags="lure" shape="spot" position="0 0.1 -0.1" rotation="-8 0 0" color="#fff0d8" intensity="150" range="11"
           inner_angle="25" outer_angle="58"/>
  </group>
  <group id="dazzler-beam">
    <light tags="lure" shape="spot" position="0 0 -0.1" rotation="-4 0 0" color="#c8b4ff" intensity="220" range="12"
           inner_angle="20" outer_angle="40"/>
  </group>
  <group id="search-beam">
    <light shape="spot" position="0 0 -0.1" rotation="-9 0 0" color="#ffe0c8" intensity="900" range="18"
           inner_angle="9" outer_angle="16"/>
  </group>

  <group id="muzzle-light">
    <light position="0 0.35 -0.6" color="#ffc080" intensity="13" range="6" flicker="0.3" flicker_rate="24"/>
  </group>
  <group id="arc-light">
    <light position="0 0.45 -0.7" color="#88c0ff" intensity="18" range="8" flicker="0.3" flicker_rate="24"/>
  </group>
  <group id="flame-light">
    <light position="0 0.5 -2" color="#ff9848" intensity="26" range="8" flicker="0.3" flicker_rate="14"/>
  </group>
  <group id="hover-glow">
    <light shape="spot" position="0 0.22 0" rotation="-90 0 0" color="#60c8ff" intensity="2.5" range="2.5"
           inner_angle="60" outer_angle="84"/>
  </group>
  <group id="reactor-glow">
    <light position="0 0.8 0.35" color="#70ffc8" intensity="0.7" range="3"/>
  </group>
</types>
