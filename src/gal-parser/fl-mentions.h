#pragma once

#include "fl-diagnostics.h"
#include "fl-project.h"

/* Fills the draft's lists of mentions, for the things with random ids that its logic names. */
void fl_mentions_record (FlProject *draft);

/* A mention, found again in the text. */
typedef struct
{
  FlSpan span;
  int target;
  gboolean is_number; /* else a name */
  gboolean is_shared; /* with another target, as when two regions have one name */
} FlFoundMention;

/* An array of those @mentions whose lines @logic still has, in the order of the text. */
GArray *fl_mentions_find (const char *logic, const GPtrArray *mentions);
