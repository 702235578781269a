#include "fl-objects-panel.h"

#include "fl-depth-bar.h"
#include "fl-name-popover.h"
#include "fl-object-edits.h"
#include "fl-object-row.h"
#include "fl-places.h"
#include "fl-row-slot.h"

#include <glib/gi18n.h>

#define ROWS_PER_FRAME 24
#define ROW_HEIGHT 32

struct _FlObjectsPanel
{
  GtkBox parent_instance;

  FlSession *session;
  FlPlaces *places;
  GPtrArray *slots;

  /* Owned by the template. */
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkMenuButton *rename_button;
};

G_DEFINE_FINAL_TYPE (FlObjectsPanel, fl_objects_panel, GTK_TYPE_BOX)

static void
follow_drawing_editor (FlObjectsPanel *self)
{
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);
  const FlDrawing *drawing = fl_drawing_editor_get_drawing (drawing_editor);
  const guint n_objects = drawing->objects->len;

  fl_places_set_length (self->places, n_objects);
  fl_places_select (self->places, n_objects - 1 -
                                      fl_drawing_find_object (
                                          drawing, fl_drawing_editor_get_object (drawing_editor)));
}

static void
on_changed (FlObjectsPanel *self, FlChange change)
{
  /* Ego may walk out while a name is being typed, which is not meant for the next room. */
  if (change & FL_CHANGE_ROOM)
    gtk_menu_button_popdown (self->rename_button);
  if (change & FL_CHANGE_SETTLED)
    follow_drawing_editor (self);
}

static void
on_chosen (FlObjectsPanel *self, guint position)
{
  const FlObject *object = fl_object_at_position (self->session, position);

  if (object != NULL)
    fl_drawing_editor_set_object (fl_session_get_drawing_editor (self->session), object->id);
}

static GtkWidget *
new_row (gpointer panel, guint position)
{
  return fl_object_row_new (FL_OBJECTS_PANEL (panel)->session, position);
}

/* GTK lets go of all rows whenever the panel moves, so they are kept here. */
static void
on_bind (FlObjectsPanel *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position (item);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  while (self->slots->len <= position)
    g_ptr_array_add (self->slots, g_object_ref_sink (fl_row_slot_new (down, self->slots->len,
                                                                      ROW_HEIGHT, new_row, self)));
  fl_row_slot_put_in (g_ptr_array_index (self->slots, position), item);
}

static void
on_rename_shown (FlObjectsPanel *self, FlNamePopover *popover)
{
  fl_name_popover_offer (popover, fl_object_get_selected (self->session)->name);
}

static void
on_name_entered (FlObjectsPanel *self, const char *name)
{
  g_autoptr (FlObject) draft = fl_object_copy (fl_object_get_selected (self->session));

  fl_node_set_string (&draft->name, name);
  fl_object_commit (self->session, draft, _ ("Rename Object"), NULL);
}

void
fl_objects_panel_rename (FlObjectsPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->rename_button);
}

static void
fl_objects_panel_dispose (GObject *object)
{
  FlObjectsPanel *self = FL_OBJECTS_PANEL (object);

  g_clear_object (&self->places);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_OBJECTS_PANEL);
  g_clear_pointer (&self->slots, g_ptr_array_unref);
  G_OBJECT_CLASS (fl_objects_panel_parent_class)->dispose (object);
}

static void
fl_objects_panel_class_init (FlObjectsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_objects_panel_dispose;
  g_type_ensure (FL_TYPE_NAME_POPOVER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/objects/objects-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, rename_button);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_rename_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, fl_objects_panel_rename);
}

static void
fl_objects_panel_init (FlObjectsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->slots = g_ptr_array_new_with_free_func (g_object_unref);
  /* Only one row can be selected, so Ctrl+A is left to select the pixels. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self->list), "list.select-all", FALSE);
  self->places = fl_places_new (GTK_WIDGET (self->list), ROWS_PER_FRAME);
  fl_places_set_selection (self->places, self->selection);
  g_signal_connect_object (self->places, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
}

GtkWidget *
fl_objects_panel_new (FlSession *session)
{
  FlObjectsPanel *self = g_object_new (FL_TYPE_OBJECTS_PANEL, NULL);

  self->session = g_object_ref (session);
  gtk_box_append (GTK_BOX (self), fl_depth_bar_new (session));
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_session_get_drawing_editor (session), "notify::object",
                           G_CALLBACK (follow_drawing_editor), self, G_CONNECT_SWAPPED);
  follow_drawing_editor (self);
  return GTK_WIDGET (self);
}
