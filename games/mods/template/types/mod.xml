<?xml version="1.0" encoding="UTF-8"?>
<!-- A patch changes single fields of one of the game's types. A file here with the path of one of its files replaces
     that, so give new files names of their own. -->
<types version="1">
  <!-- A list is replaced whole, so it names the game's own script too. -->
  <game title="Template" script="scripts/game.lua, scripts/red_moon.lua"/>

  <!-- The rivet gun fires a spray of three, and shoves harder. -->
  <patch id="rivet" count="3" spread="7" shove="40"/>
</types>
