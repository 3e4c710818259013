<?xml version="1.0" encoding="UTF-8"?>
<!-- The common enemies, and the parts and lights that are made for them. -->
<types version="1">
  <robot id="enemy" hull="hull-trooper" chassis="chassis-walker" engines="engine-cell" toughness="0.4" might="0.6"
         pace="0.55" shot_speed="0.33" stray="4.5" view="110" sight="4 10 18" paint="#d8583c" eye="eye-red"
         outline="0.1 0.03 0.015" drops="scrap-1, scrap-2" death_effects="fx-death, snd-kill, mark-scorch"/>

  <robot id="mite" type="enemy" tags="swarm" eye="eye-red-wide" script="scripts/brains/mite.lua"
         hull="hull-mite" chassis="chassis-mite" engines="" weapons="jaws" toughness="1" pace="1"
         might="0.75" view="180" drops="" death_effects="fx-death-small, snd-kill-small"/>
  <robot id="gunner" type="enemy" might_by_light="0.45 0.7 1.2"
         script="scripts/brains/gunner.lua"
         weapons="rivet" lamps="lamp-gunner"/>
  <robot id="spotter" type="enemy" script="scripts/brains/spotter.lua"
         hull="hull-spotter" chassis="chassis-hover" lamps="lamp-searchlight" toughness="1"
         pace="0.4" scan="50" paint="#e8b040" eye="eye-amber" drops="scrap-3"/>
  <robot id="stalker" type="enemy" script="scripts/brains/stalker.lua"
         hull="hull-stalker" chassis="chassis-hexapod" weapons="cutter, cutter" toughness="1.8" lit_damage="3"
         pace="1.25" might="0.4" view="180" sight="18 18 18" paint="#b898f0" eye="eye-violet" outline="0.07 0.02 0.1"/>
  <robot id="bulwark" type="enemy" script="scripts/brains/bulwark.lua"
         hull="hull-bulwark" chassis="chassis-tracks" engines="engine-diesel"
         weapons="scattergun" utilities="shield" toughness="0.7" pace="0.5" paint="#b8b0a0" drops="scrap-3, scrap-2"
         death_effects="fx-death, snd-kill, mark-scorch, wreck-fire"/>
  <robot id="lobber" type="enemy" script="scripts/brains/lobber.lua"
         hull="hull-siege" chassis="chassis-tracks" engines="engine-reactor" weapons="mortar"
         toughness="0.45" might="0.45" pace="0.5" paint="#c4d468" drops="scrap-3, scrap-2"
         death_effects="fx-death, snd-kill, mark-scorch, wreck-fire"/>
  <robot id="bomber" type="enemy" script="scripts/brains/bomber.lua"
         hull="hull-bomber" chassis="chassis-wheels" engines="" toughness="1" pace="0.6"
         paint="#f08828" eye="eye-amber" drops="" death_effects="blast-bomber"/>
  <robot id="mender" type="enemy" script="scripts/brains/mender.lua"
         hull="hull-scout" chassis="chassis-hover" utilities="repair-arm, magnet"
         paint="#70c868" eye="eye-green" outline="0.02 0.1 0.03" drops="scrap-3"/>
  <robot id="tower" type="enemy" script="scripts/brains/tower.lua"
         hull="hull-tower" chassis="" engines="" weapons="rivet, rivet" lamps="lamp-searchlight"
         toughness="1" scan="30" view="70" drops="scrap-3, scrap-3" death_effects="fx-death, snd-kill, wreck-fire">
    <static name="pedestal" model="models/robots/chassis-pedestal.glb" shape="none"/>
  </robot>

  <!-- It turns slowly enough to be got behind. -->
  <hull id="hull-bulwark" type="hull-worker" tags="" marker="" turn_speed="65"/>
  <!-- From where a Gunner stands, it makes a foe only Dim, so the dark still spoils its aim. -->
  <lamp id="lamp-gunner" type="lamp-spot" tags="" marker="" running="lens, gunner-beam"/>
  <group id="gunner-beam">
    <light shape="spot" position="0 0 -0.1" rotation="-6 0 0" color="#ffe4d0" intensity="115" range="12"
           inner_angle="8" outer_angle="22"/>
  </group>
  <light id="bomber-glow" color="#ff7830" intensity="0" range="6"/>
  <group id="spotter-alarm">
    <kinematic type="marker-blast" scale="1.2 1 1.2"/>
    <light position="0 2.6 0" color="#ff2818" intensity="30" range="7" flicker="0.7" flicker_rate="2.5"/>
  </group>

  <!-- For target practice. -->
  <robot id="dummy" type="enemy" weapons="rivet" utilities="plate" sight="0" paint="#e8d890" eye="eye-amber" drops=""/>
</types>
