#include "fl-workspace.h"

#include "fl-areas.h"
#include "fl-dialogs.h"
#include "fl-opener.h"
#include "fl-project-file.h"
#include "fl-project-settings.h"
#include "fl-recent.h"
#include "fl-recovery.h"
#include "fl-welcome.h"
#include "fl-window-state.h"

#include <glib/gi18n.h>

struct _FlWorkspace
{
  GObject parent_instance;

  FlWindow *window; /* owns this */
  FlSaver *saver;
  FlOpener *opener;
  FlRecovery *recovery;
  GMenuModel *recent;
  GtkWidget *welcome; /* weak; in a stack, over the window's own content */
  gboolean has_work;
};

G_DEFINE_FINAL_TYPE (FlWorkspace, fl_workspace, G_TYPE_OBJECT)

/* These work on the welcome page too. */
static const struct
{
  const char *trigger, *action;
} shortcuts[] = {
  { "<Control>n", "win.new" },
  { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },
  { "<Control><Shift>s", "win.save-as" },
  { "<Control>comma", "win.project-settings" },
  { "<Control>question|F1", "app.shortcuts" },
  { "<Control>q|<Control>w", "window.close" },
};

static void
update_title (FlWorkspace *self)
{
  FlSession *session = fl_window_get_session (self->window);
  const char *path = fl_session_get_path (session);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path)
                                       : g_strdup (fl_session_get_project (session)->title);
  g_autofree char *title = g_strdup_printf (
      "%s%s – %s", fl_session_get_modified (session) ? "• " : "", name, g_get_application_name ());
  GtkWindow *window = GTK_WINDOW (self->window);

  if (!self->has_work)
    gtk_window_set_title (window, g_get_application_name ());
  else if (g_strcmp0 (title, gtk_window_get_title (window)) != 0)
    gtk_window_set_title (window, title);
}

/* Behind the welcome page is a new project, which is not worth saving and takes no keys. */
static void
set_has_work (FlWorkspace *self, gboolean has_work)
{
  static const char *const names[] = { "save", "save-as", "project-settings" };

  self->has_work = has_work;
  fl_window_enable_shortcuts (self->window, has_work);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    fl_window_enable (self->window, names[i], has_work);
}

/* The editor stays in the window, where it can be got ready in the meantime. */
static void
show_welcome (FlWorkspace *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (self->window);
  g_autoptr (GtkWidget) editor = g_object_ref (adw_application_window_get_content (window));
  GtkStack *stack =
      g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  g_set_weak_pointer (&self->welcome, fl_welcome_new (self->recent));
  adw_application_window_set_content (window, GTK_WIDGET (stack));
  gtk_stack_add_child (stack, self->welcome);
  gtk_stack_add_child (stack, editor);
  gtk_widget_grab_focus (self->welcome);
}

static void
show_editor (gpointer workspace)
{
  g_autoptr (FlWorkspace) self = workspace;
  GtkWidget *welcome = self->welcome;
  GtkStack *stack = welcome != NULL ? GTK_STACK (gtk_widget_get_parent (welcome)) : NULL;

  if (stack == NULL)
    return;
  g_clear_weak_pointer (&self->welcome);
  gtk_window_set_focus (GTK_WINDOW (self->window), NULL);
  gtk_stack_set_visible_child (stack, gtk_widget_get_next_sibling (welcome));
  gtk_stack_remove (stack, welcome);
  /* Or this would add to its first frame, which has all to draw. */
  gtk_widget_get_preferred_size (GTK_WIDGET (stack), NULL, NULL);
}

static void
on_changed (FlWorkspace *self, FlChange change)
{
  if (change & FL_CHANGE_PROJECT)
    set_has_work (self, TRUE);
  /* Taking in a project is enough for one turn of the main loop. */
  if (change & FL_CHANGE_PROJECT && self->welcome != NULL)
    g_idle_add_once (show_editor, g_object_ref (self));
  if (change & FL_CHANGE_SETTLED)
    update_title (self);
}

static void
on_read (FlWorkspace *self)
{
  const gboolean first = !gtk_widget_get_visible (GTK_WIDGET (self->window));

  if (first && !self->has_work)
    show_welcome (self);
  if (first)
    gtk_window_present (GTK_WINDOW (self->window));
  fl_recovery_offer (self->recovery, first);
}

static void
close_now (gpointer workspace)
{
  FlWorkspace *self = workspace;

  fl_opener_cancel (self->opener);
  fl_recovery_stop (self->recovery);
  /* The dialog that was just answered must go first: GTK 4.8 cannot bear it the other way round. */
  gtk_widget_hide (GTK_WIDGET (self->window));
  g_idle_add_once ((GSourceOnceFunc) gtk_window_destroy, self->window);
}

static gboolean
on_close_request (FlWorkspace *self)
{
  /* A second request may already be queued when the first hides the window. */
  if (gtk_widget_get_visible (GTK_WIDGET (self->window)))
    fl_saver_protect (self->saver, close_now, self);
  return GDK_EVENT_STOP;
}

static void
on_project_settings (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_present_dialog (fl_project_settings_new (window));
}

static void
add_main_menu (FlWorkspace *self)
{
  static const GActionEntry entries[] = {
    { .name = "project-settings", .activate = on_project_settings },
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/app/main-menu.ui");

  self->recent = fl_recent_menu_new ();
  g_menu_prepend_section (G_MENU (gtk_builder_get_object (builder, "recent")), NULL, self->recent);
  fl_window_add (self->window, FL_SLOT_MAIN_MENU,
                 GTK_WIDGET (gtk_builder_get_object (builder, "button")));
  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self->window);
}

static void
add_shortcuts (FlWorkspace *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].trigger),
                          gtk_named_action_new (shortcuts[i].action)));
  gtk_widget_add_controller (GTK_WIDGET (self->window), keys);
}

static void
fl_workspace_finalize (GObject *object)
{
  FlWorkspace *self = FL_WORKSPACE (object);

  g_clear_weak_pointer (&self->welcome);
  g_object_unref (self->recovery);
  g_object_unref (self->opener);
  g_object_unref (self->saver);
  g_object_unref (self->recent);
  G_OBJECT_CLASS (fl_workspace_parent_class)->finalize (object);
}

static void
fl_workspace_class_init (FlWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_workspace_finalize;
}

static void
fl_workspace_init (FlWorkspace *self)
{
}

static void
connect_swapped (FlWorkspace *self, gpointer instance, const char *signal, GCallback handler)
{
  g_signal_connect_object (instance, signal, handler, self, G_CONNECT_SWAPPED);
}

static FlWorkspace *
attach_workspace (FlWindow *window)
{
  FlWorkspace *self = g_object_new (FL_TYPE_WORKSPACE, NULL);
  FlSession *session = fl_window_get_session (window);

  g_object_set_data_full (G_OBJECT (window), "workspace", self, g_object_unref);
  self->window = window;
  self->saver = fl_saver_new (window);
  self->opener = fl_opener_new (window, self->saver);
  self->recovery = fl_recovery_new (window, self->saver);
  add_main_menu (self);
  add_shortcuts (self);

  connect_swapped (self, session, "changed", G_CALLBACK (on_changed));
  connect_swapped (self, session, "notify::modified", G_CALLBACK (update_title));
  connect_swapped (self, session, "notify::path", G_CALLBACK (update_title));
  connect_swapped (self, self->opener, "read", G_CALLBACK (on_read));
  return self;
}

void
fl_workspace_launch (GtkApplication *application, const FlLaunch *launch)
{
  const gboolean sample = launch->sample && launch->file == NULL;
  g_autoptr (FlProject) project = sample ? fl_project_new_sample () : fl_project_new_starter ();
  g_autoptr (FlSession) session = fl_session_new (project);
  FlWindow *window = fl_window_new (application, session);
  FlWorkspace *self = attach_workspace (window);

  /* The file is read while the widgets are made. */
  if (launch->file != NULL && g_file_peek_path (launch->file) != NULL)
    fl_opener_open (self->opener, launch->file, launch->rules);
  fl_areas_install (window);
  fl_window_state_restore (window);
  connect_swapped (self, window, "close-request", G_CALLBACK (on_close_request));
  set_has_work (self, sample);
  update_title (self);

  if (launch->file == NULL)
    on_read (self);
  else if (g_file_peek_path (launch->file) == NULL)
    fl_opener_open (self->opener, launch->file, launch->rules);
}
