logic_fixture_needs = [project_support_dep, playtest_dep]
logic_fixture_dep = declare_dependency(
  link_with: static_library('logic-fixture', 'fl-logic-fixture.c', dependencies: logic_fixture_needs),
  include_directories: '.',
  dependencies: logic_fixture_needs,
)

foreach name : ['diagnostics', 'regions', 'renaming', 'rules', 'saves', 'warnings', 'world']
  program = executable('test-' + name, f'test-@name@.c', dependencies: logic_fixture_dep)
  test('gal-' + name, program, depends: cli, kwargs: test_options)
endforeach

rig = executable('rig', 'rig.c', dependencies: logic_fixture_needs)
test(
  'gal-scummvm',
  files('test-scummvm.py'),
  depends: [cli, rig],
  suite: 'scummvm',
  priority: 2,
  kwargs: test_options,
)

bench_sources += files('bench-logic.c')
bench_needs += logic_fixture_dep
benchmarks += {'logic': ['logic']}
