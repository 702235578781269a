needs = [editor_widgets_dep]
sources = files(
  'fl-byte-meter.c',
  'fl-cost-bar.c',
  'fl-export-actions.c',
  'fl-export-dialog.c',
  'fl-export-form.c',
  'fl-loss-list.c',
  'fl-play-offer.c',
  'fl-replay-bar.c',
  'fl-scummvm.c',
)
