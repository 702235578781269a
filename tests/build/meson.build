foreach name : ['building', 'dos', 'footprint', 'ground']
  program = executable('test-' + name, f'test-@name@.c', dependencies: logic_fixture_dep)
  test('build-' + name, program, depends: cli, kwargs: test_options)
endforeach
