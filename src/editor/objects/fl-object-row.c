#include "fl-object-row.h"

#include "fl-gtk-workarounds.h"
#include "fl-node-list.h"
#include "fl-object-edits.h"
#include "fl-pieces.h"
#include "fl-thumbnail.h"

#include <glib/gi18n.h>

struct _FlObjectRow
{
  GtkBox parent_instance;

  FlSession *session;
  FlNodeItem *item;       /* NULL while the row is out of use */
  const FlObject *object; /* as it is shown */
  FlRulesId rules;

  /* Owned by the template. */
  GtkImage *thumbnail;
  GtkWidget *link_icon;
  GtkLabel *name_label, *depth_label;
  GtkButton *hide_button, *lock_button;
};

G_DEFINE_FINAL_TYPE (FlObjectRow, fl_object_row, GTK_TYPE_BOX)

/* A drag carries an id. GDK keeps the last drag for good, and a row would keep its session. */
#define TYPE_OBJECT_ID G_TYPE_UINT

/* An object that has no colour, such as a set of walls, is pictured by what it does have. */
static GdkPaintable *
new_thumbnail (const FlSurface *pixels)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      FlRect bounds = fl_surface_get_layer_bounds (pixels, layer, pixels->area);
      g_autoptr (FlSurface) cropped = fl_surface_copy_area (pixels, bounds);

      if (!fl_rect_is_empty (bounds))
        return fl_thumbnail_new (cropped->layer[layer], bounds.width, bounds.height);
    }
  return NULL;
}

static void
show_switch (GtkButton *button, gboolean is_on, const char *icon_name, const char *action_name)
{
  gtk_button_set_icon_name (button, icon_name);
  gtk_widget_set_opacity (GTK_WIDGET (button), is_on ? 1 : 0.4);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), action_name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  action_name, -1);
}

static void
show_switches (FlObjectRow *self)
{
  const FlObject *object = self->object;
  /* Translators: %s is the name of an object. */
  g_autofree char *hide =
      g_strdup_printf (object->hidden ? _ ("Show %s") : _ ("Hide %s"), object->name);
  g_autofree char *lock =
      g_strdup_printf (object->locked ? _ ("Unlock %s") : _ ("Lock %s"), object->name);

  show_switch (self->hide_button, object->hidden,
               object->hidden ? "view-conceal-symbolic" : "view-reveal-symbolic", hide);
  show_switch (self->lock_button, object->locked,
               object->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic", lock);
}

static void
show_object (FlObjectRow *self)
{
  const FlRenderer *renderer =
      fl_drawing_editor_get_renderer (fl_session_get_drawing_editor (self->session));
  const FlObjectDepth depth = fl_renderer_get_depth (renderer, self->object->id);
  g_autoptr (GdkPaintable) thumbnail =
      new_thumbnail (fl_renderer_get_object (renderer, self->object->id));
  g_autofree char *band = g_strdup_printf (
      self->object->depth == FL_DEPTH_FIXED ? _ ("Priority %d") : _ ("Band %d"), depth.priority);

  gtk_image_set_from_paintable (self->thumbnail, thumbnail);
  gtk_label_set_text (self->name_label, self->object->name);
  gtk_label_set_text (self->depth_label, self->object->left_out                 ? _ ("Left out")
                                         : self->object->depth == FL_DEPTH_NONE ? _ ("No depth")
                                         : depth.applies                        ? band
                                                                                : "");
  gtk_widget_set_opacity (GTK_WIDGET (self->name_label), self->object->hidden ? 0.5 : 1);
  gtk_widget_set_visible (
      self->link_icon, fl_project_is_linked (fl_session_get_project (self->session), self->object));
  show_switches (self);
}

static void
on_changed (FlObjectRow *self, FlChange change)
{
  const FlObject *object = self->item != NULL ? fl_node_item_get_node (self->item) : NULL;

  /* An object that is the same can still be in another band, under other rules. */
  if (!(change & FL_CHANGE_SETTLED) ||
      (object == self->object && self->rules == fl_session_get_project (self->session)->rules))
    return;
  self->rules = fl_session_get_project (self->session)->rules;
  fl_node_set (&self->object, object);
  if (object != NULL)
    show_object (self);
}

static void
on_item_changed (FlObjectRow *self, GParamSpec *pspec, GtkListItem *item)
{
  g_set_object (&self->item, gtk_list_item_get_item (item));
  on_changed (self, FL_CHANGE_SETTLED);
}

static void
on_hide_clicked (FlObjectRow *self)
{
  g_autoptr (FlObject) draft = fl_object_copy (self->object);

  draft->hidden = !draft->hidden;
  fl_object_commit (self->session, draft, draft->hidden ? _ ("Hide Object") : _ ("Show Object"),
                    NULL);
}

static void
on_lock_clicked (FlObjectRow *self)
{
  g_autoptr (FlObject) draft = fl_object_copy (self->object);

  draft->locked = !draft->locked;
  fl_object_commit (self->session, draft, draft->locked ? _ ("Lock Object") : _ ("Unlock Object"),
                    NULL);
}

static GdkContentProvider *
on_drag_prepare (FlObjectRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (GTK_WIDGET (self));

  if (self->object == NULL ||
      fl_drawing_find_object (fl_session_get_room (self->session)->drawing, self->object->id) < 1)
    return NULL; /* the background stays at the bottom */
  gtk_drag_source_set_icon (source, icon, x, y);
  return gdk_content_provider_new_typed (TYPE_OBJECT_ID, self->object->id);
}

static gboolean
on_drop (FlObjectRow *self, const GValue *value)
{
  if (self->object == NULL)
    return FALSE;
  fl_object_reorder (
      self->session, g_value_get_uint (value),
      fl_drawing_find_object (fl_session_get_room (self->session)->drawing, self->object->id));
  return TRUE;
}

static void
fl_object_row_finalize (GObject *object)
{
  FlObjectRow *self = FL_OBJECT_ROW (object);

  fl_node_unref (self->object);
  g_clear_object (&self->item);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_object_row_parent_class)->finalize (object);
}

static void
fl_object_row_class_init (FlObjectRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_object_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/objects/object-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlObjectRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FlObjectRow, link_icon);
  gtk_widget_class_bind_template_child (widget_class, FlObjectRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, FlObjectRow, depth_label);
  gtk_widget_class_bind_template_child (widget_class, FlObjectRow, hide_button);
  gtk_widget_class_bind_template_child (widget_class, FlObjectRow, lock_button);
  gtk_widget_class_bind_template_callback (widget_class, on_hide_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_lock_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
}

static void
fl_object_row_init (FlObjectRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (TYPE_OBJECT_ID, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  fl_widget_add_drop_target (GTK_WIDGET (self), target);
}

GtkWidget *
fl_object_row_new (FlSession *session, GtkListItem *item)
{
  FlObjectRow *self = g_object_new (FL_TYPE_OBJECT_ROW, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::item", G_CALLBACK (on_item_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
