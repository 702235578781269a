#pragma once

#include "fl-node-merge.h"

/*
 * fl_node_merge() for whole projects. Rooms, sprites and actors that the two sides added under one
 * number are all kept, and each reference goes on meaning what it meant.
 */
FlProject *fl_project_merge (const FlProject *base,
                             const FlProject *ours,
                             const FlProject *theirs,
                             FlPrefer prefer,
                             GPtrArray *conflicts);
/* @notes (nullable) gains a sentence for each number, name or reference that had to change. */
FlProject *fl_project_merge_full (const FlProject *base,
                                  const FlProject *ours,
                                  const FlProject *theirs,
                                  FlPrefer prefer,
                                  GPtrArray *conflicts,
                                  GPtrArray *notes);
