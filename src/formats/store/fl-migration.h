#pragma once

#include "fl-json.h"
#include "fl-node.h"

/*
 * Makes the members of one node of @type, from a document of an earlier @version, mean in the
 * present version what they meant in that one. It is called for each node before it is read.
 */
void fl_migrate_members (JsonObject *object, const FlNodeType *type, int version);
/* The part of that which needs the files that @node names. It is called after reading. */
void fl_migrate_node (FlNode *node, const FlNodeType *type, int version);
