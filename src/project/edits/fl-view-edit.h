#pragma once

#include "fl-drawing.h"
#include "fl-view.h"

/* Changes to a view. An edit to a mirrored loop also changes its source, and the reverse. */

/* An imported view may have no loops, or a loop with no cels, so there may be no cel here. */
typedef struct
{
  int loop, cel;
} FlCelIndex;

typedef enum
{
  FL_VIEW_EDIT_ADD_LOOP,
  FL_VIEW_EDIT_DUPLICATE_LOOP,
  FL_VIEW_EDIT_DELETE_LOOP,
  FL_VIEW_EDIT_LOOP_UP,
  FL_VIEW_EDIT_LOOP_DOWN,
  FL_VIEW_EDIT_ADD_CEL,
  FL_VIEW_EDIT_DUPLICATE_CEL,
  FL_VIEW_EDIT_DELETE_CEL,
  FL_VIEW_EDIT_CEL_EARLIER,
  FL_VIEW_EDIT_CEL_LATER,
} FlViewEdit;

#define FL_N_VIEW_EDITS (FL_VIEW_EDIT_CEL_LATER + 1)

typedef enum
{
  FL_SCOPE_VIEW,
  FL_SCOPE_LOOP,
  FL_SCOPE_CEL,
} FlCelScope;

/* One loop with one transparent cel. */
FlView *fl_view_new_blank (FlPoint size);

/* The nearest index that has a cel, if any has. */
FlCelIndex fl_view_clamp (const FlView *self, FlCelIndex cel_index);
/* The index @steps cels on, going round the loop. */
FlCelIndex fl_view_step (const FlView *self, FlCelIndex cel_index, int steps);
/* The width of the widest cel and the height of the tallest; at least 1 by 1. */
FlPoint fl_view_get_extent (const FlView *self);

/* Where @self differs from @before: at @near if it does there, or if it does nowhere. */
FlCelIndex fl_view_find_change (const FlView *self, const FlView *before, FlCelIndex near);

gboolean fl_view_can_edit (const FlView *self, FlCelIndex cel_index, FlViewEdit edit);
/* Returns the index of what was added or moved, or of what follows a deletion. */
FlCelIndex fl_view_edit (FlView *self, FlCelIndex cel_index, FlViewEdit edit);

/* The loop that @loop mirrors, or FL_NOT_MIRRORED. */
int fl_view_get_mirror (const FlView *self, int loop);
gboolean fl_view_can_mirror (const FlView *self, int loop, int source);
/* Replaces the loop's cels. With FL_NOT_MIRRORED it keeps them, as its own. */
void fl_view_set_mirror (FlView *self, int loop, int source);

/* Crops or pads, keeping the art centred on the foot-line. Fails if that plainly cannot fit. */
gboolean
fl_view_resize (FlView *self, FlCelIndex cel_index, FlCelScope scope, FlPoint size, GError **error);
/* Gives the cel the colours that @pixels has in the cel's area. */
void fl_view_paint (FlView *self, FlCelIndex cel_index, const FlSurface *pixels);

/* The cel on a visual layer, with its top left corner at the origin. */
FlSurface *fl_cel_dup_surface (const FlCel *self);
