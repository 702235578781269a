needs = [editor_widgets_dep]
sources = files(
  'fl-aid-marks.c',
  'fl-clipboard.c',
  'fl-ink-bar.c',
  'fl-remap-dialog.c',
  'fl-swatch.c',
  'fl-text-entry.c',
  'fl-tool-actions.c',
  'fl-tool-button.c',
  'fl-tool-keys.c',
  'fl-tool-marks.c',
  'fl-tool-options-bar.c',
  'fl-tool-settings.c',
  'fl-toolbox.c',
  'fl-transform-controls.c',
)
