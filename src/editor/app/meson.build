editor_sources += files('main.c')
