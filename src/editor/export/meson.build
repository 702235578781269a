editor_sources += files('fl-export-area.c')
