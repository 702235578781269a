#include "fl-tool-actions.h"

#include "fl-clipboard.h"
#include "fl-drawing-aids.h"
#include "fl-ink-names.h"
#include "fl-object-selection.h"
#include "fl-selection.h"
#include "fl-styling.h"

struct _FlToolActions
{
  GSimpleActionGroup parent_instance;

  FlDrawingEditor *drawing_editor;
  GtkWidget *widget; /* weak */
};

G_DEFINE_FINAL_TYPE (FlToolActions, fl_tool_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static FlDrawingEditor *
get_drawing_editor (gpointer actions)
{
  return FL_TOOL_ACTIONS (actions)->drawing_editor;
}

static void
swap_inks (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  FlDrawingEditor *drawing_editor = get_drawing_editor (self);
  const FlLayer layer = fl_drawing_editor_get_layer (drawing_editor);
  const FlInk first = fl_drawing_editor_get_ink (drawing_editor, FL_INK_FIRST);

  fl_drawing_editor_pick (drawing_editor, layer,
                          fl_drawing_editor_get_ink (drawing_editor, FL_INK_SECOND).layer[layer]);
  fl_drawing_editor_set_ink (drawing_editor, FL_INK_SECOND, layer, first.layer[layer]);
}

static void
step_ink (GSimpleAction *action, GVariant *step, gpointer self)
{
  FlDrawingEditor *drawing_editor = get_drawing_editor (self);
  const FlLayer layer = fl_drawing_editor_get_layer (drawing_editor);
  guint8 value = fl_drawing_editor_get_ink (drawing_editor, FL_INK_FIRST).layer[layer];

  do
    value = (value + (g_variant_get_int32 (step) < 0 ? FL_N_COLOURS - 1 : 1)) % FL_N_COLOURS;
  while (!fl_layer_has_ink (layer, value));
  fl_drawing_editor_choose_ink (drawing_editor, FL_INK_FIRST, layer, value);
}

static void
step_size (GSimpleAction *action, GVariant *step, gpointer self)
{
  FlDrawingEditor *drawing_editor = get_drawing_editor (self);
  const FlToolId tool = fl_drawing_editor_get_tool (drawing_editor);

  fl_drawing_editor_set_tool_size (drawing_editor, tool,
                                   fl_drawing_editor_get_tool_size (drawing_editor, tool) +
                                       g_variant_get_int32 (step));
}

/* Options that spread or confine paint are for one job, and would surprise in the next. */
static void
on_tool_changed (FlToolActions *self)
{
  g_object_set (self->drawing_editor, "everywhere", FALSE, "inside", FL_INSIDE_ANYWHERE, NULL);
}

static void
choose_bucket (FlDrawingEditor *drawing_editor, gboolean everywhere)
{
  fl_drawing_editor_set_tool (drawing_editor, FL_TOOL_BUCKET);
  g_object_set (drawing_editor, "everywhere", everywhere, NULL);
}

static void
plain_bucket (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_bucket (get_drawing_editor (self), FALSE);
}

static void
replace_colour (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_bucket (get_drawing_editor (self), TRUE);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_select_all (get_drawing_editor (self));
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_select_none (get_drawing_editor (self));
}

static void
invert_selection (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_invert_selection (get_drawing_editor (self));
}

static void
grow_selection (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_grow_selection (get_drawing_editor (self));
}

static void
make_object (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_make_object (get_drawing_editor (self));
}

static void
make_brush (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_make_brush (get_drawing_editor (self));
}

static void
outline (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_drawing_editor_outline (get_drawing_editor (self));
}

static void
toggle_mirror (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  FlMirror mirror;

  g_object_get (get_drawing_editor (self), "mirror", &mirror, NULL);
  g_object_set (get_drawing_editor (self), "mirror",
                mirror == FL_MIRROR_NONE ? FL_MIRROR_LEFT_RIGHT : FL_MIRROR_NONE, NULL);
}

static void
set_perspective (GSimpleAction *action, GVariant *n_points, gpointer self)
{
  fl_drawing_editor_set_perspective (
      get_drawing_editor (self),
      CLAMP (g_variant_get_int32 (n_points), 0, FL_MAX_VANISHING_POINTS));
}

static void
update_perspective (FlToolActions *self)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "perspective")),
      g_variant_new_int32 ((int) fl_drawing_editor_count_vanishing_points (self->drawing_editor)));
}

/* A shape is filled in one way at a time. */
static void
on_fill_changed (GObject *drawing_editor, GParamSpec *pspec, FlToolActions *self)
{
  gboolean is_on;

  g_object_get (drawing_editor, pspec->name, &is_on, NULL);
  if (is_on)
    g_object_set (drawing_editor,
                  g_str_equal (pspec->name, "filled") ? "fill-and-outline" : "filled", FALSE, NULL);
}

static void
flip_pixels (GSimpleAction *action, GVariant *direction, gpointer self)
{
  const gboolean horizontally =
      g_str_equal (g_variant_get_string (direction, NULL), "horizontally");

  fl_drawing_editor_flip_pixels (get_drawing_editor (self), horizontally, !horizontally);
}

static void
delete_pixels (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!fl_drawing_editor_delete (get_drawing_editor (self)))
    fl_drawing_editor_delete_objects (get_drawing_editor (self));
}

/* With no pixels selected, a room's clipboard commands work on its selected objects. */
static gboolean
copy_objects (FlToolActions *self)
{
  return fl_drawing_editor_get_selection (self->drawing_editor) == NULL &&
         gtk_widget_activate_action (self->widget, "win.copy-object", NULL);
}

static void
copy_pixels (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!copy_objects (self))
    fl_clipboard_copy (FL_TOOL_ACTIONS (self)->widget, get_drawing_editor (self));
}

static void
cut_pixels (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (copy_objects (self))
    fl_drawing_editor_delete_objects (get_drawing_editor (self));
  else if (fl_clipboard_copy (FL_TOOL_ACTIONS (self)->widget, get_drawing_editor (self)))
    fl_drawing_editor_delete_pixels (get_drawing_editor (self));
}

static void
paste_pixels (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_clipboard_paste (FL_TOOL_ACTIONS (self)->widget, get_drawing_editor (self));
}

static void
enable (FlToolActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_enabled (FlToolActions *self)
{
  const gboolean has_selection = fl_drawing_editor_get_selection (self->drawing_editor) != NULL;
  const gboolean has_shape = fl_drawing_editor_get_tool (self->drawing_editor) == FL_TOOL_POINTS &&
                             fl_drawing_editor_get_shape (self->drawing_editor) != NULL;
  const gboolean is_for_room = !fl_drawing_editor_is_for_cel (self->drawing_editor);
  /* Under a painting tool, a stray key must not remove the object that is being painted. */
  const gboolean holds_objects =
      is_for_room && fl_drawing_editor_get_tool (self->drawing_editor) == FL_TOOL_MOVE;

  enable (self, "select-none", has_selection);
  enable (self, "make-brush", has_selection);
  enable (self, "grow-selection", has_selection);
  enable (self, "cut-pixels", has_selection || holds_objects);
  enable (self, "copy-pixels", has_selection || is_for_room);
  enable (self, "flip-pixels", has_selection);
  enable (self, "delete-pixels", has_selection || holds_objects || has_shape);
  enable (self, "make-object", has_selection && is_for_room);
}

static void
fl_tool_actions_finalize (GObject *object)
{
  FlToolActions *self = FL_TOOL_ACTIONS (object);

  g_clear_weak_pointer (&self->widget);
  g_object_unref (self->drawing_editor);
  G_OBJECT_CLASS (fl_tool_actions_parent_class)->finalize (object);
}

static void
fl_tool_actions_class_init (FlToolActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_tool_actions_finalize;
}

static void
fl_tool_actions_init (FlToolActions *self)
{
  static const GActionEntry entries[] = {
    { .name = "swap-inks", .activate = swap_inks },
    { .name = "step-ink", .activate = step_ink, .parameter_type = "i" },
    { .name = "step-size", .activate = step_size, .parameter_type = "i" },
    { .name = "plain-bucket", .activate = plain_bucket },
    { .name = "replace-colour", .activate = replace_colour },
    { .name = "select-all", .activate = select_all },
    { .name = "select-none", .activate = select_none },
    { .name = "invert-selection", .activate = invert_selection },
    { .name = "grow-selection", .activate = grow_selection },
    { .name = "make-brush", .activate = make_brush },
    { .name = "outline", .activate = outline },
    { .name = "toggle-mirror", .activate = toggle_mirror },
    { .name = "perspective", .parameter_type = "i", .state = "0", .change_state = set_perspective },
    { .name = "make-object", .activate = make_object },
    { .name = "flip-pixels", .activate = flip_pixels, .parameter_type = "s" },
    { .name = "delete-pixels", .activate = delete_pixels },
    { .name = "cut-pixels", .activate = cut_pixels },
    { .name = "copy-pixels", .activate = copy_pixels },
    { .name = "paste-pixels", .activate = paste_pixels },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

FlToolActions *
fl_tool_actions_new (FlDrawingEditor *drawing_editor, GtkWidget *widget)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor), NULL);

  static const char *const properties[] = {
    "tool",
    "size",
    "square",
    "pressure",
    "pixel-perfect",
    "stabiliser",
    "pattern",
    "inside",
    "filled",
    "snap",
    "everywhere",
    "gap",
    "fill-and-outline",
    "line-width",
    "font",
    "scatter",
    "radial",
    "mirror",
    "snap-to-guides",
    "stop-at-colours",
    "write-visual",
    "write-priority",
    "write-control",
  };
  FlToolActions *self = g_object_new (FL_TYPE_TOOL_ACTIONS, NULL);

  self->drawing_editor = g_object_ref (drawing_editor);
  g_set_weak_pointer (&self->widget, widget);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (properties[i], drawing_editor, properties[i]);

      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
  g_signal_connect_object (drawing_editor, "marks-changed", G_CALLBACK (update_enabled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "notify::tool", G_CALLBACK (on_tool_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "marks-changed", G_CALLBACK (update_perspective), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "notify::filled", G_CALLBACK (on_fill_changed), self, 0);
  g_signal_connect_object (drawing_editor, "notify::fill-and-outline", G_CALLBACK (on_fill_changed),
                           self, 0);
  g_signal_connect_object (drawing_editor, "notify::line-width",
                           G_CALLBACK (fl_drawing_editor_apply_line_width), self, 0);
  update_perspective (self);
  update_enabled (self);
  return self;
}
