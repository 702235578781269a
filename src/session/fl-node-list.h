#pragma once

#include "fl-node.h"

#include <gio/gio.h>

/* An entry of a list, which stays the same object through edits. Its "node" property follows them.
 */
#define FL_TYPE_NODE_ITEM (fl_node_item_get_type ())
G_DECLARE_FINAL_TYPE (FlNodeItem, fl_node_item, FL, NODE_ITEM, GObject)

gconstpointer fl_node_item_get_node (FlNodeItem *self);

/* One of the document's lists, as a GListModel of FlNodeItem. */
#define FL_TYPE_NODE_LIST (fl_node_list_get_type ())
G_DECLARE_FINAL_TYPE (FlNodeList, fl_node_list, FL, NODE_LIST, GObject)

FlNodeList *fl_node_list_new (gboolean reversed);
/*
 * Shows @nodes, or nothing if that is NULL. Items follow their nodes by id, or by position if the
 * type has no ids. "items-changed" covers the shortest span in which items came, went or moved.
 */
void fl_node_list_update (FlNodeList *self, const GPtrArray *nodes);
/* The position of the item whose node has @id, as fl_node_get_id() gives it; or G_MAXUINT. */
guint fl_node_list_find (FlNodeList *self, int id);
