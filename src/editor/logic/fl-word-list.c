#include "fl-list-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (FlWordRow, fl_word_row, FL, WORD_ROW, FlListRow)

struct _FlWordRow
{
  FlListRow parent_instance;
  GtkCheckButton *ignored; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (FlWordRow, fl_word_row, FL_TYPE_LIST_ROW)

static void
on_ignored_toggled (FlListRow *row, GtkCheckButton *button)
{
  g_autoptr (FlProject) draft = NULL;

  if (fl_list_row_get_entry (row) == NULL)
    return;
  draft = fl_project_copy (fl_session_get_project (row->session));
  fl_synonyms_edit_at (draft->words, row->index)->ignored = gtk_check_button_get_active (button);
  fl_list_row_commit (row, draft);
}

static char *
refresh_row (FlListRow *row, gconstpointer entry, const FlProgram *program)
{
  gtk_check_button_set_active (FL_WORD_ROW (row)->ignored, ((const FlSynonyms *) entry)->ignored);
  return g_strdup (g_hash_table_lookup (program->word_problems, GUINT_TO_POINTER (row->index)));
}

static void
fl_word_row_class_init (FlWordRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.refresh = refresh_row;
  fl_list_row_class_set_template (&klass->parent_class, FL_RESOURCE_PATH "/ui/logic/word-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWordRow, ignored);
  gtk_widget_class_bind_template_callback (widget_class, on_ignored_toggled);
}

static void
fl_word_row_init (FlWordRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

const FlListKind fl_word_list = {
  .type = &fl_synonyms_type,
  .list_offset = G_STRUCT_OFFSET (FlProject, words),
  .text_offset = G_STRUCT_OFFSET (FlSynonyms, words),
  .limit = FL_MAX_SYNONYM_GROUPS,
  .get_model = fl_session_get_words,
  .get_row_type = fl_word_row_get_type,
  .description =
      N_ ("The words in one row mean the same. The game also knows every word in a SAID, "
          "the names of its items, and common verbs such as “take” and “look”."),
  .add_label = N_ ("_Add Words"),
  .add_edit = N_ ("Add Words"),
  .change_edit = N_ ("Change Words"),
  .remove_edit = N_ ("Remove Words"),
};
