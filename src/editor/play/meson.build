editor_sources += files('fl-play-area.c')
