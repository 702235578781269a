#include "fl-room-chooser.h"

#include "fl-room-item.h"
#include "fl-room-picker.h"

struct _FlRoomChooser
{
  AdwBin parent_instance;

  FlSession *session;
  int number;
  GHashTable *choices; /* from number to name */

  /* Owned by the template. */
  GtkMenuButton *button;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (FlRoomChooser, fl_room_chooser, ADW_TYPE_BIN)

#define PROP_NUMBER 1

void
fl_room_chooser_refresh (FlRoomChooser *self, const char *remark)
{
  g_return_if_fail (FL_IS_ROOM_CHOOSER (self));

  const char *name = g_hash_table_lookup (self->choices, GINT_TO_POINTER (self->number));
  const FlRoom *room = fl_project_get_room (fl_session_get_project (self->session), self->number);
  g_autofree char *text = name != NULL   ? g_strjoin (": ", name, remark, NULL)
                          : room != NULL ? fl_room_dup_title (room)
                                         : g_strdup_printf ("%d  ?", self->number);

  gtk_label_set_text (self->label, text);
}

static void
on_picked (FlRoomChooser *self, int number)
{
  g_object_set (self, "number", number, NULL);
}

static void
on_choice_clicked (FlRoomChooser *self, GtkActionable *button)
{
  on_picked (self, g_variant_get_int32 (gtk_actionable_get_action_target_value (button)));
}

static void
make_picker (GtkMenuButton *button, gpointer chooser)
{
  FlRoomChooser *self = chooser;
  FlRoomPicker *picker;
  GHashTableIter iter;
  gpointer number, name;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  picker = fl_room_picker_new (self->session);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), self);
  for (g_hash_table_iter_init (&iter, self->choices);
       g_hash_table_iter_next (&iter, &number, &name);)
    {
      GtkWidget *choice = gtk_button_new_with_label (name);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (choice), "i", GPOINTER_TO_INT (number));
      g_signal_connect_swapped (choice, "clicked", G_CALLBACK (on_choice_clicked), self);
      fl_room_picker_add_button (picker, GTK_BUTTON (choice));
    }
  gtk_menu_button_set_popover (button, GTK_WIDGET (picker));
}

void
fl_room_chooser_setup (FlRoomChooser *self, FlSession *session, const char *label)
{
  g_return_if_fail (FL_IS_ROOM_CHOOSER (self));

  self->session = g_object_ref (session);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  gtk_menu_button_set_create_popup_func (self->button, make_picker, self, NULL);
}

void
fl_room_chooser_add_choice (FlRoomChooser *self, int number, const char *name)
{
  g_return_if_fail (FL_IS_ROOM_CHOOSER (self));
  g_hash_table_insert (self->choices, GINT_TO_POINTER (number), g_strdup (name));
}

static void
fl_room_chooser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, FL_ROOM_CHOOSER (object)->number);
}

static void
fl_room_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FL_ROOM_CHOOSER (object)->number = g_value_get_int (value);
}

static void
fl_room_chooser_finalize (GObject *object)
{
  FlRoomChooser *self = FL_ROOM_CHOOSER (object);

  g_clear_object (&self->session);
  g_hash_table_unref (self->choices);
  G_OBJECT_CLASS (fl_room_chooser_parent_class)->finalize (object);
}

static void
fl_room_chooser_class_init (FlRoomChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = fl_room_chooser_get_property;
  object_class->set_property = fl_room_chooser_set_property;
  object_class->finalize = fl_room_chooser_finalize;
  g_object_class_install_property (object_class, PROP_NUMBER,
                                   g_param_spec_int ("number", NULL, NULL, FL_EXIT_CLOSED,
                                                     FL_MAX_ROOM_NUMBER, 0,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/rooms/room-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRoomChooser, button);
  gtk_widget_class_bind_template_child (widget_class, FlRoomChooser, label);
}

static void
fl_room_chooser_init (FlRoomChooser *self)
{
  self->choices = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
