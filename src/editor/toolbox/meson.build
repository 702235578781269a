editor_sources += files('fl-toolbox-area.c')
