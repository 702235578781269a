<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <schema id="io.github.footline.Footline.tracing" path="/io/github/footline/Footline/tracing/">
    <key name="conversion" type="a{si}">
      <default>{}</default>
      <summary>The last settings of Convert to Picture, by their names in a room file</summary>
    </key>
    <key name="cling" type="b">
      <default>false</default>
      <summary>The trace tool clings to the underlay’s edges</summary>
    </key>
  </schema>
</schemalist>
