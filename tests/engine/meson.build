foreach name : ['drawing', 'games', 'logic', 'state', 'text', 'walking']
  program = executable('test-' + name, f'test-@name@.c', dependencies: test_game_dep)
  test('engine-' + name, program, kwargs: test_options)
endforeach

probe = executable('agi-probe', 'scummvm/agi-probe.c', dependencies: test_game_dep)
foreach name : ['cycles', 'screens', 'games']
  test(
    'engine-scummvm-' + name,
    files('scummvm/test_@0@.py'.format(name)),
    depends: probe,
    suite: 'scummvm',
    priority: 2,
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-endless.c', 'bench-engine.c')
bench_needs += test_game_dep
benchmarks += {'endless': ['endless'], 'engine': ['engine']}
