needs = [build_dep, formats_dep]
sources = files(
  'fl-ego-view.c',
  'fl-playtest.c',
  'fl-recorder.c',
  'fl-script.c',
  'fl-state.c',
  'fl-watch.c',
)
