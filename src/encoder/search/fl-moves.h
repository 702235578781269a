#pragma once

#include "fl-search.h"

/* Proposes one change at the search's site, and returns whether it was made. */
typedef gboolean (*FlMove) (FlSearch *search);

/* At a node: reshaping one path. */
gboolean fl_move_shift_node (FlSearch *search);
gboolean fl_move_slide_node (FlSearch *search);
gboolean fl_move_shift_segment (FlSearch *search);
gboolean fl_move_drop_node (FlSearch *search);
gboolean fl_move_merge_nodes (FlSearch *search);
gboolean fl_move_insert_node (FlSearch *search);
gboolean fl_move_visit_site (FlSearch *search);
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
