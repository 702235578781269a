studio = static_library('studio', 'fl-tool-fixture.c', dependencies: tools_dep)

foreach name : ['brushes', 'figures', 'selection']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: studio, dependencies: tools_dep),
    kwargs: test_options,
  )
endforeach

foreach name : ['photo', 'convert', 'image-import']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [trace_dep, playtest_dep, project_support_dep]),
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-tools.c')
benchmarks += {'tools': ['tools']}
