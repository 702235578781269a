<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-footline-project">
    <comment>Footline project</comment>
    <comment xml:lang="de">Footline-Projekt</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.footline.Footline"/>
    <glob pattern="project.footline"/>
  </mime-type>
  <mime-type type="application/x-footline-room">
    <comment>Footline room</comment>
    <comment xml:lang="de">Footline-Raum</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.footline.Footline"/>
    <glob pattern="*.room"/>
  </mime-type>
  <mime-type type="application/x-footline-game">
    <comment>Footline game</comment>
    <comment xml:lang="de">Footline-Spiel</comment>
    <icon name="io.github.footline.Footline"/>
    <magic>
      <match type="string" offset="0" value="Footline game"/>
    </magic>
    <glob pattern="*.flgame"/>
  </mime-type>
  <!-- Several other image formats end in .pic, so that suffix is not claimed. -->
  <mime-type type="image/x-agi-picture">
    <comment>AGI picture</comment>
    <comment xml:lang="de">AGI-Bild</comment>
    <glob pattern="*.agp"/>
  </mime-type>
</mime-info>
