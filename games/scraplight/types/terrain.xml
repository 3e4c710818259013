<?xml version="1.0" encoding="UTF-8"?>
<!-- The junkyard's ground. Only `ground` collides: the rest lies under 4 cm high, but for rails and weeds. Each kind of
     piece has a height of its own, so any two kinds may overlap, but two of one kind should not. Flat pieces cast no
     shadow, which keeps them out of every shadow map. Sizes are metres along X and Z. -->
<types version="1">
  <!-- 64 x 64 of earth, which repeats without a seam. -->
  <static id="dirt" model="models/terrain/dirt.glb" shape="none" shadow="false"/>
  <!-- 192 x 192, with its top at y = 0: room for a level of 140 x 140 and all that the camera sees from it. -->
  <group id="ground">
    <static size="192 2 192" position="0 -1 0"/>
    <static type="dirt" position="-64 0 -64"/>
    <static type="dirt" position="0 0 -64"/>
    <static type="dirt" position="64 0 -64"/>
    <static type="dirt" position="-64 0 0"/>
    <static type="dirt"/>
    <static type="dirt" position="64 0 0"/>
    <static type="dirt" position="-64 0 64"/>
    <static type="dirt" position="0 0 64"/>
    <static type="dirt" position="64 0 64"/>
  </group>

  <!-- PATCHES fray into what is under them. Turn them, and scale X and Z by 0.6 to 1.5. -->
  <!-- 8 across: wet, dark earth. -->
  <static id="mud" model="models/terrain/mud.glb" shape="none" shadow="false"/>
  <!-- 14 across: standing water, which covers paving and rubble. -->
  <static id="flood" model="models/terrain/flood.glb" shape="none" shadow="false"/>
  <!-- 7 across: torn metal, for the feet of heaps and wrecks. -->
  <static id="shreds" model="models/terrain/shreds.glb" shape="none" shadow="false"/>
  <!-- 2.4 x 20: a lorry's tracks, nearly straight; and 17 m of them that turn a right angle towards +X. -->
  <static id="ruts" model="models/terrain/ruts.glb" shape="none" shadow="false"/>
  <static id="ruts-bend" model="models/terrain/ruts-bend.glb" shape="none" shadow="false"/>
  <!-- 6 across: broken stone, which slows wheels. Do not scale it, as its trigger would not follow. -->
  <static id="rubble" model="models/terrain/gravel.glb" shape="none" shadow="false">
    <static type="litter-rubble" position="0.7 0 0.4"/>
    <static type="litter-rubble" position="-0.9 0 -0.6" rotation="0 130 0" scale="0.8"/>
    <trigger tags="rubble" shape="cylinder" size="4.6 1 4.6" position="0 0.5 0"/>
  </static>

  <!-- PAVING -->
  <!-- 12 x 12: concrete slabs with a broken rim; and 6 x 6 of shattered ones. -->
  <static id="slabs" model="models/terrain/slabs.glb" shape="none" shadow="false"/>
  <static id="slabs-broken" model="models/terrain/slabs-broken.glb" shape="none" shadow="false"/>
  <!-- 1.9 x 2.9: chequer plate; and 6 x 3.4 of it. -->
  <static id="floor-plate" model="models/terrain/plate.glb" shape="none" shadow="false"/>
  <group id="floor-plates">
    <static type="floor-plate" position="-2 0 0.1" rotation="0 2 0"/>
    <static type="floor-plate" position="0 0 -0.15" rotation="0 180 0"/>
    <static type="floor-plate" position="2.05 0 0.2" rotation="0 -3 0"/>
  </group>
  <!-- 1.2 x 1.2: a grating. -->
  <static id="drain" model="models/terrain/drain.glb" shape="none" shadow="false"/>
  <!-- 2.6 x 8: railway track; and 2.6 x 32 of it. -->
  <static id="railway" model="models/terrain/track.glb" shape="none"/>
  <group id="railway-long">
    <static type="railway" position="0 0 -12"/>
    <static type="railway" position="0 0 -4" rotation="0 180 0"/>
    <static type="railway" position="0 0 4" rotation="0 180 0"/>
    <static type="railway" position="0 0 12"/>
  </group>

  <!-- 3.5 x 1.2: tufts of grass, for the feet of walls. -->
  <static id="weeds" model="models/terrain/weeds.glb" shape="none"/>

  <!-- MARKS are decals, the dearest ground for each pixel. Keep them under a tenth of a screen:
       about 50 square metres. -->
  <!-- A puddle mirrors a lamp for the chase camera if it lies about 1.2 m south of it. -->
  <decal id="puddle" color_map="textures/terrain/puddle-1.png" normal_map="textures/terrain/ripples.png"
         size="3.6 0.14 3" color="#d0c4b0" opacity="0.94" roughness="0.12" metalness="0.1" smoothing="1"/>
  <decal id="puddle-long" type="puddle" color_map="textures/terrain/puddle-2.png" size="4.8 0.14 2.2"/>
  <decal id="stain-oil" color_map="textures/terrain/stain.png" color="#1a1612" size="2.6 0.14 2.4" roughness="0.35"
         smoothing="0.6" opacity="0.85"/>
  <decal id="stain-rust" type="stain-oil" color="#7c4423" roughness="0.9" smoothing="0" opacity="0.7"/>
  <decal id="stain-ash" type="stain-rust" color="#262422" size="4 0.14 4" opacity="0.9"/>
  <!-- Worn paint. The hatching runs along Z, the arrow points to -Z, and the corner is a north-west one. -->
  <decal id="paint-hatching" color_map="textures/terrain/hatching.png" color="#c89c30" size="0.6 0.14 4.8"
         roughness="0.7" opacity="0.8"/>
  <decal id="paint-arrow" type="paint-hatching" color_map="textures/terrain/arrow.png" color="#c8c4b8"
         size="2.2 0.14 2.2"/>
  <decal id="paint-corner" type="paint-hatching" color_map="textures/terrain/corner.png" size="1.3 0.14 1.3"/>

  <!-- CLUTTER dresses about 10 x 10 of open ground. -->
  <group id="clutter-scrap">
    <static type="litter-metal" position="-2.5 0 -2"/>
    <static type="litter-sheets" position="2.8 0 1.5" rotation="0 40 0"/>
    <static type="litter-rubbish" position="-1.5 0 3.4" rotation="0 200 0"/>
    <static type="weeds" position="3 0 -3" rotation="0 -25 0" scale="0.8"/>
  </group>
  <group id="clutter-weeds">
    <static type="weeds" position="-2.5 0 -2.6" rotation="0 20 0"/>
    <static type="weeds" position="-3 0 -1.5" rotation="0 160 0" scale="0.7"/>
    <static type="weeds" position="3 0 2.6" rotation="0 250 0" scale="0.85"/>
    <static type="litter-rubbish" position="2 0 -2" rotation="0 70 0"/>
    <static type="litter-rubble" position="-2 0 3" scale="0.7"/>
  </group>
</types>
