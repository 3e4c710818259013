<?xml version="1.0" encoding="UTF-8"?>
<!-- What a fight leaves on the scenery. -->
<types version="1">
  <decal id="mark-bullet" color_map="textures/bullet.png" normal_map="textures/bullet_normal.png" size="0.34 0.2 0.34"
         roughness="0.7" fade="2"/>
  <decal id="mark-scorch" color_map="textures/scorch.png" size="1.5 0.4 1.5" opacity="0.8" fade="3"/>
  <decal id="mark-blast" type="mark-scorch" normal_map="textures/scorch_normal.png" size="4 0.6 4" opacity="0.88"/>
  <decal id="mark-oil" color_map="textures/oil.png" normal_map="textures/oil_normal.png" size="1.8 0.3 1.8"
         roughness="0.2" smoothing="1" fade="3"/>
</types>
