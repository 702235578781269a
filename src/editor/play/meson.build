needs = [editor_widgets_dep, preview_dep]
sources = files(
  'fl-ego-marks.c',
  'fl-play-panel.c',
  'fl-recording.c',
  'fl-starting-points.c',
  'fl-watch-list.c',
  'fl-watch-row.c',
)
