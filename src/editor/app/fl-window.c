#include "fl-window.h"

#include "fl-byte-meter.h"
#include "fl-dialogs.h"
#include "fl-export-actions.h"
#include "fl-focus-keeper.h"
#include "fl-logic-page.h"
#include "fl-opener.h"
#include "fl-project-file.h"
#include "fl-project-settings.h"
#include "fl-recent.h"
#include "fl-recovery.h"
#include "fl-room-actions.h"
#include "fl-room-page.h"
#include "fl-rooms-button.h"
#include "fl-sounds-page.h"
#include "fl-sprite-actions.h"
#include "fl-sprite-files.h"
#include "fl-sprites-page.h"
#include "fl-welcome.h"
#include "fl-window-state.h"
#include "fl-world-page.h"

#include <glib/gi18n.h>

#define NOTICE_SECONDS 4

struct _FlWindow
{
  AdwApplicationWindow parent_instance;

  FlSession *session;
  FlSaver *saver;
  FlOpener *opener;
  FlRecovery *recovery;
  FlExportActions *export_actions;
  FlSpriteFiles *sprite_files;
  FlFocusKeeper *focus_keeper;
  GMenuModel *recent;
  AdwToast *notice;   /* weak */
  GtkWidget *welcome; /* nullable; in a stack, over the window's own content */
  gboolean has_work;

  /* Owned by the template. */
  FlRoomsButton *rooms_button;
  FlByteMeter *byte_meter;
  FlRoomPage *room_page;
  AdwBin *side_bin;
  GtkWidget *undo_button, *redo_button, *room_menus;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  GtkEventController *shortcuts;
};

static FlSession *
get_session (FlShell *shell)
{
  return FL_WINDOW (shell)->session;
}

static void
add_toast (FlShell *shell, AdwToast *toast)
{
  adw_toast_overlay_add_toast (FL_WINDOW (shell)->toasts, toast);
}

static gboolean
merge_disk_changes (FlShell *shell)
{
  return fl_saver_merge_disk_changes (FL_WINDOW (shell)->saver);
}

static void
shell_init (FlShellInterface *iface)
{
  iface->get_session = get_session;
  iface->add_toast = add_toast;
  iface->merge_disk_changes = merge_disk_changes;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FlWindow,
                               fl_window,
                               ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (FL_TYPE_SHELL, shell_init))

static void
on_notice_dismissed (FlWindow *self)
{
  g_clear_weak_pointer (&self->notice);
}

/* A notice is about what was just done, so it replaces the last one rather than wait for it. */
static void
on_notice (FlWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  if (self->notice != NULL)
    adw_toast_dismiss (self->notice);
  g_set_weak_pointer (&self->notice, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_notice_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_set_timeout (toast, NOTICE_SECONDS);
  fl_shell_add_toast (FL_SHELL (self), toast);
}

/* A dialog is about the room in which it was opened. */
static gboolean
has_modal_dialog (GtkWindow *self)
{
  g_autoptr (GList) windows = gtk_window_group_list_windows (gtk_window_get_group (self));

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}

static void
fill_page (FlWindow *self, AdwBin *bin, const char *name)
{
  static const struct
  {
    const char *name;
    GtkWidget *(*create) (FlSession *session);
  } pages[] = {
    { FL_PAGE_WORLD, fl_world_page_new },
    { FL_PAGE_SPRITES, fl_sprites_page_new },
    { FL_PAGE_LOGIC, fl_logic_page_new },
    { FL_PAGE_SOUNDS, fl_sounds_page_new },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (name, pages[i].name))
      adw_bin_set_child (bin, pages[i].create (self->session));
  fl_window_state_restore_dividers (GTK_WIDGET (bin));
}

static void
on_page_shown (FlWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);
  const char *name = adw_view_stack_get_visible_child_name (self->pages);
  const gboolean beside_logic = g_strcmp0 (name, FL_PAGE_LOGIC) == 0;

  if (ADW_IS_BIN (page) && adw_bin_get_child (ADW_BIN (page)) == NULL)
    fill_page (self, ADW_BIN (page), name);
  gtk_widget_set_sensitive (self->room_menus, g_strcmp0 (name, FL_PAGE_ROOM) == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->side_bin), beside_logic);
  fl_room_page_lend_preview (self->room_page, beside_logic ? self->side_bin : NULL);
}

static void
update_undo (FlWindow *self, FlChange change)
{
  /* A gesture under way can be undone too. */
  const char *undo = change & FL_CHANGE_SETTLED ? fl_session_get_undo_label (self->session) : "";
  const char *redo = fl_session_get_redo_label (self->session);
  g_autofree char *undo_tip = NULL, *redo_tip = NULL;

  fl_shell_enable (FL_SHELL (self), "undo", undo != NULL);
  fl_shell_enable (FL_SHELL (self), "redo", redo != NULL);
  if (!(change & FL_CHANGE_SETTLED))
    return;
  /* Translators: %s is an edit, such as "Move Object". */
  undo_tip = undo != NULL ? g_strdup_printf (_ ("Undo %s (Ctrl+Z)"), undo) : NULL;
  redo_tip = redo != NULL ? g_strdup_printf (_ ("Redo %s (Shift+Ctrl+Z)"), redo) : NULL;
  gtk_widget_set_tooltip_text (self->undo_button, undo_tip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tip);
}

static void
update_title (FlWindow *self)
{
  const char *path = fl_session_get_path (self->session);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path)
                                       : g_strdup (fl_session_get_project (self->session)->title);
  g_autofree char *title =
      g_strdup_printf ("%s%s – %s", fl_session_get_modified (self->session) ? "• " : "", name,
                       g_get_application_name ());
  GtkWindow *window = GTK_WINDOW (self);

  if (!self->has_work)
    gtk_window_set_title (window, g_get_application_name ());
  else if (g_strcmp0 (title, gtk_window_get_title (window)) != 0)
    gtk_window_set_title (window, title);
}

/* Behind the welcome page is a new project, which is not worth saving and takes no keys. */
static void
set_has_work (FlWindow *self, gboolean has_work)
{
  static const char *const names[] = { "save", "save-as", "project-settings" };

  self->has_work = has_work;
  gtk_event_controller_set_propagation_phase (self->shortcuts,
                                              has_work ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    fl_shell_enable (FL_SHELL (self), names[i], has_work);
}

static void
show_welcome (FlWindow *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (self);
  g_autoptr (GtkWidget) editor = g_object_ref (adw_application_window_get_content (window));
  GtkStack *stack =
      g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  self->welcome = fl_welcome_new (self->recent);
  adw_application_window_set_content (window, GTK_WIDGET (stack));
  gtk_stack_add_child (stack, self->welcome);
  gtk_stack_add_child (stack, editor);
  gtk_widget_grab_focus (self->welcome);
}

static void
show_editor (FlWindow *self)
{
  GtkWidget *welcome = g_steal_pointer (&self->welcome);
  GtkStack *stack = GTK_STACK (gtk_widget_get_parent (welcome));

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (stack, gtk_widget_get_next_sibling (welcome));
  gtk_stack_remove (stack, welcome);
}

static void
on_changed (FlWindow *self, FlChange change)
{
  update_undo (self, change);
  if (change & FL_CHANGE_PROJECT)
    set_has_work (self, TRUE);
  if (change & FL_CHANGE_PROJECT && self->welcome != NULL)
    show_editor (self);
  if (change & FL_CHANGE_SETTLED)
    update_title (self);
}

static void
on_read (FlWindow *self)
{
  const gboolean first = !gtk_widget_get_visible (GTK_WIDGET (self));

  if (first && !self->has_work)
    show_welcome (self);
  if (first)
    gtk_window_present (GTK_WINDOW (self));
  fl_recovery_offer (self->recovery, first);
}

static void
close_now (gpointer window)
{
  FlWindow *self = window;

  fl_recent_remember_room (self->session);
  fl_opener_cancel (self->opener);
  fl_recovery_stop (self->recovery);
  /* The dialog that was just answered must go first: GTK 4.8 cannot bear it the other way round. */
  gtk_widget_hide (GTK_WIDGET (self));
  g_idle_add_once ((GSourceOnceFunc) gtk_window_destroy, self);
}

static gboolean
on_close_request (FlWindow *self)
{
  /* A second request may already be queued when the first hides the window. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    fl_saver_confirm_discard (self->saver, close_now, self);
  return GDK_EVENT_STOP;
}

static void
on_project_settings (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_present_dialog (fl_project_settings_new (window));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_session_undo (FL_WINDOW (window)->session);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_session_redo (FL_WINDOW (window)->session);
}

/* The parameter is a room's number, or 0 for the game's logic. */
static void
on_show_logic (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlWindow *self = window;
  const int number = g_variant_get_int32 (parameter);
  AdwBin *bin = ADW_BIN (adw_view_stack_get_child_by_name (self->pages, FL_PAGE_LOGIC));

  if (number != 0 && fl_project_get_room (fl_session_get_project (self->session), number) != NULL)
    fl_session_switch_room (self->session, number);
  fl_session_set_page (self->session, FL_PAGE_LOGIC);
  fl_logic_page_show_diagnostic (FL_LOGIC_PAGE (adw_bin_get_child (bin)), number == 0);
}

static void
add_actions (FlWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "undo", .activate = on_undo },
    { .name = "redo", .activate = on_redo },
    { .name = "project-settings", .activate = on_project_settings },
    { .name = "show-logic", .activate = on_show_logic, .parameter_type = "i" },
  };
  FlSpriteEditor *sprites = fl_session_get_sprite_editor (self->session);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  fl_shell_add_property (FL_SHELL (self), "page", self->session, "page");
  fl_room_actions_add (FL_SHELL (self));
  fl_sprite_actions_add (G_ACTION_MAP (self), sprites);
  self->sprite_files = fl_sprite_files_new (FL_SHELL (self), sprites);
  self->export_actions = fl_export_actions_new (FL_SHELL (self));
}

/* A property's action keeps its widget, which keeps the window's actions in turn. */
static void
remove_actions (FlWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name != NULL; name++)
    g_action_map_remove_action (G_ACTION_MAP (self), *name);
}

static void
fl_window_dispose (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  if (self->pages != NULL)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_weak_pointer (&self->notice);
  g_clear_object (&self->focus_keeper);
  remove_actions (self);
  G_OBJECT_CLASS (fl_window_parent_class)->dispose (object);
  self->pages = NULL;
}

static void
fl_window_finalize (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  g_object_unref (self->sprite_files);
  g_object_unref (self->export_actions);
  g_object_unref (self->recovery);
  g_object_unref (self->opener);
  g_object_unref (self->saver);
  g_object_unref (self->recent);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_window_parent_class)->finalize (object);
}

/* GTK would open its inspector on Shift+Ctrl+I, which inverts the selection. */
static gboolean
fl_window_enable_debugging (GtkWindow *window, gboolean toggle)
{
  return GDK_EVENT_PROPAGATE;
}

static void
fl_window_class_init (FlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_window_finalize;
  GTK_WINDOW_CLASS (klass)->enable_debugging = fl_window_enable_debugging;
  g_type_ensure (FL_TYPE_ROOMS_BUTTON);
  g_type_ensure (FL_TYPE_BYTE_METER);
  g_type_ensure (FL_TYPE_ROOM_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/ui/app/window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWindow, rooms_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, byte_meter);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, room_page);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, side_bin);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, room_menus);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, shortcuts);
}

static void
fl_window_init (FlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->recent = fl_recent_menu_new ();
  self->focus_keeper = fl_focus_keeper_new (GTK_WINDOW (self));
}

static void
connect_signals (FlWindow *self)
{
  g_object_bind_property (self->session, "page", self->pages, "visible-child-name",
                          G_BINDING_BIDIRECTIONAL);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_shown), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->session, "notice", G_CALLBACK (on_notice), self);
  g_signal_connect_swapped (self->session, "notify::modified", G_CALLBACK (update_title), self);
  g_signal_connect_swapped (self->session, "notify::path", G_CALLBACK (update_title), self);
  g_signal_connect_object (fl_session_get_live_game (self->session), "hold-room",
                           G_CALLBACK (has_modal_dialog), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->opener, "read", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}

void
fl_window_launch (GtkApplication *application, const FlLaunch *launch)
{
  const gboolean sample = launch->sample && launch->file == NULL;
  g_autoptr (FlProject) project = sample ? fl_project_new_sample () : fl_project_new_starter ();
  FlWindow *self = g_object_new (FL_TYPE_WINDOW, "application", application, NULL);

  self->session = fl_session_new (project);
  self->saver = fl_saver_new (FL_SHELL (self));
  self->opener = fl_opener_new (FL_SHELL (self), self->saver);
  self->recovery = fl_recovery_new (FL_SHELL (self), self->saver);
  add_actions (self);
  fl_window_state_restore (GTK_WINDOW (self));
  connect_signals (self);
  g_menu_prepend_section (self->recent_menu, NULL, self->recent);
  fl_rooms_button_setup (self->rooms_button, FL_SHELL (self));
  fl_byte_meter_setup (self->byte_meter, fl_session_get_size_estimator (self->session));
  fl_room_page_setup (self->room_page, FL_SHELL (self));
  set_has_work (self, sample);
  on_changed (self, FL_CHANGE_SETTLED);

  if (launch->file != NULL)
    fl_opener_open (self->opener, launch->file, launch->rules);
  else
    on_read (self);
}
