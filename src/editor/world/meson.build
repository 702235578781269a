needs = [editor_widgets_dep, editor_rooms_dep]
sources = files(
  'fl-arrival-picker.c',
  'fl-entity-settings.c',
  'fl-entity-tool.c',
  'fl-form.c',
  'fl-map-layout.c',
  'fl-map-painter.c',
  'fl-map.c',
  'fl-marks.c',
  'fl-neighbours.c',
  'fl-plan-view.c',
  'fl-room-plan.c',
  'fl-sprite-button.c',
  'fl-world-overlay.c',
  'fl-world-page.c',
)
