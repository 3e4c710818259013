<?xml version="1.0" encoding="UTF-8"?>
<!-- The player's robot, in its four reference builds. -->
<types version="1">
  <robot id="starter" team="player" script="scripts/player.lua, scripts/perks.lua"
         hull="hull-trooper" chassis="chassis-walker"
         engines="engine-cell" weapons="rivet, scattergun" utilities="plate, flares" lamps="lamp-spot"
         reboot="8" pull="2.6" lit_damage="1" paint="#3cb8d0" eye="eye-cyan" outline="0.02 0.09 0.11"
         outline_by_light="1.2 1 0.8" death_effects="fx-death, snd-kill, mark-scorch, wreck-fire"/>
  <robot id="ghost" type="starter" hull="hull-scout" chassis="chassis-wheels" engines="engine-cell"
         weapons="rivet, cutter" utilities="shroud, flares"/>
  <robot id="lamplighter" type="starter" hull="hull-worker" chassis="chassis-walker" engines="engine-diesel"
         weapons="arc" utilities="flares, magnet, plate" lamps="lamp-flood, lamp-dazzler"/>
  <robot id="bulldozer" type="starter" hull="hull-siege" chassis="chassis-tracks"
         engines="engine-reactor, engine-diesel" weapons="rail, rivet, mortar" utilities="plate"/>
</types>
