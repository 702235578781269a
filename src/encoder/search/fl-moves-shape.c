/* Moves that change the nodes of one path. */

#include "fl-moves.h"

enum
{
  MAX_SHIFT = 3,
  DISTANCE_BITS = 4,
  MAX_GUESSES = 4, /* at a point that can be drawn */
};

/* Puts @points in the place of a path's nodes between @after and @before. */
static gboolean
try_detour (
    FlSearch *search, FlFigure *path, int after, int before, const FlPoint *points, int n_points)
{
  FlRevision *revision = &search->revision;

  for (int i = 0; i < n_points; i++)
    if (!fl_search_can_draw (search, path->pass, points[i]))
      return FALSE;

  fl_revision_cut (revision, path, after, before);
  fl_revision_begin_path (revision, path->pass);
  fl_revision_keep (revision, path, 0, after, FALSE);
  for (int i = 0; i < n_points; i++)
    fl_revision_add_point (revision, points[i]);
  fl_revision_keep (revision, path, before, path->n_nodes - 1, FALSE);
  return fl_search_try (search);
}

static inline gboolean
has_node (const FlFigure *path, int node)
{
  return node >= 0 && node < path->n_nodes;
}

/* Replaces the nodes from @one to @other, which may come in either order. */
static gboolean
try_replace (FlSearch *search, int one, int other, FlPoint point)
{
  return try_detour (search, search->here.figure, MIN (one, other) - 1, MAX (one, other) + 1,
                     &point, 1);
}

static FlPoint
pick_near (FlSearch *search, FlPoint centre, int reach)
{
  FlPoint point = centre;

  for (int i = 0; i < MAX_GUESSES; i++)
    {
      point = fl_search_jitter (search, centre, reach);
      if (!fl_point_equal (point, search->here.at) &&
          fl_search_can_draw (search, search->here.figure->pass, point))
        break;
    }
  return point;
}

/* The point @distance beyond @to on the line from @from, rounded up or down by chance. */
static FlPoint
pick_along (FlSearch *search, FlPoint from, FlPoint to, int distance)
{
  int dx = to.x - from.x, dy = to.y - from.y;
  int length = MAX (ABS (dx), ABS (dy));
  /* The large offset keeps the dividends positive, so that division always rounds down. */
  int rounding = fl_draft_random (search->draft, length) + FL_GRID_CELLS * length;

  return (FlPoint){ to.x + (dx * distance + rounding) / length - FL_GRID_CELLS,
                    to.y + (dy * distance + rounding) / length - FL_GRID_CELLS };
}

/* Mostly short, but now and then long. */
static int
pick_distance (FlSearch *search)
{
  return 1 + fl_draft_random (search->draft, 2 << fl_draft_random (search->draft, DISTANCE_BITS));
}

gboolean
fl_move_shift_node (FlSearch *search)
{
  int reach = 1 + fl_draft_random (search->draft, MAX_SHIFT);
  FlPoint point = pick_near (search, search->here.at, reach);

  return !fl_point_equal (point, search->here.at) &&
         try_replace (search, search->here.node, search->here.node, point);
}

gboolean
fl_move_slide_node (FlSearch *search)
{
  const FlFigure *path = search->here.figure;
  int node = search->here.node, side = fl_search_pick_direction (search);
  int distance = pick_distance (search);

  if (!has_node (path, node + side))
    side = -side;
  if (!has_node (path, node + side))
    return FALSE;
  distance *= fl_search_pick_direction (search);
  return try_replace (search, node, node,
                      pick_along (search, path->nodes[node + side].at, search->here.at, distance));
}

/* Moves both ends of a segment, by one offset or each along its other segment. */
gboolean
fl_move_shift_segment (FlSearch *search)
{
  FlFigure *path = search->here.figure;
  const FlPathNode *node = &path->nodes[search->here.node];
  int number = search->here.node, distance = pick_distance (search);
  FlPoint ends[2];

  if (!has_node (path, number + 1))
    return FALSE;
  distance *= fl_search_pick_direction (search);
  ends[0] = node[0].at;
  ends[1] = node[1].at;

  if (ends[0].x == ends[1].x && fl_draft_random_one_in (search->draft, 2))
    ends[0].x = ends[1].x += distance;
  else if (ends[0].y == ends[1].y && fl_draft_random_one_in (search->draft, 2))
    ends[0].y = ends[1].y += distance;
  else
    for (int i = 0; i < 2; i++)
      ends[i] = pick_near (search, ends[i], 2);
  return try_detour (search, path, number - 1, number + 2, ends, 2);
}

gboolean
fl_move_drop_node (FlSearch *search)
{
  FlFigure *path = search->here.figure;
  int node = search->here.node;
  int n_dropped =
      1 + (fl_draft_random_one_in (search->draft, 3) ? fl_draft_random (search->draft, 4) : 0);

  return try_detour (search, path, node - 1, MIN (node + n_dropped, path->n_nodes), NULL, 0);
}

/* Puts one node in the place of two or more: between them, or where an outer segment would lead. */
gboolean
fl_move_merge_nodes (FlSearch *search)
{
  const FlFigure *path = search->here.figure;
  int node = search->here.node, side = fl_search_pick_direction (search);
  int other = node + side * (fl_draft_random_one_in (search->draft, 4) ? 2 : 1);
  FlPoint here = search->here.at, there, point;

  if (!has_node (path, other))
    return FALSE;
  there = path->nodes[other].at;

  if (has_node (path, node - side) && fl_draft_random_one_in (search->draft, 2))
    {
      int gap = MAX (ABS (there.x - here.x), ABS (there.y - here.y));

      point = pick_along (search, path->nodes[node - side].at, here,
                          1 + fl_draft_random (search->draft, gap + 2));
    }
  else
    {
      int share = fl_draft_random (search->draft, 9);

      point = (FlPoint){ here.x + (there.x - here.x) * share / 8,
                         here.y + (there.y - here.y) * share / 8 };
      point = pick_near (search, point, 1 + fl_draft_random (search->draft, 2));
    }
  return try_replace (search, node, other, point);
}

gboolean
fl_move_insert_node (FlSearch *search)
{
  FlFigure *path = search->here.figure;
  int node = search->here.node, side = fl_search_pick_direction (search);
  int after = MIN (node, node + side);
  FlPoint point;

  if (has_node (path, node + side) && fl_draft_random_one_in (search->draft, 2))
    {
      FlPoint next = path->nodes[node + side].at;
      int length = MAX (ABS (next.x - search->here.at.x), ABS (next.y - search->here.at.y));

      point = pick_along (search, next, search->here.at, -fl_draft_random (search->draft, length));
    }
  else
    point = pick_near (search, search->here.at, 1 + fl_draft_random (search->draft, FL_MAX_STEP));
  return try_detour (search, path, after, after + 1, &point, 1);
}

/* Takes the node at @site to @goal or past it, or adds a node there. */
static gboolean
try_reach (FlSearch *search, const FlSite *site, FlPoint goal)
{
  FlFigure *path = site->figure;
  int node = site->node;
  int side = fl_search_pick_outward (search, site);
  int kept = fl_draft_random_one_in (search->draft, 2) ? node : node - side;

  if (has_node (path, kept) && !fl_point_equal (path->nodes[kept].at, goal) &&
      fl_draft_random_one_in (search->draft, 3))
    goal = pick_along (search, path->nodes[kept].at, goal, pick_distance (search));
  return try_detour (search, path, MIN (kept, node + side), MAX (kept, node + side), &goal, 1);
}

gboolean
fl_move_visit_site (FlSearch *search)
{
  FlSite partner;

  return fl_search_pick_partner (search, &partner) &&
         !fl_point_equal (partner.at, search->here.at) &&
         try_reach (search, &search->here, partner.at);
}

gboolean
fl_move_reach_flaw (FlSearch *search)
{
  FlSite partner;

  search->revision.possible_saving = search->here.is_region ? FL_SEED_COST : 0;
  return fl_search_pick_partner (search, &partner) && partner.figure != NULL &&
         try_reach (search, &partner, search->here.at);
}

/* Starts a figure: a plot, or a line to another flaw or to anywhere near. */
gboolean
fl_move_draw_flaw (FlSearch *search)
{
  const FlSite *here = &search->here;
  FlSite partner;

  fl_revision_begin_path (
      &search->revision,
      fl_search_pick_pass (search, fl_inks_single (here->layer, here->ink, FALSE)));
  fl_revision_add_point (&search->revision, here->at);
  if (fl_draft_random_one_in (search->draft, 2) && fl_search_pick_partner (search, &partner))
    fl_revision_add_point (&search->revision, partner.at);
  else if (here->is_region)
    fl_revision_add_point (&search->revision, fl_search_jitter (search, here->at, 2));
  search->revision.possible_saving = here->is_region ? FL_SEED_COST : 0;
  return fl_search_try (search);
}
