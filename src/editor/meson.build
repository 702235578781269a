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
editor_needs = [session_dep, canvas_dep, preview_dep, libadwaita, gtksourceview]

foreach area : editor_areas
  subdir(area)
endforeach

editor_needs += declare_dependency(include_directories: editor_areas)
