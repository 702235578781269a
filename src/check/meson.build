needs = [build_dep]
subfolders = ['checks']
sources = files(
  'checks/fl-breaks.c',
  'checks/fl-check-arrivals.c',
  'checks/fl-check-budget.c',
  'checks/fl-check-context.c',
  'checks/fl-check-depth.c',
  'checks/fl-check-edges.c',
  'checks/fl-check-flattening.c',
  'checks/fl-check-goals.c',
  'checks/fl-check-hiding.c',
  'checks/fl-check-regions.c',
  'checks/fl-check-triggers.c',
  'checks/fl-check-walls.c',
  'checks/fl-floor.c',
  'checks/fl-gates.c',
  'fl-checker.c',
  'fl-finding.c',
  'fl-quick-fix.c',
  'fl-reachability.c',
  'fl-route.c',
  'fl-terrain.c',
)
