foreach name : ['building', 'dos', 'footprint']
  program = executable('test-' + name, f'test-@name@.c', dependencies: logic_fixture_dep)
  test('build-' + name, program, depends: cli, kwargs: test_options)
endforeach
