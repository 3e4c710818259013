<?xml version="1.0" encoding="UTF-8"?>
<types version="1">
  <robot id="enemy" hull="hull-trooper" chassis="chassis-walker" engines="engine-cell" toughness="0.4" might="0.6"
         pace="0.55" shot_speed="0.33" stray="3" view="110" sight="4 10 18" paint="#d8583c" eye="eye-red"
         outline="0.1 0.03 0.015" drops="scrap-1, scrap-2" death_effects="fx-death, snd-kill, mark-scorch"/>

  <robot id="mite" type="enemy" hull="hull-mite" chassis="chassis-mite" engines="" weapons="jaws" toughness="1" pace="1"
         view="180" drops="" death_effects="fx-death-small, snd-kill-small"/>
  <robot id="gunner" type="enemy" weapons="rivet" lamps="lamp-spot"/>
  <robot id="spotter" type="enemy" hull="hull-spotter" chassis="chassis-hover" lamps="lamp-searchlight" toughness="1"
         pace="0.4" scan="50" paint="#e8b040" eye="eye-amber" drops="scrap-3"/>
  <robot id="stalker" type="enemy" hull="hull-stalker" chassis="chassis-hexapod" weapons="cutter, cutter" toughness="1"
         pace="1" might="0.3" view="180" sight="18 18 18" paint="#6a5890" eye="eye-violet" outline="0.07 0.02 0.1"/>
  <robot id="bulwark" type="enemy" hull="hull-worker" chassis="chassis-tracks" engines="engine-diesel"
         weapons="scattergun" utilities="shield" toughness="0.7" pace="0.5" paint="#b8b0a0" drops="scrap-3, scrap-2"
         death_effects="fx-death, snd-kill, mark-scorch, wreck-fire"/>
  <robot id="lobber" type="enemy" hull="hull-siege" chassis="chassis-tracks" engines="engine-reactor" weapons="mortar"
         toughness="0.45" might="0.45" pace="0.5" paint="#88984c" drops="scrap-3, scrap-2"
         death_effects="fx-death, snd-kill, mark-scorch, wreck-fire"/>
  <robot id="bomber" type="enemy" hull="hull-bomber" chassis="chassis-wheels" engines="" toughness="1" pace="0.6"
         paint="#f08828" eye="eye-amber" drops="" death_effects="blast-bomber"/>
  <robot id="mender" type="enemy" hull="hull-scout" chassis="chassis-hover" utilities="repair-arm, magnet"
         paint="#70c868" eye="eye-green" outline="0.02 0.1 0.03" drops="scrap-3"/>
  <robot id="tower" type="enemy" hull="hull-tower" chassis="" engines="" weapons="rivet, rivet" lamps="lamp-searchlight"
         toughness="1" scan="30" view="70" drops="scrap-3, scrap-3" death_effects="fx-death, snd-kill, wreck-fire">
    <static name="pedestal" model="models/robots/chassis-pedestal.glb" shape="none"/>
  </robot>

  <!-- For target practice. -->
  <robot id="dummy" type="enemy" weapons="rivet" utilities="plate" sight="0" paint="#e8d890" eye="eye-amber" drops=""/>
</types>
