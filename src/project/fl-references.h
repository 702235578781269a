#pragma once

#include "fl-project.h"

/* Whether @field of @node refers to a room or a sprite. */
gboolean fl_field_is_reference (const FlField *field, const FlNode *node);

/* Returns the new @value for @field of @node, which refers to a room or a sprite. */
typedef int (*FlReferenceFunc) (gconstpointer node, const FlField *field, int value, gpointer data);

/*
 * Passes each reference in the draft @node and below it through @func, the values that stand for
 * "none" included. Only the nodes that change are copied. Logic is not touched.
 */
void fl_node_map_references (gpointer node, FlReferenceFunc func, gpointer data);

/* A hash of the @length bytes of @text. Files hold such hashes, so it never changes. */
guint32 fl_text_hash (const char *text, gsize length);
