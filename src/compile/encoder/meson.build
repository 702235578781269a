compile_sources += files('fl-encoder.c')
