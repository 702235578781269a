<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/footline/Footline">
    <file>error-bar.ui</file>
  </gresource>
</gresources>
