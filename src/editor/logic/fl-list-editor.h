#pragma once

#include <adwaita.h>

#include "fl-program.h"
#include "fl-session.h"

/* Edits one of the project's lists. Each row has a text to type into, and a button to remove it. */
#define FL_TYPE_LIST_EDITOR (fl_list_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlListEditor, fl_list_editor, FL, LIST_EDITOR, GtkBox)

typedef struct _FlListEditorKind FlListEditorKind;

typedef struct
{
  FlSession *session;
  GtkBuilder *widgets; /* with "row", "text", "note" and "remove" */
  guint index;
  gboolean is_refreshing; /* so its widgets' signals are no edits */
  GError *refusal;        /* nullable; why the entry does not have the text that is typed */
  const FlListEditorKind *kind;
} FlListEditorRow;

/* Its texts are marked for translation, and translated where they are shown. */
struct _FlListEditorKind
{
  const FlNodeType *type;
  gsize list_offset; /* in FlProject */
  gsize text_offset; /* in an entry */
  guint limit;
  const char *row_resource;
  const char *description, *add_label;
  const char *add_edit, *change_edit, *remove_edit; /* for the history */

  /* Nullable. Returns the project with that text in the row's entry, or sets @error as well. */
  FlProject *(*retype) (FlListEditorRow *row, const char *text, GError **error);
  void (*connect) (FlListEditorRow *row);
  /* Shows what is not the text, and returns a note on the entry, or NULL. */
  char *(*refresh) (FlListEditorRow *row, gconstpointer entry, const FlProgram *program);
};

extern const FlListEditorKind fl_word_list, fl_item_list;

GtkWidget *fl_list_editor_new (FlSession *session, const FlListEditorKind *kind);

gpointer fl_list_editor_row_get_widget (FlListEditorRow *self, const char *id);
/* Lends the row's entry; NULL if the row is being refreshed or has none. */
gconstpointer fl_list_editor_row_get_entry (FlListEditorRow *self);
/* Makes @draft one undo step with the row's other recent changes. */
void fl_list_editor_row_commit (FlListEditorRow *self, const FlProject *draft);
/* If the typed text was refused, says why and shows the entry's own again. */
void fl_list_editor_row_drop_refused_text (FlListEditorRow *self);
