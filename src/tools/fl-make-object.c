/* Turns the selected part of a flat picture into an object. */

#include "fl-lift.h"
#include "fl-paint.h"
#include "fl-selection.h"

#include <glib/gi18n.h>

enum
{
  SAMPLE_WIDTH = 5, /* how many pixels beside a hole vote on what fills it */
  NO_VOTES = -1,
};

typedef struct
{
  const FlSurface *source; /* over the whole drawing */
  const FlMask *hole;
  FlPaint *paint;
} HoleFill;

/* The commonest value beside the hole, so that an outline which was left behind does not spread. */
static int
vote (const HoleFill *hole_fill, FlLayer layer, FlPoint start, int step)
{
  guint8 votes[G_MAXUINT8 + 1] = { 0 };
  int best = NO_VOTES;

  for (FlPoint at = start; ABS (at.x - start.x) < SAMPLE_WIDTH; at.x += step)
    if (fl_rect_contains (hole_fill->source->area, at) && !fl_mask_contains (hole_fill->hole, at))
      {
        guint8 value = *fl_surface_at (hole_fill->source, layer, at);

        votes[value]++;
        if (best == NO_VOTES || votes[value] >= votes[best])
          best = value;
      }
  return best;
}

/* Scenery mostly runs sideways, so each half of a row of the hole takes what is beside it. */
static void
fill_hole_run (const HoleFill *hole_fill, FlLayer layer, FlRect run)
{
  int left = vote (hole_fill, layer, (FlPoint){ run.x - 1, run.y }, -1);
  int right = vote (hole_fill, layer, (FlPoint){ run.x + run.width, run.y }, 1);

  FL_FOR_EACH_PIXEL (point, run)
    {
      gboolean takes_left =
          right == NO_VOTES || (left != NO_VOTES && point.x < run.x + run.width / 2);
      int value = takes_left ? left : right;
      FlInk ink = FL_NO_INK;

      ink.layer[layer] = value == NO_VOTES || value == FL_CLEAR ? FL_ERASED : value;
      fl_paint_put (hole_fill->paint, point, ink);
    }
}

/* Walls and water go with the object, and nothing takes their place. */
static void
fill_hole (const HoleFill *hole_fill)
{
  const FlInk no_control = { { FL_CLEAR, FL_CLEAR, FL_ERASED } };
  FlRect run = { 0 };

  FL_FOR_EACH_PIXEL (point, hole_fill->hole->area)
    {
      if (!*fl_mask_at (hole_fill->hole, point))
        continue;
      fl_paint_put (hole_fill->paint, point, no_control);
      run = fl_rect_union (run, fl_rect_from_corners (point, point));
      if (fl_mask_contains (hole_fill->hole, (FlPoint){ point.x + 1, point.y }))
        continue;
      fill_hole_run (hole_fill, FL_LAYER_VISUAL, run);
      fill_hole_run (hole_fill, FL_LAYER_PRIORITY, run);
      run = (FlRect){ 0 };
    }
}

/* Where the background has no colour it looks white, and so does an object made from it. */
static FlSurface *
dup_piece (FlDrawingEditor *self, const FlSurface *source, gboolean is_background)
{
  FlSurface *piece = fl_surface_new (fl_rect_intersect (self->selection->area, source->area));

  FL_FOR_EACH_PIXEL (point, piece->area)
    {
      FlInk ink = fl_surface_get (source, point);

      if (is_background && ink.layer[FL_LAYER_VISUAL] == FL_CLEAR)
        ink.layer[FL_LAYER_VISUAL] = FL_BLANK_COLOUR;
      ink.layer[FL_LAYER_PRIORITY] = FL_CLEAR;
      if (*fl_mask_at (self->selection, point) && ink.layer[FL_LAYER_VISUAL] != FL_CLEAR)
        fl_surface_fill (piece, fl_rect_from_corners (point, point), ink);
    }
  return piece;
}

static void
split_object (FlDrawingEditor *self, int id)
{
  const FlObject *parent = fl_drawing_get_object (self->drawing, id);
  int index = fl_drawing_find_object (self->drawing, id);
  FlRect area = fl_drawing_get_area (self->drawing);
  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (parent, area);
  g_autoptr (FlSurface) source = fl_surface_copy_area (shapes, area);
  g_autoptr (FlSurface) piece = dup_piece (self, source, index == 0);
  g_autoptr (FlMask) hole = fl_mask_new_from_layer (piece, FL_LAYER_VISUAL);
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (self->drawing);
  g_autoptr (FlPaint) paint = fl_paint_new (drawing, id);
  FlObject *object;
  int new_id;

  if (fl_rect_is_empty (fl_mask_get_bounds (hole)))
    {
      fl_drawing_editor_refuse (self, _ ("Nothing is drawn inside the selection."));
      return;
    }
  fill_hole (&(HoleFill){ source, hole, paint });
  fl_paint_store (paint, drawing);
  object = fl_drawing_editor_create_object (self);
  object->ego = parent->ego;
  fl_object_set_paint (object, piece);
  new_id = fl_drawing_insert_object (drawing, index + 1, object);
  fl_drawing_editor_take_selection (self, NULL);
  fl_drawing_editor_commit (self, drawing, _ ("Make Object"));
  fl_drawing_editor_set_object (self, new_id);
}

gboolean
fl_drawing_editor_make_object (FlDrawingEditor *self)
{
  int id;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  fl_drawing_editor_finish (self);
  if (self->selection == NULL || self->is_for_cel)
    return FALSE;
  id = fl_drawing_editor_find_most_visible (self, FL_LAYER_VISUAL);
  if (self->drawing->objects->len >= FL_MAX_OBJECTS)
    fl_drawing_editor_refuse (self, _ ("A room can hold at most %d objects."), FL_MAX_OBJECTS);
  else if (fl_drawing_editor_check_editable (self, id))
    split_object (self, id);
  return TRUE;
}
