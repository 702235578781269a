<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="footline">
  <!-- Rooms and cels each have their own copy. Keys are named after the easel's properties. -->
  <schema id="io.github.footline.Footline.tools">
    <key name="tool" type="s">
      <default>'pencil'</default>
      <summary>The tool in hand</summary>
    </key>
    <key name="sizes" type="a{si}">
      <default>{}</default>
      <summary>The brush size of each tool</summary>
    </key>
    <key name="square" type="b">
      <default>false</default>
      <summary>The brush is square</summary>
    </key>
    <key name="pressure" type="b">
      <default>true</default>
      <summary>Pen pressure sets the brush size</summary>
    </key>
    <key name="pixel-perfect" type="b">
      <default>true</default>
      <summary>Thin lines drop their doubled corner pixels</summary>
    </key>
    <key name="stabiliser" type="b">
      <default>false</default>
      <summary>The brush trails behind the pointer</summary>
    </key>
    <key name="pattern" type="s">
      <default>'solid'</default>
      <summary>The dither pattern</summary>
    </key>
    <key name="filled" type="b">
      <default>false</default>
      <summary>Closed shapes are filled</summary>
    </key>
    <key name="fill-and-outline" type="b">
      <default>false</default>
      <summary>Closed shapes have an outline and a fill of different inks</summary>
    </key>
    <key name="font" type="s">
      <default>'book'</default>
      <summary>The font of new text</summary>
    </key>
    <key name="scatter" type="s">
      <default>'grass'</default>
      <summary>What the scatter brush strews</summary>
    </key>
    <key name="radial" type="b">
      <default>false</default>
      <summary>Gradients are radial</summary>
    </key>
    <key name="snap-to-guides" type="b">
      <default>true</default>
      <summary>Lines snap to the perspective guides</summary>
    </key>
    <key name="stop-at-colours" type="b">
      <default>true</default>
      <summary>The bucket in the control pane fills only the clicked colour</summary>
    </key>
    <key name="snap" type="b">
      <default>false</default>
      <summary>Points snap to band edges</summary>
    </key>
    <key name="gap" type="i">
      <range min="0" max="6"/>
      <default>0</default>
      <summary>The widest gap that the bucket bridges</summary>
    </key>
  </schema>
</schemalist>
