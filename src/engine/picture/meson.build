engine_sources += []
