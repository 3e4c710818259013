<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>scraplight</id>
  <name>Scraplight</name>
  <summary>Fight robots in a junkyard at night, and wear their parts</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      You are a discarded control core in a junkyard at night. Everything that attacks you is made of parts that you can
      shoot off and wear. Every light casts a shadow, and enemies must come close to see you in the dark.
    </p>
    <p>The same program plays and checks games and mods of your own, made of XML, Lua, glTF and Ogg files.</p>
  </description>
  <launchable type="desktop-id">scraplight.desktop</launchable>
  <provides>
    <binary>scraplight</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
</component>
