<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <schema id="io.github.footline.Footline.play" path="/io/github/footline/Footline/play/">
    <key name="follow-game" type="b">
      <default>true</default>
      <summary>Edit the picture that the preview shows</summary>
    </key>
    <key name="latch-keys" type="b">
      <default>false</default>
      <summary>Keep ego walking after a direction key is let go</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>The preview is not heard</summary>
    </key>
    <key name="volume" type="d">
      <range min="0" max="1"/>
      <default>0.5</default>
      <summary>The volume of the preview and of sounds</summary>
    </key>
    <key name="pc-speaker" type="b">
      <default>false</default>
      <summary>Play sounds as the PC speaker would</summary>
    </key>
    <key name="show-ego" type="b">
      <default>true</default>
      <summary>Mark ego and the room’s start in the panes</summary>
    </key>
    <key name="show-standing" type="b">
      <default>false</default>
      <summary>Tint the pixels on which ego can stand</summary>
    </key>
    <key name="show-reach" type="b">
      <default>false</default>
      <summary>Tint the pixels that ego can reach</summary>
    </key>
  </schema>
</schemalist>
