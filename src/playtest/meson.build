needs = [build_dep, images_dep, json_glib]
sources = files(
  'fl-ego-view.c',
  'fl-playtest.c',
  'fl-recorder.c',
  'fl-script.c',
  'fl-state.c',
  'fl-watch.c',
)
