<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/footline/Footline">
    <file>stop-bar.ui</file>
  </gresource>
</gresources>
