#pragma once

#include "fl-project.h"

/*
 * Three-way merges: the result has what @ours and what @theirs changed since @base. Lists merge by
 * the identity of their entries, paint by pixels, logic by lines, and sprites by loops and cels.
 * Nodes that stay as they are in @ours keep their pointers.
 *
 * Where both sides changed the same thing in different ways, @prefer decides, and a phrase that
 * names the thing is added to @conflicts, an array that frees its strings: for example "the name
 * of object “Tree” in room “Yard”".
 */
typedef enum
{
  FL_PREFER_OURS,
  FL_PREFER_THEIRS,
} FlPrefer;

/* For three nodes of one type; whole projects have fl_project_merge(). Returns a new reference. */
gpointer fl_node_merge (gconstpointer base,
                        gconstpointer ours,
                        gconstpointer theirs,
                        FlPrefer prefer,
                        GPtrArray *conflicts);

/* For logic on its own. */
char *fl_logic_merge (
    const char *base, const char *ours, const char *theirs, FlPrefer prefer, GPtrArray *conflicts);

/* The conflict that is named when one side deletes @node, a room or a sprite. */
char *fl_node_describe_removal (gconstpointer node);
/* A draft of @node, whose type has an id, with a random one. */
gpointer fl_node_copy_with_new_id (gconstpointer node);

/* Returns a node equal to @node that uses the parts of @previous wherever those are equal. */
gpointer fl_node_share (gconstpointer node, gconstpointer previous);
