#pragma once

#include "fl-catalogue.h"

#include <gtk/gtk.h>

/* What a tile of the library panel stands for: a piece of scenery or a starter room. */
#define FL_TYPE_LIBRARY_ITEM (fl_library_item_get_type ())
G_DECLARE_FINAL_TYPE (FlLibraryItem, fl_library_item, FL, LIBRARY_ITEM, GObject)

/* In the order of the panel's menu. */
typedef enum
{
  FL_SHELF_ALL,
  FL_SHELF_PROJECT,
  FL_SHELF_FIRST_CATEGORY, /* plus an FlCategory */
} FlShelf;

FlLibraryItem *fl_library_item_new_for_entry (const FlCatalogueEntry *entry);
/* For a piece of the project's own. */
FlLibraryItem *fl_library_item_new_for_piece (const FlObject *piece);

const char *fl_library_item_get_name (FlLibraryItem *self);
/* Whether it is on @shelf, and each word of @search begins one of its own. */
gboolean fl_library_item_matches (FlLibraryItem *self, FlShelf shelf, const char *search);
/* Whether its name alone is enough for @search. */
gboolean fl_library_item_is_named (FlLibraryItem *self, const char *search);
/* An item has one of these two; the other is NULL. */
const FlObject *fl_library_item_get_piece (FlLibraryItem *self);
const FlRoom *fl_library_item_get_starter (FlLibraryItem *self);
GdkPaintable *fl_library_item_get_thumbnail (FlLibraryItem *self);
