<?xml version="1.0" encoding="UTF-8"?>
<!-- What robots show of their moves and their state. +Y is up. -->
<types version="1">
  <particles id="fx-dust">
    <emitter id="dust" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 0.2 0" shape_size="0.8 0 0.8" burst="7" lifetime="0.5 0.8" speed="5 7.5" spread="90"
             min_spread="78" drag="5" spin="-60 60" softness="0.2" size="0.7 1.3 1.6" color="#f0e0c8"
             opacity="0.8 0.6 0.25 0"/>
    <emitter id="grit" image="textures/shard.png" columns="2" rows="2" animate="false" angle="0 360" spin="-900 900"
             blend="alpha" position="0 0.1 0" burst="6" lifetime="0.3 0.5" speed="3 5.5" spread="65" min_spread="35"
             gravity="14" softness="0" size="0.1" color="#70645a"/>
  </particles>

  <particles id="fx-collect">
    <emitter id="glint" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.3 0"
             burst="1" lifetime="0.2" spin="200" softness="0.03" size="0.4 1 0.2" color="#c0ffb0" brightness="6 4 1"/>
    <emitter id="motes" image="textures/streak.png" softness="0" position="0 0.2 0" shape_size="0.3" burst="5"
             lifetime="0.25 0.4" speed="2 4" spread="50" drag="4" stretch="0.05" size="0.06 0.03"
             color="#d0ffc0 #40e070" brightness="7 4 0"/>
  </particles>

  <particles id="fx-swap">
    <emitter id="clamp" image="textures/halo.png" flat="true" angle="0 360" spin="200" position="0 0.3 0" burst="1"
             rate="10" duration="0.11" lifetime="0.25" softness="0.03" size="2.4 1.2 0.6" color="#40ffd0"
             brightness="0 3 1"/>
    <emitter id="glint" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.4 0"
             delay="0.2" burst="1" lifetime="0.15" softness="0.03" size="1.6 0.5" color="#b0fff0" brightness="7 1"/>
    <emitter id="welds" image="textures/ember.png" softness="0" position="0 0.3 0" delay="0.2" burst="14"
             lifetime="0.2 0.45" speed="3 7" spread="85" gravity="12" drag="2" stretch="0.035" size="0.05 0.03"
             color="#ffffff #ffd0a0 #ff7040" brightness="11 6 0"/>
  </particles>

  <particles id="fx-spawn" type="fx-dust">
    <emitter id="rings" image="textures/halo.png" flat="true" angle="0 360" spin="200" position="0 0.15 0" burst="1"
             rate="6" duration="0.2" lifetime="0.45" softness="0.05" size="0.6 2.1 2.7" color="#ff3820"
             brightness="3.5 1.5 0"/>
    <emitter id="embers" image="textures/streak.png" softness="0" position="0 0.1 0" shape_size="1.4 0 1.4" rate="35"
             duration="0.3" lifetime="0.25 0.45" speed="3 6" drag="2" stretch="0.09" size="0.06 0.03"
             color="#ff7040 #ff2010" brightness="7 4 0"/>
  </particles>

  <particles id="fx-repair">
    <emitter id="crosses" image="textures/cross.png" position="0 0.5 0" shape_size="1 0.3 1" burst="1" rate="6"
             duration="0.2" lifetime="0.55 0.7" speed="1.2 1.8" softness="0" size="0.12 0.28 0.24 0.18" color="#50ff80"
             brightness="3 2.5 0"/>
    <emitter id="weld" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.3 0"
             shape_size="0.5" burst="1" lifetime="0.1" softness="0.03" size="0.7 0.4" color="#c0ffd0" brightness="7 2"/>
    <emitter id="sparks" image="textures/streak.png" softness="0" position="0 0.3 0" burst="5" lifetime="0.2 0.4"
             speed="2 5" spread="80" gravity="10" stretch="0.03" size="0.04" color="#d0ffd0 #40e070"
             brightness="8 4 0"/>
  </particles>

  <!-- The rest go on until they are removed. -->
  <particles id="fx-hurt-sparks">
    <emitter id="sparks" image="textures/ember.png" softness="0" position="0 0.15 0" shape_size="0.2" rate="12"
             lifetime="0.3 0.6" speed="2.5 6" spread="75" gravity="11" drag="1.2" stretch="0.045" size="0.05 0.03"
             color="#ffffff #ffd0a0 #ff7040" brightness="11 6 0"/>
    <emitter id="short" image="textures/star.png" columns="2" rows="2" animate="false" angle="0 360" position="0 0.15 0"
             shape_size="0.3" rate="2.3" lifetime="0.05 0.1" softness="0.03" size="0.5" scale="0.5 1.1" color="#c0d8ff"
             brightness="6 2"/>
  </particles>

  <particles id="fx-hurt-smoke">
    <emitter id="smoke" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             position="0 0.2 0" rate="6" lifetime="0.8 1.2" speed="0.9 1.4" spread="18" gravity="-1.2" drag="1.2"
             turbulence="0.15" spin="-50 50" softness="0.15" size="0.4 0.9 1.3" color="#807c78 #d0d0d4"
             opacity="0.4 0.9 0.45 0"/>
    <emitter id="embers" image="textures/blaze.png" columns="5" rows="5" angle="0 360" position="0 0.15 0" rate="5"
             lifetime="0.3 0.45" speed="0.7" spread="25" softness="0.05" size="0.35 0.55" brightness="3 1.8"/>
  </particles>

  <!-- Steam shines a little by itself, so that it shows in the dark. -->
  <particles id="fx-overheat">
    <emitter id="steam" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="alpha"
             position="0 0.2 0" shape_size="0.5 0.1 0.5" rate="14" lifetime="0.45 0.75" speed="3 4.5" spread="60"
             min_spread="25" gravity="-3" drag="4" spin="-90 90" softness="0.15" size="0.35 0.95 1.3"
             color="#ffc0a0 #c8ccd4 #9098a4" opacity="0.7 0.45 0.2 0"/>
    <emitter id="embers" image="textures/ember.png" softness="0" shape_size="0.7 0.2 0.7" rate="8" lifetime="0.4 0.7"
             speed="1 2.5" spread="40" gravity="-1" turbulence="0.3" stretch="0.04" size="0.05" color="#ff8050"
             brightness="7 4 0"/>
  </particles>

  <particles id="fx-exhaust">
    <emitter id="fumes" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" blend="lit"
             rate="6" lifetime="0.55 0.8" speed="1.4 2" spread="12" gravity="-1" drag="2.5" spin="-60 60" softness="0.1"
             size="0.22 0.55 0.8" color="#a09c98 #d0d0d4" opacity="0.9 0.5 0"/>
  </particles>

  <particles id="fx-hover">
    <emitter id="wash" image="textures/wisp.png" columns="2" rows="2" animate="false" angle="0 360" flat="true"
             position="0 0.1 0" rate="5" lifetime="0.4" spin="200 300" softness="0.03" size="1.6 2.5" color="#40c0ff"
             brightness="0 0.9 0.5 0"/>
    <emitter id="ions" image="textures/streak.png" softness="0" position="0 0.15 0" shape_size="0.8 0 0.8" rate="20"
             lifetime="0.25 0.4" speed="4 7" spread="90" min_spread="82" drag="4" stretch="0.05" size="0.05"
             color="#60d0ff" brightness="4 2 0"/>
  </particles>

  <particles id="fx-stun">
    <emitter id="bolts" image="textures/bolt.png" columns="2" rows="2" animate="false" position="0 0.6 0"
             shape_size="0.9 0.4 0.9" rate="17" lifetime="0.08 0.15" angle="0 360" softness="0.03" size="1.3"
             scale="0.6 1.2" color="#9088ff" brightness="9 4"/>
    <emitter id="sparks" image="textures/streak.png" softness="0" position="0 0.4 0" shape_size="0.7" rate="8"
             lifetime="0.2 0.35" speed="2 4" spread="90" gravity="8" stretch="0.03" size="0.045" color="#c0c0ff"
             brightness="8 4 0"/>
  </particles>
</types>
