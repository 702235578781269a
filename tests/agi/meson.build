foreach name : ['commands', 'corpus', 'drawing', 'instructions', 'resources']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [test_game_dep, libpng])
  test('agi-' + name, program, kwargs: test_options)
endforeach

bench_sources += files('bench-draw.c')
benchmarks += {'draw': ['draw']}
