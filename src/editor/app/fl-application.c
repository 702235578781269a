#include "fl-application.h"

#include "fl-dialogs.h"
#include "fl-even-pixels.h"
#include "fl-gtk-workarounds.h"
#include "fl-latin-shortcuts.h"
#include "fl-shortcuts-window.h"
#include "fl-window.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#define EXIT_USAGE 2

struct _FlApplication
{
  AdwApplication parent_instance;
  FlLaunch launch;
  GFile *manual;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (FlApplication, fl_application, ADW_TYPE_APPLICATION)

/* Adds an @import for every style sheet in or below a folder of the resources. */
static void
import_styles (GString *css, const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, names[i], NULL);

      if (g_str_has_suffix (path, "/"))
        import_styles (css, path);
      else if (g_str_has_suffix (path, ".css"))
        g_string_append_printf (css, "@import 'resource://%s';\n", path);
    }
}

/* They share one provider, since between providers the more specific rule need not win. */
static void
load_styles (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GString) css = g_string_new (NULL);

  import_styles (css, FL_RESOURCE_PATH "/ui/");
  gtk_css_provider_load_from_data (provider, css->str, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/app/about.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  adw_about_window_set_version (ADW_ABOUT_WINDOW (dialog), FL_VERSION);
  gtk_window_set_transient_for (dialog, gtk_application_get_active_window (application));
  fl_present_dialog (dialog);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  fl_present_dialog (fl_shortcuts_window_new (gtk_application_get_active_window (application)));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autofree char *uri = g_file_get_uri (FL_APPLICATION (application)->manual);

  gtk_show_uri (gtk_application_get_active_window (application), uri, GDK_CURRENT_TIME);
}

static void
add_style_action (FlApplication *self)
{
  g_autoptr (GAction) action = NULL;

  self->settings = g_settings_new (FL_APP_ID);
  action = g_settings_create_action (self->settings, "color-scheme");
  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_settings_bind (self->settings, "color-scheme", adw_style_manager_get_default (), "color-scheme",
                   G_SETTINGS_BIND_GET);
}

static void
follow_even_pixels (GSettings *settings)
{
  fl_even_pixels_set_enabled (g_settings_get_boolean (settings, "even-pixels"));
}

static void
add_even_pixels_action (FlApplication *self)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, "even-pixels");

  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_signal_connect (self->settings, "changed::even-pixels", G_CALLBACK (follow_even_pixels), NULL);
  follow_even_pixels (self->settings);
}

static void
fl_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = on_about },
    { .name = "help", .activate = on_help },
    { .name = "shortcuts", .activate = on_shortcuts },
  };

  G_APPLICATION_CLASS (fl_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  /* It adds to the icon theme, which would have every icon loaded again if it came later. */
  gtk_source_init ();
  load_styles ();
  add_style_action (FL_APPLICATION (application));
  add_even_pixels_action (FL_APPLICATION (application));
  fl_gtk_workarounds_install ();
  fl_latin_shortcuts_install ();
  gtk_window_set_default_icon_name (FL_APP_ID);
}

static void
fl_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    gtk_window_present (window);
  else
    fl_window_launch (GTK_APPLICATION (application), &FL_APPLICATION (application)->launch);
}

static int
fl_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  FlLaunch *launch = &FL_APPLICATION (application)->launch;
  g_autofree const char **paths = NULL;
  const char *rules;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("footline %s\n", FL_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "rules", "&s", &rules) &&
      (launch->rules = fl_rules_find (rules)) == NULL)
    {
      g_printerr (_ ("footline: --rules takes footline, agi or agi-v3, not “%s”\n"), rules);
      return EXIT_USAGE;
    }
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths))
    launch->file = g_file_new_for_commandline_arg (paths[0]);
  if (paths != NULL && paths[1] != NULL)
    {
      g_printerr (_ ("footline: give one PATH; a window holds one project\n"));
      return EXIT_USAGE;
    }
  launch->sample = g_variant_dict_contains (options, "sample");
  return G_APPLICATION_CLASS (fl_application_parent_class)
      ->handle_local_options (application, options);
}

static void
fl_application_finalize (GObject *object)
{
  g_clear_object (&FL_APPLICATION (object)->launch.file);
  g_clear_object (&FL_APPLICATION (object)->manual);
  g_clear_object (&FL_APPLICATION (object)->settings);
  G_OBJECT_CLASS (fl_application_parent_class)->finalize (object);
}

static void
fl_application_class_init (FlApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_application_finalize;
  application_class->handle_local_options = fl_application_handle_local_options;
  application_class->startup = fl_application_startup;
  application_class->activate = fl_application_activate;
}

static void
fl_application_init (FlApplication *self)
{
  static const GOptionEntry entries[] = {
    { "sample", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the sample game, if no PATH is given"),
      NULL },
    { "rules", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("Rules for a room file that does not name its own"), "footline|agi|agi-v3" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[PATH]") },
    { 0 },
  };

  g_application_add_main_option_entries (G_APPLICATION (self), entries);
  g_application_set_option_context_summary (G_APPLICATION (self),
                                            _ ("Edits a project, a room file or an AGI game."));
}

FlApplication *
fl_application_new (GFile *manual)
{
  FlApplication *self;

  g_return_val_if_fail (G_IS_FILE (manual), NULL);

  self = g_object_new (FL_TYPE_APPLICATION, "application-id", FL_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE, NULL);
  self->manual = g_object_ref (manual);
  return self;
}
