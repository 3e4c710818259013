<level version="1" haze="0.1" wind="1 0 0" max_decals="2">
  <camera name="eye" follow="hero" lead="0.3"/>
  <light name="moon" shape="directional" intensity="2" rotation="-60 0 0"/>
  <static name="floor" size="7 1 7" position="4 -0.5 4"/>
  <kinematic name="cart" model="sampler.glb" shape="box" scale="0.2" position="6 1 6" obstacle="true">
    <particles name="plume" type="smoke"/>
  </kinematic>
  <trigger name="zone" size="3" position="3 0 3" tags="rubble"/>
  <dynamic name="beacon" type="far-beacon" position="5 1 2" rotation="10 20 0" mass="9"/>
  <group name="pair" type="pair" position="2 1 5"/>
  <actor name="walker" position="2 0 6"/>
  <robot name="hero" type="hero" position="3 0 3"/>
  <robot name="foe" type="foe" position="5 0 4" toughness="0.4"/>
  <fixture name="post" size="0.2" position="6 0.5 3" circuit="main"><light name="on" type="beam"/></fixture>
  <explosive name="keg" size="0.4" position="4 0.2 5" health="5" blast="bang"/>
</level>
