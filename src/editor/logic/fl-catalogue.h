#pragma once

#include <adwaita.h>

#include "fl-program.h"
#include "fl-session.h"

/* Edits one of the project's lists. Each row has a text to type into, and a button to remove it. */
#define FL_TYPE_CATALOGUE (fl_catalogue_get_type ())
G_DECLARE_FINAL_TYPE (FlCatalogue, fl_catalogue, FL, CATALOGUE, GtkBox)

typedef struct _FlCatalogueKind FlCatalogueKind;

typedef struct
{
  FlSession *session;
  GtkBuilder *widgets; /* with "row", "text", "note" and "remove" */
  guint index;
  gboolean is_refreshing; /* so its widgets' signals are no edits */
  GError *refusal;        /* nullable; why the entry does not have the text that is typed */
  const FlCatalogueKind *kind;
} FlCatalogueRow;

/* Its texts are marked for translation, and translated where they are shown. */
struct _FlCatalogueKind
{
  const FlNodeType *type;
  gsize list_offset; /* in FlProject */
  gsize text_offset; /* in an entry */
  guint limit;
  const char *row_resource;
  const char *description, *add_label;
  const char *add_edit, *change_edit, *remove_edit; /* for the history */

  /* Nullable. Returns the project with that text in the row's entry, or sets @error as well. */
  FlProject *(*retype) (FlCatalogueRow *row, const char *text, GError **error);
  void (*connect) (FlCatalogueRow *row);
  /* Shows what is not the text, and returns a note on the entry, or NULL. */
  char *(*refresh) (FlCatalogueRow *row, gconstpointer entry, const FlProgram *program);
};

extern const FlCatalogueKind fl_word_catalogue, fl_item_catalogue;

GtkWidget *fl_catalogue_new (FlSession *session, const FlCatalogueKind *kind);

gpointer fl_catalogue_row_get_widget (FlCatalogueRow *self, const char *id);
/* Lends the row's entry; NULL if the row is being refreshed or has none. */
gconstpointer fl_catalogue_row_get_entry (FlCatalogueRow *self);
/* Makes @draft one undo step with the row's other recent changes. */
void fl_catalogue_row_commit (FlCatalogueRow *self, const FlProject *draft);
/* If the typed text was refused, says why and shows the entry's own again. */
void fl_catalogue_row_drop_refused_text (FlCatalogueRow *self);
