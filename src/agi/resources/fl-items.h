#pragma once

#include <glib.h>

enum
{
  FL_MAX_ITEMS = 256,
  FL_ITEM_NOWHERE = 0,
  FL_ITEM_CARRIED = 255,
};

typedef struct
{
  char *name; /* in the game's character set; "?" for an unused item */
  guint8 room;
} FlItemEntry;

/* The OBJECT file: the inventory items, with the rooms in which they start. */
typedef struct
{
  GArray *entries;   /* of FlItemEntry */
  guint8 last_actor; /* the highest number that the game's logics may use */
} FlItems;

FlItems *fl_items_new (guint8 last_actor);
void fl_items_free (FlItems *self);
void fl_items_add (FlItems *self, const char *name, guint8 room);

/* Reads plain and enciphered files, and writes enciphered ones. */
FlItems *fl_items_decode (GBytes *resource, GError **error);
GBytes *fl_items_encode (const FlItems *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlItems, fl_items_free)
