# Third-party rooms and games with expected results. Tests that need them skip without them.
reference_dir = meson.project_source_root() / '..' / 'shared'

test_env = {
  'FOOTLINE_REFERENCE': reference_dir,
  'FOOTLINE_SOURCE': meson.project_source_root(),
  'FOOTLINE_BUILD': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

support_dep = declare_dependency(
  link_with: static_library('support', 'support/fl-test-picture.c', 'support/fl-test.c', dependencies: [engine_dep, container_dep]),
  include_directories: 'support',
  dependencies: [engine_dep, container_dep],
)

# Games written as text.
test_game_dep = declare_dependency(
  link_with: static_library('test-game', 'support/fl-test-game.c', 'support/fl-test-play.c', dependencies: export_dep),
  dependencies: [support_dep, export_dep],
)

# Random projects, scratch folders and footline-cli, for any test above the formats folder.
project_support_dep = declare_dependency(
  link_with: static_library(
    'project-support',
    'support/fl-test-cli.c',
    'support/fl-test-cost.c',
    'support/fl-test-folder.c',
    'support/fl-test-project.c',
    dependencies: [support_dep, export_dep],
  ),
  dependencies: [support_dep, export_dep],
)

# Each folder adds its tests, its benchmarks' sources, and their names with their arguments.
bench_sources = files('bench/fl-bench-pictures.c', 'bench/fl-bench-room.c', 'bench/main.c')
bench_needs = [support_dep, tools_dep, playtest_dep]
benchmarks = {}

subdir('agi')
subdir('engine')
subdir('container')
subdir('encoder')
subdir('layers')
subdir('project')
subdir('tools')
subdir('gal')
subdir('build')
subdir('check')
subdir('formats')
subdir('scenery')
subdir('export')
subdir('playtest')
subdir('sound')
subdir('trace')
subdir('session')
subdir('canvas')
subdir('preview')
subdir('cli')
subdir('editor')
subdir('sample')
subdir('fuzz')
subdir('install')
subdir('po')
subdir('window')

bench = executable(
  'footline-bench',
  bench_sources,
  include_directories: 'bench',
  dependencies: bench_needs,
)
foreach name, arguments : benchmarks
  benchmark(name, bench, args: arguments, env: {'FOOTLINE_REFERENCE': reference_dir}, timeout: 0, verbose: true)
endforeach
