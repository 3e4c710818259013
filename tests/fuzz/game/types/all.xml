<types version="1">
  <sound id="clank" files="clank.ogg" pitch="0.9 1.1"/>
  <light id="glow" color="#ffa458" range="5" lifetime="0.5" fade="1 0.4 0"/>
  <light id="beam" shape="spot" cookie="mark.png" cookie_spin="30" flicker="0.3" sway="0.1"/>
  <particles id="sparks">
    <emitter id="hot" image="mark.png" burst="4" lifetime="0.2 0.5" speed="1 3" color="#ffffff 4 1 0" light="glow"/>
  </particles>
  <particles id="smoke" type="sparks"><emitter id="hot" burst="0" rate="9" drag="1"/></particles>
  <decal id="stain" color_map="mark.png" lifetime="2"/>
  <dynamic id="box" size="0.5" mass="4" tags="loose"/>
  <dynamic id="beacon" type="box" model="gem.glb" shape="hull"><light name="lamp" position="0 1 0"/></dynamic>
  <dynamic id="far-beacon" type="beacon"><light name="lamp" range="20"/></dynamic>
  <patch id="box" bounce="0.2"/>
  <group id="pair"><dynamic type="box" shape="sphere"/><sound type="clank" loop="true"/></group>
  <blast id="bang" power="30" radius="1.5" shove="40" stun="0.1" shake="0.1" delay="0.1" effects="sparks, clank"/>
  <pickup id="scrap" size="0.2" repair="5" effects="clank"/>
  <hull id="hull" health="90" radius="0.4" lift="0.6" weapon_slots="S, M" utility_slots="2" lamp_slots="1"
        hurt="smoke" stunned="smoke"/>
  <chassis id="legs" stride="1" bob="0.05" lean="5" move_distance="1" move_height="0.5" clears="0.4"
           step_effects="clank"/>
  <chassis id="tracks" type="legs" ram="20" crushes="5"/>
  <engine id="cell" cover="40" supply="10" cooling="10" loss_effects="bang"/>
  <weapon id="gun" rate="12" speed="20" count="2" spread="3" heat="9" shot="box" flash="glow" warning="0.05"
          scenery_effects="stain" marker="smoke"/>
  <weapon id="coil" attack="arc" harm="arc" rate="9" count="2" spread="60" stun="0.05" blackout="1" drain="4"/>
  <weapon id="saw" attack="cone" harm="cut" rate="9" range="0 3" spread="50" warning="0.05"/>
  <weapon id="mortar" slot="M" attack="shell" rate="5" range="1 9" blast="bang" shot="box" warning="0.05"/>
  <utility id="plate" armour="2" front="true" cover="45"/>
  <utility id="thrower" throws="box" repair="1" pull="3"/>
  <lamp id="torch" running="beam" dazzle="3"/>
  <robot id="foe" hull="hull" chassis="tracks" engines="cell" weapons="saw, mortar" drops="scrap" script="foe.lua"/>
  <robot id="hero" hull="hull" chassis="legs" engines="cell" weapons="gun, coil" utilities="plate, thrower"
         lamps="torch" upgrades="gun" team="player" pull="2" reboot="1"/>
</types>
