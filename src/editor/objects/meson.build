editor_sources += files('fl-objects-area.c')
