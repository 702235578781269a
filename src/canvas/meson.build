canvas_sources = files(
  'fl-camera.c',
  'fl-canvas.c',
  'fl-guides.c',
  'fl-images.c',
  'fl-pane.c',
  'fl-pointer.c',
  'fl-ruler.c',
  'fl-thumbnail.c',
  'fl-touch.c',
  'fl-viewport.c',
)
canvas_needs = [tools_dep, gtk, libm]

canvas_dep = declare_dependency(
  link_with: static_library('canvas', canvas_sources, dependencies: canvas_needs),
  include_directories: '.',
  dependencies: canvas_needs,
)
