#include "fl-tool-keys.h"

#include "fl-selection.h"

typedef struct
{
  const char *trigger;
  const char *action;
  gboolean is_for_rooms;
} Key;

/* Where Aseprite has the same thing, it has the same key. */
static const Key keys[] = {
  { "b", .action = "tools.tool::pencil" },
  { "<Shift>b", .action = "tools.tool::spray" },
  { "p", .action = "tools.tool::depth-brush", .is_for_rooms = TRUE },
  { "e", .action = "tools.tool::eraser" },
  { "g", .action = "tools.plain-bucket" },
  { "i", .action = "tools.tool::picker" },
  { "l", .action = "tools.tool::line" },
  { "u", .action = "tools.tool::rectangle" },
  { "<Shift>u", .action = "tools.tool::ellipse" },
  { "<Shift>d", .action = "tools.tool::polygon" },
  { "d", .action = "tools.tool::trace" },
  { "m", .action = "tools.tool::marquee" },
  { "q", .action = "tools.tool::lasso" },
  { "w", .action = "tools.tool::wand" },
  { "v", .action = "tools.tool::move" },
  { "a", .action = "tools.tool::points" },
  { "z", .action = "tools.tool::zoom" },
  { "<Shift>k", .action = "tools.tool::scatter" },
  { "k", .action = "tools.tool::custom-brush" },
  { "<Shift>y", .action = "tools.tool::gradient" },
  { "<Shift>l", .action = "tools.tool::curve" },
  { "y", .action = "tools.tool::text" },
  { "<Shift>p", .action = "tools.tool::guides" },
  { "<Shift>w", .action = "tools.tool::scribble-select", .is_for_rooms = TRUE },
  { "j", .action = "tools.tool::floor", .is_for_rooms = TRUE },
  { "o", .action = "tools.tool::entities", .is_for_rooms = TRUE },
  { "<Shift>o", .action = "tools.outline" },
  { "<Shift>m", .action = "tools.toggle-mirror" },
  { "<Control>k", .action = "tools.make-brush" },
  { "<Shift>r", .action = "tools.replace-colour" },
  { "<Shift>f", .action = "tools.filled" },
  { "<Shift>s", .action = "tools.snap", .is_for_rooms = TRUE },
  { "x", .action = "tools.swap-inks" },
  { "bracketleft", .action = "tools.step-ink(-1)" },
  { "bracketright", .action = "tools.step-ink(1)" },
  { "braceleft", .action = "tools.step-size(-1)" },
  { "braceright", .action = "tools.step-size(1)" },
  { "<Control>a", .action = "tools.select-all" },
  { "<Control>d", .action = "tools.select-none" },
  { "<Shift><Control>i", .action = "tools.invert-selection" },
  { "<Shift>g", .action = "tools.grow-selection" },
  { "<Shift><Control>j", .action = "tools.make-object" },
  { "<Shift>h", .action = "tools.flip-pixels::horizontally" },
  { "<Shift>v", .action = "tools.flip-pixels::vertically" },
  { "<Shift><Alt>Up", .action = "tools.scale((1, 1))" },
  { "<Shift><Alt>Down", .action = "tools.scale((-1, -1))" },
  { "<Shift><Alt>Right", .action = "tools.scale((1, 0))" },
  { "<Shift><Alt>Left", .action = "tools.scale((-1, 0))" },
  { "r", .action = "tools.rotate(15)" },
  { "<Alt>r", .action = "tools.rotate(-15)" },
  { "s", .action = "tools.skew(1)" },
  { "<Alt>s", .action = "tools.skew(-1)" },
  { "Delete|BackSpace", .action = "tools.delete-pixels" },
  { "<Control>x", .action = "tools.cut-pixels" },
  { "<Control>c", .action = "tools.copy-pixels" },
  { "<Control>v", .action = "tools.paste-pixels" },
};

static GtkShortcutController *
add_controller (GtkWidget *toolbox, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (toolbox, controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

static void
add_shortcut (GtkShortcutController *controller,
              const char *trigger,
              GtkShortcutAction *action,
              GVariant *arguments)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), action);

  gtk_shortcut_set_arguments (shortcut, arguments);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

static void
add_key (GtkShortcutController *controller, const Key *key)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (!g_action_parse_detailed_name (key->action, &name, &target, NULL))
    g_return_if_reached ();
  add_shortcut (controller, key->trigger, gtk_named_action_new (name), target);
}

/* These three leave their key to others when the drawing editor has no use for it. */

static gboolean
finish (GtkWidget *toolbox, GVariant *arguments, gpointer drawing_editor)
{
  return fl_drawing_editor_finish (drawing_editor);
}

static gboolean
cancel (GtkWidget *toolbox, GVariant *arguments, gpointer canvas)
{
  return fl_canvas_cancel (canvas);
}

static gboolean
nudge (GtkWidget *toolbox, GVariant *arguments, gpointer drawing_editor)
{
  FlPoint offset;

  g_variant_get (arguments, "(ii)", &offset.x, &offset.y);
  return fl_drawing_editor_nudge (drawing_editor, offset);
}

static GtkShortcutAction *
call (GtkShortcutFunc function, gpointer object)
{
  return gtk_callback_action_new (function, g_object_ref (object), g_object_unref);
}

void
fl_tool_keys_add (GtkWidget *toolbox, FlCanvas *canvas)
{
  FlDrawingEditor *drawing_editor = fl_canvas_get_drawing_editor (canvas);
  /* Letters come after the focused widget, so that they can be typed. An open gesture is first. */
  GtkShortcutController *late = add_controller (toolbox, GTK_PHASE_BUBBLE);
  GtkShortcutController *early = add_controller (toolbox, GTK_PHASE_CAPTURE);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (!keys[i].is_for_rooms || !fl_drawing_editor_is_for_cel (drawing_editor))
      add_key (late, &keys[i]);
  add_shortcut (late, "<Alt>Left", call (nudge, drawing_editor), g_variant_new ("(ii)", -1, 0));
  add_shortcut (late, "<Alt>Right", call (nudge, drawing_editor), g_variant_new ("(ii)", 1, 0));
  add_shortcut (late, "<Alt>Up", call (nudge, drawing_editor), g_variant_new ("(ii)", 0, -1));
  add_shortcut (late, "<Alt>Down", call (nudge, drawing_editor), g_variant_new ("(ii)", 0, 1));
  add_shortcut (early, "Return|KP_Enter", call (finish, drawing_editor), NULL);
  add_shortcut (early, "Escape", call (cancel, canvas), NULL);
  /* Later, a notice would take the key to close itself. */
  add_shortcut (early, "Escape", gtk_named_action_new ("tools.select-none"), NULL);
}
