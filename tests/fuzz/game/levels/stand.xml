<level version="1">
  <light name="moon" shape="directional" rotation="-60 0 0"/>
  <static model="guest.glb"/>
  <dynamic model="guest.glb" shape="hull" position="0 2 0"/>
  <kinematic model="guest.glb" shape="capsule" position="1 0 0"/>
</level>
