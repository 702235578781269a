editor_sources += files('fl-agi-area.c')
