<?xml version="1.0" encoding="UTF-8"?>
<types version="1">
  <static id="ground" model="models/ground.glb"/>
  <static id="wall" model="models/wall.glb"/>
  <static id="hedge" model="models/hedge.glb"/>
  <static id="tree" model="models/tree.glb" tags="fades"/>
  <static id="pillar" model="models/pillar.glb"/>
  <dynamic id="crate" model="models/crate.glb" mass="20"/>
  <light id="moon" shape="directional" color="#8cacff" intensity="0.9"/>

  <particles id="flames">
    <emitter rate="36" lifetime="0.4 0.8" speed="0.5 1.1" spread="14" shape_size="0.4 0.05 0.4" size="0.45 0.3 0.05"
             color="#ffc860 #ff6010 #a01800" brightness="2.5 1.5 0"/>
    <emitter rate="5" lifetime="1 2" speed="0.8 1.5" spread="20" turbulence="0.4" size="0.06" color="#ffa040"
             brightness="6 3 0"/>
  </particles>
  <static id="brazier" model="models/brazier.glb">
    <particles type="flames" position="0 1 0"/>
    <light name="fire" position="0 1.7 0" color="#ff8038" intensity="16" range="7" flicker="0.3"/>
  </static>

  <static id="gate" model="models/gate.glb" tags="fades">
    <light name="welcome" position="0 2.2 0.3" color="#70ffa0" intensity="24" range="8"/>
    <trigger name="exit" size="2.4 2 1" position="0 1 -0.5" script="scripts/exit.lua"/>
  </static>
</types>
