<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <schema id="io.github.footline.Footline.world" path="/io/github/footline/Footline/world/">
    <key name="show-neighbours" type="b">
      <default>true</default>
      <summary>Show strips of the neighbouring rooms beyond the edges</summary>
    </key>
    <key name="fit-neighbours" type="b">
      <default>false</default>
      <summary>Zoom out far enough to show the whole of those strips</summary>
    </key>
    <key name="show-doors" type="b">
      <default>true</default>
      <summary>Show doors, regions and the horizon on the control layer</summary>
    </key>
  </schema>
</schemalist>
