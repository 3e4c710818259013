<?xml version="1.0" encoding="UTF-8"?>
<!-- The Crane, what it drops, and the magnet that is won from it. Its level needs objects tagged `car-stock`. -->
<types version="1">
  <robot id="crane" script="scripts/crane/brain.lua" hull="hull-crane-shielded" chassis="chassis-crane"
         weapons="crane-gun, crane-gun" utilities="crane-winch"
         lamps="crane-searchlight, crane-searchlight, crane-searchlight, crane-searchlight" sight="5 5 7" search="8"
         stray="1" attackers="8" lit_damage="1.25" paint="#ffc040" outline="0.07 0.035 0.008" outline_by_light="1 1 1"
         drops="scrap-3, scrap-3, scrap-3, scrap-3, scrap-3, scrap-3"
         death_effects="fx-explosion-reactor, fx-explosion, snd-explosion, mark-blast, wreck-fire"/>

  <hull id="hull-crane" type="hull" model="models/bosses/crane-hull.glb" scale="3" radius="2.5" health="6000" armour="2"
        mass="3000" weapon_slots="L, L" engine_slots="0" utility_slots="1" lamp_slots="4" supply="100" cooling="100"
        turn_speed="170" running="loop-crane"/>
  <!-- While a feeder stands, only its parts can be harmed. -->
  <hull id="hull-crane-shielded" type="hull-crane" tags="immune" health="1000000"
        hit_effects="fx-hit-arc, snd-hit-armour" running="loop-crane, crane-shield"/>
  <group id="crane-shield">
    <kinematic type="ring-dark" position="0 -0.6 0" scale="3.6 1 3.6"/>
    <kinematic type="ring-dark" position="0 0.6 0" rotation="0 9 0" scale="3.4 1 3.4"/>
    <kinematic type="ring-dark" position="0 1.8 0" scale="2.7 1 2.7"/>
  </group>
  <chassis id="chassis-crane" model="models/robots/chassis-tracks.glb" scale="3.3 2.2 3.3" health="1000000" mass="6000"
           load="100000" speed="2.3" acceleration="4" turn_speed="50" stride="7.9" moving="loop-tracks"
           rolling_resistance="2"/>
  <weapon id="crane-gun" type="weapon" model="models/bosses/crane-gun.glb" scale="3" slot="L" mass="60" health="520"
          cover="30" passes="0.6" marker="" power="14" rate="6" range="0 17" spread="6" speed="24" shove="30"
          recoil="0.25" warning="0.7" shot="tracer-hostile" flash="muzzle-light"
          charging="fx-charge, snd-warning, beam-sight" fire_effects="fx-muzzle-scatter, snd-crane-gun"
          scenery_effects="fx-hit-scenery, snd-hit-scenery" loss_effects="fx-death, snd-kill, scrap-2"/>
  <utility id="crane-winch" type="utility" model="models/bosses/crane-winch.glb" scale="3" mass="80" health="420"
           cover="22" passes="0.6" marker="" loss_effects="fx-death, snd-kill, scrap-2"/>
  <lamp id="crane-searchlight" type="lamp" model="models/bosses/crane-searchlight.glb" scale="3" mass="25" health="240"
        cover="22" passes="0.6" marker="" running="crane-beam" hurt="fx-hurt-sparks"
        loss_effects="fx-lamp-break, fx-part-off, snd-lamp-break, scrap-2"/>
  <group id="crane-beam">
    <kinematic type="lens" scale="4 4 2"/>
    <light name="beam" tags="searchlight" shape="spot" position="0 0 -0.3" color="0.86 1 1.25" intensity="3000"
           range="24" inner_angle="10" outer_angle="15"/>
  </group>

  <kinematic id="crane-boom" model="models/bosses/crane-boom.glb" scale="3" shape="none" tint="#ffc040"
             glow="0.07 0.035 0.008" script="scripts/crane/boom.lua">
    <kinematic name="trolley" model="models/bosses/crane-trolley.glb" scale="3" shape="none">
      <kinematic name="cable" type="apparition" model="models/bosses/crane-cable.glb"/>
    </kinematic>
    <kinematic name="magnet" model="models/bosses/crane-magnet.glb" scale="3" shape="none"/>
    <group name="lights">
      <light shape="spot" position="0 3.6 -0.8" rotation="-90 0 0" color="1.5 0.9 0.4" intensity="130" range="12"
             inner_angle="22" outer_angle="38"/>
    </group>
  </kinematic>
  <!-- Its script gives it the model of one of the yard's cars. -->
  <kinematic id="crane-load" shape="none" tags="fades" glow="0.06 0.04 0.03" script="scripts/crane/cars.lua"/>
  <kinematic id="crane-car" tags="dropped-car" obstacle="true" damage="1"/>
  <dynamic id="crane-boom-piece" model="models/junkyard/truss-span.glb" scale="0.55 1 1" shape="box" mass="80"
           tags="see-through"/>
  <dynamic id="crane-tyre" type="tyre" lifetime="1">
    <particles type="fx-shell-trail"/>
  </dynamic>
  <static id="crane-anchor" model="models/bosses/crane-anchor.glb" scale="3" shape="none" tint="#ffc040" tags="anchor"/>
  <dynamic id="crane-anchor-torn" model="models/bosses/crane-anchor.glb" scale="3" tint="#806020" damage="1" mass="60"
           lifetime="12"/>

  <!-- Give each its own circuit. -->
  <fixture id="crane-feeder" model="models/junkyard/supercharger.glb" tags="feeder, fades" health="950" radius="1.4"
           script="scripts/crane/feeder.lua"
           break_effects="fx-explosion-reactor, snd-explosion, mark-blast, wreck-fire, scrap-3">
    <group name="on" mount="top">
      <light position="0 0.6 0" color="#80c0ff" intensity="28" range="8" flicker="0.35"/>
      <particles type="fx-supercharger"/>
      <sound type="loop-hum"/>
    </group>
  </fixture>

  <blast id="blast-car" power="52" radius="2.9" shove="500" shake="0.7" delay="1.3"
         effects="fx-car-landing, fx-part-off, snd-car-landing, mark-oil">
    <kinematic type="marker-blast" scale="2.9 1 2.9"/>
    <light shape="spot" position="0 2.4 0" rotation="-90 0 0" color="#ff3020" intensity="22" range="5" inner_angle="42"
           outer_angle="52" lifetime="1.3" fade="0.3 0.6 1"/>
    <sound type="snd-crane-drop"/>
  </blast>
  <blast id="blast-tyre" power="26" radius="1.6" shove="200" shake="0.15" delay="1"
         effects="fx-death-small, snd-kill-small, floor-fire">
    <kinematic type="marker-blast" scale="1.6 1 1.6"/>
  </blast>
  <blast id="blast-crane-steam" power="36" radius="4.4" shove="700" shake="0.3" delay="1.1"
         effects="fx-crane-steam, snd-overheat">
    <kinematic type="marker-blast" scale="4.4 1 4.4"/>
    <sound type="snd-reactor-alarm"/>
  </blast>

  <particles id="fx-car-landing" type="fx-dust">
    <emitter id="dust" shape_size="2.4 0 2.4" burst="14" lifetime="0.6 1" speed="8 13" size="1.4 2.6 3.2"/>
    <emitter id="grit" burst="22" shape_size="2 0 2" lifetime="0.5 0.8" speed="5 10" size="0.22"/>
  </particles>
  <particles id="fx-crane-steam" type="fx-car-landing">
    <emitter id="dust" position="0 0.8 0" burst="20" speed="14 19" color="#ffffff"/>
  </particles>

  <sound id="snd-crane-horn" type="snd-wave" pitch="0.62 0.62"/>
  <sound id="snd-crane-drop" type="snd-shell-fall" volume="0.3" pitch="0.72 0.76"/>
  <sound id="snd-crane-grab" type="snd-breaker" pitch="0.55 0.62" near="12" far="60"/>
  <sound id="snd-crane-gun" type="snd-rivet" pitch="0.6 0.68" near="12" far="60"/>
  <sound id="snd-car-landing" type="snd-kill" volume="0.6" pitch="0.55 0.66" near="12" far="70" priority="8"/>
  <sound id="loop-crane" type="loop-diesel" volume="0.22" pitch="0.6 0.6" near="10" far="45"/>

  <!-- The reward. -->
  <utility id="crane-magnet" type="utility" tags="stock, reward" model="models/bosses/crane-magnet.glb" scale="0.6"
           mass="10" drain="1" pull="2" throws="thrown-magnet" range="11" cooldown="11"/>
  <dynamic id="thrown-magnet" model="models/bosses/crane-magnet.glb" scale="1.2" mass="40" bounce="0" friction="2"
           rolling_resistance="2" lifetime="3.7" script="scripts/crane/magnet.lua"/>
  <group id="magnet-field">
    <kinematic type="ring-dark" scale="6.5 1 6.5"/>
    <particles type="fx-supercharger" position="0 0.5 0"/>
    <light position="0 1.8 0" color="#80c0ff" intensity="36" range="8" flicker="0.3"/>
    <sound type="loop-reactor"/>
  </group>
</types>
