editor_sources += files('fl-sprites-area.c')
