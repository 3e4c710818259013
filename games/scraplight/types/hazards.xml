<?xml version="1.0" encoding="UTF-8"?>
<!-- Blasts, fires, flares and scrap. -->
<types version="1">
  <blast id="blast-barrel" power="105" radius="3.6" shove="420" shake="0.45"
         effects="fx-explosion, snd-explosion, mark-blast, wreck-fire"/>
  <blast id="blast-bomber" power="85" radius="3.2" shove="380" shake="0.4"
         effects="fx-explosion, snd-explosion, mark-blast"/>
  <blast id="blast-shell" power="115" radius="3" shove="320" shake="0.3" delay="1.1"
         effects="fx-explosion, snd-explosion, mark-blast">
    <kinematic type="marker-blast" scale="3 1 3"/>
    <sound type="snd-shell-fall"/>
  </blast>
  <blast id="blast-reactor" power="170" radius="4" shove="520" shake="0.6" delay="1"
         effects="fx-explosion-reactor, snd-explosion, mark-blast">
    <kinematic type="marker-blast" scale="4 1 4"/>
    <light position="0 1.2 0" color="#70ffc8" intensity="30" range="7" lifetime="1" fade="0.1 0.3 1"/>
  </blast>
  <blast id="fire-pool" power="7" radius="1.8" harm="fire" delay="0.4" duration="6" effects="mark-oil">
    <particles type="fx-fire-pool"/>
    <light type="fire-light" position="0 1.1 0" lifetime="6.4"/>
    <sound type="loop-fire"/>
  </blast>

  <light id="fire-light" tags="lure" color="#ff9c50" intensity="12" range="6" flicker="0.35"
         fade="1 1 0.9 0.8 0.6 0"/>
  <group id="wreck-fire" lifetime="15">
    <particles type="fx-wreck-fire"/>
    <light type="fire-light" position="0 1.7 0" lifetime="15"/>
    <sound type="loop-fire"/>
  </group>
  <group id="floor-fire" lifetime="2">
    <particles type="fx-floor-fire"/>
    <light type="fire-light" position="0 0.6 0" intensity="3.5" range="4" lifetime="2"/>
  </group>

  <dynamic id="flare" model="models/gear/flare.glb" tags="flare" shadow="false" mass="1" bounce="0.1" friction="2"
           rolling_resistance="2" lifetime="12" script="scripts/flare.lua">
    <group name="flame">
      <particles type="fx-flare"/>
      <light tags="lure" position="0 1 0" color="#ff5a48" intensity="70" range="10" flicker="0.25" lifetime="12"
             fade="1 1 1 1 1 1 1 0.8 0"/>
    </group>
    <sound type="snd-flare"/>
  </dynamic>

  <pickup id="scrap-1" model="models/gear/scrap-1.glb" tags="scrap" shape="none" shadow="false" lifetime="40"
          repair="2" effects="fx-collect, snd-scrap"/>
  <pickup id="scrap-2" type="scrap-1" model="models/gear/scrap-2.glb" value="2" repair="4"/>
  <pickup id="scrap-3" type="scrap-1" model="models/gear/scrap-3.glb" value="4" repair="8"/>
</types>
