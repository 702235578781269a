formats_support = static_library('formats-support', 'fl-test-agi.c', dependencies: project_support_dep)
layered_support_dep = declare_dependency(
  link_with: static_library('layered-support', 'fl-test-layered.c', dependencies: images_dep),
  include_directories: '.',
)

foreach name : [
  'branches',
  'costs',
  'durable',
  'faults',
  'fixtures',
  'imported',
  'layered',
  'monitor',
  'png',
  'project-file',
  'real-games',
  'reopening',
  'replacing',
  'write-back',
]
  test(
    'formats-' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: formats_support,
      dependencies: [project_support_dep, layered_support_dep, libarchive],
    ),
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-open.c', 'bench-save.c')
bench_needs += project_support_dep
benchmarks += {'save': ['save'], 'open': ['open', meson.project_source_root() / 'data' / 'sample']}
