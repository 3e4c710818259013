<?xml version="1.0" encoding="UTF-8"?>
<!-- Wick's lamp cart, and what mission 6 adds to the factory. -->
<types version="1">
  <!-- The lantern makes a robot Lit to 6 m. -->
  <hull id="hull-cart" type="hull" model="models/factory/lamp-cart.glb" radius="0.7" health="700" armour="2" mass="40"
        engine_slots="0" turn_speed="90">
    <group name="lantern" mount="light">
      <kinematic type="apparition" model="models/factory/lantern.glb"/>
      <light name="light" type="downlight" rotation="-90 0 0" color="1.3 0.96 0.56" intensity="170" range="22"
             cookie="textures/factory/lens.png" flicker="0.05" flicker_rate="2"/>
    </group>
  </hull>
  <chassis id="chassis-cart" type="chassis-wheels" tags="" marker="" health="2000" speed="2.3" acceleration="4"
           turn_speed="120" lean="0" noise="0"/>
  <!-- It counts as Dark under its own glare, so enemies go for it only from close by, and for the player first. -->
  <robot id="lamp-cart" team="player" script="scripts/cold-stores/cart.lua" hull="hull-cart" chassis="chassis-cart"
         reboot="4" toughness="3" lux="1000 1000" sight="0" paint="#6a5040" eye="eye-amber"
         death_effects="fx-death, fx-lamp-break, snd-kill, snd-lamp-break, mark-scorch, wreck-fire"/>
  <!-- Its members are the corners of one stretch of the cart's way, in order. -->
  <group id="cart-leg"/>

  <!-- A robot on standby. Its eye opens while the cart is near. -->
  <static id="sleeper" model="models/robots/chassis-walker.glb" tags="sleeper" animation_speed="0" shape="box"
          tint="#708090">
    <static name="hull" model="models/robots/hull-trooper.glb" mount="hull" shape="none" tint="#6c8098">
      <kinematic name="eye" type="eye-cyan" mount="eye" scale="2.2" enabled="false"/>
    </static>
  </static>
  <static id="sleeper-worker" type="sleeper" model="models/robots/chassis-tracks.glb">
    <static name="hull" model="models/robots/hull-worker.glb"/>
  </static>
  <static id="sleeper-scout" type="sleeper" model="models/robots/chassis-wheels.glb">
    <static name="hull" model="models/robots/hull-scout.glb"/>
  </static>
  <static id="cold-rack" type="hull-rack" tint="#b8d0e8"/>
  <!-- 4.4 x 2.7 x 4.4: bars on four sides. -->
  <group id="cage">
    <static type="grille" position="0 0 2"/><static type="grille" position="0 0 -2"/>
    <static type="grille" position="2 0 0" rotation="0 90 0"/>
    <static type="grille" position="-2 0 0" rotation="0 90 0"/>
  </group>
  <decal id="frost" type="stain-ash" color="#b4cce0" size="3.6 0.14 3.6" roughness="0.5" opacity="0.4"/>

  <!-- It makes a robot no more than Dim, and so is no shelter from Stalkers. -->
  <fixture id="night-light" type="lamp-tube">
    <group name="on"><light name="light" color="0.35 0.8 2.2" intensity="5" range="7"/></group>
  </fixture>
  <light id="furnace-light" type="melt-light" intensity="70" range="15" radius="0.1"/>
  <fixture id="store-breaker" type="wing-breaker" script="scripts/breaker.lua, scripts/cold-stores/latch.lua"/>
</types>
