needs = [tools_dep, scaling_dep, gtk]
sources = files(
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
