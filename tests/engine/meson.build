test_game_dep = declare_dependency(
  link_with: static_library(
    'test-game',
    'fl-test-game.c',
    'fl-test-play.c',
    dependencies: compile_dep,
  ),
  include_directories: '.',
  dependencies: [support_dep, compile_dep],
)

foreach name : ['agi-files', 'drawing', 'walking']
  test(
    'engine-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_game_dep),
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-engine.c')
bench_needs += test_game_dep
benchmarks += {'engine': ['engine']}
