<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <enum id="io.github.footline.Footline.export.Format">
    <value nick="game" value="0"/>
    <value nick="agi" value="1"/>
    <value nick="room" value="2"/>
    <value nick="pic" value="3"/>
    <value nick="pcjr" value="4"/>
    <value nick="png" value="5"/>
    <value nick="agi-png" value="6"/>
    <value nick="shared-png" value="7"/>
    <value nick="gif" value="8"/>
  </enum>
  <enum id="io.github.footline.Footline.export.Effort">
    <value nick="fast" value="0"/>
    <value nick="best" value="1"/>
  </enum>
  <schema id="io.github.footline.Footline.export" path="/io/github/footline/Footline/export/">
    <key name="format" enum="io.github.footline.Footline.export.Format">
      <default>'game'</default>
      <summary>The format of the last export</summary>
    </key>
    <key name="effort" enum="io.github.footline.Footline.export.Effort">
      <default>'fast'</default>
      <summary>How hard to try for small pictures</summary>
    </key>
    <key name="all-rooms" type="b">
      <default>false</default>
      <summary>Export every room, and not only the current one</summary>
    </key>
    <key name="scale" type="i">
      <range min="1" max="8"/>
      <default>3</default>
      <summary>The scale of a PNG for sharing or an animated GIF</summary>
    </key>
    <key name="folder" type="s">
      <default>''</default>
      <summary>The folder of the last export</summary>
    </key>
    <key name="renamed" type="(ss)">
      <default>('', '')</default>
      <summary>The name last suggested for an export, and the one used instead</summary>
    </key>
  </schema>
</schemalist>
