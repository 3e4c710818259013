<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="scraplight" title="Scraplight" script="scripts/game.lua" level="title"
      logo="interface/images/logo.png" interface="interface/main.lua" menus="false" save_notice="false" menu_sound="snd-menu">
  <action id="up" label="Move up" controls="W, Up, PadLeftStickUp"/>
  <action id="left" label="Move left" controls="A, Left, PadLeftStickLeft"/>
  <action id="down" label="Move down" controls="S, Down, PadLeftStickDown"/>
  <action id="right" label="Move right" controls="D, Right, PadLeftStickRight"/>
  <action id="aim-up" label="Aim up" controls="PadRightStickUp"/>
  <action id="aim-left" label="Aim left" controls="PadRightStickLeft"/>
  <action id="aim-down" label="Aim down" controls="PadRightStickDown"/>
  <action id="aim-right" label="Aim right" controls="PadRightStickRight"/>
  <action id="fire-1" label="Fire the first group" controls="MouseLeft, PadRightTrigger"/>
  <action id="fire-2" label="Fire the second group" controls="MouseRight, PadLeftTrigger"/>
  <action id="maneuver" label="Chassis move" controls="Space, PadLeftShoulder"/>
  <action id="gadget" label="Gadget" controls="Q, PadRightShoulder"/>
  <action id="lamp" label="Lamp" controls="F, PadY"/>
  <action id="use" label="Use" controls="E, PadA"/>
  <action id="map" label="Map" controls="M, Tab, PadBack"/>
</game>
