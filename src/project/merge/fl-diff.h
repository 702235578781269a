#pragma once

#include <glib.h>

/* A run of entries in a sequence, from @start up to but not including @end. */
typedef struct
{
  int start, end;
} FlRange;

/* The entries @before of the old sequence became the entries @after of the new one. */
typedef struct
{
  FlRange before, after;
} FlHunk;

static inline int
fl_range_get_length (FlRange range)
{
  return range.end - range.start;
}

/*
 * Returns an array of FlHunk, in order. It is a shortest edit, unless that has thousands of steps:
 * then all that lies between the first difference and the last is one hunk.
 */
GArray *fl_diff (const GPtrArray *before, const GPtrArray *after, GEqualFunc equal);

/* Entries that both sides changed, in different ways. */
typedef struct
{
  FlRange base, ours, theirs;
} FlOverlap;

/* Appends what is to stand in place of @overlap to @result. */
typedef void (*FlOverlapFunc) (const FlOverlap *overlap, GPtrArray *result, gpointer data);

/*
 * A three-way merge of sequences, whose result borrows their entries. Where both sides insert at
 * one place, our entries come first.
 */
GPtrArray *fl_diff_merge (const GPtrArray *base,
                          const GPtrArray *ours,
                          const GPtrArray *theirs,
                          GEqualFunc equal,
                          FlOverlapFunc resolve,
                          gpointer data);
void fl_diff_append (GPtrArray *result, const GPtrArray *source, FlRange range);
