<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="template" title="Template" level="garden" interface="scripts/hud.lua">
  <action id="up" label="Go up" controls="W, Up, PadLeftStickUp, PadUp"/>
  <action id="left" label="Go left" controls="A, Left, PadLeftStickLeft, PadLeft"/>
  <action id="down" label="Go down" controls="S, Down, PadLeftStickDown, PadDown"/>
  <action id="right" label="Go right" controls="D, Right, PadLeftStickRight, PadRight"/>
</game>
