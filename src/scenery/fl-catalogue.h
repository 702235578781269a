#pragma once

#include "fl-room.h"

/* The scenery and starter rooms that come with Footline, which are the files of data/scenery. */

typedef enum
{
  FL_CATEGORY_FOREST,
  FL_CATEGORY_VILLAGE,
  FL_CATEGORY_CASTLE,
  FL_CATEGORY_CAVE,
  FL_CATEGORY_SHORE,
  FL_CATEGORY_INTERIOR,
  FL_CATEGORY_ROOMS, /* whole rooms to begin from; the others have one piece to a file */
} FlCategory;

typedef struct
{
  FlCategory category;
  const char *stem;         /* of its file */
  const char *name, *words; /* in English */
} FlCatalogueEntry;

guint fl_catalogue_get_length (void);
const FlCatalogueEntry *fl_catalogue_get (guint index);

/* These are translated. The second has all that a search should find the entry by. */
const char *fl_catalogue_entry_get_name (const FlCatalogueEntry *self);
char *fl_catalogue_entry_dup_search_text (const FlCatalogueEntry *self);
/* A draft of the whole file. The room and its objects have translated names. */
FlRoom *fl_catalogue_entry_load (const FlCatalogueEntry *self);
