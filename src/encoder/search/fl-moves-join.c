/* Moves that cut paths and join the pieces in other ways. */

#include "fl-moves.h"

enum
{
  VIA_ODDS = 3,
};

/* What is left on one side of a cut: the nodes from @loose to the path's end in @direction. */
typedef struct
{
  const FlFigure *path;
  int loose, direction;
  gboolean has_extra; /* a copy of the node beyond @loose comes first, so that no segment is lost */
} Piece;

static inline int
count_nodes (Piece piece)
{
  return piece.direction < 0 ? piece.loose + 1 : piece.path->n_nodes - piece.loose;
}

/* Adds @piece to the path being built: from its loose end, or else towards it. */
static inline void
add_piece (FlRevision *revision, Piece piece, gboolean from_loose)
{
  int low = piece.direction < 0 ? 0 : piece.loose;
  int high = piece.direction < 0 ? piece.loose : piece.path->n_nodes - 1;

  if (piece.has_extra && from_loose)
    fl_revision_add_point (revision, piece.path->nodes[piece.loose - piece.direction].at);
  fl_revision_keep (revision, piece.path, low, high, (piece.direction < 0) == from_loose);
  if (piece.has_extra && !from_loose)
    fl_revision_add_point (revision, piece.path->nodes[piece.loose - piece.direction].at);
}

static inline void
keep_piece (FlRevision *revision, Piece piece)
{
  if (count_nodes (piece) <= 0)
    return;
  fl_revision_begin_path (revision, piece.path->pass);
  add_piece (revision, piece, piece.direction > 0);
}

/* Joins the loose ends, through @via if not NULL, in the direction that turns fewer nodes round. */
static void
join_pieces (FlRevision *revision, Piece a, Piece b, const FlPoint *via, int pass)
{
  gboolean a_leads = a.direction != b.direction
                         ? a.direction < 0
                         : (count_nodes (a) > count_nodes (b)) == (a.direction < 0);

  fl_revision_begin_path (revision, pass);
  add_piece (revision, a_leads ? a : b, FALSE);
  if (via != NULL)
    fl_revision_add_point (revision, *via);
  add_piece (revision, a_leads ? b : a, TRUE);
}

/*
 * Cuts a path at a node, into the piece @near that ends there and the @far one. At an end of the
 * path that is empty. If @trims, the node itself goes.
 */
static void
cut_at (FlSearch *search, const FlSite *site, gboolean trims, Piece *near, Piece *far)
{
  FlFigure *path = site->figure;
  int node = site->node;
  int side = fl_search_pick_outward (search, site);

  *near = (Piece){ path, trims ? node - side : node, -side, FALSE };
  *far = (Piece){ path, node + side, side, FALSE };
  far->has_extra = count_nodes (*far) > 0 && fl_draft_random_one_in (search->draft, 2);
  fl_revision_cut (&search->revision, path, MIN (near->loose, far->loose),
                   MAX (near->loose, far->loose));
}

gboolean
fl_move_split (FlSearch *search)
{
  Piece near, far;

  cut_at (search, &search->here, fl_draft_random_one_in (search->draft, 4), &near, &far);
  if (count_nodes (far) == 0)
    return FALSE;
  keep_piece (&search->revision, near);
  keep_piece (&search->revision, far);

  /* One piece may be better off before or after the fills. */
  if (fl_draft_random_one_in (search->draft, 4))
    {
      int pass =
          fl_search_pick_pass (search, fl_draft_get_pass (search->draft, near.path->pass)->inks);

      search->revision.new[0].model.pass = pass;
      search->revision.is_invalid |= pass == FL_PASS_NONE;
      search->revision.possible_saving = FL_SEED_COST;
    }
  return fl_search_try (search);
}

/* Turns the nodes @low to @high of the path round. */
static gboolean
try_reverse (FlSearch *search, int low, int high)
{
  FlRevision *revision = &search->revision;
  FlFigure *path = search->here.figure;

  fl_revision_cut (revision, path, low - 1, low);
  fl_revision_cut (revision, path, high, high + 1);
  fl_revision_begin_path (revision, path->pass);
  fl_revision_keep (revision, path, 0, low - 1, FALSE);
  fl_revision_keep (revision, path, low, high, TRUE);
  fl_revision_keep (revision, path, high + 1, path->n_nodes - 1, FALSE);
  return fl_search_try (search);
}

gboolean
fl_move_reverse (FlSearch *search)
{
  return search->here.figure->n_nodes > 1 &&
         try_reverse (search, 0, search->here.figure->n_nodes - 1);
}

/* Closes the path, and opens it here instead. */
gboolean
fl_move_rotate (FlSearch *search)
{
  FlRevision *revision = &search->revision;
  FlFigure *path = search->here.figure;
  int node = search->here.node, last = path->n_nodes - 1;
  int first = fl_draft_random (search->draft, 2);

  if (node <= first || node >= last ||
      !fl_step_fits (path->nodes[0].at.x - path->nodes[last].at.x,
                     path->nodes[0].at.y - path->nodes[last].at.y))
    return FALSE;

  fl_revision_cut (revision, path, -1, first);
  fl_revision_cut (revision, path, node - 1, node);
  fl_revision_begin_path (revision, path->pass);
  fl_revision_keep (revision, path, node, last, FALSE);
  fl_revision_keep (revision, path, first, node - 1, FALSE);
  if (fl_draft_random_one_in (search->draft, 2))
    fl_revision_add_point (revision, search->here.at);
  return fl_search_try (search);
}

/* A point by way of which to join two ends: a corner between them, or one near either. */
static FlPoint
pick_via (FlSearch *search, FlPoint a, FlPoint b)
{
  switch (fl_draft_random (search->draft, 4))
    {
    case 0:
      return (FlPoint){ a.x, b.y };
    case 1:
      return (FlPoint){ b.x, a.y };
    case 2:
      return fl_search_jitter (search, a, 2);
    default:
      return fl_search_jitter (search, (FlPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 }, 2);
    }
}

/* Cuts two paths where they come close, and joins them across. */
gboolean
fl_move_reconnect (FlSearch *search)
{
  const FlSite *here = &search->here;
  FlRevision *revision = &search->revision;
  gboolean has_via = fl_draft_random_one_in (search->draft, VIA_ODDS);
  int trims = has_via ? fl_draft_random (search->draft, 4) : fl_draft_random (search->draft, 4) % 3;
  Piece near[2], far[2];
  FlSite partner;
  FlPoint via;

  if (!fl_search_pick_partner (search, &partner) || partner.figure == NULL)
    return FALSE;
  if (partner.figure == here->figure)
    {
      int low = MIN (here->node, partner.node), high = MAX (here->node, partner.node);
      int shift = fl_draft_random (search->draft, 2);

      return high - low > 1 && try_reverse (search, low + shift, high - 1 + shift);
    }

  via = pick_via (search, here->at, partner.at);
  if (has_via && !fl_search_can_draw (search, here->figure->pass, via))
    return FALSE;
  cut_at (search, here, trims & 1, &near[0], &far[0]);
  cut_at (search, &partner, trims >> 1, &near[1], &far[1]);
  join_pieces (revision, near[0], near[1], has_via ? &via : NULL, here->figure->pass);

  if (!fl_site_is_path_end (here) && !fl_site_is_path_end (&partner))
    join_pieces (revision, far[0], far[1], NULL, partner.figure->pass);
  else
    for (int i = 0; i < 2; i++)
      keep_piece (revision, far[i]);
  return fl_search_try (search);
}

/* Puts the whole of this path into the middle of another. */
gboolean
fl_move_absorb (FlSearch *search)
{
  FlRevision *revision = &search->revision;
  FlFigure *guest = search->here.figure, *host;
  FlSite partner;
  int after, before;

  if (!fl_search_pick_partner (search, &partner) || partner.figure == NULL ||
      partner.figure == guest)
    return FALSE;
  host = partner.figure;
  after = partner.node - fl_draft_random (search->draft, 2);
  before = after == partner.node ? after + 1 : partner.node + fl_draft_random (search->draft, 2);

  fl_revision_cut (revision, host, after, before);
  fl_revision_cut (revision, guest, -1, 0);
  fl_revision_begin_path (revision, host->pass);
  fl_revision_keep (revision, host, 0, after, FALSE);
  fl_revision_keep (revision, guest, 0, guest->n_nodes - 1, fl_draft_random (search->draft, 2));
  if (after == partner.node && fl_draft_random_one_in (search->draft, 2))
    fl_revision_add_point (revision, partner.at);
  fl_revision_keep (revision, host, before, host->n_nodes - 1, FALSE);
  return fl_search_try (search);
}
