<?xml version="1.0" encoding="UTF-8"?>
<types version="1">
  <game script="scripts/game.lua, survey.lua"/>
</types>
