compile_sources = []
compile_includes = include_directories('.', 'encoder')
compile_needs = [project_dep, gio]
subdir('encoder')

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
