<?xml version="1.0" encoding="UTF-8"?>
<!-- What weapons show as they fire. Each goes on a muzzle or a shot, and heads along -Z. -->
<types version="1">
  <particles id="fx-muzzle-rivet">
    <emitter id="flame" image="textures/muzzle.png" columns="2" rows="2" animate="false" flat="true"
             position="0 0 -0.56" burst="1" lifetime="0.075" speed="2" direction="0 0 -1" angle="-4 4" softness="0.05"
             size="1.4 1.55" scale="0.85 1.1" brightness="11 7 2"/>
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360"
             position="0 0 -0.08" burst="1" lifetime="0.06" softness="0.05" size="0.7 0.5" color="#ffdca0"
             brightness="7 2"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" burst="3" lifetime="0.08 0.18" speed="10 20"
             direction="0 0 -1" spread="20" drag="5" stretch="0.025" size="0.045" brightness="10 3"/>
    <emitter id="case" image="textures/streak.png" softness="0" position="0 0 0.5" burst="1" lifetime="0.45"
             speed="2.5 4" direction="1 1.2 0.3" spread="15" gravity="14" angle="0 360" spin="900 1400" size="0.09"
             color="#ffc050" brightness="1.2 0.5 1 0.3"/>
  </particles>

  <particles id="fx-muzzle-scatter">
    <emitter id="flame" image="textures/muzzle.png" columns="2" rows="2" animate="false" flat="true"
             position="0 0 -0.85" burst="3" lifetime="0.08 0.11" speed="2 6" direction="0 0 -1" spread="30"
             angle="-14 14" softness="0.05" size="1.8 2.2" scale="0.8 1.05" brightness="5 3 0.3"/>
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360"
             position="0 0 -0.15" burst="1" lifetime="0.08" softness="0.05" size="1.5 1" color="#ffd090"
             brightness="8 2"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" burst="14" lifetime="0.12 0.35" speed="12 32"
             direction="0 0 -1" spread="20" drag="6" gravity="4" stretch="0.03" size="0.055 0.035"
             color="#ffffff #ffd0a0 #ff7040" brightness="12 7 0"/>
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 0 -0.4" burst="3" lifetime="0.45 0.7" speed="3 9" direction="0 0 -1" spread="16" drag="6"
             gravity="-1" size="0.4 0.9 1.2" color="#b0aaa4" opacity="0 0.3 0.15 0"/>
  </particles>

  <particles id="fx-muzzle-mortar">
    <emitter id="flame" image="textures/blaze.png" columns="5" rows="5" angle="0 360" position="0 0.1 -0.1" burst="5"
             lifetime="0.18 0.32" speed="3 13" direction="0 1 -0.8" spread="14" drag="8" size="0.6 1.1 1.2"
             brightness="4 2.5 1"/>
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" burst="1"
             lifetime="0.09" softness="0.05" size="1.9 1.2" color="#ffc880" brightness="8 2"/>
    <emitter id="sparks" image="textures/ember.png" softness="0" burst="10" lifetime="0.25 0.55" speed="6 15"
             direction="0 1 -0.8" spread="28" drag="3" gravity="9.81" stretch="0.035" size="0.055 0.035"
             color="#ffffff #ffd0a0 #ff7040" brightness="12 6 0"/>
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             burst="5" lifetime="0.6 0.9" speed="3.5 5" direction="0 1 -0.8" spread="85" min_spread="60" drag="5"
             gravity="-1.5" size="0.5 1 1.3" color="#a09a94" opacity="0.1 0.4 0.2 0"/>
  </particles>

  <particles id="fx-muzzle-rail">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0 -0.1"
             burst="1" lifetime="0.13" softness="0.05" size="2.2 1.5 0.6" color="#b0e8ff #5080ff" brightness="10 5 0"/>
    <emitter id="lance" image="textures/streak.png" softness="0" burst="5" lifetime="0.1 0.16" speed="14 34"
             direction="0 0 -1" spread="7" drag="6" stretch="0.1" size="0.3 0.1" color="#c0f0ff #4070ff"
             brightness="7 3 0"/>
    <emitter id="vents" image="textures/streak.png" softness="0" burst="10" lifetime="0.12 0.25" speed="6 13"
             direction="0 0 -1" spread="100" min_spread="65" drag="9" stretch="0.05" size="0.07 0.04"
             color="#b0e8ff #4070ff" brightness="9 4 0"/>
    <emitter id="rings" image="textures/halo.png" position="0 0 -0.3" rate="28" duration="0.08" lifetime="0.2"
             speed="16" direction="0 0 -1" drag="8" angle="0 360" softness="0.05" size="0.3 0.8 1" color="#70c0ff"
             brightness="4 1.5 0"/>
  </particles>

  <particles id="fx-muzzle-arc">
    <emitter id="flash" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" burst="1"
             lifetime="0.1" softness="0.05" size="1.1 0.7" color="#c8c0ff" brightness="8 2"/>
    <emitter id="bolts" image="textures/bolt.png" columns="2" rows="2" animate="false" flat="true" position="0 0 -0.55"
             burst="2" rate="25" duration="0.1" lifetime="0.06 0.09" angle="-35 35" softness="0.05" size="1.4"
             scale="0.7 1.1" color="#9088ff" brightness="10 5"/>
    <emitter id="sparks" image="textures/streak.png" softness="0" burst="5" lifetime="0.12 0.28" speed="4 10"
             direction="0 0 -1" spread="60" drag="5" stretch="0.03" size="0.045" color="#d0d0ff #6050ff"
             brightness="9 4 0"/>
  </particles>

  <!-- A gout coasts 6 m. Its fire leaves over 0.14 s, so that six a second make one jet. -->
  <particles id="fx-flame">
    <emitter id="pilot" image="textures/streak.png" softness="0" rate="30" duration="0.14" lifetime="0.07" speed="12"
             direction="0 0 -1" spread="3" stretch="0.07" size="0.22 0.3" color="#3060ff #ffa060" brightness="4 2"/>
    <emitter id="fire" image="textures/blaze.png" columns="5" rows="5" angle="0 360" blend="alpha" position="0 0 -0.25"
             burst="1" rate="45" duration="0.14" lifetime="0.45 0.62" speed="14 19" direction="0 0 -1" spread="11"
             drag="2.4" gravity="-2" wind="0.2" spin="-200 200" softness="0.3" size="0.35 1.1 1.6 1.95 2.2"
             scale="0.8 1.15" brightness="5 3.2 2.6 2 1" opacity="1 0.9 0.85 0.6 0"/>
    <emitter id="core" image="textures/flame.png" columns="6" rows="6" position="0 0 -0.2" rate="30" duration="0.14"
             lifetime="0.2 0.28" speed="15 18" direction="0 0 -1" spread="4" drag="2" stretch="0.06" softness="0.1"
             size="0.35 0.8 1" brightness="4 3 0"/>
    <emitter id="embers" image="textures/ember.png" softness="0" burst="3" lifetime="0.4 0.75" speed="9 17"
             direction="0 0 -1" spread="16" drag="2.4" gravity="-1" turbulence="0.4" stretch="0.025" size="0.05 0.03"
             color="#ffffff #ffd0a0 #ff7040" brightness="9 6 0"/>
  </particles>

  <particles id="fx-cutter">
    <emitter id="glare" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" burst="1" rate="15"
             duration="0.15" lifetime="0.07" softness="0.05" size="0.75" scale="0.7 1.1" color="#fff0c0"
             brightness="7 2"/>
    <emitter id="fan" image="textures/ember.png" softness="0" rate="110" duration="0.2" lifetime="0.15 0.4" speed="5 14"
             direction="0 0.45 -1" spread="38" drag="3.5" gravity="12" stretch="0.04" size="0.045 0.03"
             color="#ffffff #ffd0a0 #ff7040" brightness="14 8 0"/>
  </particles>

  <!-- The warning of an attack: rings close on a point that grows, for 0.5 s. -->
  <particles id="fx-charge">
    <emitter id="rings" image="textures/halo.png" angle="0 360" burst="1" rate="6" duration="0.2" lifetime="0.33"
             softness="0.05" size="1.7 1.15 0.15" color="#ff4020 #ff9050" brightness="0 2.5 5"/>
    <emitter id="core" burst="1" lifetime="0.5" softness="0.05" size="0.2 0.5 0.9" color="#ff3010 #ff7040"
             brightness="1 3 6"/>
    <emitter id="glint" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" delay="0.25"
             burst="1" lifetime="0.27" spin="240" softness="0.05" size="0.2 0.9 1.6" color="#ff6030 #ffd0a0"
             brightness="3 8"/>
  </particles>

  <particles id="fx-rail-trail">
    <emitter id="ions" shape="box" shape_size="0.12 0.12 0.7" burst="2" lifetime="0.3 0.7" speed="0.5 2" spread="180"
             drag="3" turbulence="0.3" softness="0" size="0.11 0.05" color="#b0f0ff #3050ff" brightness="8 3 0"/>
    <emitter id="wake" image="textures/streak.png" softness="0" position="0 0 0.1" shape_size="0.12" burst="2"
             lifetime="0.25 0.45" speed="3.5 5" direction="0 0 -1" spread="3" stretch="0.25" size="0.16 0.22"
             color="#80d0ff #3050ff" brightness="2 0.9 0.3 0"/>
  </particles>

  <particles id="fx-shell-trail">
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="alpha"
             rate="30" lifetime="0.45 0.65" speed="0.3" spread="180" drag="2" size="0.4 0.65 0.9"
             color="#ffa050 #605c5c #404248 #383a40" opacity="0.6 0.35 0.18 0"/>
    <emitter id="embers" image="textures/ember.png" softness="0" rate="22" lifetime="0.15 0.35" speed="0.5 2"
             spread="180" gravity="4" stretch="0.04" size="0.07 0.04" brightness="9 4 0"/>
  </particles>
</types>
