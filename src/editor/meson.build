editor_areas = [
  'frame',
  'app',
  'rooms',
  'toolbox',
  'objects',
  'tracing',
  'play',
  'problems',
  'export',
  'agi',
  'world',
  'sprites',
  'logic',
]
editor_sources = files('fl-areas.c')
editor_needs = [canvas_dep, check_dep, preview_dep, playtest_dep, libadwaita, gtksourceview]

foreach area : editor_areas
  subdir(area)
endforeach

editor_needs += declare_dependency(include_directories: editor_areas)
