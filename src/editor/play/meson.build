editor_sources += files('fl-ego-marks.c', 'fl-live-game.c', 'fl-play-area.c', 'fl-play-panel.c')
