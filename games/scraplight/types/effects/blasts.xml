<?xml version="1.0" encoding="UTF-8"?>
<!-- Deaths and explosions. The fire has gone within a second, and the smoke is thin, so that the fight shows. -->
<types version="1">
  <!-- They die away slowly, so that a run of kills reads as one glow and not as a strobe. -->
  <light id="fx-death-light" color="#ffa458" intensity="26" range="7" lifetime="0.7"
         fade="0.6 1 0.7 0.45 0.27 0.14 0.05 0"/>
  <light id="fx-explosion-light" type="fx-death-light" intensity="90" range="12" lifetime="1"/>
  <light id="fx-reactor-light" type="fx-explosion-light" color="#90c4ff" intensity="85" range="13"/>

  <particles id="fx-death-small">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.3 0"
             burst="1" lifetime="0.1" softness="0.05" size="2.1 1.5 0.8" color="#ffc070" brightness="8 4 0"/>
    <emitter id="fire" image="textures/blaze.png" columns="5" rows="5" angle="0 360" blend="alpha" position="0 0.3 0"
             burst="3" lifetime="0.3 0.5" speed="1.5 4" spread="85" drag="7" gravity="-3" softness="0.15"
             size="0.75 1.25 1.45" brightness="6 3 1.5" opacity="1 0.9 0"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" position="0 0.2 0" burst="12" lifetime="0.25 0.55"
             speed="4 11" spread="80" gravity="12" drag="2.5" stretch="0.04" size="0.055 0.035"
             color="#ffffff #ffd0a0 #ff7040" brightness="12 7 0"/>
    <emitter id="shards" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="alpha" position="0 0.2 0" burst="5" lifetime="0.45 0.7" speed="3 6.5" spread="60" gravity="14"
             softness="0" size="0.2" scale="0.6 1.2" color="#ffb070 #706058 #484850"/>
  </particles>

  <particles id="fx-death">
    <emitter id="light" light="fx-death-light" position="0 1.5 0"/>
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.7 0"
             burst="1" lifetime="0.12" softness="0.3" size="3.8 3 1.5" color="#ffc888" brightness="9 4 0"/>
    <emitter id="shock" image="textures/ring.png" flat="true" angle="0 360" position="0 0.2 0" burst="1" lifetime="0.22"
             size="1 2.8 3.7 4.2" color="#ffb070" brightness="1.6 0.8 0.25 0"/>
    <emitter id="billows" image="textures/fireball.png" columns="6" rows="6" angle="0 360" blend="alpha"
             position="0 0.4 0" shape_size="0.5" burst="7" lifetime="0.65 1" speed="3 6" spread="85" gravity="-7"
             drag="6" spin="-70 70" softness="0.3" size="1.1 1.7 1.95 2.1 2.2" scale="0.7 1.1"
             brightness="4 2.2 1.8 1.2 0.5" opacity="1 1 0.9 0.7 0"/>
    <emitter id="fire" image="textures/blaze.png" columns="5" rows="5" angle="0 360" position="0 0.6 0" shape_size="0.4"
             burst="5" lifetime="0.25 0.48" speed="4 9" spread="90" gravity="-5" drag="7" spin="-120 120" softness="0.3"
             size="1.2 1.9 2.1" scale="0.7 1.1" brightness="4 2.2 1"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" position="0 0.4 0" burst="32" lifetime="0.35 0.9"
             speed="5 17" spread="88" gravity="11" drag="2.2" stretch="0.045" size="0.07 0.04" scale="0.6 1.2"
             color="#ffffff #ffd0a0 #ff7040" brightness="14 8 4 0"/>
    <emitter id="shards" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="alpha" position="0 0.5 0" burst="9" lifetime="0.6 1" speed="4 9" spread="65" gravity="14"
             softness="0" size="0.28" scale="0.5 1.2" color="#ffb070 #706058 #484850"/>
    <emitter id="embers" image="textures/ember.png" softness="0" position="0 0.9 0" shape_size="1.4" delay="0.2"
             burst="8" lifetime="0.8 1.6" speed="1 3" spread="70" gravity="-0.8" drag="1.5" turbulence="0.3"
             stretch="0.04" size="0.055 0.035" color="#ffc090 #ff5030" brightness="7 3 6 2 3 0"/>
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 1.1 0" shape_size="1.2 0.5 1.2" delay="0.3" burst="3" lifetime="0.9 1.4" speed="1 2"
             spread="45" gravity="-1.7" drag="1.6" spin="-30 30" softness="0.5" size="1.6 2.2 2.6"
             color="#302c2a #4c4a4c" opacity="0 0.8 0.7 0.4 0"/>
  </particles>

  <particles id="fx-explosion" type="fx-death">
    <emitter id="light" light="fx-explosion-light" position="0 2 0"/>
    <emitter id="flash" position="0 1.2 0" lifetime="0.14" size="7 5.5 3"/>
    <emitter id="shock" lifetime="0.28" size="1.5 4.4 6 6.7" brightness="2.4 1.4 0.5 0"/>
    <emitter id="billows" burst="12" lifetime="0.65 1.1" speed="6 13" spread="90" size="1.5 2.4 2.7 2.9 3"/>
    <emitter id="fire" position="0 0.9 0" burst="8" lifetime="0.3 0.6" speed="5 14" size="1.7 2.8 3.1"/>
    <emitter id="sparks" burst="56" speed="7 24" lifetime="0.4 1.1"/>
    <emitter id="shards" burst="14" speed="5 12"/>
    <emitter id="embers" shape_size="3 1.5 3" burst="20"/>
    <emitter id="smoke" position="0 1.6 0" shape_size="2.8 1 2.8" burst="5" lifetime="1.1 1.7" size="2.2 3 3.4"/>
    <emitter id="tongues" image="textures/flame.png" columns="6" rows="6" position="0 0.5 0" burst="10"
             lifetime="0.18 0.3" speed="18 28" spread="88" min_spread="55" drag="7" stretch="0.12" softness="0.3"
             size="1.1 1.3" scale="0.7 1.2" brightness="4 2.6 1"/>
    <emitter id="dust" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 0.35 0" burst="9" lifetime="0.6 0.95" speed="11 14" spread="90" min_spread="85" drag="4.2"
             softness="0.4" size="1 1.9 2.2" color="#908474" opacity="0.1 0.5 0.25 0"/>
  </particles>

  <particles id="fx-explosion-reactor">
    <emitter id="light" light="fx-reactor-light" position="0 2 0"/>
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 1.2 0"
             burst="1" lifetime="0.2" softness="0.3" size="9 7 3" color="#d0ecff #6090ff" brightness="10 4 0"/>
    <emitter id="shock" image="textures/ring.png" flat="true" angle="0 360" position="0 0.25 0" burst="1" lifetime="0.4"
             size="1.5 5.8 7.7 8.6 8.9" color="#a0dcff #3060ff" brightness="4 2.6 1.2 0.4 0"/>
    <emitter id="shell" image="textures/halo.png" angle="0 360" position="0 0.8 0" burst="1" lifetime="0.3"
             softness="0.6" size="1 4.4 5.8 6.4" color="#c0f0ff #4070ff" brightness="5 2 0.6 0"/>
    <emitter id="plasma" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.8 0"
             burst="11" lifetime="0.5 0.85" speed="3 13" spread="90" drag="6" gravity="-4" spin="-120 120"
             softness="0.4" size="1.6 2.9 3.3" scale="0.7 1.1" color="#b0e8ff #3878ff #2020a0" brightness="6 3 1.4 0"/>
    <emitter id="bolts" image="textures/bolt.png" columns="2" rows="2" animate="false" position="0 0.9 0"
             shape_size="5 0.6 5" burst="4" rate="24" duration="0.6" lifetime="0.08 0.13" angle="0 360" softness="0.1"
             size="2.8" scale="0.5 1.1" color="#80b0ff" brightness="10 4"/>
    <emitter id="rays" image="textures/streak.png" softness="0" position="0 0.6 0" burst="44" lifetime="0.3 0.8"
             speed="9 28" spread="90" min_spread="30" gravity="6" drag="3.5" stretch="0.05" size="0.09 0.04"
             color="#ffffff #80c8ff #3050ff" brightness="14 8 4 0"/>
    <emitter id="shards" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="alpha" position="0 0.5 0" burst="12" lifetime="0.6 1" speed="5 12" spread="65" gravity="14"
             softness="0" size="0.28" scale="0.5 1.2" color="#c0e0ff #506078 #484850"/>
    <emitter id="ions" position="0 1 0" shape_size="5 1.5 5" delay="0.2" burst="26" lifetime="0.8 1.6" speed="0.5 2"
             spread="60" gravity="-1" drag="1.5" turbulence="0.3" softness="0" size="0.14 0.07" color="#a0e0ff #3060ff"
             brightness="7 3 6 2 3 0"/>
  </particles>
</types>
