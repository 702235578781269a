#pragma once

#include "fl-program.h"
#include "fl-session.h"

#include <gtk/gtk.h>

/* A list of the project's. Its texts are marked for translation, and translated when shown. */
typedef struct
{
  const FlNodeType *type;
  gsize list_offset; /* in FlProject */
  gsize text_offset; /* in an entry */
  guint limit;
  GListModel *(*get_model) (FlSession *session);
  GType (*get_row_type) (void);
  const char *description, *add_label;
  const char *add_edit, *change_edit, *remove_edit; /* for the history */
} FlListKind;

extern const FlListKind fl_word_list, fl_item_list;

GPtrArray *fl_list_kind_get_list (const FlListKind *kind, const FlProject *project);

/* The base of rows that edit an entry: each has a text to type into, and a button to remove it. */
typedef struct
{
  GtkBox parent_instance;

  FlSession *session;
  const FlListKind *kind;
  guint index;
  gboolean is_refreshing; /* so its widgets' signals are no edits */
  GError *refusal;        /* nullable; why the entry does not have the text that is typed */

  /* Owned by the template. */
  GtkEditable *text;
  GtkLabel *note;
} FlListRow;

typedef struct
{
  GtkBoxClass parent_class;

  /* Optional. Called once the row has its session. */
  void (*set_up) (FlListRow *row);
  /* Returns the project with that text in the row's entry, or sets @error as well. */
  FlProject *(*retype) (FlListRow *row, const char *text, GError **error);
  /* Shows what is not the text, and returns a note on the entry, or NULL. */
  char *(*refresh) (FlListRow *row, gconstpointer entry, const FlProgram *program);
} FlListRowClass;

#define FL_TYPE_LIST_ROW (fl_list_row_get_type ())
GType fl_list_row_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlListRow, g_object_unref)

/* The template has "text" and "note", and may call on_text_changed and on_remove. */
void fl_list_row_class_set_template (FlListRowClass *klass, const char *resource);

/* A row that shows the entry at the position of @item, wherever that goes. */
GtkWidget *fl_list_row_new (FlSession *session, const FlListKind *kind, GtkListItem *item);
void fl_list_row_refresh (FlListRow *self);
/* Lends the row's entry; NULL if the row is being refreshed or has none. */
gconstpointer fl_list_row_get_entry (FlListRow *self);
/* Makes @draft one undo step with the row's other recent changes. */
void fl_list_row_commit (FlListRow *self, const FlProject *draft);
/* If the typed text was refused, says why and shows the entry's own again. */
void fl_list_row_drop_refused_text (FlListRow *self);
