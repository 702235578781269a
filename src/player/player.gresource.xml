<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/footline/Footline">
    <file>player-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/footline/Footline/Player">
    <file>style.css</file>
  </gresource>
</gresources>
