compile_sources += []
