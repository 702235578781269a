#include "fl-project-settings.h"

#include <glib/gi18n.h>

#include "fl-project-file.h"

enum
{
  FULL_ACTOR_LIMIT = 16,
  ORIGINAL_ACTOR_LIMIT = 4,
};

struct _FlProjectSettings
{
  AdwPreferencesWindow parent_instance;

  FlSession *session;
  gboolean filling;

  /* Owned by the template. */
  GtkEditable *title_row;
  AdwComboRow *rules_row, *limit_row;
  GtkSwitch *status_switch;
  GtkSpinButton *step_spin;
};

G_DEFINE_FINAL_TYPE (FlProjectSettings, fl_project_settings, ADW_TYPE_PREFERENCES_WINDOW)

/* Players keep their saves when the title changes. A game that had none yet gets its own. */
static int
choose_game_id (const FlProject *project)
{
  g_autoptr (FlProject) starter = fl_project_new_starter ();

  return fl_project_get_id (project) == fl_project_get_id (starter) ? fl_id_new ()
                                                                    : fl_project_get_id (project);
}

static void
on_edited (GtkWidget *source, GParamSpec *pspec, FlProjectSettings *self)
{
  g_autoptr (FlProject) draft = NULL;

  if (self->filling || self->session == NULL)
    return;
  draft = fl_project_copy (fl_session_get_project (self->session));
  if (!g_str_equal (draft->title, gtk_editable_get_text (self->title_row)))
    draft->game_id = choose_game_id (draft);
  fl_node_set_string (&draft->title, gtk_editable_get_text (self->title_row));
  draft->rules = adw_combo_row_get_selected (self->rules_row);
  draft->status_line = gtk_switch_get_active (self->status_switch);
  draft->step_size = gtk_spin_button_get_value_as_int (self->step_spin);
  if (source == GTK_WIDGET (self->limit_row))
    draft->actor_limit =
        adw_combo_row_get_selected (self->limit_row) == 0 ? FULL_ACTOR_LIMIT : ORIGINAL_ACTOR_LIMIT;
  fl_session_commit_coalesced (self->session, draft, _ ("Change Project Settings"), source);
}

static void
fill (FlProjectSettings *self)
{
  const FlProject *project = fl_session_get_project (self->session);

  self->filling = TRUE;
  if (!g_str_equal (gtk_editable_get_text (self->title_row), project->title))
    gtk_editable_set_text (self->title_row, project->title);
  adw_combo_row_set_selected (self->rules_row, project->rules);
  adw_combo_row_set_selected (self->limit_row, project->actor_limit <= ORIGINAL_ACTOR_LIMIT);
  gtk_switch_set_active (self->status_switch, project->status_line);
  gtk_spin_button_set_value (self->step_spin, project->step_size);
  self->filling = FALSE;
}

static void
fl_project_settings_dispose (GObject *object)
{
  FlProjectSettings *self = FL_PROJECT_SETTINGS (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (fl_project_settings_parent_class)->dispose (object);
}

static void
fl_project_settings_class_init (FlProjectSettingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_project_settings_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/app/project-settings.ui");
  gtk_widget_class_bind_template_child (widget_class, FlProjectSettings, title_row);
  gtk_widget_class_bind_template_child (widget_class, FlProjectSettings, rules_row);
  gtk_widget_class_bind_template_child (widget_class, FlProjectSettings, limit_row);
  gtk_widget_class_bind_template_child (widget_class, FlProjectSettings, status_switch);
  gtk_widget_class_bind_template_child (widget_class, FlProjectSettings, step_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
fl_project_settings_init (FlProjectSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
fl_project_settings_new (FlShell *parent)
{
  FlProjectSettings *self = g_object_new (FL_TYPE_PROJECT_SETTINGS, "transient-for", parent, NULL);

  self->session = g_object_ref (fl_shell_get_session (parent));
  g_signal_connect_object (self->session, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  fill (self);
  return GTK_WINDOW (self);
}
