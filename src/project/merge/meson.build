merge_sources = files(
  'fl-diff.c',
  'fl-list-match.c',
  'fl-merge-conflicts.c',
  'fl-merge-list.c',
  'fl-merge-logic.c',
  'fl-merge-node.c',
  'fl-merge-paint.c',
  'fl-merge-view.c',
)

merge_dep = declare_dependency(
  link_with: static_library('merge', merge_sources, dependencies: project_dep),
  include_directories: include_directories('.'),
  dependencies: project_dep,
)
