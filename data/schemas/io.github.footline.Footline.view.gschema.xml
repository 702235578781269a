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
    <key name="tint-priority" type="b">
      <default>false</default>
      <summary>Lay the priority layer over the art</summary>
    </key>
    <key name="tint-control" type="b">
      <default>false</default>
      <summary>Lay the control layer over the art</summary>
    </key>
    <key name="full-colour" type="b">
      <default>false</default>
      <summary>Show the art in full colour in every pane</summary>
    </key>
    <key name="show-stand-in" type="b">
      <default>false</default>
      <summary>Show a see-through ego at the pointer</summary>
    </key>
  </schema>
</schemalist>
