editor_sources += files('fl-logic-area.c')
