<?xml version="1.0" encoding="UTF-8"?>
<types version="1">
  <actor id="thief" model="models/thief.glb" speed="4" radius="0.35" height="1.4" glow="0.02 0.1 0.11" tags="player"
         script="scripts/thief.lua, scripts/walker.lua"/>

  <!-- It walks between the objects whose tag is its name. Only light with the tag "lantern" gives the thief away. -->
  <actor id="guard" model="models/guard.glb" speed="1.5" height="1.8" turn_speed="120"
         script="scripts/guard.lua, scripts/walker.lua">
    <kinematic name="lantern" model="models/lantern.glb" position="0.36 1 -0.58" shape="none" shadow="false"/>
    <light name="beam" tags="lantern" shape="spot" position="0.36 1.1 -0.58" rotation="-19 0 0" color="#ffc070"
           intensity="150" range="8" inner_angle="24" outer_angle="35" flicker="0.08"/>
    <light name="halo" tags="lantern" position="0.36 1 -0.58" color="#ffb060" intensity="4" range="3"/>
  </actor>

  <group id="waypoint"/>
</types>
