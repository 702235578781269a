#include "fl-list-editor.h"

#include <glib/gi18n.h>

#include "fl-tooltip.h"

static void
on_ignored_toggled (FlListEditorRow *row, GtkCheckButton *button)
{
  g_autoptr (FlProject) draft = NULL;

  if (fl_list_editor_row_get_entry (row) == NULL)
    return;
  draft = fl_project_copy (fl_session_get_project (row->session));
  fl_synonyms_edit_at (draft->words, row->index)->ignored = gtk_check_button_get_active (button);
  fl_list_editor_row_commit (row, draft);
}

static void
connect_row (FlListEditorRow *row)
{
  GtkWidget *ignored = fl_list_editor_row_get_widget (row, "ignored");

  fl_set_tooltip (ignored, _ ("Leave these words out of sentences"));
  g_signal_connect_swapped (ignored, "toggled", G_CALLBACK (on_ignored_toggled), row);
}

static char *
refresh_row (FlListEditorRow *row, gconstpointer entry, const FlProgram *program)
{
  gtk_check_button_set_active (fl_list_editor_row_get_widget (row, "ignored"),
                               ((const FlSynonyms *) entry)->ignored);
  return g_strdup (g_hash_table_lookup (program->word_problems, GUINT_TO_POINTER (row->index)));
}

const FlListEditorKind fl_word_list = {
  .type = &fl_synonyms_type,
  .list_offset = G_STRUCT_OFFSET (FlProject, words),
  .text_offset = G_STRUCT_OFFSET (FlSynonyms, words),
  .limit = FL_MAX_SYNONYM_GROUPS,
  .row_resource = FL_RESOURCE_PATH "/ui/logic/word-row.ui",
  .description =
      N_ ("The words in one row mean the same. The game also knows every word in a SAID, "
          "the names of its items, and common verbs such as “take” and “look”."),
  .add_label = N_ ("_Add Words"),
  .add_edit = N_ ("Add Words"),
  .change_edit = N_ ("Change Words"),
  .remove_edit = N_ ("Remove Words"),
  .connect = connect_row,
  .refresh = refresh_row,
};
