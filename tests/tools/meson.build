tool_fixture = static_library('tool-fixture', 'fl-tool-fixture.c', dependencies: tools_dep)

foreach name : ['brushes', 'figures', 'selection', 'transform', 'styles']
  program = executable('test-' + name, f'test-@name@.c', dependencies: tools_dep, link_with: tool_fixture)
  test('tools-' + name, program, kwargs: test_options)
endforeach

program = executable('test-cut', 'test-cut.c', dependencies: [tools_dep, project_support_dep])
test('tools-cut', program, kwargs: test_options)

bench_sources += files('bench-tools.c')
benchmarks += {'tools': ['tools']}
