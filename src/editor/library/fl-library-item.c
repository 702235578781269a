#include "fl-library-item.h"

#include "fl-thumbnail.h"

struct _FlLibraryItem
{
  GObject parent_instance;

  FlShelf shelf;
  char *search_text;
  const FlObject *piece;
  const FlRoom *starter;
  GdkPaintable *thumbnail; /* NULL until it is asked for */
};

G_DEFINE_FINAL_TYPE (FlLibraryItem, fl_library_item, G_TYPE_OBJECT)

static void
fl_library_item_finalize (GObject *object)
{
  FlLibraryItem *self = FL_LIBRARY_ITEM (object);

  g_free (self->search_text);
  fl_node_unref (self->piece);
  fl_node_unref (self->starter);
  g_clear_object (&self->thumbnail);
  G_OBJECT_CLASS (fl_library_item_parent_class)->finalize (object);
}

static void
fl_library_item_class_init (FlLibraryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_library_item_finalize;
}

static void
fl_library_item_init (FlLibraryItem *self)
{
}

FlLibraryItem *
fl_library_item_new_for_entry (const FlCatalogueEntry *entry)
{
  g_return_val_if_fail (entry != NULL, NULL);

  FlLibraryItem *self = g_object_new (FL_TYPE_LIBRARY_ITEM, NULL);
  g_autoptr (FlRoom) room = fl_catalogue_entry_load (entry);

  self->shelf = FL_SHELF_FIRST_CATEGORY + entry->category;
  self->search_text = fl_catalogue_entry_dup_search_text (entry);
  if (entry->category == FL_CATEGORY_ROOMS)
    self->starter = g_steal_pointer (&room);
  else
    self->piece = fl_node_ref (fl_object_at (room->drawing->objects, 1));
  return self;
}

FlLibraryItem *
fl_library_item_new_for_piece (const FlObject *piece)
{
  g_return_val_if_fail (piece != NULL, NULL);

  FlLibraryItem *self = g_object_new (FL_TYPE_LIBRARY_ITEM, NULL);

  self->shelf = FL_SHELF_PROJECT;
  self->search_text = g_strdup (piece->name);
  self->piece = fl_node_ref (piece);
  return self;
}

const char *
fl_library_item_get_name (FlLibraryItem *self)
{
  g_return_val_if_fail (FL_IS_LIBRARY_ITEM (self), NULL);
  return self->piece != NULL ? self->piece->name : self->starter->name;
}

gboolean
fl_library_item_matches (FlLibraryItem *self, FlShelf shelf, const char *search)
{
  g_return_val_if_fail (FL_IS_LIBRARY_ITEM (self) && search != NULL, FALSE);

  return (shelf == FL_SHELF_ALL || shelf == self->shelf) &&
         g_str_match_string (search, self->search_text, TRUE);
}

gboolean
fl_library_item_is_named (FlLibraryItem *self, const char *search)
{
  g_return_val_if_fail (FL_IS_LIBRARY_ITEM (self) && search != NULL, FALSE);
  return g_str_match_string (search, fl_library_item_get_name (self), TRUE);
}

const FlObject *
fl_library_item_get_piece (FlLibraryItem *self)
{
  g_return_val_if_fail (FL_IS_LIBRARY_ITEM (self), NULL);
  return self->piece;
}

const FlRoom *
fl_library_item_get_starter (FlLibraryItem *self)
{
  g_return_val_if_fail (FL_IS_LIBRARY_ITEM (self), NULL);
  return self->starter;
}

static GdkPaintable *
draw_piece (const FlObject *piece)
{
  g_autoptr (FlSurface) pixels = fl_object_draw_shapes (piece, fl_object_get_bounds (piece));

  return fl_thumbnail_new (pixels->layer[FL_LAYER_VISUAL], pixels->area.width, pixels->area.height);
}

GdkPaintable *
fl_library_item_get_thumbnail (FlLibraryItem *self)
{
  g_return_val_if_fail (FL_IS_LIBRARY_ITEM (self), NULL);

  if (self->thumbnail == NULL)
    self->thumbnail = self->piece != NULL
                          ? draw_piece (self->piece)
                          : fl_thumbnail_new_for_drawing (self->starter->drawing,
                                                          fl_rules_get (FL_RULES_FOOTLINE));
  return self->thumbnail;
}
