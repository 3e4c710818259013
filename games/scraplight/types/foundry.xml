<?xml version="1.0" encoding="UTF-8"?>
<!-- Fires whose light burns, and the Smelter with its hall. Their level lists scripts/foundry/burning.lua. -->
<types version="1">
  <sound id="snd-shutters" files="sounds/shutters.ogg" volume="0.26" near="9" far="26" voices="2" priority="9"/>
  <sound id="snd-blaze" files="sounds/blaze.ogg" volume="0.36" pitch="0.95 1.05" near="9" far="28" voices="2"
         priority="8"/>
  <sound id="snd-quench" files="sounds/quench.ogg" volume="0.34" positional="false" priority="9"/>
  <sound id="snd-scorch" files="sounds/scorch-1.ogg, sounds/scorch-2.ogg" volume="0.26" positional="false" voices="2"
         priority="9"/>

  <!-- What a robot carries while it burns. -->
  <particles id="fx-burning" type="fx-wreck-fire">
    <emitter id="bed" position="0 1.1 0" rate="10" lifetime="0.3 0.45"/>
    <emitter id="flames" position="0 1.2 0" shape_size="1.2 0.2 1.2" rate="26" lifetime="0.3 0.5" speed="2 4"
             size="0.9 1.5 1.5 1" color="#ff7050"/>
    <emitter id="embers" position="0 1 0" rate="30" speed="3 6" spread="70" lifetime="0.3 0.6" size="0.08 0.04"/>
    <emitter id="smoke" position="0 1.5 0" rate="12" lifetime="0.7 1" speed="3 4" spread="30" blend="alpha"
             color="#100c0a #201c1c" opacity="0 0.9 0.7 0.3 0"/>
  </particles>
  <particles id="fx-quench" type="fx-steam">
    <emitter id="plume" blend="alpha" shape_size="2.4 0.4 2.4" burst="14" rate="10" duration="2" lifetime="0.9 1.5"
             speed="5 9" spread="85" min_spread="45" size="1 2.4 3.2" color="#a8d0d8" brightness="0.6"/>
  </particles>

  <!-- A fire's two lights: the dull one shows where the other is about to burn. Each points up, so that its cone spares
       the floor close by, which would otherwise be twenty times as bright as the far floor. -->
  <light id="fire-blaze" tags="burns" shape="spot" color="2.3 0.66 0.09" intensity="5600" range="40" inner_angle="88"
         outer_angle="132" flicker="0.08" flicker_rate="7" radius="0.05" enabled="false"/>
  <light id="fire-glare" type="fire-blaze" tags="" color="2.6 0.07 0.02" intensity="1000" flicker="0"/>

  <!-- 6 x 4.3 x 5.7: a furnace whose doors open on a cycle. It burns what is within 44 degrees of its +Z, so face it
       to a wall within 18 m. Shelter must be 2 m high. See the script for its tags. -->
  <static id="kiln" model="models/factory/furnace.glb" tags="fades"
          script="scripts/foundry/fire.lua, scripts/foundry/kiln.lua">
    <static name="doors" model="models/bosses/kiln-porch.glb" animation_speed="0"/>
    <light name="glare" type="fire-glare" tags="lure" position="0 2.35 2.15" rotation="90 0 0" intensity="900"/>
    <light name="blaze" type="fire-blaze" position="0 2.35 2.15" rotation="90 0 0" intensity="5000"/>
    <light type="melt-light" position="0 5 0.4" intensity="12" range="6"/>
    <particles type="fx-melt" position="0 4 -0.7"/>
    <sound type="loop-fire"/>
  </static>

  <!-- THE SMELTER is a hearth, and a robot that turns round its foot. Only its shutters stop its light. -->
  <group id="smelter-hearth" script="scripts/foundry/fire.lua">
    <static name="crown" model="models/bosses/smelter-crown.glb" shape="none" shadow="false"/>
    <static name="doors" model="models/bosses/smelter-shutters.glb" shape="none" animation_speed="0"/>
    <static shape="cylinder" size="5.4 2.4 5.4" position="0 1.2 0" tags="see-through"/>
    <light name="glare" type="fire-glare" position="0 2.9 0" rotation="90 0 0"/>
    <light name="blaze" type="fire-blaze" position="0 2.9 0" rotation="90 0 0"/>
    <group name="embers">
      <light type="melt-light" position="0 7.5 1" color="1.7 0.85 0.4" intensity="62" range="15"/>
      <particles type="fx-melt" position="0 4.3 0"/>
      <sound type="loop-fire" pitch="0.6 0.6" near="8" far="30"/>
    </group>
  </group>
  <!-- Nothing harms its hull. Each weapon has a size of slot to itself, and so keeps its place in a refit. -->
  <hull id="smelter-hull" tags="immune" model="models/bosses/smelter-hull.glb" shadow="false" radius="2.8"
        health="1000000" armour="1" chassis_slot="false" engine_slots="0" weapon_slots="S, M, L" utility_slots="3"
        supply="100" cooling="100" turn_speed="24" hit_effects="fx-hit-armour, snd-hit-armour"/>
  <utility id="smelter-vent" type="utility" model="models/bosses/smelter-vent.glb" shadow="false" mass="40" health="640"
           cover="48" passes="0" marker="" scale="1.25 1 1.25" node="top" running="vent-glow"
           failing="fx-hurt-smoke"
           loss_effects="fx-explosion-reactor, snd-explosion, scrap-3, scrap-3, scrap-3, scrap-3"/>
  <group id="vent-glow"><light position="0 1.1 0" color="0.1 1.3 1.7" intensity="14" range="6"/></group>
  <weapon id="smelter-slinger" type="mortar" tags="" model="models/bosses/smelter-slinger.glb" shadow="false" slot="S"
          health="420" cover="24" passes="0" marker="" range="4 22" warning="0.9" blast="blast-slag" flash=""
          loss_effects="fx-explosion, snd-explosion"/>
  <weapon id="smelter-slinger-left" type="smelter-slinger" slot="L"/>
  <weapon id="smelter-lance" type="furnace-lance" tags="" scale="2" shadow="false" health="520" cover="24" passes="0"
          marker="" power="5" range="0 16" warning="0.9" charging="fx-charge, snd-warning, beam-sight" flash=""
          loss_effects="fx-explosion, snd-explosion"/>
  <blast id="blast-slag" power="26" radius="2" harm="blast" shove="160" shake="0.2" delay="1.6"
         effects="fx-explosion, snd-explosion, mark-scorch, floor-fire">
    <kinematic type="marker-blast" scale="2 1 2"/>
    <sound type="snd-shell-fall"/>
  </blast>
  <robot id="smelter" script="scripts/foundry/smelter.lua" tags="fireproof" hull="smelter-hull"
         weapons="smelter-slinger, smelter-lance, smelter-slinger-left" lit_damage="1" stray="3" search="0" sight="30"
         attackers="1000" outline="0.03 0.01 0.004" outline_by_light="1"/>

  <!-- Four ladles on a round rail. Send it `turn` with degrees a second, anticlockwise. -->
  <kinematic id="carousel-ladle" type="ladle-hanging" script="" scale="0.85 1 0.85"/>
  <group id="carousel-inner" script="scripts/foundry/carousel.lua">
    <kinematic type="carousel-ladle" position="0 0 6.2"/>
    <kinematic type="carousel-ladle" position="6.2 0 0" rotation="0 90 0"/>
    <kinematic type="carousel-ladle" position="0 0 -6.2" rotation="0 180 0"/>
    <kinematic type="carousel-ladle" position="-6.2 0 0" rotation="0 270 0"/>
  </group>
  <group id="carousel-outer" script="scripts/foundry/carousel.lua, scripts/foundry/hoist.lua">
    <kinematic type="apparition" model="models/bosses/smelter-rail-outer.glb"/>
    <kinematic type="carousel-ladle" position="0 0 11.2"/>
    <kinematic type="carousel-ladle" position="11.2 0 0" rotation="0 90 0"/>
    <kinematic type="carousel-ladle" position="0 0 -11.2" rotation="0 180 0"/>
    <kinematic type="carousel-ladle" position="-11.2 0 0" rotation="0 270 0"/>
  </group>
  <static id="carousel-rail" model="models/bosses/smelter-rail-inner.glb" shape="none" shadow="false"/>
  <!-- Where a ladle is about to come down. -->
  <blast id="blast-ladle" power="40" radius="2.2" harm="crush" shove="700" shake="0.2" delay="2.4"
         effects="fx-dust, snd-ram">
    <kinematic type="marker-blast" scale="2.2 1 2.2"/>
  </blast>

  <!-- A pillar that can sink into the floor. -->
  <kinematic id="pillar-sinking" model="models/factory/pillar.glb" obstacle="true" tags="fades"
             script="scripts/foundry/hoist.lua"/>
  <!-- 2.1 x 1.25 x 1.3. Once it is sent `prime`, it can be used. -->
  <static id="coolant-valve" model="models/bosses/smelter-valve.glb" animation_speed="0"
          script="scripts/foundry/valve.lua">
    <light name="ready" position="0 2.2 0" color="0.2 1.2 1.5" intensity="12" range="5" enabled="false"/>
  </static>

  <!-- The reward: a steady ray that goes through armour and ranks, and whose glare makes them Lit. -->
  <weapon id="furnace-lance" type="weapon" tags="stock, reward" model="models/bosses/furnace-lance.glb" slot="M"
          mass="16" drain="10" heat="34" power="9" rate="12" range="0 12" pierces="true" harm="fire" recoil="0.015"
          kick="0.015" noise="10" shot="beam-lance" flash="lance-light" fire_effects="snd-flame"
          impact_effects="fx-hit-part" scenery_effects="fx-hit-scenery"/>
  <kinematic id="beam-lance" type="apparition" model="models/bosses/beam-lance.glb" lifetime="0.09"/>
  <group id="lance-light">
    <light shape="spot" position="0 0.3 0" color="1.9 0.8 0.2" intensity="900" range="16" inner_angle="7"
           outer_angle="16"/>
  </group>
</types>
