#include "fl-welcome.h"

#include "fl-project-file.h"
#include "fl-thumbnail.h"

struct _FlWelcome
{
  GtkBox parent_instance;

  /* Owned by the template. */
  GtkPicture *sample_picture;
  GtkWidget *sample_button, *recent_box;
  GtkListBox *recent_list;
};

G_DEFINE_FINAL_TYPE (FlWelcome, fl_welcome, GTK_TYPE_BOX)

static void
draw_sample_in_thread (GTask *task, gpointer welcome, gpointer data, GCancellable *cancellable)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  const FlRoom *room = fl_project_get_room (sample, sample->first_room);

  g_task_return_pointer (
      task, fl_thumbnail_new_for_drawing (room->drawing, fl_project_get_rules (sample)),
      g_object_unref);
}

static void
on_sample_drawn (GObject *picture, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GdkPaintable) thumbnail = g_task_propagate_pointer (G_TASK (result), NULL);

  gtk_picture_set_paintable (GTK_PICTURE (picture), thumbnail);
}

static void
insert_recent_row (FlWelcome *self, GMenuModel *recent, int index)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/app/recent-row.ui");
  GtkActionable *row = GTK_ACTIONABLE (gtk_builder_get_object (builder, "row"));
  g_autofree char *name = NULL, *folder = NULL, *action = NULL, *uri = NULL;

  g_menu_model_get_item_attribute (recent, index, "name", "s", &name);
  g_menu_model_get_item_attribute (recent, index, "folder", "s", &folder);
  g_menu_model_get_item_attribute (recent, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  g_menu_model_get_item_attribute (recent, index, G_MENU_ATTRIBUTE_TARGET, "s", &uri);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), name);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "folder")), folder);
  gtk_actionable_set_action_target (row, "s", uri);
  gtk_actionable_set_action_name (row, action);
  gtk_list_box_insert (self->recent_list, GTK_WIDGET (row), index);
}

static void
on_recent_changed (GMenuModel *recent, int position, int removed, int added, FlWelcome *self)
{
  for (int i = 0; i < removed; i++)
    gtk_list_box_remove (self->recent_list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->recent_list, position)));
  for (int i = position; i < position + added; i++)
    insert_recent_row (self, recent, i);
  gtk_widget_set_visible (self->recent_box, g_menu_model_get_n_items (recent) > 0);
}

static gboolean
fl_welcome_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (FL_WELCOME (widget)->sample_button);
}

static void
fl_welcome_class_init (FlWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = fl_welcome_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/ui/app/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWelcome, sample_picture);
  gtk_widget_class_bind_template_child (widget_class, FlWelcome, sample_button);
  gtk_widget_class_bind_template_child (widget_class, FlWelcome, recent_box);
  gtk_widget_class_bind_template_child (widget_class, FlWelcome, recent_list);
}

static void
fl_welcome_init (FlWelcome *self)
{
  g_autoptr (GTask) task = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  task = g_task_new (self->sample_picture, NULL, on_sample_drawn, NULL);
  g_task_run_in_thread (task, draw_sample_in_thread);
}

GtkWidget *
fl_welcome_new (GMenuModel *recent)
{
  FlWelcome *self = g_object_new (FL_TYPE_WELCOME, NULL);

  g_signal_connect_object (recent, "items-changed", G_CALLBACK (on_recent_changed), self, 0);
  on_recent_changed (recent, 0, 0, g_menu_model_get_n_items (recent), self);
  return GTK_WIDGET (self);
}
