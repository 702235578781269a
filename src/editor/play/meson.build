editor_sources += files(
  'fl-ego-marks.c',
  'fl-play-area.c',
  'fl-play-panel.c',
  'fl-recording.c',
  'fl-starting-points.c',
  'fl-watch-list.c',
  'fl-watch-row.c',
)
