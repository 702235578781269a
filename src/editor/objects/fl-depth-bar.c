#include "fl-depth-bar.h"

#include "fl-object-edits.h"

#include <glib/gi18n.h>

struct _FlDepthBar
{
  GtkGrid parent_instance;

  FlSession *session;
  gboolean is_following; /* the controls are being made to match the object */

  /* Owned by the template. */
  GtkDropDown *depth_choice;
  GtkSwitch *footprint_switch;
  GtkWidget *footprint_box;
  GtkStack *details;
  GtkSpinButton *base_spin, *priority_spin;
  GtkWidget *lowest_row_button, *guess_button;
};

G_DEFINE_FINAL_TYPE (FlDepthBar, fl_depth_bar, GTK_TYPE_GRID)

static void
follow_object (FlDepthBar *self)
{
  static const char *const pages[] = {
    [FL_DEPTH_PAINTED] = "painted", [FL_DEPTH_BASE] = "ground", [FL_DEPTH_ROW] = "base",
    [FL_DEPTH_FIXED] = "fixed",     [FL_DEPTH_NONE] = "none",
  };
  const FlObject *object = fl_object_get_selected (self->session);
  const FlObjectDepth depth = fl_object_measure_selected (self->session);
  const gboolean stands = object->depth != FL_DEPTH_PAINTED && object->depth != FL_DEPTH_NONE;
  const gboolean is_waiting = stands && object->depth != FL_DEPTH_FIXED && !depth.applies;

  self->is_following = TRUE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), !object->locked);
  gtk_drop_down_set_selected (self->depth_choice, object->depth);
  gtk_switch_set_active (self->footprint_switch, object->has_footprint && stands);
  gtk_widget_set_sensitive (self->footprint_box, stands);
  gtk_stack_set_visible_child_name (self->details, is_waiting ? "empty" : pages[object->depth]);
  gtk_spin_button_set_value (self->base_spin, depth.base);
  gtk_spin_button_set_value (self->priority_spin, object->priority);
  gtk_widget_set_sensitive (self->lowest_row_button, object->has_baseline);
  gtk_widget_set_sensitive (self->guess_button, object->ground->len > 0);
  self->is_following = FALSE;
}

static void
on_changed (FlDepthBar *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    follow_object (self);
}

/* Returns NULL if a control changed only because the object did. */
static FlObject *
begin_edit (FlDepthBar *self)
{
  return self->is_following ? NULL : fl_object_copy (fl_object_get_selected (self->session));
}

static void
on_depth_chosen (FlDepthBar *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL)
    return;
  if (gtk_drop_down_get_selected (self->depth_choice) == FL_DEPTH_PAINTED)
    fl_object_bake_depth (draft, fl_project_get_rules (fl_session_get_project (self->session)));
  draft->depth = gtk_drop_down_get_selected (self->depth_choice);
  draft->ego = fl_project_get_ego_size (fl_session_get_project (self->session));
  if (draft->depth == FL_DEPTH_FIXED && fl_object_measure_selected (self->session).applies)
    draft->priority = fl_object_measure_selected (self->session).priority;
  fl_object_commit (self->session, draft, _ ("Change Depth"), NULL);
}

static void
on_footprint_switched (FlDepthBar *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL)
    return;
  draft->has_footprint = gtk_switch_get_active (self->footprint_switch);
  draft->ego = fl_project_get_ego_size (fl_session_get_project (self->session));
  fl_object_commit (self->session, draft,
                    draft->has_footprint ? _ ("Add Footprint") : _ ("Remove Footprint"), NULL);
}

static void
on_base_changed (FlDepthBar *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL)
    return;
  draft->has_baseline = TRUE;
  draft->baseline = gtk_spin_button_get_value_as_int (self->base_spin);
  fl_object_commit (self->session, draft, _ ("Move Base Row"), self->base_spin);
}

static void
on_lowest_row_clicked (FlDepthBar *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  draft->has_baseline = FALSE;
  draft->baseline = 0;
  fl_object_commit (self->session, draft, _ ("Move Base Row"), NULL);
}

static void
on_guess_clicked (FlDepthBar *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  g_ptr_array_set_size (draft->ground, 0);
  fl_object_commit (self->session, draft, _ ("Guess Ground"), NULL);
}

static void
on_priority_changed (FlDepthBar *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL)
    return;
  draft->priority = gtk_spin_button_get_value_as_int (self->priority_spin);
  fl_object_commit (self->session, draft, _ ("Change Depth"), self->priority_spin);
}

static void
fl_depth_bar_finalize (GObject *object)
{
  g_object_unref (FL_DEPTH_BAR (object)->session);
  G_OBJECT_CLASS (fl_depth_bar_parent_class)->finalize (object);
}

static void
fl_depth_bar_class_init (FlDepthBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_depth_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/objects/depth-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, depth_choice);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, footprint_switch);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, footprint_box);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, details);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, base_spin);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, priority_spin);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, lowest_row_button);
  gtk_widget_class_bind_template_child (widget_class, FlDepthBar, guess_button);
  gtk_widget_class_bind_template_callback (widget_class, on_guess_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_depth_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_footprint_switched);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_base_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_lowest_row_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_priority_changed);
}

static void
fl_depth_bar_init (FlDepthBar *self)
{
  self->is_following = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_depth_bar_new (FlSession *session)
{
  FlDepthBar *self = g_object_new (FL_TYPE_DEPTH_BAR, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_session_get_drawing_editor (session), "notify::object",
                           G_CALLBACK (follow_object), self, G_CONNECT_SWAPPED);
  follow_object (self);
  return GTK_WIDGET (self);
}
