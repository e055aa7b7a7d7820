<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scarp-level">
    <comment>Scarp level</comment>
    <sub-class-of type="application/json"/>
    <icon name="scarp"/>
    <glob pattern="*.scarp"/>
  </mime-type>
  <mime-type type="application/x-scarp-project">
    <comment>Scarp project</comment>
    <sub-class-of type="application/json"/>
    <icon name="scarp"/>
    <glob pattern="*.scarp-project"/>
  </mime-type>
</mime-info>
