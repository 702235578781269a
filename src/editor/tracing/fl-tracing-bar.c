#include "fl-tracing-bar.h"

#include "fl-corners-dialog.h"
#include "fl-edge-snapper.h"
#include "fl-framing.h"
#include "fl-scribble-select-tool.h"
#include "fl-scribble-tool.h"
#include "fl-trace-controls.h"
#include "fl-underlay-grip.h"

#include <glib/gi18n.h>

struct _FlTracingBar
{
  GtkBox parent_instance;

  FlShell *shell; /* which owns this */
  FlUnderlayLoader *underlay_loader;
  FlTraceEditor *trace_editor;
  GPtrArray *tools;
  gboolean is_updating;

  /* Owned by the template. */
  GtkWidget *controls, *reading, *place, *convert, *cling;
  GtkToggleButton *shown, *over_art;
  GtkAdjustment *opacity;
  FlTraceControls *trace_controls;
};

G_DEFINE_FINAL_TYPE (FlTracingBar, fl_tracing_bar, GTK_TYPE_BOX)

static FlDrawingEditor *
get_drawing_editor (FlTracingBar *self)
{
  return fl_session_get_drawing_editor (fl_underlay_loader_get_session (self->underlay_loader));
}

static FlUnderlay *
copy_underlay (FlTracingBar *self)
{
  return fl_underlay_copy (fl_trace_editor_get_underlay (self->trace_editor));
}

static void
update_actions (FlTracingBar *self, const FlLiveTrace *trace)
{
  static const char *const with_photo[] = { "fill-underlay", "reset-underlay", "fit-corners",
                                            "convert-underlay", "edit-underlay" };

  for (guint i = 0; i < G_N_ELEMENTS (with_photo); i++)
    fl_shell_enable (self->shell, with_photo[i],
                     fl_underlay_loader_get_photo (self->underlay_loader) != NULL);
  fl_shell_enable (self->shell, "trace-to-paint", trace != NULL);
  fl_shell_enable (self->shell, "trace-to-polylines",
                   trace != NULL && !trace->colour &&
                       !fl_trace_editor_is_busy (self->trace_editor));
}

static void
update (FlTracingBar *self)
{
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self->trace_editor);
  const gboolean is_in_use = underlay != NULL && !underlay->done;
  const gboolean is_reading = fl_underlay_loader_is_reading (self->underlay_loader);

  update_actions (self, underlay != NULL ? underlay->trace : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          is_in_use || fl_underlay_loader_is_opening (self->underlay_loader));
  gtk_widget_set_visible (self->reading, is_reading);
  gtk_widget_set_visible (self->controls, is_in_use && !is_reading);
  if (!is_in_use)
    return;
  self->is_updating = TRUE;
  gtk_toggle_button_set_active (self->shown, !underlay->hidden);
  gtk_toggle_button_set_active (self->over_art, underlay->over_art);
  gtk_adjustment_set_value (self->opacity, underlay->opacity);
  self->is_updating = FALSE;
  gtk_widget_set_sensitive (self->place, !underlay->hidden || underlay->trace != NULL);
  gtk_widget_set_visible (self->convert, underlay->trace == NULL);
  gtk_widget_set_visible (self->cling,
                          fl_drawing_editor_get_tool (get_drawing_editor (self)) == FL_TOOL_TRACE);
}

static void
on_control_changed (FlTracingBar *self, GObject *control)
{
  g_autoptr (FlUnderlay) draft = NULL;

  if (self->is_updating)
    return;
  draft = copy_underlay (self);
  draft->hidden = !gtk_toggle_button_get_active (self->shown);
  draft->over_art = gtk_toggle_button_get_active (self->over_art);
  draft->opacity = gtk_adjustment_get_value (self->opacity);
  fl_trace_editor_commit (self->trace_editor, draft, _ ("Change Underlay"), control);
}

static void
on_stop_clicked (FlTracingBar *self)
{
  fl_underlay_loader_stop_reading (self->underlay_loader);
}

static void
on_done_clicked (FlTracingBar *self)
{
  g_autoptr (FlUnderlay) draft = copy_underlay (self);

  draft->done = TRUE;
  fl_trace_editor_commit (self->trace_editor, draft, _ ("Put Underlay Away"), NULL);
}

static void
edit_underlay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlTracingBar *self = data;
  g_autoptr (FlUnderlay) draft = copy_underlay (self);

  draft->done = FALSE;
  fl_trace_editor_commit (self->trace_editor, draft, _ ("Edit Underlay"), NULL);
  fl_session_set_page (fl_shell_get_session (self->shell), FL_PAGE_ROOM);
}

static void
convert_underlay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlTracingBar *self = data;
  const FlTraceSettings settings = fl_trace_controls_get_remembered (self->trace_controls);

  if (fl_trace_editor_get_underlay (self->trace_editor)->trace == NULL)
    fl_trace_editor_convert (self->trace_editor, &settings);
  else
    edit_underlay (NULL, NULL, self);
  fl_drawing_editor_set_layer (get_drawing_editor (self), FL_LAYER_VISUAL);
  fl_drawing_editor_set_tool (get_drawing_editor (self), FL_TOOL_SCRIBBLE);
}

static void
place (FlTracingBar *self, FlQuad room)
{
  g_autoptr (FlUnderlay) draft = copy_underlay (self);

  draft->room = room;
  fl_trace_editor_commit (self->trace_editor, draft, _ ("Place Underlay"), NULL);
}

static void
fill_underlay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlTracingBar *self = data;

  place (self, fl_photo_get_fill (fl_underlay_loader_get_photo (self->underlay_loader)));
}

static void
reset_underlay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlTracingBar *self = data;

  place (self,
         fl_photo_get_whole (fl_underlay_loader_get_photo (self->underlay_loader), FL_ROOM_ASPECT));
}

static void
fit_corners (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlTracingBar *self = data;

  fl_corners_dialog_present (GTK_WINDOW (self->shell), self->trace_editor);
}

static void
trace_to_paint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlTracingBar *self = data;
  g_autoptr (FlUnderlay) draft = copy_underlay (self);

  fl_node_set (&draft->trace, NULL);
  draft->done = TRUE;
  fl_trace_editor_commit (self->trace_editor, draft, _ ("Turn into Paint"), NULL);
}

static void
trace_to_polylines (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fl_trace_editor_make_polylines (FL_TRACING_BAR (data)->trace_editor);
}

static void
fl_tracing_bar_finalize (GObject *object)
{
  FlTracingBar *self = FL_TRACING_BAR (object);

  g_ptr_array_unref (self->tools);
  g_clear_object (&self->trace_editor);
  g_clear_object (&self->underlay_loader);
  G_OBJECT_CLASS (fl_tracing_bar_parent_class)->finalize (object);
}

static void
fl_tracing_bar_class_init (FlTracingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_tracing_bar_finalize;
  g_type_ensure (FL_TYPE_TRACE_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/tracing/tracing-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, controls);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, reading);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, place);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, convert);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, cling);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, shown);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, over_art);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, opacity);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, trace_controls);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_done_clicked);
}

static void
fl_tracing_bar_init (FlTracingBar *self)
{
  self->tools = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_tracing_bar_setup (FlTracingBar *self, FlShell *shell, FlCanvas *canvas)
{
  static const GActionEntry entries[] = {
    { .name = "edit-underlay", .activate = edit_underlay },
    { .name = "convert-underlay", .activate = convert_underlay },
    { .name = "fill-underlay", .activate = fill_underlay },
    { .name = "reset-underlay", .activate = reset_underlay },
    { .name = "fit-corners", .activate = fit_corners },
    { .name = "trace-to-paint", .activate = trace_to_paint },
    { .name = "trace-to-polylines", .activate = trace_to_polylines },
  };
  g_autoptr (GSettings) settings = NULL;

  g_return_if_fail (FL_IS_TRACING_BAR (self));

  settings = g_settings_new (FL_APP_ID ".tracing");
  self->shell = shell;
  self->underlay_loader =
      g_object_ref (fl_session_get_underlay_loader (fl_shell_get_session (shell)));
  self->trace_editor = fl_trace_editor_new (self->underlay_loader);
  g_ptr_array_add (self->tools, fl_underlay_grip_new (self->trace_editor, canvas));
  g_ptr_array_add (self->tools, fl_scribble_tool_new (self->trace_editor, canvas));
  g_ptr_array_add (self->tools, fl_scribble_select_tool_new (canvas));
  g_ptr_array_add (self->tools, fl_edge_snapper_new (self->underlay_loader, canvas, settings));
  fl_trace_controls_setup (self->trace_controls, self->trace_editor, settings);
  g_settings_bind (settings, "cling", self->cling, "active", G_SETTINGS_BIND_DEFAULT);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->trace_editor, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_drawing_editor (self), "notify::tool", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
