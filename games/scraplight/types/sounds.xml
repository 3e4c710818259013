<?xml version="1.0" encoding="UTF-8"?>
<!-- All files have the same peak, so `volume` is the whole mix. The ears are 3 m from the middle of the picture, whose
     sides are 14 m from it: `near` covers the player's own robot, and what is off the screen is faint. -->
<types version="1">
  <!-- Weapons. -->
  <sound id="snd-rivet" files="sounds/rivet-1.ogg, sounds/rivet-2.ogg, sounds/rivet-3.ogg" volume="0.34"
         volume_variation="0.15" pitch="0.94 1.06" near="6" far="36" voices="6" priority="3"/>
  <sound id="snd-cutter" files="sounds/cutter-1.ogg, sounds/cutter-2.ogg, sounds/cutter-3.ogg" volume="0.13"
         volume_variation="0.15" pitch="0.97 1.03" near="4.5" far="22" voices="3" priority="3"/>
  <sound id="snd-scatter" files="sounds/scatter-1.ogg, sounds/scatter-2.ogg" volume="0.39" volume_variation="0.15"
         pitch="0.94 1.06" near="6" far="36" voices="4" priority="4"/>
  <sound id="snd-arc" files="sounds/arc-1.ogg, sounds/arc-2.ogg, sounds/arc-3.ogg" volume="0.4" volume_variation="0.15"
         pitch="0.92 1.08" near="6" far="36" voices="4" priority="4"/>
  <sound id="snd-flame" files="sounds/flame-1.ogg, sounds/flame-2.ogg, sounds/flame-3.ogg" volume="0.14"
         volume_variation="0.15" pitch="0.92 1.08" near="6" far="36" voices="5" priority="3"/>
  <sound id="snd-rail" files="sounds/rail-1.ogg, sounds/rail-2.ogg" volume="0.46" volume_variation="0.15"
         pitch="0.96 1.04" near="9" far="50" voices="3" priority="5"/>
  <sound id="snd-mortar" files="sounds/mortar-1.ogg, sounds/mortar-2.ogg" volume="0.5" volume_variation="0.15"
         pitch="0.95 1.05" near="9" far="50" voices="3" priority="4"/>
  <sound id="snd-bite" files="sounds/bite-1.ogg, sounds/bite-2.ogg, sounds/bite-3.ogg" volume="0.25"
         volume_variation="0.15" pitch="0.88 1.12" near="4.5" far="22" voices="3" priority="2"/>
  <sound id="snd-flare" files="sounds/flare.ogg" volume="0.26" pitch="0.95 1.05" near="6" far="36" voices="2"
         priority="4"/>

  <!-- Warnings, which beat all gunfire to a voice. -->
  <sound id="snd-warning" files="sounds/warning.ogg" volume="0.2" pitch="0.98 1.02" near="9" far="50" voices="3"
         priority="8"/>
  <sound id="snd-shell-fall" files="sounds/shell-fall.ogg" volume="0.17" pitch="0.95 1.05" near="9" far="50" voices="3"
         priority="8"/>
  <sound id="snd-reactor-alarm" files="sounds/reactor-alarm.ogg" volume="0.27" near="9" far="50" voices="2"
         priority="9"/>
  <sound id="snd-bomber" files="sounds/bomber.ogg" volume="0.16" pitch="0.97 1.03" near="9" far="50" voices="3"
         priority="8"/>
  <sound id="snd-spotter" files="sounds/spotter.ogg" volume="0.36" near="9" far="50" voices="2" priority="9"/>
  <sound id="snd-stalker" files="sounds/stalker-1.ogg, sounds/stalker-2.ogg" volume="0.22" volume_variation="0.15"
         pitch="0.92 1.08" near="6" far="36" voices="2" priority="7"/>
  <sound id="snd-overheat" files="sounds/overheat.ogg" volume="0.18" near="4.5" far="22" voices="2" priority="7"/>
  <sound id="snd-offline" files="sounds/offline.ogg" volume="0.19" near="4.5" far="22" voices="2" priority="7"/>
  <sound id="snd-reboot" files="sounds/reboot.ogg" volume="0.12" near="4.5" far="22" voices="2" priority="6"/>

  <!-- Hits. -->
  <sound id="snd-hit-scenery" files="sounds/hit-scenery-1.ogg, sounds/hit-scenery-2.ogg, sounds/hit-scenery-3.ogg"
         volume="0.21" volume_variation="0.15" pitch="0.85 1.15" near="6" far="36" voices="4" priority="-2"/>
  <sound id="snd-hit-armour" files="sounds/hit-armour-1.ogg, sounds/hit-armour-2.ogg, sounds/hit-armour-3.ogg"
         volume="0.19" volume_variation="0.15" pitch="0.9 1.1" near="6" far="36" voices="4" priority="2"/>
  <sound id="snd-hit-part" files="sounds/hit-part-1.ogg, sounds/hit-part-2.ogg, sounds/hit-part-3.ogg" volume="0.27"
         volume_variation="0.15" pitch="0.9 1.1" near="6" far="36" voices="4" priority="3"/>
  <sound id="snd-hit-player" files="sounds/hit-player-1.ogg, sounds/hit-player-2.ogg, sounds/hit-player-3.ogg"
         volume="0.43" volume_variation="0.15" pitch="0.93 1.07" near="6" far="36" voices="2" priority="7"/>
  <sound id="snd-part-off" files="sounds/part-off-1.ogg, sounds/part-off-2.ogg" volume="0.32" volume_variation="0.15"
         pitch="0.92 1.08" near="6" far="36" voices="3" priority="5"/>
  <sound id="snd-kill-small" files="sounds/kill-small-1.ogg, sounds/kill-small-2.ogg, sounds/kill-small-3.ogg"
         volume="0.32" volume_variation="0.15" pitch="0.86 1.14" near="6" far="36" voices="4" priority="4"/>
  <sound id="snd-kill" files="sounds/kill-1.ogg, sounds/kill-2.ogg, sounds/kill-3.ogg" volume="0.4"
         volume_variation="0.15" pitch="0.92 1.08" near="9" far="50" voices="4" priority="6"/>
  <sound id="snd-explosion" files="sounds/explosion-1.ogg, sounds/explosion-2.ogg" volume="0.56" volume_variation="0.15"
         pitch="0.9 1.1" near="12" far="70" voices="3" priority="7"/>
  <sound id="snd-lamp-break" files="sounds/lamp-break-1.ogg, sounds/lamp-break-2.ogg" volume="0.29"
         volume_variation="0.15" pitch="0.9 1.1" near="6" far="36" voices="2" priority="4"/>
  <sound id="snd-clatter" files="sounds/clatter-1.ogg, sounds/clatter-2.ogg, sounds/clatter-3.ogg" volume="0.17"
         volume_variation="0.15" pitch="0.8 1.2" near="4.5" far="22" voices="3" priority="-3"/>

  <!-- Moves. -->
  <sound id="snd-step" files="sounds/step-1.ogg, sounds/step-2.ogg, sounds/step-3.ogg" volume="0.17"
         volume_variation="0.15" pitch="0.9 1.1" near="4.5" far="22" voices="5" priority="-4"/>
  <sound id="snd-step-mite" files="sounds/step-mite-1.ogg, sounds/step-mite-2.ogg, sounds/step-mite-3.ogg" volume="0.09"
         volume_variation="0.15" pitch="0.82 1.18" near="4.5" far="22" voices="4" priority="-5"/>
  <sound id="snd-dash" files="sounds/dash-1.ogg, sounds/dash-2.ogg" volume="0.16" volume_variation="0.15"
         pitch="0.94 1.06" near="6" far="36" voices="2" priority="4"/>
  <sound id="snd-leap" files="sounds/leap.ogg" volume="0.21" pitch="0.95 1.05" near="6" far="36" voices="2"
         priority="4"/>
  <sound id="snd-land" files="sounds/land-1.ogg, sounds/land-2.ogg" volume="0.37" volume_variation="0.15"
         pitch="0.93 1.07" near="6" far="36" voices="2" priority="4"/>
  <sound id="snd-ram" files="sounds/ram.ogg" volume="0.39" pitch="0.94 1.06" near="6" far="36" voices="2" priority="5"/>
  <sound id="snd-boost" files="sounds/boost.ogg" volume="0.16" pitch="0.95 1.05" near="6" far="36" voices="2"
         priority="4"/>

  <!-- Things used and picked up. -->
  <sound id="snd-lamp-switch" files="sounds/lamp-switch.ogg" volume="0.33" pitch="0.96 1.04" near="4.5" far="22"
         voices="2" priority="4"/>
  <sound id="snd-breaker" files="sounds/breaker.ogg" volume="0.49" pitch="0.97 1.03" near="9" far="50" voices="2"
         priority="6"/>
  <sound id="snd-door" files="sounds/door.ogg" volume="0.28" pitch="0.96 1.04" near="6" far="36" voices="2"
         priority="3"/>
  <sound id="snd-repair" files="sounds/repair-1.ogg, sounds/repair-2.ogg" volume="0.21" volume_variation="0.15"
         pitch="0.94 1.06" near="4.5" far="22" voices="2" priority="1"/>
  <sound id="snd-scrap" files="sounds/scrap-1.ogg, sounds/scrap-2.ogg, sounds/scrap-3.ogg" volume="0.13"
         volume_variation="0.15" pitch="0.97 1.03" near="6" far="36" voices="3" priority="3"/>
  <sound id="snd-swap" files="sounds/swap.ogg" volume="0.34" pitch="0.98 1.02" near="6" far="36" voices="2"
         priority="6"/>
  <sound id="snd-refuse" files="sounds/refuse.ogg" volume="0.15" near="6" far="36" voices="1" priority="6"/>

  <!-- Heard everywhere. -->
  <sound id="snd-wave" files="sounds/wave.ogg" volume="0.43" positional="false" voices="1" priority="10"/>
  <sound id="snd-wave-clear" files="sounds/wave-clear.ogg" volume="0.29" positional="false" voices="1" priority="10"/>
  <sound id="snd-defeat" files="sounds/defeat.ogg" volume="0.37" positional="false" voices="1" priority="10"/>
  <sound id="snd-victory" files="sounds/victory.ogg" volume="0.43" positional="false" voices="1" priority="10"/>
  <sound id="snd-radio" files="sounds/radio.ogg" volume="0.1" positional="false" group="interface" voices="1"
         priority="10"/>
  <sound id="snd-objective" files="sounds/objective.ogg" volume="0.24" positional="false" group="interface" voices="1"
         priority="10"/>
  <sound id="snd-menu" files="sounds/menu.ogg" volume="0.29" pitch="0.98 1.02" positional="false" group="interface"
         voices="2" priority="10"/>
  <sound id="snd-equip" files="sounds/equip.ogg" volume="0.34" pitch="0.97 1.03" positional="false" group="interface"
         voices="2" priority="10"/>

  <!-- Loops on robots. -->
  <sound id="loop-wheels" files="sounds/loop-wheels.ogg" loop="true" volume="0.18" pitch="0.94 1.06" near="4.5" far="22"
         voices="3" priority="0"/>
  <sound id="loop-tracks" files="sounds/loop-tracks.ogg" loop="true" volume="0.24" pitch="0.95 1.05" near="6" far="36"
         voices="3" priority="1"/>
  <sound id="loop-hover" files="sounds/loop-hover.ogg" loop="true" volume="0.13" pitch="0.95 1.05" near="4.5" far="22"
         voices="3" priority="0"/>
  <sound id="loop-diesel" files="sounds/loop-diesel.ogg" loop="true" volume="0.12" pitch="0.93 1.07" near="4.5" far="22"
         voices="3" priority="-1"/>
  <sound id="loop-reactor" files="sounds/loop-reactor.ogg" loop="true" volume="0.19" pitch="0.98 1.02" near="4.5"
         far="22" voices="2" priority="-1"/>

  <!-- Loops of places. -->
  <sound id="loop-fire" files="sounds/loop-fire.ogg" loop="true" volume="0.27" pitch="0.9 1.1" group="ambience"
         near="4.5" far="20" voices="3" priority="-2"/>
  <sound id="loop-hum" files="sounds/loop-hum.ogg" loop="true" volume="0.03" group="ambience" near="3.5" far="10"
         voices="3" priority="-6"/>
  <sound id="loop-pump" files="sounds/loop-pump.ogg" loop="true" volume="0.37" group="ambience" near="4.5" far="20"
         voices="2" priority="-2"/>
  <sound id="loop-fan" files="sounds/loop-fan.ogg" loop="true" volume="0.15" pitch="0.95 1.05" group="ambience"
         near="4.5" far="20" voices="2" priority="-3"/>
  <sound id="loop-junkyard" files="sounds/loop-junkyard.ogg" loop="true" volume="0.16" group="ambience"
         positional="false" voices="1" priority="9"/>
  <sound id="loop-factory" files="sounds/loop-factory.ogg" loop="true" volume="0.15" group="ambience" positional="false"
         voices="1" priority="9"/>
</types>
