compile_sources = files(
  'fl-builder.c',
  'fl-changes.c',
  'fl-compiler.c',
  'fl-linter.c',
  'fl-program.c',
  'fl-renaming.c',
  'fl-scenery.c',
  'fl-stand-in.c',
  'fl-unit.c',
  'fl-warnings.c',
)
compile_includes = include_directories('.', 'bytecode', 'encoder', 'export', 'meaning', 'rules', 'runtime', 'syntax')
compile_needs = [project_dep, gio, unistring]
subdir('bytecode')
subdir('encoder')
subdir('export')
subdir('meaning')
subdir('rules')
subdir('runtime')
subdir('syntax')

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
