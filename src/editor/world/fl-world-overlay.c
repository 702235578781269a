#include "fl-world-overlay.h"

#include "fl-entity-tool.h"
#include "fl-images.h"
#include "fl-marks.h"
#include "fl-room-item.h"

/* A strip is about as thick on screen at the sides as it is above and below. */
#define STRIP_COLUMNS 12
#define STRIP_ROWS 20
#define STRIP_ALPHA 0.5

#define STRIPS_KEY "show-neighbours"
#define MARKS_KEY "show-doors"

typedef struct
{
  GSignalGroup *item; /* follows the neighbour's FlRoomItem */
  FlSurface *pixels;  /* where they lie beside the current room; NULL if there are none */
} Strip;

struct _FlWorldOverlay
{
  GObject parent_instance;

  FlSession *session;
  FlCanvas *canvas;
  FlEntityTool *entity_tool;
  GSettings *settings;
  gboolean shows_strips, shows_marks;
  Strip strips[FL_N_SIDES];
};

G_DEFINE_FINAL_TYPE (FlWorldOverlay, fl_world_overlay, G_TYPE_OBJECT)

/* Ego comes in at the top just below the horizon, but at the sides row for row. */
static FlSurface *
cut_strip (const FlPlanes *planes, const FlRules *rules, FlSide side, int horizon)
{
  const FlRect from[FL_N_SIDES] = {
    { 0, FL_ROOM_HEIGHT - STRIP_ROWS, FL_ROOM_WIDTH, STRIP_ROWS },
    { 0, 0, STRIP_COLUMNS, FL_ROOM_HEIGHT },
    { 0, MIN (horizon + 1, FL_ROOM_HEIGHT - STRIP_ROWS), FL_ROOM_WIDTH, STRIP_ROWS },
    { FL_ROOM_WIDTH - STRIP_COLUMNS, 0, STRIP_COLUMNS, FL_ROOM_HEIGHT },
  };
  static const FlPoint to[FL_N_SIDES] = {
    { 0, -STRIP_ROWS }, { FL_ROOM_WIDTH, 0 }, { 0, FL_ROOM_HEIGHT }, { -STRIP_COLUMNS, 0 }
  };
  g_autoptr (FlSurface) whole = fl_surface_new_from_planes (planes, rules);
  FlSurface *strip = fl_surface_copy_area (whole, from[side]);

  for (int i = 0; i < from[side].width * from[side].height; i++)
    strip->layer[FL_LAYER_VISUAL][i] = MIN (strip->layer[FL_LAYER_VISUAL][i], FL_BLANK_COLOUR);
  strip->area.x = to[side].x;
  strip->area.y = to[side].y;
  return strip;
}

static void
update (FlWorldOverlay *self)
{
  const FlProject *project = fl_session_get_project (self->session);
  const FlRules *rules = fl_project_get_rules (project);

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      const FlRoom *room =
          fl_project_get_neighbour (project, fl_session_get_room (self->session), side);
      FlRoomItem *item = room != NULL && self->shows_strips
                             ? fl_room_item_find (self->session, room->number)
                             : NULL;
      const FlPlanes *planes = item != NULL ? fl_room_item_get_planes (item) : NULL;
      Strip *strip = &self->strips[side];

      g_signal_group_set_target (strip->item, item);
      g_clear_pointer (&strip->pixels, fl_surface_free);
      if (planes != NULL)
        strip->pixels = cut_strip (planes, rules, side, fl_room_get_horizon (room, rules));
    }
  fl_canvas_queue_draw (self->canvas);
}

static void
draw_strip (const FlViewport *view, const FlSurface *pixels)
{
  const FlRect area = pixels->area;
  g_autoptr (cairo_surface_t) image =
      view->layer == FL_LAYER_VISUAL
          ? fl_image_new_colours (pixels->layer[FL_LAYER_VISUAL], area.width, area.height)
          : fl_image_new_depth (pixels, view->layer, TRUE);

  fl_viewport_paint (view, image, (FlPoint){ area.x, area.y }, STRIP_ALPHA);

  /* The seam shows where painting ends. */
  cairo_save (view->cr);
  fl_viewport_add_rect (view, area);
  cairo_clip (view->cr);
  fl_viewport_add_rect (view, FL_ROOM_RECT);
  fl_cairo_set_colour (view->cr, 0x000000, 0.5);
  cairo_set_line_width (view->cr, 2);
  cairo_stroke (view->cr);
  cairo_restore (view->cr);
}

static gboolean
is_tool_in_hand (FlWorldOverlay *self)
{
  return fl_drawing_editor_get_tool (fl_session_get_drawing_editor (self->session)) ==
         FL_TOOL_ENTITIES;
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer surroundings)
{
  FlWorldOverlay *self = surroundings;
  const FlProject *project = fl_session_get_project (self->session);
  const FlRoom *room = fl_session_get_room (self->session);

  for (int side = 0; phase == FL_DRAW_OVER_ART && side < FL_N_SIDES; side++)
    if (self->strips[side].pixels != NULL)
      draw_strip (view, self->strips[side].pixels);
  if (phase == FL_DRAW_MARKS && is_tool_in_hand (self))
    fl_entity_tool_overlay.draw (view, phase, self->entity_tool);
  else if (phase == FL_DRAW_MARKS && view->layer == FL_LAYER_CONTROL && self->shows_marks)
    {
      fl_marks_draw_horizon (view, fl_room_get_horizon (room, fl_project_get_rules (project)),
                             FALSE);
      fl_marks_draw_areas (view, project, room);
      fl_marks_draw_arrivals (view, project, room);
      fl_marks_draw_actors (view, project, room);
    }
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer surroundings)
{
  FlWorldOverlay *self = surroundings;

  return is_tool_in_hand (self) && button == FL_BUTTON_PRIMARY &&
         fl_entity_tool_overlay.press (sample, button, self->entity_tool);
}

static void
drag (const FlSample *sample, gpointer surroundings)
{
  fl_entity_tool_overlay.drag (sample, FL_WORLD_OVERLAY (surroundings)->entity_tool);
}

static void
release (const FlSample *sample, gpointer surroundings)
{
  fl_entity_tool_overlay.release (sample, FL_WORLD_OVERLAY (surroundings)->entity_tool);
}

static void
on_changed (FlWorldOverlay *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    update (self);
}

static void
on_settings_changed (FlWorldOverlay *self)
{
  self->shows_strips = g_settings_get_boolean (self->settings, STRIPS_KEY);
  self->shows_marks = g_settings_get_boolean (self->settings, MARKS_KEY);
  update (self);
}

static void
fl_world_overlay_finalize (GObject *object)
{
  FlWorldOverlay *self = FL_WORLD_OVERLAY (object);

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      g_object_unref (self->strips[side].item);
      g_clear_pointer (&self->strips[side].pixels, fl_surface_free);
    }
  g_object_unref (self->entity_tool);
  g_object_unref (self->settings);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_world_overlay_parent_class)->finalize (object);
}

static void
fl_world_overlay_class_init (FlWorldOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_world_overlay_finalize;
}

static void
fl_world_overlay_init (FlWorldOverlay *self)
{
  self->settings = g_settings_new (FL_APP_ID ".world");
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
  for (int side = 0; side < FL_N_SIDES; side++)
    {
      self->strips[side].item = g_signal_group_new (FL_TYPE_ROOM_ITEM);
      g_signal_group_connect_swapped (self->strips[side].item, "invalidate-contents",
                                      G_CALLBACK (update), self);
    }
}

static void
add_switch (FlWorldOverlay *self, FlShell *shell, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, key);

  g_action_map_add_action (G_ACTION_MAP (shell), action);
}

FlWorldOverlay *
fl_world_overlay_new (FlShell *shell, FlCanvas *canvas)
{
  static const FlOverlay overlay = { draw, press, drag, release };
  FlWorldOverlay *self = g_object_new (FL_TYPE_WORLD_OVERLAY, NULL);

  self->session = g_object_ref (fl_shell_get_session (shell));
  self->canvas = canvas;
  self->entity_tool = fl_entity_tool_new (self->session, NULL);
  g_signal_connect_object (self->entity_tool, "selected", G_CALLBACK (fl_canvas_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_session_get_drawing_editor (self->session), "notify::tool",
                           G_CALLBACK (fl_canvas_queue_draw), canvas, G_CONNECT_SWAPPED);
  fl_canvas_add_overlay (self->canvas, &overlay, self);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_settings_changed (self);

  add_switch (self, shell, STRIPS_KEY);
  add_switch (self, shell, MARKS_KEY);
  return self;
}
