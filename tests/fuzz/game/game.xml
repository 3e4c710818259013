<game version="1" id="fuzz" title="Fuzz" level="main" script="rules.lua" menu_sound="clank">
  <action id="fire" label="Fire" controls="Space"/>
  <action id="dash" controls="Q, PadA"/>
</game>
