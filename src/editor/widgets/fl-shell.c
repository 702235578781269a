#include "fl-shell.h"

G_DEFINE_INTERFACE (FlShell, fl_shell, GTK_TYPE_APPLICATION_WINDOW)

static void
fl_shell_default_init (FlShellInterface *iface)
{
}

FlSession *
fl_shell_get_session (FlShell *self)
{
  g_return_val_if_fail (FL_IS_SHELL (self), NULL);
  return FL_SHELL_GET_IFACE (self)->get_session (self);
}

void
fl_shell_add_toast (FlShell *self, AdwToast *toast)
{
  g_return_if_fail (FL_IS_SHELL (self));
  FL_SHELL_GET_IFACE (self)->add_toast (self, toast);
}

void
fl_shell_finish_edits (FlShell *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  fl_session_finish_drawing (fl_shell_get_session (self));
  /* Entries hand over their text as they lose the focus. */
  if (GTK_IS_TEXT (focus))
    {
      g_autoptr (GtkWidget) text = g_object_ref (focus);

      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      if (gtk_widget_get_mapped (text))
        gtk_text_grab_focus_without_selecting (GTK_TEXT (text));
    }
}

gboolean
fl_shell_merge_disk_changes (FlShell *self)
{
  g_return_val_if_fail (FL_IS_SHELL (self), FALSE);
  fl_shell_finish_edits (self);
  return FL_SHELL_GET_IFACE (self)->merge_disk_changes (self);
}

void
fl_shell_enable (FlShell *self, const char *name, gboolean enabled)
{
  g_return_if_fail (FL_IS_SHELL (self));
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
fl_shell_add_property (FlShell *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
fl_shell_add_setting (
    FlShell *self, const char *group, const char *name, gpointer object, const char *property)
{
  g_autofree char *schema = g_strconcat (FL_APP_ID ".", group, NULL);
  g_autoptr (GSettings) settings = g_settings_new (schema);

  g_settings_bind (settings, name, object, property, G_SETTINGS_BIND_DEFAULT);
  fl_shell_add_property (self, name, object, property);
}
