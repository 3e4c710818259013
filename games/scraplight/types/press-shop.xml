<?xml version="1.0" encoding="UTF-8"?>
<!-- What mission 5 adds to the factory. -->
<types version="1">
  <!-- It hangs out of sight, and lights a circle 16 m across. One who keeps pace with a blade's shadow stays Dark. -->
  <fixture id="roof-fan" shape="none" health="0">
    <group name="on">
      <light name="light" shape="spot" position="0 10 0" rotation="-90 0 0" color="0.62 1.1 1.15" intensity="1050"
             range="22" inner_angle="38" outer_angle="42" cookie="textures/fan.png" cookie_spin="26"/>
      <sound type="loop-fan"/>
    </group>
  </fixture>
  <fixture id="roof-fan-reversed" type="roof-fan">
    <group name="on"><light name="light" cookie_spin="-26"/></group>
  </fixture>
  <!-- A tower with no lamp, which watches all round. -->
  <robot id="sentry" type="tower" lamps="" scan="0" view="180" sight="2.5 4 18"/>

  <!-- Name it after its circuit. Its own small light shows it in the dark that it makes. -->
  <fixture id="wing-breaker" type="breaker">
    <light position="0 1.9 1" color="1.5 1.1 0.3" intensity="2" range="4"/>
  </fixture>
  <fixture id="hall-tube-amber" type="hall-tube">
    <group name="on"><light name="light" color="0.85 1.05 0.7"/></group>
  </fixture>
  <fixture id="alarm-beacon" type="lamp-beacon" circuit="alarm" tags="" health="0">
    <group name="on"><light name="light" intensity="110" range="12" cookie_spin="120"/></group>
  </fixture>
  <fixture id="lamp-exit" type="lamp-wall" tags="" health="0">
    <group name="on">
      <static name="glow" model="models/terrain/glow-globe-green.glb"/>
      <light name="light" color="0.3 1.3 0.4" intensity="16"/>
    </group>
  </fixture>

  <static id="log-terminal" type="terminal" tags="usable" script="scripts/campaign/log.lua"/>
  <!-- 4.3 x 1.7 x 1.6: two cabinets of records. -->
  <group id="core-stack">
    <static type="tech-block" position="-1.1 0 0"/><static type="tech-block" position="1.1 0 0" rotation="0 180 0"/>
  </group>
  <light id="records-light" color="0.35 1.3 0.55" intensity="36" range="12" flicker="0.1" flicker_rate="2"/>
  <group id="records-glow"><light type="records-light" position="0 3 1"/></group>
  <sound id="snd-alarm" type="snd-reactor-alarm" pitch="0.6" volume="0.15" positional="false"/>
</types>
