<?xml version="1.0" encoding="UTF-8"?>
<!-- Fires and the air of a place. All go on until they are removed, and their lights are their owners' to bring. -->
<types version="1">
  <particles id="fx-floor-fire">
    <emitter id="bed" image="textures/blaze.png" columns="5" rows="5" angle="0 360" flat="true" position="0 0.08 0"
             shape_size="0.7 0 0.7" rate="3" lifetime="0.9 1.2" spin="-30 30" softness="0.03" size="1.2 1.4"
             brightness="0 1.7 1.6 0.8"/>
    <emitter id="flames" image="textures/flame.png" columns="6" rows="6" blend="alpha" position="0 0.3 0"
             shape_size="1.1 0.05 1.1" rate="11" lifetime="0.5 0.75" speed="0.2 0.6" spread="15" gravity="-2" drag="0.8"
             wind="0.5" angle="-14 14" softness="0.15" size="0.55 1 1.05 0.9" scale="0.65 1.2"
             brightness="1.6 2.1 1.9 1.2" opacity="0 0.55 0.8 0.7 0"/>
    <emitter id="embers" image="textures/ember.png" softness="0" position="0 0.3 0" shape_size="0.8 0.2 0.8" rate="3"
             lifetime="0.7 1.5" speed="1 2.5" spread="30" gravity="-1.2" drag="1.2" turbulence="0.25"
             turbulence_rate="0.8" stretch="0.04" size="0.05 0.03" color="#ffffff #ffd0a0 #ff7040"
             brightness="9 4 6 2 0"/>
  </particles>

  <particles id="fx-wreck-fire" type="fx-floor-fire">
    <emitter id="bed" flat="false" position="0 0.45 0" shape_size="0.5 0.1 0.5" rate="6" lifetime="0.6 0.8" speed="0.9"
             gravity="-1.5" softness="0.2" size="0.95 1.45"/>
    <emitter id="flames" position="0 0.5 0" shape_size="0.8 0.1 0.8" rate="9" size="0.6 1.1 1.1 0.9"/>
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 1.2 0" shape_size="0.3" rate="2.2" lifetime="1.5 2" speed="1 1.4" spread="12" gravity="-0.9"
             drag="0.9" turbulence="0.12" turbulence_rate="0.25" spin="-30 30" softness="0.4" size="0.8 1.5 2"
             color="#383430 #58585c" opacity="0 0.7 0.5 0.2 0"/>
  </particles>

  <particles id="fx-fire-pool" type="fx-wreck-fire">
    <emitter id="bed" flat="true" position="0 0.1 0" shape_size="2.9 0 2.9" rate="12" lifetime="0.9 1.3" speed="0"
             gravity="0" softness="0.03" size="1.7 2.1" blend="alpha" brightness="1.9 1.7 1.4 0.8"
             opacity="0 0.85 0.85 0.7 0"/>
    <emitter id="flames" position="0 0.35 0" shape_size="3.7 0.05 3.7" rate="28" size="0.7 1.3 1.4 1.2"/>
    <emitter id="embers" shape_size="3.4 0.2 3.4" rate="12"/>
    <emitter id="smoke" shape_size="2.4 0.3 2.4" rate="3" size="1 1.7 2.3" opacity="0 0.35 0.25 0.1 0"/>
  </particles>

  <particles id="fx-campfire" type="fx-wreck-fire">
    <emitter id="bed" position="0 0.3 0" rate="5"/>
    <emitter id="flames" position="0 0.35 0" shape_size="0.75 0.05 0.75" rate="16"/>
    <emitter id="embers" rate="8" lifetime="1 2.2"/>
    <emitter id="smoke" color="#78726c #a0a0a4" opacity="0 0.3 0.22 0.1 0"/>
    <emitter id="coals" position="0 0.08 0" shape_size="0.95 0.04 0.95" rate="16" lifetime="1 2.2" softness="0.02"
             size="0.15" scale="0.5 1.4" color="#ff6a1a" brightness="0 2.5 1.5 3 0"/>
  </particles>

  <!-- Its origin is the barrel's mouth. -->
  <particles id="fx-barrel-fire" type="fx-wreck-fire">
    <emitter id="bed" position="0 0.12 0" shape_size="0.2 0 0.2" size="0.65 0.95"/>
    <emitter id="flames" position="0 0.25 0" shape_size="0.38 0.05 0.38" rate="12" size="0.5 0.85 0.85 0.7"/>
    <emitter id="embers" shape_size="0.4 0.1 0.4" rate="5"/>
    <emitter id="smoke" position="0 0.8 0" rate="1.8" size="0.4 0.9 1.3" opacity="0 0.35 0.25 0.1 0"/>
  </particles>

  <particles id="fx-flare">
    <emitter id="core" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.15 0"
             rate="22" lifetime="0.14" softness="0.03" size="1.25" scale="0.6 1.15" color="#ff6058" brightness="2 7 2"/>
    <emitter id="sparks" image="textures/streak.png" softness="0" position="0 0.1 0" rate="20" lifetime="0.25 0.55"
             speed="1.5 4.5" spread="55" gravity="8" drag="1.5" stretch="0.04" size="0.045 0.03" color="#ffe0d0 #ff3020"
             brightness="10 6 0"/>
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="alpha"
             position="0 0.25 0" rate="3.5" lifetime="1.2 1.7" speed="0.7 1.1" spread="15" gravity="-0.7" drag="1"
             turbulence="0.15" spin="-40 40" size="0.25 0.8 1.25" color="#ff6050 #903434 #403038"
             opacity="0 0.4 0.25 0.1 0"/>
  </particles>

  <particles id="fx-supercharger">
    <emitter id="bolts" image="textures/bolt.png" columns="2" rows="2" animate="false" position="0 0.25 0"
             shape_size="0.8 0.5 0.8" rate="15" lifetime="0.08 0.16" angle="0 360" softness="0.05" size="1.5"
             scale="0.5 1.2" color="#78b0ff" brightness="9 4"/>
    <emitter id="core" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.15 0"
             rate="12" lifetime="0.2" softness="0.05" size="0.9" scale="0.7 1.1" color="#a0d0ff" brightness="1 5 1"/>
    <emitter id="sparks" image="textures/streak.png" softness="0" shape_size="0.4" rate="14" lifetime="0.5 1"
             speed="2 5.5" spread="75" gravity="9.81" drag="0.8" stretch="0.04" size="0.05 0.03"
             color="#d0ecff #70a8ff #ff9050" brightness="10 6 3 0"/>
  </particles>

  <particles id="fx-steam">
    <emitter id="plume" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             rate="6" lifetime="1.2 1.8" speed="2.2 3" spread="9" gravity="-0.9" drag="1.8" turbulence="0.14"
             turbulence_rate="0.3" spin="-40 40" softness="0.3" size="0.3 1.1 1.6 2" color="#f0f4f8" brightness="1.6"
             opacity="0.4 0.5 0.3 0.12 0"/>
  </particles>

  <!-- Dust is lit, so it shows in beams and not in the dark. -->
  <particles id="fx-motes">
    <emitter id="dust" blend="lit" shape="box" position="0 2 0" shape_size="30 3.6 30" rate="16" lifetime="4 7"
             speed="0.1 0.4" spread="180" drag="0.5" wind="0.6" turbulence="0.08" turbulence_rate="0.2" softness="0"
             size="0.075" scale="0.6 1.3" brightness="2.5" opacity="0 0.8 0.8 0.8 0"/>
    <emitter id="ash" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="lit" shape="box" position="0 3.5 0" shape_size="30 3 30" rate="3" lifetime="4 6" gravity="0.5"
             drag="1" turbulence="0.15" turbulence_rate="0.3" softness="0" size="0.1" scale="0.6 1.2" color="#c0bcb8"
             opacity="0 0.8 0.8 0.8 0"/>
  </particles>
</types>
