trace_sources = files(
  'fl-blob.c',
  'fl-convert.c',
  'fl-darkness.c',
  'fl-layer-values.c',
  'fl-line-art.c',
  'fl-perspective.c',
  'fl-photo.c',
)
trace_needs = [formats_dep, tools_dep, libm]

trace_dep = declare_dependency(
  link_with: static_library('trace', trace_sources, dependencies: trace_needs),
  include_directories: '.',
  dependencies: trace_needs,
)
