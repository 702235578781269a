#pragma once

#include "draft/fl-revision.h"
#include "fl-landmarks.h"

/* What a move has to work with. */
typedef struct
{
  FlDraft *draft;
  FlLandmarks *landmarks;
  FlLandmark here; /* up to date */
  int allowance;   /* how much worse the move may make the draft */
  FlRevision revision;
  guint16 region[FL_ROOM_PIXELS];
} FlSearch;

/* Proposes one change at the search's landmark, and returns whether it was made. */
typedef gboolean (*FlMove) (FlSearch *search);

/* At a node: reshaping one path. */
gboolean fl_move_shift_node (FlSearch *search);
gboolean fl_move_slide_node (FlSearch *search);
gboolean fl_move_shift_leg (FlSearch *search);
gboolean fl_move_drop_node (FlSearch *search);
gboolean fl_move_merge_nodes (FlSearch *search);
gboolean fl_move_insert_node (FlSearch *search);
gboolean fl_move_visit_landmark (FlSearch *search);
gboolean fl_move_refit (FlSearch *search);

/* At a node: cutting and joining paths. */
gboolean fl_move_split (FlSearch *search);
gboolean fl_move_reverse (FlSearch *search);
gboolean fl_move_reconnect (FlSearch *search);
gboolean fl_move_absorb (FlSearch *search);
gboolean fl_move_rotate (FlSearch *search);

/* At any figure. */
gboolean fl_move_drop_figure (FlSearch *search);
gboolean fl_move_change_pass (FlSearch *search);

/* At a figure or a flaw. */
gboolean fl_move_restamp (FlSearch *search);

/* At a flaw or a region. */
gboolean fl_move_draw_flaw (FlSearch *search);
gboolean fl_move_reach_flaw (FlSearch *search);
gboolean fl_move_refill (FlSearch *search);

/* Another landmark of the same ink, mostly a near one, or NULL. A figure's is up to date. */
gboolean fl_search_pick_landmark (FlSearch *self, FlLandmark *partner);
/* The same, but never a stamp. */
gboolean fl_search_pick_partner (FlSearch *self, FlLandmark *partner);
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
  point.x += fl_draft_roll_within (self->draft, reach);
  point.y += fl_draft_roll_within (self->draft, reach);
  return point;
}

static inline int
fl_search_pick_direction (FlSearch *self)
{
  return 2 * fl_draft_roll (self->draft, 2) - 1;
}

/* Whether @pass can draw a point without spoiling it: a quick test before a dear one. */
static inline gboolean
fl_search_can_draw (const FlSearch *self, int pass, FlPoint at)
{
  FlLayer layer = fl_draft_get_pass (self->draft, pass)->layers[0];
  const FlCell *cell =
      &self->draft->sheets.cells[layer][fl_grid_contains (at) ? fl_grid_cell (at) : 0];

  return fl_grid_contains (at) && (cell->target == self->draft->sheets.schedule.ink[layer][pass] ||
                                   fl_covers_get_top (cell->covers) > pass || cell->is_wrong);
}

/* Puts @points in the place of a path's nodes between @after and @before. */
gboolean fl_search_try_detour (
    FlSearch *self, FlFigure *path, int after, int before, const FlPoint *points, int n_points);
