editor_sources += files('fl-world-area.c')
