farm_needs = [support_dep, export_dep, playtest_dep]
farm_dep = declare_dependency(
  link_with: static_library('farm', 'fl-logic-fixture.c', dependencies: farm_needs),
  dependencies: farm_needs,
)

foreach name : ['building', 'mistakes', 'renaming', 'rules', 'saves', 'warnings', 'world']
  test(
    'compile-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [farm_dep, project_support_dep]),
    depends: cli,
    kwargs: test_options,
  )
endforeach

test(
  'compile-scummvm',
  files('test-scummvm.py'),
  depends: [cli, executable('rig', 'rig.c', dependencies: farm_needs)],
  kwargs: test_options,
)

bench_sources += files('bench-logic.c')
bench_needs += farm_dep
benchmarks += {'logic': ['logic']}

test(
  'compile-dos',
  executable('test-dos', 'test-dos.c', dependencies: [farm_dep, project_support_dep]),
  kwargs: test_options,
)
