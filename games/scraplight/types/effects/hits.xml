<?xml version="1.0" encoding="UTF-8"?>
<!-- Where a shot lands, with +Y out of the surface. Armour, parts and scenery differ in shape as well as colour. -->
<types version="1">
  <particles id="fx-hit-scenery">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.08 0"
             burst="1" lifetime="0.07" softness="0.03" size="0.8 0.5" color="#ffd8a0" brightness="5 1"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" burst="5" lifetime="0.12 0.3" speed="3 9" spread="65"
             gravity="12" drag="3" stretch="0.035" size="0.045 0.03" color="#ffffff #ffd0a0 #ff7040"
             brightness="9 5 0"/>
    <emitter id="dust" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 0.1 0" burst="2" lifetime="0.35 0.55" speed="1 3.5" spread="25" drag="6" softness="0.1"
             size="0.4 0.8 1" color="#e0d0bc" opacity="0.8 0.45 0"/>
  </particles>

  <!-- Long white streaks that skid along the plate. -->
  <particles id="fx-hit-armour">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.12 0"
             burst="1" lifetime="0.08" softness="0.03" size="1.35 0.8" color="#e0ecff" brightness="8 2"/>
    <emitter id="glances" image="textures/streak.png" softness="0" position="0 0.05 0" burst="5" lifetime="0.12 0.22"
             speed="11 20" spread="85" min_spread="55" drag="5" stretch="0.05" size="0.055 0.035"
             color="#ffffff #a0b8e0" brightness="9 4 0"/>
  </particles>

  <!-- A bite of fire, and an orange shower that falls. -->
  <particles id="fx-hit-part">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.12 0"
             burst="1" lifetime="0.09" softness="0.03" size="1.6 1" color="#ff9838" brightness="9 3"/>
    <emitter id="fire" image="textures/blaze.png" columns="5" rows="5" angle="0 360" position="0 0.15 0" burst="1"
             lifetime="0.2" speed="2" drag="5" softness="0.1" size="0.65 1.05" brightness="4.5 2.5"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" burst="11" lifetime="0.2 0.5" speed="3 11" spread="65"
             gravity="12" drag="2.5" stretch="0.04" size="0.06 0.035" color="#ffd0a0 #ff9050 #ff5020"
             brightness="11 7 0"/>
    <emitter id="chips" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="alpha" burst="2" lifetime="0.35 0.5" speed="3 6" spread="55" gravity="14" softness="0" size="0.16"
             color="#ffa060 #60504c #404044"/>
  </particles>

  <particles id="fx-hit-arc">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.12 0"
             burst="1" lifetime="0.1" softness="0.03" size="1.3 0.7" color="#c8c0ff" brightness="8 2"/>
    <emitter id="bolts" image="textures/bolt.png" columns="2" rows="2" animate="false" position="0 0.2 0"
             shape_size="0.6" burst="2" rate="18" duration="0.23" lifetime="0.06 0.1" angle="0 360" softness="0.03"
             size="1.4" scale="0.6 1.1" color="#9088ff" brightness="10 5"/>
    <emitter id="sparks" image="textures/streak.png" softness="0" burst="8" lifetime="0.2 0.4" speed="3 9" spread="85"
             gravity="9.81" drag="3" stretch="0.03" size="0.05 0.03" color="#d0d0ff #6050ff" brightness="10 5 0"/>
  </particles>

  <particles id="fx-hit-rail">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.2 0"
             burst="1" lifetime="0.13" softness="0.05" size="2.4 1.7 0.8" color="#c0ecff #5080ff" brightness="10 4 0"/>
    <emitter id="ring" image="textures/halo.png" position="0 0.2 0" burst="1" lifetime="0.17" angle="0 360"
             softness="0.05" size="0.4 1.5 1.9" color="#70c0ff" brightness="4 1.3 0"/>
    <emitter id="spall" image="textures/streak.png" softness="0" burst="12" lifetime="0.15 0.3" speed="10 24"
             spread="80" drag="6" stretch="0.04" size="0.07 0.04" color="#e0f8ff #4080ff" brightness="11 5 0"/>
    <emitter id="slag" image="textures/ember.png" softness="0" burst="10" lifetime="0.35 0.7" speed="3 9" spread="70"
             gravity="12" drag="2" stretch="0.035" size="0.06 0.04" color="#ffffff #ffd0a0 #ff7040"
             brightness="11 6 0"/>
  </particles>

  <particles id="fx-part-off">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.2 0"
             burst="1" lifetime="0.12" softness="0.05" size="2 1.4 0.7" color="#ffc070" brightness="9 4 0"/>
    <emitter id="fire" image="textures/blaze.png" columns="5" rows="5" angle="0 360" blend="alpha" position="0 0.2 0"
             burst="3" lifetime="0.25 0.4" speed="1.5 4" spread="80" drag="6" gravity="-3" size="0.75 1.25 1.45"
             brightness="6 3 1.5" opacity="1 0.9 0"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" burst="22" lifetime="0.3 0.7" speed="4 13" spread="95"
             gravity="12" drag="2.2" stretch="0.04" size="0.06 0.035" color="#ffffff #ffd0a0 #ff7040"
             brightness="13 7 0"/>
    <emitter id="bolts" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="alpha" burst="5" lifetime="0.45 0.75" speed="3 7" spread="65" gravity="14" softness="0" size="0.2"
             scale="0.6 1.2" color="#ffb070 #706058 #484850"/>
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 0.3 0" delay="0.1" burst="2" lifetime="0.6 0.9" speed="1 2" spread="50" drag="2" gravity="-1.5"
             size="0.6 1.1 1.3" color="#686460" opacity="0 0.5 0.25 0"/>
  </particles>

  <particles id="fx-lamp-break">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" burst="1"
             lifetime="0.14" softness="0.05" size="2 1.2 0.4" color="#fff0d0 #ffa050" brightness="10 4 0"/>
    <emitter id="glass" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             burst="14" lifetime="0.45 0.8" speed="1.5 5" spread="130" gravity="12" softness="0" size="0.15"
             scale="0.5 1.2" color="#d0ecff" brightness="4 0.5 3 0.4 2 0.2 1 0"/>
    <emitter id="shower" image="textures/ember.png" softness="0" burst="12" rate="30" duration="0.6" lifetime="0.4 0.8"
             speed="1 5" spread="180" gravity="9.81" drag="1.5" stretch="0.045" size="0.05 0.03"
             color="#ffffff #ffd0a0 #ff7040" brightness="12 7 0"/>
    <emitter id="short" image="textures/bolt.png" columns="2" rows="2" animate="false" rate="9" duration="0.45"
             lifetime="0.07" angle="0 360" softness="0.03" size="0.8" color="#a0c0ff" brightness="8 4"/>
  </particles>
</types>
