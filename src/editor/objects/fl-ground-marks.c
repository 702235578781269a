#include "fl-ground-marks.h"

#include "fl-ground-editor.h"

#define GROUND_COLOUR 0xFFD400
#define HANDLE_RADIUS 3.5 /* in a pane's pixels */

struct _FlGroundMarks
{
  GObject parent_instance;
  FlSession *session;
  FlCanvas *canvas;
  FlGroundEditor *editor;
  gboolean is_editing;
};

enum
{
  PROP_EDITING = 1,
};

static GParamSpec *editing_spec;

G_DEFINE_FINAL_TYPE (FlGroundMarks, fl_ground_marks, G_TYPE_OBJECT)

static graphene_point_t
map_point (const FlViewport *view, FlPoint point)
{
  const FlRect pixel = fl_viewport_map_rect (view, fl_rect_from_corners (point, point));

  return GRAPHENE_POINT_INIT (floor (pixel.x + pixel.width / 2.0) + 0.5,
                              floor (pixel.y + pixel.height / 2.0) + 0.5);
}

static void
draw_piece (const FlViewport *view, const FlGroundPiece *piece, gboolean is_editing)
{
  cairo_t *cr = view->cr;

  for (guint i = 0; i < piece->points->len; i++)
    {
      const graphene_point_t at = map_point (view, fl_ground_piece_get_point (piece, i));

      cairo_line_to (cr, at.x, at.y);
    }
  if (piece->kind == FL_GROUND_POLYGON)
    {
      cairo_close_path (cr);
      fl_cairo_set_colour (cr, GROUND_COLOUR, is_editing ? 0.25 : 0);
      cairo_fill_preserve (cr);
    }

  /* Dashes let the pixels that are being painted show through. */
  cairo_set_dash (cr, (const double[]){ 3, 4 }, is_editing ? 0 : 2, 0);
  cairo_set_line_width (cr, 3);
  fl_cairo_set_colour (cr, 0x000000, 0.55);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 1);
  fl_cairo_set_colour (cr, GROUND_COLOUR, 1);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* A point is a square, and the depth handle an arrow that points into the distance. */
static void
draw_handle (const FlViewport *view, FlPoint point, gboolean is_depth, gboolean is_current)
{
  const graphene_point_t at = map_point (view, point);
  const double radius = HANDLE_RADIUS + (is_current ? 0.5 : -0.5);
  cairo_t *cr = view->cr;

  if (is_depth)
    {
      cairo_move_to (cr, at.x, at.y - 2 * radius);
      cairo_line_to (cr, at.x + 2 * radius, at.y + radius);
      cairo_line_to (cr, at.x - 2 * radius, at.y + radius);
      cairo_close_path (cr);
    }
  else
    cairo_rectangle (cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  fl_cairo_set_colour (cr, is_current ? GROUND_COLOUR : 0xFFFFFF, 1);
  cairo_fill_preserve (cr);
  fl_cairo_set_colour (cr, 0x000000, 1);
  cairo_stroke (cr);
}

static void
draw_handles (FlGroundMarks *self, const FlViewport *view, const GPtrArray *ground)
{
  const FlGroundHandle current = fl_ground_editor_get_handle (self->editor, ground);
  FlGroundHandle handle = FL_GROUND_DEPTH_HANDLE;

  do
    {
      draw_handle (view, fl_ground_locate (ground, handle), fl_ground_handle_is_depth (handle),
                   handle.piece == current.piece && handle.point == current.point);
      handle = fl_ground_get_next (ground, handle, 1);
    }
  while (!fl_ground_handle_is_depth (handle));
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlGroundMarks *self = data;
  g_autoptr (GPtrArray) ground =
      phase == FL_DRAW_MARKS ? fl_ground_editor_dup_ground (self->editor) : NULL;

  if (ground == NULL)
    return;
  cairo_new_path (view->cr);
  for (guint i = 0; i < ground->len; i++)
    draw_piece (view, fl_ground_piece_at (ground, i), self->is_editing);
  if (self->is_editing)
    draw_handles (self, view, ground);
}

/* While the ground is edited, no press paints. */
static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlGroundMarks *self = data;

  if (!self->is_editing)
    return FALSE;
  fl_ground_editor_press (self->editor, sample, button);
  fl_canvas_queue_draw (self->canvas);
  return TRUE;
}

static void
drag (const FlSample *sample, gpointer data)
{
  fl_ground_editor_drag (FL_GROUND_MARKS (data)->editor, sample);
}

static void
release (const FlSample *sample, gpointer data)
{
  fl_ground_editor_release (FL_GROUND_MARKS (data)->editor, sample);
}

static void
set_editing (FlGroundMarks *self, gboolean is_editing)
{
  if (is_editing == self->is_editing)
    return;
  self->is_editing = is_editing;
  fl_canvas_queue_draw (self->canvas);
  g_object_notify_by_pspec (G_OBJECT (self), editing_spec);
}

static void
stop_editing (FlGroundMarks *self)
{
  set_editing (self, FALSE);
}

static gboolean
has_ground (FlGroundMarks *self)
{
  g_autoptr (GPtrArray) ground = fl_ground_editor_dup_ground (self->editor);

  return ground != NULL;
}

static void
stop_if_groundless (FlGroundMarks *self)
{
  if (self->is_editing && !has_ground (self))
    stop_editing (self);
}

static gboolean
is_typing (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);
}

typedef enum
{
  KEY_TOGGLE,
  KEY_LEAVE,
  KEY_SELECT,
  KEY_NUDGE,
  KEY_ADD,
  KEY_REMOVE,
} KeyJob;

static const struct
{
  const char *trigger;
  KeyJob job;
  FlPoint offset;
} keys[] = {
  { "<Shift>a", .job = KEY_TOGGLE },      { "Escape", .job = KEY_LEAVE },
  { "comma", KEY_SELECT, { -1, 0 } },     { "period", KEY_SELECT, { 1, 0 } },
  { "<Alt>Left", KEY_NUDGE, { -1, 0 } },  { "<Alt>Right", KEY_NUDGE, { 1, 0 } },
  { "<Alt>Up", KEY_NUDGE, { 0, -1 } },    { "<Alt>Down", KEY_NUDGE, { 0, 1 } },
  { "Insert|semicolon", .job = KEY_ADD }, { "Delete|BackSpace", .job = KEY_REMOVE },
};

static gboolean
on_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  FlGroundMarks *self = data;
  const guint index = g_variant_get_uint32 (arguments);
  const KeyJob job = keys[index].job;

  if (is_typing (widget) || fl_session_is_in_gesture (self->session) ||
      !(job == KEY_TOGGLE ? has_ground (self) : self->is_editing))
    return FALSE;
  switch (job)
    {
    case KEY_TOGGLE:
    case KEY_LEAVE:
      set_editing (self, !self->is_editing);
      break;
    case KEY_SELECT:
      fl_ground_editor_select_next (self->editor, keys[index].offset.x);
      break;
    case KEY_NUDGE:
      fl_ground_editor_nudge (self->editor, keys[index].offset);
      break;
    case KEY_ADD:
      fl_ground_editor_add_point (self->editor);
      break;
    case KEY_REMOVE:
      fl_ground_editor_remove_point (self->editor);
      break;
    }
  fl_canvas_queue_draw (self->canvas);
  return TRUE;
}

/* The keys of the mode come before the tools'. The one that begins it comes after the game's. */
static void
add_keys (FlGroundMarks *self, GtkWidget *widget, GtkPropagationPhase phase)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), phase);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if ((keys[i].job == KEY_TOGGLE) == (phase == GTK_PHASE_BUBBLE))
      gtk_shortcut_controller_add_shortcut (
          controller,
          gtk_shortcut_new_with_arguments (
              gtk_shortcut_trigger_parse_string (keys[i].trigger),
              gtk_callback_action_new (on_key, g_object_ref (self), g_object_unref), "u", i));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}

static void
fl_ground_marks_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, FL_GROUND_MARKS (object)->is_editing);
}

static void
fl_ground_marks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set_editing (FL_GROUND_MARKS (object), g_value_get_boolean (value));
}

static void
fl_ground_marks_finalize (GObject *object)
{
  FlGroundMarks *self = FL_GROUND_MARKS (object);

  fl_ground_editor_free (self->editor);
  g_object_unref (self->canvas);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_ground_marks_parent_class)->finalize (object);
}

static void
fl_ground_marks_class_init (FlGroundMarksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fl_ground_marks_get_property;
  object_class->set_property = fl_ground_marks_set_property;
  object_class->finalize = fl_ground_marks_finalize;
  editing_spec =
      g_param_spec_boolean ("editing", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_EDITING, editing_spec);
}

static void
fl_ground_marks_init (FlGroundMarks *self)
{
}

FlGroundMarks *
fl_ground_marks_new (FlShell *shell, FlCanvas *canvas, GtkWidget *widget)
{
  static const FlOverlay overlay = { draw, press, drag, release };

  g_return_val_if_fail (FL_IS_SHELL (shell) && FL_IS_CANVAS (canvas), NULL);

  FlGroundMarks *self = g_object_new (FL_TYPE_GROUND_MARKS, NULL);
  FlSession *session = fl_shell_get_session (shell);
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (session);
  g_autoptr (GPropertyAction) action = g_property_action_new ("edit-ground", self, "editing");

  g_action_map_add_action (G_ACTION_MAP (shell), G_ACTION (action));
  self->session = g_object_ref (session);
  self->canvas = g_object_ref (canvas);
  self->editor = fl_ground_editor_new (session);
  fl_canvas_add_overlay (canvas, &overlay, self);
  add_keys (self, widget, GTK_PHASE_CAPTURE);
  add_keys (self, widget, GTK_PHASE_BUBBLE);
  g_signal_connect_object (drawing_editor, "notify::tool", G_CALLBACK (stop_editing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (stop_editing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "notify::object", G_CALLBACK (stop_if_groundless), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (stop_if_groundless), self,
                           G_CONNECT_SWAPPED);
  return self;
}
