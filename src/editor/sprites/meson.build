# The edits themselves need no toolkit, and are tested without one.
sprite_model_dep = declare_dependency(
  link_with: static_library(
    'sprite-model',
    'model/fl-sheet-grid.c',
    'model/fl-sheet.c',
    'model/fl-sprite-edit.c',
    'model/fl-view-edit.c',
    dependencies: formats_dep,
  ),
  include_directories: 'model',
  dependencies: formats_dep,
)

editor_needs += sprite_model_dep
editor_sources += files(
  'fl-cel-art.c',
  'fl-cel-grid.c',
  'fl-cel-panel.c',
  'fl-loop-preview.c',
  'fl-sheet-dialog.c',
  'fl-sprite-actions.c',
  'fl-sprite-editor.c',
  'fl-sprite-files.c',
  'fl-sprite-list.c',
  'fl-sprite-row.c',
  'fl-sprites-area.c',
)
