#pragma once

#include "draft/fl-draft.h"

/* A place at which the search can act. The list goes stale as the draft changes. */
typedef struct
{
  FlFigure *figure; /* with the number of a node; NULL for a flaw or a region */
  guint8 node;
  guint8 layer, ink;
  guint8 is_region;
  FlPoint at;
} FlSite;

/* Brings a node's site up to date. Returns FALSE if the node is gone. */
static inline gboolean
fl_site_refresh (FlSite *self, const FlDraft *draft)
{
  const FlFigure *figure = self->figure;
  const FlPass *pass = fl_draft_get_pass (draft, figure->pass);

  if (figure->n_nodes == 0 || pass->inks.ink[self->layer] != self->ink)
    return FALSE;
  self->node = MIN (self->node, figure->n_nodes - 1);
  self->at = figure->nodes[self->node].at;
  return TRUE;
}

static inline gboolean
fl_site_is_path_end (const FlSite *self)
{
  return self->node == 0 || self->node == self->figure->n_nodes - 1;
}

enum
{
  FL_TILE_SIZE = 8,
  FL_TILES_ACROSS = FL_ROOM_WIDTH / FL_TILE_SIZE,
  FL_N_TILES = FL_TILES_ACROSS * (FL_ROOM_HEIGHT / FL_TILE_SIZE),
};

/* Sorted by layer, ink and tile, so that like neighbours are quickly found. */
typedef struct
{
  GArray *sorted, *unsorted;
  int starts[FL_N_LAYERS * FL_N_COLOURS * FL_N_TILES + 2];
} FlSites;

FlSites *fl_sites_new (void);
void fl_sites_free (FlSites *self);
void fl_sites_collect (FlSites *self, FlDraft *draft);

static inline int
fl_sites_get_bin (int layer, int ink, FlPoint at)
{
  return (layer * FL_N_COLOURS + ink) * FL_N_TILES + at.y / FL_TILE_SIZE * FL_TILES_ACROSS +
         at.x / FL_TILE_SIZE;
}

/* Any site in @n_bins bins from @bin on, or NULL. */
static inline const FlSite *
fl_sites_pick (const FlSites *self, FlDraft *draft, int bin, int n_bins)
{
  int count = self->starts[bin + n_bins] - self->starts[bin];

  if (count == 0)
    return NULL;
  return &g_array_index (self->sorted, FlSite, self->starts[bin] + fl_draft_random (draft, count));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSites, fl_sites_free)
