#pragma once

/* What the parts of a merge have in common. Private to this folder. */

#include "fl-node-merge.h"

/* A merge, at one node of the tree. */
typedef struct _FlMerger FlMerger;

struct _FlMerger
{
  FlPrefer prefer;
  GPtrArray *conflicts;
  const FlMerger *parent; /* NULL above the root */
  const FlNode *node;     /* a version of the node, to name it by */
};

static inline FlMerger
fl_merger_enter (const FlMerger *self, gconstpointer node)
{
  return (FlMerger){ self->prefer, self->conflicts, self, node };
}

static inline gconstpointer
fl_merger_choose (const FlMerger *self, gconstpointer ours, gconstpointer theirs)
{
  return self->prefer == FL_PREFER_OURS ? ours : theirs;
}

/* Such as "object “Tree” in room “Yard”". */
char *fl_merger_dup_location (const FlMerger *self);
/* Records a conflict, unless it has been recorded. */
void fl_merger_report (const FlMerger *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void fl_merger_report_field (const FlMerger *self, const FlField *field);
/* One side removed the node, and the other changed it. */
void fl_merger_report_removal (const FlMerger *self);

/* All of these return a new value. Nodes and patches may be NULL, and so may the result. */
gpointer fl_merge_nodes (const FlMerger *parent,
                         gconstpointer base,
                         gconstpointer ours,
                         gconstpointer theirs);
GPtrArray *fl_merge_lists (const FlMerger *self,
                           const GPtrArray *base,
                           const GPtrArray *ours,
                           const GPtrArray *theirs);
char *fl_merge_logic (const FlMerger *self, const char *base, const char *ours, const char *theirs);
/* Returns NULL if the two sides have put different notes at one time. */
char *fl_merge_voice (int voice, const char *base, const char *ours, const char *theirs);
FlPatch *fl_merge_patches (const FlMerger *self,
                           const FlPatch *base,
                           const FlPatch *ours,
                           const FlPatch *theirs);
/* Returns NULL if a view cannot be taken apart, or the result cannot be encoded. */
GBytes *fl_merge_views (const FlMerger *self, GBytes *base, GBytes *ours, GBytes *theirs);

/* Merges @n_pixels into @ours. Returns the index of the first that is in conflict, or -1. */
int fl_merge_pixels (
    const FlMerger *self, const guint8 *base, guint8 *ours, const guint8 *theirs, int n_pixels);

/* For each entry of @list, the index of the entry of @base that it is a version of, or -1. */
int *fl_list_match (const GPtrArray *base, const GPtrArray *list);
