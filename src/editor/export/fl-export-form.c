#include "fl-export-form.h"

#include "fl-agi-files.h"
#include "fl-dialogs.h"
#include "fl-document.h"
#include "fl-loss-list.h"

#include <glib/gi18n.h>

struct _FlExportForm
{
  GtkBox parent_instance;

  GSettings *settings;
  const FlProject *project; /* NULL until the form is filled */
  const FlRoom *room;       /* the project's */
  char *folder;
  char *game_name;
  char *usual_name; /* what the name would be if the artist had typed none */
  gboolean writes_back;
  gboolean has_game; /* in the folder to write back to */

  /* Owned by the template. Each list of choices is in the order of its values. */
  AdwComboRow *format_row, *rooms_row, *effort_row, *scale_row;
  AdwActionRow *name_row, *folder_row;
  GtkEditable *name_entry;
  GtkWidget *write_back_label, *no_game_label;
  FlLossList *losses;
};

G_DEFINE_FINAL_TYPE (FlExportForm, fl_export_form, GTK_TYPE_BOX)

static guint changed_signal;

static const char *const summaries[] = {
  [FL_FORMAT_GAME] = N_ ("The whole game in one file, for Footline Player"),
  [FL_FORMAT_AGI] = N_ ("The whole game, for ScummVM and DOS"),
  [FL_FORMAT_ROOM] = N_ ("Objects and shapes stay editable"),
  [FL_FORMAT_PICTURE] = N_ ("Drawing instructions, for other AGI tools"),
  [FL_FORMAT_PCJR] = N_ ("One byte of depth and colour for each pixel"),
  [FL_FORMAT_PNG] = N_ ("Visual, priority and control, each 160 × 168"),
  [FL_FORMAT_AGI_PNG] = N_ ("Visual, and priority with control in it"),
  [FL_FORMAT_SCREENSHOT] = N_ ("The art alone, in its true proportions"),
  [FL_FORMAT_GIF] = N_ ("The room being drawn, instruction by instruction"),
};

static FlFormat
get_format (FlExportForm *self)
{
  return adw_combo_row_get_selected (self->format_row);
}

/* Returns NULL if all rooms are exported. */
static const FlRoom *
get_room (FlExportForm *self)
{
  const gboolean takes_all =
      self->project->rooms->len > 1 && adw_combo_row_get_selected (self->rooms_row) > 0;

  return fl_format_holds_game (get_format (self)) || takes_all ? NULL : self->room;
}

static gboolean
writes_folder (FlExportForm *self)
{
  return get_format (self) != FL_FORMAT_GAME && get_room (self) == NULL;
}

FlExportRequest
fl_export_form_get_request (FlExportForm *self)
{
  g_return_val_if_fail (FL_IS_EXPORT_FORM (self), (FlExportRequest){ 0 });

  return (FlExportRequest){
    .project = self->project,
    .room = get_room (self),
    .options = { .format = get_format (self),
                 .effort = adw_combo_row_get_selected (self->effort_row),
                 .scale = (int) adw_combo_row_get_selected (self->scale_row) + 1 },
  };
}

gboolean
fl_export_form_is_complete (FlExportForm *self)
{
  g_return_val_if_fail (FL_IS_EXPORT_FORM (self), FALSE);

  const char *name = gtk_editable_get_text (self->name_entry);

  if (self->writes_back)
    return self->has_game;
  return *name != '\0' && *name != '.' && strchr (name, '/') == NULL;
}

/* The typed name, without the suffix if that was typed too. */
static char *
dup_stem (FlExportForm *self)
{
  const char *name = gtk_editable_get_text (self->name_entry);
  const char *suffix = fl_output_get_suffixes (get_format (self))[0];

  return g_strndup (name, strlen (name) - (g_str_has_suffix (name, suffix) ? strlen (suffix) : 0));
}

char *
fl_export_form_dup_path (FlExportForm *self)
{
  g_return_val_if_fail (FL_IS_EXPORT_FORM (self), NULL);

  g_autofree char *stem = dup_stem (self);

  if (self->writes_back)
    return g_strdup (self->folder);
  return g_strconcat (self->folder, "/", stem,
                      get_format (self) == FL_FORMAT_GAME ? FL_GAME_SUFFIX : "", NULL);
}

char *
fl_export_form_describe_files (FlExportForm *self)
{
  g_return_val_if_fail (FL_IS_EXPORT_FORM (self), NULL);

  const FlFormat format = get_format (self);
  const char *const *suffixes = fl_output_get_suffixes (format);
  g_autofree char *stem = dup_stem (self);
  GString *text;

  if (writes_folder (self))
    return g_strconcat (stem, "/", NULL);
  text = g_string_new (stem);
  for (int i = 0; suffixes[i] != NULL; i++)
    g_string_append_printf (text, i > 0 ? ", %s" : "%s", suffixes[i]);
  return g_string_free (text, FALSE);
}

/* A row's subtitle is markup, and names are not. */
static void
set_subtitle (gpointer row, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  adw_action_row_set_subtitle (row, markup);
}

static void
show_destination (FlExportForm *self)
{
  g_autofree char *files = fl_export_form_describe_files (self);

  set_subtitle (self->folder_row, self->folder);
  set_subtitle (self->name_row, fl_export_form_is_complete (self)
                                    ? files
                                    : _ ("Type a name with no “/” and no dot at its start"));
  g_signal_emit (self, changed_signal, 0);
}

/* A folder gets a word more, or it would be the project's own folder. */
static char *
dup_usual_name (FlExportForm *self)
{
  const FlRoom *room = get_room (self);
  g_autofree char *slug = fl_document_dup_slug (room != NULL ? room->name : self->game_name);
  const char *ending = get_format (self) == FL_FORMAT_AGI ? "-agi" : "-rooms";

  return g_strconcat (*slug != '\0' ? slug : "untitled", writes_folder (self) ? ending : "", NULL);
}

static void
suggest_name (FlExportForm *self)
{
  g_autofree char *name = dup_usual_name (self);
  g_autofree char *last_usual = NULL, *last_typed = NULL;

  if (self->usual_name == NULL ||
      g_str_equal (self->usual_name, gtk_editable_get_text (self->name_entry)))
    {
      g_settings_get (self->settings, "renamed", "(ss)", &last_usual, &last_typed);
      gtk_editable_set_text (self->name_entry, g_str_equal (last_usual, name) ? last_typed : name);
    }
  g_free (self->usual_name);
  self->usual_name = g_steal_pointer (&name);
}

static void
on_content_chosen (FlExportForm *self)
{
  FlFormat format;

  if (self->project == NULL)
    return;
  format = get_format (self);
  set_subtitle (self->format_row, _ (summaries[format]));
  gtk_widget_set_visible (GTK_WIDGET (self->rooms_row),
                          !fl_format_holds_game (format) && self->project->rooms->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->effort_row), fl_format_is_encoded (format));
  gtk_widget_set_visible (GTK_WIDGET (self->scale_row), fl_format_is_for_sharing (format));
  fl_loss_list_show (self->losses, self->project, get_room (self), format);
  suggest_name (self);
  show_destination (self);
}

static void
set_folder (const char *path, gpointer owner)
{
  FlExportForm *self = owner;

  g_free (self->folder);
  self->folder = g_strdup (path);
  self->has_game = self->writes_back && g_path_is_absolute (path) && fl_agi_is_game_folder (path);
  gtk_widget_set_visible (self->no_game_label, self->writes_back && !self->has_game);
  show_destination (self);
}

static void
on_folder_clicked (FlExportForm *self)
{
  const FlFileRequest request = {
    .title = self->writes_back ? _ ("Choose the Game’s Folder") : _ ("Choose a Folder"),
    .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    .folder = g_file_test (self->folder, G_FILE_TEST_IS_DIR) ? self->folder : NULL,
  };

  fl_choose_file (GTK_WIDGET (self), &request, set_folder, self);
}

static char *
dup_usual_folder (FlExportForm *self, FlSession *session)
{
  g_autofree char *last = g_settings_get_string (self->settings, "folder");
  const char *home = fl_session_get_path (session);

  if (g_file_test (last, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&last);
  return home != NULL ? g_path_get_dirname (home) : g_strdup (g_get_home_dir ());
}

/* The name in the window's title, since the game's own may well still be “Untitled”. */
static char *
dup_game_name (FlSession *session)
{
  const char *home = fl_session_get_path (session);

  return home != NULL && g_file_test (home, G_FILE_TEST_IS_DIR)
             ? g_filename_display_basename (home)
             : g_strdup (fl_session_get_project (session)->title);
}

void
fl_export_form_fill (FlExportForm *self, FlSession *session)
{
  g_return_if_fail (FL_IS_EXPORT_FORM (self));

  adw_combo_row_set_selected (self->format_row, g_settings_get_enum (self->settings, "format"));
  adw_combo_row_set_selected (self->rooms_row,
                              g_settings_get_boolean (self->settings, "all-rooms"));
  adw_combo_row_set_selected (self->effort_row, g_settings_get_enum (self->settings, "effort"));
  adw_combo_row_set_selected (self->scale_row, g_settings_get_int (self->settings, "scale") - 1);
  self->folder = dup_usual_folder (self, session);
  self->game_name = dup_game_name (session);
  fl_export_form_update (self, session);
}

void
fl_export_form_update (FlExportForm *self, FlSession *session)
{
  g_return_if_fail (FL_IS_EXPORT_FORM (self));

  if (self->project == fl_session_get_project (session))
    return;
  fl_node_set (&self->project, fl_session_get_project (session));
  self->room = fl_session_get_room (session);
  on_content_chosen (self);
}

void
fl_export_form_choose (FlExportForm *self, FlFormat format)
{
  g_return_if_fail (FL_IS_EXPORT_FORM (self));

  adw_combo_row_set_selected (self->rooms_row, 0);
  adw_combo_row_set_selected (self->format_row, format);
}

void
fl_export_form_offer_write_back (FlExportForm *self)
{
  g_return_if_fail (FL_IS_EXPORT_FORM (self));

  self->writes_back = TRUE;
  fl_export_form_choose (self, FL_FORMAT_AGI);
  gtk_widget_set_visible (GTK_WIDGET (self->format_row), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->name_row), FALSE);
  gtk_widget_set_visible (self->write_back_label, TRUE);
  set_folder (self->project->source->folder, self);
}

void
fl_export_form_remember (FlExportForm *self)
{
  g_return_if_fail (FL_IS_EXPORT_FORM (self));

  const FlExportOptions options = fl_export_form_get_request (self).options;

  g_settings_set_enum (self->settings, "effort", (int) options.effort);
  if (self->writes_back)
    return;
  g_settings_set_enum (self->settings, "format", (int) options.format);
  g_settings_set_int (self->settings, "scale", options.scale);
  g_settings_set_boolean (self->settings, "all-rooms",
                          adw_combo_row_get_selected (self->rooms_row) > 0);
  g_settings_set (self->settings, "renamed", "(ss)", self->usual_name,
                  gtk_editable_get_text (self->name_entry));
  if (g_utf8_validate (self->folder, -1, NULL))
    g_settings_set_string (self->settings, "folder", self->folder);
}

static void
fl_export_form_finalize (GObject *object)
{
  FlExportForm *self = FL_EXPORT_FORM (object);

  g_object_unref (self->settings);
  fl_node_unref (self->project);
  g_free (self->folder);
  g_free (self->game_name);
  g_free (self->usual_name);
  G_OBJECT_CLASS (fl_export_form_parent_class)->finalize (object);
}

static void
fl_export_form_class_init (FlExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_export_form_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_EXPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (FL_TYPE_LOSS_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/export/export-form.ui");
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, format_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, rooms_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, effort_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, scale_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, name_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, name_entry);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, folder_row);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, write_back_label);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, no_game_label);
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, losses);
  gtk_widget_class_bind_template_callback (widget_class, on_content_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_folder_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_destination);
}

static void
fl_export_form_init (FlExportForm *self)
{
  self->settings = g_settings_new (FL_APP_ID ".export");
  gtk_widget_init_template (GTK_WIDGET (self));
}
