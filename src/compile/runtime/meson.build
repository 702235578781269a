compile_sources += files('fl-main-logic.c', 'fl-room-logic.c')
