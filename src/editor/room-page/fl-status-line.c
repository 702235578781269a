#include "fl-status-line.h"

#include "fl-ink-names.h"
#include "fl-problems-toggle.h"

#include <glib/gi18n.h>

struct _FlStatusLine
{
  GtkBox parent_instance;
  FlSession *session;
  FlCanvas *canvas; /* the page's */

  /* Owned by the template. Their size never depends on their text, so a stroke lays nothing out. */
  GtkInscription *pointer_text, *ego_text;
  FlProblemsToggle *problems_toggle;
};

G_DEFINE_FINAL_TYPE (FlStatusLine, fl_status_line, GTK_TYPE_BOX)

static char *
describe_pixel (FlStatusLine *self, FlPoint at, FlLayer layer)
{
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);
  const FlPlanes *planes = fl_session_get_planes (self->session);
  const int i = at.y * FL_ROOM_WIDTH + at.x;
  const guint8 colour = planes->layer[FL_LAYER_VISUAL][i],
               control = planes->layer[FL_LAYER_CONTROL][i];
  GString *text = g_string_new (NULL);
  const FlObject *owner =
      fl_renderer_find_owner (fl_drawing_editor_get_renderer (drawing_editor), layer, at);

  g_string_printf (text, _ ("x %d  y %d · band %d · colour %d, %s · priority %d"), at.x, at.y,
                   at.y / FL_BAND_HEIGHT + 1, colour, fl_colour_get_name (colour),
                   planes->layer[FL_LAYER_PRIORITY][i]);
  if (control != FL_CONTROL_NONE)
    g_string_append_printf (text, " · %s", fl_control_get_name (control));
  if (owner != NULL)
    g_string_append_printf (text, " · %s", owner->name);
  return g_string_free (text, FALSE);
}

static void
update_pointer (FlStatusLine *self)
{
  const FlSample *pointer = fl_canvas_get_pointer (self->canvas);
  const FlPoint at = pointer != NULL ? fl_sample_get_pixel (pointer) : (FlPoint){ -1, -1 };
  g_autofree char *text = pointer != NULL && fl_rect_contains (FL_ROOM_RECT, at)
                              ? describe_pixel (self, at, pointer->layer)
                              : NULL;

  gtk_inscription_set_text (self->pointer_text, text != NULL ? text : "");
}

static void
fl_status_line_finalize (GObject *object)
{
  g_object_unref (FL_STATUS_LINE (object)->session);
  G_OBJECT_CLASS (fl_status_line_parent_class)->finalize (object);
}

static void
fl_status_line_class_init (FlStatusLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_status_line_finalize;
  g_type_ensure (FL_TYPE_PROBLEMS_TOGGLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/room-page/status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, FlStatusLine, pointer_text);
  gtk_widget_class_bind_template_child (widget_class, FlStatusLine, ego_text);
  gtk_widget_class_bind_template_child (widget_class, FlStatusLine, problems_toggle);
}

static void
fl_status_line_init (FlStatusLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_status_line_setup (FlStatusLine *self, FlSession *session, FlCanvas *canvas)
{
  g_return_if_fail (FL_IS_STATUS_LINE (self));

  self->session = g_object_ref (session);
  self->canvas = canvas;
  fl_problems_toggle_setup (self->problems_toggle, fl_session_get_check_runner (session));
  g_object_bind_property (session, "status", self->ego_text, "text", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (canvas, "pointer", G_CALLBACK (update_pointer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_pointer), self,
                           G_CONNECT_SWAPPED);
}

GtkToggleButton *
fl_status_line_get_problems_toggle (FlStatusLine *self)
{
  g_return_val_if_fail (FL_IS_STATUS_LINE (self), NULL);
  return GTK_TOGGLE_BUTTON (self->problems_toggle);
}
