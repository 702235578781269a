test_game_dep = declare_dependency(
  link_with: static_library(
    'test-game',
    'fl-test-game.c',
    'fl-test-play.c',
    dependencies: export_dep,
  ),
  include_directories: '.',
  dependencies: [support_dep, export_dep],
)

foreach name : ['agi-files', 'drawing', 'games', 'logic', 'resources', 'state', 'text', 'walking']
  test(
    'engine-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_game_dep),
    kwargs: test_options,
  )
endforeach

probe = executable('agi-probe', 'scummvm/agi-probe.c', dependencies: test_game_dep)
foreach name : ['cycles', 'screens', 'games']
  test(
    'engine-scummvm-' + name,
    files('scummvm/test_@0@.py'.format(name)),
    depends: probe,
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-endless.c', 'bench-engine.c')
bench_needs += test_game_dep
benchmarks += {'endless': ['endless'], 'engine': ['engine']}
