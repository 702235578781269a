<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <schema id="io.github.footline.Footline.view" path="/io/github/footline/Footline/view/">
    <key name="enlarged" type="b">
      <default>false</default>
      <summary>Enlarge the active layer</summary>
    </key>
    <key name="show-bands" type="b">
      <default>true</default>
      <summary>Show the lines between bands</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Show the pixel grid when zoomed in</summary>
    </key>
    <key name="show-ghost" type="b">
      <default>true</default>
      <summary>Show a ghost of the art under priority and control</summary>
    </key>
    <key name="show-stand-in" type="b">
      <default>false</default>
      <summary>Show a see-through ego at the pointer</summary>
    </key>
  </schema>
</schemalist>
