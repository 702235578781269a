#pragma once

#include "draft/fl-revision.h"
#include "fl-sites.h"

/* What a move has to work with. */
typedef struct
{
  FlDraft *draft;
  FlSites *sites;
  FlSite here;   /* up to date */
  int allowance; /* how much worse the move may make the draft */
  FlRevision revision;
  guint16 region[FL_ROOM_PIXELS];
} FlSearch;

/* Looks for another site of the same ink, mostly a near one. A figure's is up to date. */
gboolean fl_search_pick_site (FlSearch *self, FlSite *partner);
/* Like fl_search_pick_site(), but never picks a stamp. */
gboolean fl_search_pick_partner (FlSearch *self, FlSite *partner);
/* A pass with these inks, in use or new, or FL_PASS_NONE. */
int fl_search_pick_pass (FlSearch *self, FlInks inks);

static inline gboolean
fl_search_try (FlSearch *self)
{
  return fl_revision_try (&self->revision, self->allowance);
}

static inline FlPoint
fl_search_jitter (FlSearch *self, FlPoint point, int reach)
{
  point.x += fl_draft_random_within (self->draft, reach);
  point.y += fl_draft_random_within (self->draft, reach);
  return point;
}

static inline int
fl_search_pick_direction (FlSearch *self)
{
  return 2 * fl_draft_random (self->draft, 2) - 1;
}

/* The direction off the path at either of its ends, and elsewhere any. */
static inline int
fl_search_pick_outward (FlSearch *self, const FlSite *site)
{
  if (!fl_site_is_path_end (site))
    return fl_search_pick_direction (self);
  return site->node == 0 ? -1 : 1;
}

/* Whether @pass can draw a point without spoiling it: a quick test before the full one. */
static inline gboolean
fl_search_can_draw (const FlSearch *self, int pass, FlPoint at)
{
  const FlCoverage *coverage = &self->draft->coverage;
  FlLayer layer = coverage->schedule.passes[pass].layers[0];

  return fl_grid_contains (at) &&
         !fl_cell_is_spoiled_by (&coverage->cells[layer][fl_grid_cell (at)], pass,
                                 coverage->schedule.ink[layer][pass]);
}
