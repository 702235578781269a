#pragma once

#include "fl-node.h"

/*
 * A node, stored as its difference from another, the base. It takes memory for what differs, where
 * the node itself has a whole copy of every list and logic text that differs at all.
 */
typedef struct _FlDelta FlDelta;

/* Both nodes are of one type. @base is not kept. */
FlDelta *fl_delta_new (gconstpointer base, gconstpointer node);
void fl_delta_free (FlDelta *self);

/* Returns an equal of the node, given an equal of the base. They share what does not differ. */
gpointer fl_delta_apply (const FlDelta *self, gconstpointer base);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDelta, fl_delta_free)
