compile_sources = files(
  'fl-builder.c',
  'fl-changes.c',
  'fl-compiler.c',
  'fl-resource-id.c',
  'fl-scenery.c',
  'fl-stand-in.c',
)
compile_includes = include_directories('.', 'bytecode', 'encoder', 'export', 'runtime')
compile_needs = [project_dep, gio]
subdir('bytecode')
subdir('encoder')
subdir('export')
subdir('runtime')

compile_dep = declare_dependency(
  link_with: static_library(
    'compile',
    compile_sources,
    include_directories: compile_includes,
    dependencies: compile_needs,
  ),
  include_directories: compile_includes,
  dependencies: compile_needs,
)
