#include "fl-world-overlay.h"

#include "fl-entity-tool.h"
#include "fl-marks.h"

#define MARKS_KEY "show-doors"

struct _FlWorldOverlay
{
  GObject parent_instance;

  FlSession *session;
  FlCanvas *canvas;
  FlEntityTool *entity_tool;
  GSettings *settings;
  gboolean shows_marks;
};

G_DEFINE_FINAL_TYPE (FlWorldOverlay, fl_world_overlay, G_TYPE_OBJECT)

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
on_settings_changed (FlWorldOverlay *self)
{
  self->shows_marks = g_settings_get_boolean (self->settings, MARKS_KEY);
  fl_canvas_queue_draw (self->canvas);
}

static void
fl_world_overlay_finalize (GObject *object)
{
  FlWorldOverlay *self = FL_WORLD_OVERLAY (object);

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
  on_settings_changed (self);

  add_switch (self, shell, MARKS_KEY);
  return self;
}
