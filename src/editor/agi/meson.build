editor_sources += files('fl-agi-area.c', 'fl-game-watcher.c')
