#include "fl-object-menu.h"

#include "fl-object-selection.h"
#include "fl-pane.h"

typedef struct
{
  GtkWidget *page; /* which owns this */
  FlDrawingEditor *drawing_editor;
  GMenuModel *model;
} ObjectMenu;

#define DATA_KEY "fl-object-menu"

static gboolean
unparent (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu closes before its action is looked up, which needs the parent. */
static void
on_closed (GtkPopover *popover)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, unparent, g_object_ref (popover), g_object_unref);
}

void
fl_object_menu_popup (GtkWidget *widget, GMenuModel *model, double x, double y)
{
  GtkWidget *popover;

  g_return_if_fail (GTK_IS_WIDGET (widget) && G_IS_MENU_MODEL (model));

  popover = gtk_popover_menu_new_from_model (model);
  gtk_widget_set_parent (popover, widget);
  gtk_widget_set_valign (popover, GTK_ALIGN_START);
  gtk_popover_set_position (GTK_POPOVER (popover), GTK_POS_RIGHT);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (on_closed), NULL);
  g_signal_connect_object (widget, "destroy", G_CALLBACK (gtk_widget_unparent), popover,
                           G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static ObjectMenu *
get_menu (gpointer page)
{
  return g_object_get_data (page, DATA_KEY);
}

/* A press gives the focus to its pane. */
static void
popup_at (const ObjectMenu *self, FlPoint pixel)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->page));
  graphene_point_t at = { 0 };

  if (FL_IS_PANE (focus))
    {
      const FlViewport view = fl_pane_get_viewport (FL_PANE (focus));

      at = GRAPHENE_POINT_INIT (CLAMP (fl_viewport_map_x (&view, pixel.x + 1), 0, view.width),
                                CLAMP (fl_viewport_map_y (&view, pixel.y + 1), 0, view.height));
    }
  if (focus != NULL && gtk_widget_compute_point (focus, self->page, &at, &at))
    fl_object_menu_popup (self->page, self->model, at.x, at.y);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer page)
{
  FlDrawingEditor *editor = get_menu (page)->drawing_editor;
  const FlRenderer *renderer = fl_drawing_editor_get_renderer (editor);
  const FlObject *object;

  if (button != FL_BUTTON_SECONDARY || fl_drawing_editor_get_tool (editor) != FL_TOOL_MOVE)
    return FALSE;
  object = fl_renderer_find_owner (renderer, sample->layer, fl_sample_get_pixel (sample));
  if (object == NULL)
    object = fl_renderer_find_owner (renderer, FL_LAYER_VISUAL, fl_sample_get_pixel (sample));
  if (object != NULL)
    fl_drawing_editor_point_at_object (editor, object->id);
  return TRUE;
}

/* Opened at the press, the menu would take the release away from the pane. */
static void
release (const FlSample *sample, gpointer page)
{
  popup_at (get_menu (page), fl_sample_get_pixel (sample));
}

static gboolean
on_menu_key (GtkWidget *page, GVariant *arguments, gpointer data)
{
  const ObjectMenu *self = get_menu (page);
  const FlRect box = fl_drawing_editor_get_objects_bounds (self->drawing_editor);

  popup_at (self, (FlPoint){ box.x + box.width / 2, box.y + box.height / 2 });
  return TRUE;
}

static void
object_menu_free (gpointer data)
{
  ObjectMenu *self = data;

  g_object_unref (self->drawing_editor);
  g_object_unref (self->model);
  g_free (self);
}

void
fl_object_menu_add (GtkWidget *page, FlCanvas *canvas, GMenuModel *model)
{
  static const FlOverlay overlay = { .press = press, .release = release };
  GtkEventController *keys;
  ObjectMenu *self;

  g_return_if_fail (GTK_IS_WIDGET (page) && FL_IS_CANVAS (canvas) && G_IS_MENU_MODEL (model));

  self = g_new (ObjectMenu, 1);
  *self = (ObjectMenu){ page, g_object_ref (fl_canvas_get_drawing_editor (canvas)),
                        g_object_ref (model) };
  g_object_set_data_full (G_OBJECT (page), DATA_KEY, self, object_menu_free);
  fl_canvas_add_overlay (canvas, &overlay, page);

  keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (on_menu_key, NULL, NULL)));
  gtk_widget_add_controller (page, keys);
}
