<?xml version="1.0" encoding="UTF-8"?>
<types version="1">
  <sound id="step" files="sounds/step.ogg" volume="0.35" pitch="0.85 1.15" far="16"/>
  <sound id="noticed" files="sounds/noticed.ogg" volume="0.5" voices="1"/>
  <sound id="caught" files="sounds/caught.ogg" volume="0.7"/>
  <sound id="chime" files="sounds/chime.ogg" volume="0.6"/>
  <sound id="night" files="sounds/night.ogg" volume="0.3" group="ambience" positional="false" loop="true"/>
</types>
