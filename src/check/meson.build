check_sources = files(
  'fl-checker.c',
  'fl-cure.c',
  'fl-explorer.c',
  'fl-finding.c',
  'fl-islands.c',
  'fl-route.c',
  'fl-terrain.c',
  'rules/fl-breaks.c',
  'rules/fl-check-arrivals.c',
  'rules/fl-check-budget.c',
  'rules/fl-check-depth.c',
  'rules/fl-check-edges.c',
  'rules/fl-check-flattening.c',
  'rules/fl-check-goals.c',
  'rules/fl-check-hiding.c',
  'rules/fl-check-triggers.c',
  'rules/fl-check-walls.c',
  'rules/fl-gates.c',
  'rules/fl-stage.c',
  'rules/fl-survey.c',
)
check_needs = [compile_dep]

check_dep = declare_dependency(
  link_with: static_library(
    'check',
    check_sources,
    include_directories: 'rules',
    dependencies: check_needs,
  ),
  include_directories: '.',
  dependencies: check_needs,
)
