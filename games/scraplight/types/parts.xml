<?xml version="1.0" encoding="UTF-8"?>
<!-- What robots are built from. Players may use those that are tagged `stock`. -->
<types version="1">
  <hull id="hull" rolling_resistance="0.4" hurt="fx-hurt-sparks" failing="fx-hurt-smoke" hot="fx-overheat"
        stunned="fx-stun" hit_effects="fx-hit-part, snd-hit-part" turn_speed="900"/>
  <hull id="stock-hull" type="hull" marker="marker-loot"/>
  <hull id="hull-scout" type="stock-hull" tags="stock" model="models/robots/hull-scout.glb" radius="0.55"
        health="200" armour="1" mass="20" weapon_slots="S, S" utility_slots="2" lamp_slots="1"/>
  <hull id="hull-trooper" type="stock-hull" tags="stock" model="models/robots/hull-trooper.glb" radius="0.68"
        health="260" armour="3" mass="35" weapon_slots="S, M" utility_slots="2" lamp_slots="1"/>
  <hull id="hull-worker" type="stock-hull" tags="stock" model="models/robots/hull-worker.glb" radius="0.72"
        health="300" armour="3" mass="45" weapon_slots="M" utility_slots="4" lamp_slots="2" turn_speed="720"/>
  <hull id="hull-siege" type="stock-hull" tags="stock" model="models/robots/hull-siege.glb" radius="0.92"
        health="420" armour="6" mass="70" weapon_slots="M, M, L" engine_slots="2" utility_slots="1" lamp_slots="1"
        turn_speed="420"/>

  <hull id="hull-mite" type="hull" model="models/robots/hull-mite.glb" radius="0.34" health="16" mass="5"
        weapon_slots="S" engine_slots="0" cooling="20" hurt="" failing=""/>
  <hull id="hull-stalker" type="hull" model="models/robots/hull-stalker.glb" radius="0.6" health="130" armour="1"
        mass="22" weapon_slots="S, S"/>
  <hull id="hull-spotter" type="hull" model="models/robots/hull-spotter.glb" radius="0.55" health="90" armour="1"
        mass="20" lamp_slots="1" turn_speed="160"/>
  <hull id="hull-bomber" type="hull" model="models/robots/hull-bomber.glb" radius="0.5" health="45" mass="20"
        engine_slots="0"/>
  <hull id="hull-tower" type="hull" model="models/robots/hull-tower.glb" radius="0.85" health="380" armour="5"
        mass="90" weapon_slots="M, M" engine_slots="0" lamp_slots="1" chassis_slot="false" lift="1" supply="40"
        cooling="30" turn_speed="110"/>

  <chassis id="chassis" mass="25" health="160" rolling_resistance="0.4" failing="fx-hurt-sparks" stride="2.4"
           marker="marker-loot" loss_effects="fx-part-off, snd-part-off"/>
  <chassis id="chassis-wheels" type="chassis" tags="stock" model="models/robots/chassis-wheels.glb" load="80" speed="9"
           acceleration="62" turn_speed="640" on_rubble="0.5" lean="-5" noise="3" moving="loop-wheels"
           move_distance="5.5" move_seconds="0.22" cooldown="1.6" move_effects="fx-dust, snd-dash"/>
  <chassis id="chassis-walker" type="chassis" tags="stock" model="models/robots/chassis-walker.glb" load="110"
           speed="6.4" acceleration="48" turn_speed="540" bob="0.045" lean="4" noise="4" step_effects="snd-step"
           move_distance="6" move_seconds="0.5" move_height="1.5" clears="1.3" cooldown="2.6"
           move_effects="fx-dust, snd-leap" landing_effects="fx-dust, snd-land"/>
  <chassis id="chassis-hexapod" type="chassis-walker" model="models/robots/chassis-hexapod.glb" load="95" speed="7.2"
           noise="0" bob="0.02" move_distance="5" move_height="1.3" move_seconds="0.42"/>
  <chassis id="chassis-tracks" type="chassis" tags="stock" model="models/robots/chassis-tracks.glb" mass="60"
           health="260" armour="4" load="200" speed="5" acceleration="17" turn_speed="300" lean="-2.5" noise="16"
           crushes="8" moving="loop-tracks" move_distance="6.5" move_seconds="0.6" ram="90" cooldown="3.5"
           move_effects="fx-dust, snd-ram"/>
  <chassis id="chassis-hover" type="chassis" tags="stock" model="models/robots/chassis-hover.glb" mass="15" health="120"
           load="65" speed="8.4" acceleration="56" turn_speed="360" stride="0" bob="0.07" lean="10" drain="6"
           shows="dim" noise="5" running="hover-glow, fx-hover, loop-hover" move_distance="8" move_seconds="0.4"
           move_height="0.3" clears="0.6" cooldown="2.2" move_effects="fx-dust, snd-boost"/>
  <chassis id="chassis-mite" model="models/robots/chassis-mite.glb" mass="3" health="16" load="10" speed="5.6"
           acceleration="30" stride="0.8" rolling_resistance="0.4" step_effects="snd-step-mite"/>

  <engine id="engine" cover="42" rolling_resistance="0.4" hurt="fx-hurt-sparks" failing="fx-hurt-smoke"
          hit_effects="fx-hit-part, snd-hit-part" passes="0.3" marker="marker-loot"/>
  <engine id="engine-cell" type="engine" tags="stock" model="models/robots/engine-cell.glb" mass="8" health="70"
          supply="12" cooling="8" loss_effects="fx-hit-arc, fx-part-off, snd-part-off"/>
  <engine id="engine-diesel" type="engine" tags="stock" model="models/robots/engine-diesel.glb" mass="18" health="100"
          supply="22" cooling="14" noise="11" node="exhaust" running="fx-exhaust, loop-diesel"
          loss_effects="fire-pool, fx-part-off, snd-part-off"/>
  <engine id="engine-reactor" type="engine" tags="stock" model="models/robots/engine-reactor.glb" mass="28" health="120"
          supply="40" cooling="20" shows="dim" running="reactor-glow, loop-reactor"
          loss_effects="blast-reactor, snd-reactor-alarm"/>

  <weapon id="weapon" node="muzzle" cover="32" health="70" rolling_resistance="0.4" hurt="fx-hurt-sparks"
          hit_effects="fx-hit-part, snd-hit-part" loss_effects="fx-part-off, snd-part-off" marker="marker-loot"
          charging="fx-charge, snd-warning" noise="14"/>
  <weapon id="rivet" type="weapon" tags="stock" model="models/gear/rivet.glb" mass="6" heat="16" power="11" rate="8"
          range="0 16" spread="2" speed="48" shove="12" recoil="0.09" kick="0.025" shot="tracer"
          hostile_shot="tracer-hostile" flash="muzzle-light" fire_effects="fx-muzzle-rivet, snd-rivet"
          scenery_effects="fx-hit-scenery, snd-hit-scenery, mark-bullet"/>
  <weapon id="cutter" type="weapon" tags="stock" model="models/gear/cutter.glb" mass="8" drain="14" heat="6" power="26"
          rate="5" attack="cone" harm="cut" range="0 2.7" spread="50" noise="0" recoil="0.02" kick="0.02" warning="0.22"
          fire_effects="fx-cutter, snd-cutter"/>
  <weapon id="scattergun" type="weapon" tags="stock" model="models/gear/scattergun.glb" slot="M" mass="12" heat="18"
          power="10" count="9" rate="1.3" range="0 8" spread="15" speed="44" shove="50" recoil="0.3" kick="0.12"
          shot="pellet" hostile_shot="tracer-hostile" flash="muzzle-light"
          fire_effects="fx-muzzle-scatter, snd-scatter" scenery_effects="fx-hit-scenery, mark-bullet"/>
  <weapon id="arc" type="weapon" tags="stock" model="models/gear/arc.glb" slot="M" mass="12" drain="24" heat="10"
          power="32" rate="2.4" count="4" attack="arc" harm="arc" range="0 9" spread="22" stun="0.3" blackout="4"
          kick="0.04" shot="beam-arc" flash="arc-light" fire_effects="fx-muzzle-arc, snd-arc"
          impact_effects="fx-hit-arc" scenery_effects="fx-hit-arc"/>
  <weapon id="flamer" type="weapon" tags="stock" model="models/gear/flamer.glb" slot="M" mass="14" heat="26" power="15"
          rate="6" attack="cone" harm="fire" range="0 6" spread="15" recoil="0.02" noise="8" flash="flame-light"
          fire_effects="fx-flame, snd-flame" scenery_effects="floor-fire"/>
  <weapon id="rail" type="weapon" tags="stock" model="models/gear/rail.glb" slot="M" mass="20" drain="30" heat="20"
          power="150" rate="0.7" range="0 24" pierces="true" shove="260" recoil="0.42" kick="0.2" noise="22"
          warning="0.9" shot="beam-rail" flash="arc-light" charging="fx-charge, snd-warning, beam-sight"
          fire_effects="fx-muzzle-rail, snd-rail" trail_effects="fx-rail-trail" impact_effects="fx-hit-rail"
          scenery_effects="fx-hit-rail, mark-scorch"/>
  <weapon id="mortar" type="weapon" tags="stock" model="models/gear/mortar.glb" slot="L" mass="30" health="110"
          heat="14" rate="0.7" attack="shell" harm="blast" range="6 22" recoil="0.25" kick="0.16" noise="22"
          shot="shell" blast="blast-shell" flash="muzzle-light" fire_effects="fx-muzzle-mortar, snd-mortar"/>
  <weapon id="jaws" mass="1" power="9" rate="1.5" attack="cone" range="0 0.9" spread="60" recoil="0" warning="0.25"
          fire_effects="snd-bite"/>

  <utility id="utility" cover="16" health="50" rolling_resistance="0.4" hurt="fx-hurt-sparks" marker="marker-loot"
           hit_effects="fx-hit-part, snd-hit-part" loss_effects="fx-part-off, snd-part-off"/>
  <utility id="plate" type="utility" tags="stock" model="models/gear/plate.glb" mass="12" health="110" armour="4"
           front="true" cover="48" passes="0" hurt="" hit_effects="fx-hit-armour, snd-hit-armour"/>
  <utility id="shield" type="plate" tags="" model="models/gear/shield.glb" mass="30" health="520" armour="10" cover="72"
           marker=""/>
  <utility id="radiator" type="utility" tags="stock" model="models/gear/radiator.glb" mass="6" cooling="9"/>
  <utility id="flares" type="utility" tags="stock" model="models/gear/flares.glb" mass="4" throws="flare" range="12"
           cooldown="8"/>
  <utility id="shroud" type="utility" tags="stock" model="models/gear/shroud.glb" mass="6" drain="3" veil="0.7"/>
  <utility id="magnet" type="utility" tags="stock" model="models/gear/magnet.glb" mass="5" drain="1" pull="5"/>
  <utility id="repair-arm" type="utility" tags="stock" model="models/gear/repair-arm.glb" mass="9" drain="4"
           repair="2"/>

  <lamp id="lamp" node="light" cover="15" health="25" shows="lit" rolling_resistance="0.4" marker="marker-loot"
        hit_effects="fx-hit-part, snd-hit-part" loss_effects="fx-lamp-break, snd-lamp-break"/>
  <lamp id="lamp-spot" type="lamp" tags="stock" model="models/gear/lamp-spot.glb" mass="2" drain="1"
        running="lens, spot-beam"/>
  <lamp id="lamp-flood" type="lamp" tags="stock" model="models/gear/lamp-flood.glb" mass="5" drain="3"
        running="lens, flood-beam"/>
  <lamp id="lamp-dazzler" type="lamp" tags="stock" model="models/gear/lamp-dazzler.glb" mass="4" drain="4" dazzle="12"
        running="lens, dazzler-beam"/>
  <lamp id="lamp-searchlight" type="lamp" model="models/gear/lamp-searchlight.glb" mass="6" drain="3" health="40"
        marker="" running="lens, search-beam"/>
</types>
