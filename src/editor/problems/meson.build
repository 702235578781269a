editor_sources += files('fl-problems-area.c')
