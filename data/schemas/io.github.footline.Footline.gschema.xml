<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <schema id="io.github.footline.Footline" path="/io/github/footline/Footline/">
    <key name="window-width" type="i">
      <default>1600</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>960</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="dividers" type="a{sv}">
      <default>{}</default>
      <summary>Positions of the dividers that were dragged</summary>
    </key>
    <key name="recent" type="aay">
      <default>[]</default>
      <summary>Paths of recent work, newest first</summary>
    </key>
    <key name="last-rooms" type="a(ayi)">
      <default>[]</default>
      <summary>The room in which each recent project was left</summary>
    </key>
    <key name="even-pixels" type="b">
      <default>true</default>
      <summary>Whether pixels keep one size at a fractional zoom, by blending their edges</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="default"/>
        <choice value="force-light"/>
        <choice value="force-dark"/>
      </choices>
      <default>'default'</default>
      <summary>Whether the window is light, dark or as the system is</summary>
    </key>
    <key name="linked-images" type="as">
      <default>[]</default>
      <summary>Paths of the images that projects may link to</summary>
    </key>
  </schema>
</schemalist>
