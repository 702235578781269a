session_fixture_dep = declare_dependency(
  link_with: static_library('session-fixture', 'fl-session-fixture.c', dependencies: session_dep),
  dependencies: [session_dep, project_support_dep],
)

foreach name : [
  'edit-site',
  'ground',
  'job',
  'live-trace',
  'node-list',
  'session',
  'sound-editor',
  'sprite-edits',
]
  program = executable('test-' + name, f'test-@name@.c', dependencies: session_fixture_dep)
  test('session-' + name, program, kwargs: test_options)
endforeach

bench_sources += files('bench-scribble.c')
bench_needs += [session_dep]
benchmarks += {'scribble': ['scribble']}
