<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <schema id="io.github.footline.Footline.sprites" path="/io/github/footline/Footline/sprites/">
    <key name="onion-skin" type="b">
      <default>false</default>
      <summary>Show the cels before and after through the current one</summary>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Show the pixel grid on a cel</summary>
    </key>
  </schema>
</schemalist>
