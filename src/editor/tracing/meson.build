editor_sources += files('fl-tracing-area.c')
