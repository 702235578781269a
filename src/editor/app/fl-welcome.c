#include "fl-welcome.h"

#include "fl-images.h"
#include "fl-project-file.h"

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

static GtkWidget *
new_recent_row (GMenuModel *recent, int index)
{
  g_autofree char *label = NULL, *folder = NULL, *uri = NULL, *subtitle = NULL;
  g_autoptr (GString) name = NULL;

  g_menu_model_get_item_attribute (recent, index, "label", "s", &label);
  g_menu_model_get_item_attribute (recent, index, "folder", "s", &folder);
  g_menu_model_get_item_attribute (recent, index, "target", "s", &uri);
  name = g_string_new (label);
  g_string_replace (name, "__", "_", 0);
  g_free (label);
  label = g_markup_escape_text (name->str, -1);
  subtitle = g_markup_escape_text (folder, -1);

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", label, "subtitle", subtitle, "title-lines", 1,
                       "subtitle-lines", 1, "activatable", TRUE, "action-target",
                       g_variant_new_string (uri), "action-name", "win.open-path", NULL);
}

static void
on_recent_changed (GMenuModel *recent, int position, int removed, int added, FlWelcome *self)
{
  for (int i = 0; i < removed; i++)
    gtk_list_box_remove (self->recent_list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->recent_list, position)));
  for (int i = position; i < position + added; i++)
    gtk_list_box_insert (self->recent_list, new_recent_row (recent, i), i);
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
