#include "fl-player-window.h"

#include "fl-error-bar.h"
#include "fl-preview.h"
#include "fl-save-folder.h"

struct _FlPlayerWindow
{
  AdwApplicationWindow parent_instance;
  FlGame *game;
  FlSaveFolder *save_folder;

  /* Owned by the template. */
  FlPreview *preview;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (FlPlayerWindow, fl_player_window, ADW_TYPE_APPLICATION_WINDOW)

static void
start_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlPlayerWindow *self = FL_PLAYER_WINDOW (widget);
  FlPlayback *playback = fl_preview_get_playback (self->preview);

  fl_playback_set_save_slots (playback, &fl_save_folder_slots, self->save_folder);
  fl_playback_start (playback, self->game, g_random_int ());
  gtk_widget_grab_focus (GTK_WIDGET (self->preview));
}

/* F10, the usual key, is the game's. */
static gboolean
open_menu (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkMenuButton *button = FL_PLAYER_WINDOW (widget)->menu_button;

  if (gtk_widget_get_mapped (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
  return TRUE;
}

static gboolean
focus_game (gpointer window)
{
  if (gtk_widget_get_mapped (window))
    gtk_window_set_focus (window, GTK_WIDGET (FL_PLAYER_WINDOW (window)->preview));
  return G_SOURCE_REMOVE;
}

/* The game would otherwise get no keys: GTK gives the button the focus after this signal. */
static void
on_menu_closed (FlPlayerWindow *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, focus_game, g_object_ref (self), g_object_unref);
}

static void
fl_player_window_finalize (GObject *object)
{
  FlPlayerWindow *self = FL_PLAYER_WINDOW (object);

  fl_game_unref (self->game);
  g_clear_pointer (&self->save_folder, fl_save_folder_free);
  G_OBJECT_CLASS (fl_player_window_parent_class)->finalize (object);
}

static void
fl_player_window_class_init (FlPlayerWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_player_window_finalize;
  g_type_ensure (FL_TYPE_ERROR_BAR);
  g_type_ensure (FL_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/player-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlPlayerWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, FlPlayerWindow, menu_button);
  gtk_widget_class_install_action (widget_class, "win.restart-game", NULL, start_game);
  gtk_widget_class_install_property_action (widget_class, "win.full-screen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "win.full-screen", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F12, 0, open_menu, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Pause, 0, "win.paused", NULL);
}

static void
add_switch (FlPlayerWindow *self, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
fl_player_window_init (FlPlayerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_switch (self, fl_preview_get_playback (self->preview), "paused");
  add_switch (self, fl_preview_get_playback (self->preview), "draws-rooms");
  add_switch (self, fl_preview_get_playback (self->preview), "muted");
  add_switch (self, fl_playback_get_audio (fl_preview_get_playback (self->preview)), "volume");
  add_switch (self, fl_playback_get_audio (fl_preview_get_playback (self->preview)), "pc-speaker");
  add_switch (self, self->preview, "latches");
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWindow *
fl_player_window_new (GtkApplication *application,
                      FlGame *game,
                      const char *path,
                      gboolean draws_rooms)
{
  g_autofree char *name = g_filename_display_basename (path);
  const char *title = fl_game_get_title (game);
  FlPlayerWindow *self = g_object_new (FL_TYPE_PLAYER_WINDOW, "application", application, "title",
                                       title != NULL && *title != '\0' ? title : name, NULL);

  self->game = fl_game_ref (game);
  self->save_folder = fl_save_folder_new (game, path);
  g_object_set (fl_preview_get_playback (self->preview), "draws-rooms", draws_rooms, NULL);
  /* An AGI game may bind the arrow keys, and its player expects them to work as they did. */
  g_object_set (self->preview, "latches", g_file_test (path, G_FILE_TEST_IS_DIR), NULL);
  start_game (GTK_WIDGET (self), NULL, NULL);
  return GTK_WINDOW (self);
}
