<?xml version="1.0" encoding="UTF-8"?>
<types version="1">
  <!-- Give it a `size`, and the `name` of one of its mission's cues. -->
  <trigger id="cue" script="scripts/campaign/cue.lua" size="6 4 6"/>
</types>
