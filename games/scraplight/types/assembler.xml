<?xml version="1.0" encoding="UTF-8"?>
<!-- The Assembler, its hall and its copies of the player. See scripts/assembler. -->
<types version="1">
  <!-- Its reward needs no engine, and is never Dark. -->
  <hull id="hull-prototype" type="stock-hull" tags="stock, reward" model="models/bosses/hull-prototype.glb"
        radius="0.72" health="210" armour="1" mass="30" weapon_slots="S, S, M, M" engine_slots="0" utility_slots="1"
        lamp_slots="1" supply="34" cooling="26" shows="dim" running="reactor-glow"/>

  <!-- THE MACHINE: 7.6 m across, and its hands reach to 9.5 m from its middle. -->
  <kinematic id="assembler-piece" shape="none"/>
  <kinematic id="assembler-link" type="assembler-piece" tags="fades"/>
  <group id="assembler-petal">
    <kinematic type="assembler-piece" tags="petal" model="models/bosses/assembler-petal.glb" position="0 0.85 -1.78"/>
  </group>
  <group id="assembler-arm" tags="assembler-arm" script="scripts/assembler/arm.lua">
    <kinematic name="upper" type="assembler-link" model="models/bosses/assembler-upper-arm.glb" position="0 1.95 -2.6"/>
    <kinematic name="fore" type="assembler-link" model="models/bosses/assembler-forearm.glb" position="0 1.95 -6.3">
      <group name="stump" position="0 0 -3.7" enabled="false">
        <particles type="fx-hurt-sparks"/>
        <light position="0 0.9 0" color="#90c0ff" intensity="5" range="5" flicker="0.6" flicker_rate="2.8"/>
      </group>
    </kinematic>
  </group>
  <!-- It runs along -Z, from 3.5 to 11.5 m out. -->
  <group id="assembler-belt" tags="assembler-belt" script="scripts/assembler/belt.lua">
    <static model="models/factory/conveyor.glb" shape="none" shadow="false" position="0 0 -5.5" rotation="0 90 0"/>
    <static model="models/factory/conveyor.glb" shape="none" shadow="false" position="0 0 -9.5" rotation="0 90 0"/>
    <static name="near" model="models/factory/belt.glb" shape="none" shadow="false" position="0 0 -5.5"
            rotation="0 90 0"/>
    <static name="far" model="models/factory/belt.glb" shape="none" shadow="false" position="0 0 -9.5"
            rotation="0 90 0"/>
    <static type="conveyor-end" position="0 0 -3.8" rotation="0 90 0"/>
    <static type="conveyor-end" position="0 0 -11.5" rotation="0 90 0"/>
  </group>
  <!-- The first two arms work at the first belt, and so on. -->
  <group id="assembler" script="scripts/assembler/bud.lua">
    <static name="hub" model="models/bosses/assembler-hub.glb" shape="none"/>
    <kinematic obstacle="true" tags="see-through" shape="cylinder" size="7 1.6 7" position="0 0.8 0"/>
    <kinematic name="shell" shape="cylinder" size="4.4 3 4.4" position="0 1.5 0"/>
    <group type="assembler-arm" rotation="0 60 0"/>
    <group type="assembler-arm" rotation="0 120 0"/>
    <group type="assembler-arm" rotation="0 180 0"/>
    <group type="assembler-arm" rotation="0 240 0"/>
    <group type="assembler-arm" rotation="0 300 0"/>
    <group type="assembler-arm"/>
    <group type="assembler-belt" rotation="0 90 0"/>
    <group type="assembler-belt" rotation="0 210 0"/>
    <group type="assembler-belt" rotation="0 330 0"/>
    <group type="assembler-petal" rotation="0 30 0"/>
    <group type="assembler-petal" rotation="0 90 0"/>
    <group type="assembler-petal" rotation="0 150 0"/>
    <group type="assembler-petal" rotation="0 210 0"/>
    <group type="assembler-petal" rotation="0 270 0"/>
    <group type="assembler-petal" rotation="0 330 0"/>
  </group>

  <!-- HANDS float on a chassis that has no model: the arm. -->
  <hull id="assembler-wrist" type="hull" model="models/bosses/assembler-hand.glb" radius="0.95" lift="0.75" health="620"
        armour="2" mass="260" weapon_slots="M, M, L" engine_slots="0" supply="60" cooling="60" turn_speed="240"/>
  <chassis id="assembler-reach" load="400" mass="200" health="100000" speed="6.5" acceleration="16" bob="0.12"/>
  <weapon id="assembler-saw" type="weapon" model="models/bosses/assembler-saw.glb" node="" slot="L" mass="20" cover="0"
          marker="" attack="cone" harm="crush" power="24" rate="5" range="0 1.9" spread="180" shove="160" recoil="0"
          warning="0.8" charging="saw-warning" fire_effects="fx-cutter, fx-hit-part, snd-saw"/>
  <group id="saw-warning">
    <kinematic type="marker-blast" position="0 -0.5 0" scale="2.1 1 2.1"/>
    <sound type="snd-warning"/>
  </group>
  <robot id="hand-riveter" type="enemy" script="scripts/brains/hand.lua" hull="assembler-wrist"
         chassis="assembler-reach" engines="" weapons="rivet, rivet" toughness="1" might="0.75" pace="1"
         shot_speed="0.5" view="180" sight="9 14 18" paint="#ffb050" outline="0.05 0.03 0.02"
         drops="scrap-3, scrap-3, scrap-3" death_effects="fx-explosion, snd-explosion, mark-scorch, wreck-fire"/>
  <robot id="hand-torch" type="hand-riveter" weapons="flamer"/>
  <robot id="hand-saw" type="hand-riveter" weapons="assembler-saw"/>
  <robot id="hand-free" type="hand-riveter" team="player" weapons="" eye="eye-cyan" outline="0.02 0.09 0.11"/>

  <!-- THE CORE is in play only while the bud is open. -->
  <hull id="assembler-heart" type="hull" model="models/bosses/assembler-core.glb" radius="2.1" lift="0.5" health="4500"
        armour="2" mass="900" weapon_slots="S" engine_slots="0" chassis_slot="false" supply="60" cooling="60"
        turn_speed="90" running="heart-glow"/>
  <group id="heart-glow">
    <light position="0 3 0" color="2.2 0.5 0.14" intensity="26" range="9" flicker="0.15" flicker_rate="3"/>
  </group>
  <weapon id="assembler-burst" mass="1" power="30" rate="1.4" count="20" spread="180" range="0 18" speed="18" recoil="0"
          shove="40" warning="0.9" shot="ember-shot" charging="burst-warning" fire_effects="snd-mortar"
          scenery_effects="fx-hit-scenery"/>
  <kinematic id="ember-shot" type="tracer-hostile" scale="2 2 0.8"/>
  <group id="burst-warning">
    <kinematic type="marker-blast" position="0 -0.48 0" scale="4.4 1 4.4"/>
    <particles type="fx-charge" position="0 1.8 0"/>
    <sound type="snd-reactor-alarm"/>
  </group>
  <robot id="assembler-core" type="enemy" script="scripts/brains/core.lua" hull="assembler-heart" chassis="" engines=""
         weapons="assembler-burst" toughness="1" might="1" lit_damage="1" stray="11" view="180" sight="24 24 24"
         paint="#ffffff" eye="" drops="" death_effects="fx-explosion-reactor, snd-explosion, wreck-fire"/>

  <!-- The roof's hoists drop rejected stock on the player. -->
  <blast id="blast-reject" type="blast-shell" power="60" delay="1.4"
         effects="fx-dust, fx-death, snd-ram, mark-scorch, scrap-3"/>
  <dynamic id="reject" model="models/robots/hull-worker.glb" mass="45" bounce="0.2" damage="1" tint="#a07858"
           lifetime="4"/>

  <!-- A COPY is refitted with the player's parts, and its might and toughness are set to suit them. -->
  <robot id="copy" type="enemy" script="scripts/brains/copy.lua" weapons="rivet" pace="0.8" shot_speed="0.52" view="180"
         paint="#ffffff" outline="0.2 0.025 0.02" outline_by_light="0.3 0.8 0.7" drops="scrap-3, scrap-2"
         death_effects="fx-death, snd-kill, mark-scorch, wreck-fire"/>
  <!-- With no brain: to be measured, or to walk off a belt in the last scene. -->
  <robot id="blank" type="copy" script="" team="player" paint="#58c8c0" eye="eye-cyan" outline="0.02 0.09 0.11"
         pace="0.4"/>
  <group id="ram-warning" lifetime="0.7">
    <kinematic type="marker-blast" scale="1.6 1 1.6"/>
    <sound type="snd-warning"/>
  </group>

  <sound id="snd-saw" type="snd-cutter" pitch="0.6 0.7"/>
  <sound id="snd-bank" type="snd-breaker" pitch="0.45 0.55" positional="false"/>
  <sound id="snd-bud" type="snd-door" pitch="0.6" positional="false"/>
  <sound id="snd-run-down" type="snd-offline" pitch="0.3" positional="false"/>

  <!-- SCENERY -->
  <!-- 38 across, and 16 x 16. -->
  <static id="assembly-hall-floor" model="models/bosses/assembler-hall.glb" shape="none" shadow="false"/>
  <static id="assembly-line-floor" model="models/bosses/assembler-line.glb" shape="none" shadow="false"/>
  <!-- It hangs out of sight, 7 m up. Lit to 6 m. -->
  <fixture id="roof-lamp" shape="none" health="0">
    <group name="on">
      <light name="light" shape="spot" position="0 7 0" rotation="-90 0 0" color="0.66 1.1 1.1" intensity="200"
             range="15" inner_angle="25" outer_angle="56" radius="0.1"/>
    </group>
  </fixture>
  <!-- Robots that have no core yet, and one that has been thrown away. -->
  <static id="unfinished" model="models/robots/chassis-walker.glb" animation_speed="0" shape="box">
    <static name="hull" model="models/robots/hull-trooper.glb" mount="hull" shape="none"/>
  </static>
  <static id="unfinished-scout" type="unfinished" model="models/robots/chassis-wheels.glb">
    <static name="hull" model="models/robots/hull-scout.glb"/>
  </static>
  <static id="unfinished-siege" type="unfinished" model="models/robots/chassis-tracks.glb">
    <static name="hull" model="models/robots/hull-siege.glb"/>
  </static>
  <static id="discarded" type="unfinished" tags="discarded" tint="#a08068" damage="1">
    <static name="hull" tint="#c89068" damage="1" rotation="-8 20 6"/>
  </static>
  <static id="discarded-worker" type="discarded" model="models/robots/chassis-tracks.glb">
    <static name="hull" model="models/robots/hull-worker.glb" rotation="-5 -25 -4"/>
  </static>
  <kinematic id="stock-in-hand" tags="stock-in-hand" model="models/robots/chassis-walker.glb" animation_speed="0"
             shape="none">
    <kinematic name="hull" model="models/robots/hull-trooper.glb" mount="hull" shape="none" rotation="0 180 0"/>
  </kinematic>
  <static id="furnace-belt" model="models/factory/conveyor.glb" shape="none" shadow="false">
    <static tags="furnace-belt" model="models/factory/belt.glb" shape="none" shadow="false" animation_speed="0"/>
  </static>
  <group id="waking-eye">
    <kinematic type="eye-cyan" scale="1.5"/>
    <light position="0 0.7 -0.6" color="0.3 1 1.4" intensity="5" range="5"/>
  </group>
  <!-- 8 x 2: four of them, on parade. -->
  <group id="parade">
    <static type="unfinished" position="-3 0 0" rotation="0 180 0"/>
    <static type="unfinished" position="-1 0 0" rotation="0 180 0"/>
    <static type="unfinished-scout" position="1 0 0" rotation="0 180 0"/>
    <static type="unfinished" position="3 0 0" rotation="0 180 0"/>
  </group>
  <!-- It puts bare hulls on a belt of 32 m. -->
  <group id="hull-feeder" script="scripts/assembler/feeder.lua"/>
  <dynamic id="bare-hull" model="models/robots/hull-trooper.glb" mass="35" bounce="0.1" lifetime="15.5"/>
  <!-- The scanner's bars of light, which sweep the floor. -->
  <light id="scanner-beam" shape="spot" color="0.3 1.4 0.7" intensity="520" range="13" inner_angle="30"
         outer_angle="48" cookie="textures/fan.png" cookie_spin="50"/>
  <!-- Its name is the ending that it brings. The mission makes it usable. -->
  <static id="last-console" type="console" script="scripts/assembler/console.lua"/>
</types>
