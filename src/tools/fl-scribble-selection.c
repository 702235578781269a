#include "fl-scribble-selection.h"

#include "fl-components.h"
#include "fl-drawing-editor-private.h"
#include "fl-pixel-map.h"
#include "fl-segmenter.h"

enum
{
  OUTLINE_COLOUR = 0,
};

struct _FlScribbleSelection
{
  FlDrawingEditor *drawing_editor;
  FlSegmenter *segmenter;
  guint8 colours[FL_ROOM_PIXELS], seeds[FL_ROOM_PIXELS], labels[FL_ROOM_PIXELS];
};

void
fl_scribble_draw_segment (guint8 seeds[FL_ROOM_PIXELS], FlPoint from, FlPoint to, guint8 label)
{
  FlLine line = fl_line_start (from, to);

  do
    {
      const FlRect tip =
          fl_rect_intersect ((FlRect){ line.at.x, line.at.y - 1, 1, 3 }, FL_ROOM_RECT);

      FL_FOR_EACH_PIXEL (at, tip)
        seeds[fl_map_index (at)] = label;
    }
  while (fl_line_next (&line));
}

FlScribbleSelection *
fl_scribble_selection_new (FlDrawingEditor *drawing_editor)
{
  g_autoptr (FlSurface) visible = NULL;
  FlScribbleSelection *self;

  g_return_val_if_fail (!fl_drawing_editor_is_for_cel (drawing_editor), NULL);

  visible = fl_drawing_editor_dup_visible (drawing_editor);
  self = g_new (FlScribbleSelection, 1);
  self->drawing_editor = drawing_editor;
  memcpy (self->colours, visible->layer[FL_LAYER_VISUAL], FL_ROOM_PIXELS);
  memset (self->seeds, FL_CLEAR, FL_ROOM_PIXELS);
  self->segmenter = fl_segmenter_new_from_colours (self->colours);
  return self;
}

void
fl_scribble_selection_free (FlScribbleSelection *self)
{
  g_return_if_fail (self != NULL);

  fl_segmenter_free (self->segmenter);
  g_free (self);
}

void
fl_scribble_selection_add (FlScribbleSelection *self, FlPoint from, FlPoint to, FlScribbleSide side)
{
  g_return_if_fail (self != NULL);

  fl_scribble_draw_segment (self->seeds, from, to, side);
}

/* An outline goes with the colours that it touches, and a solid black as it was marked. */
static gboolean
is_selected (const FlScribbleSelection *self, FlPoint at)
{
  const int index = fl_map_index (at);
  int n_coloured = 0;

  if (self->colours[index] != OUTLINE_COLOUR || self->seeds[index] != FL_CLEAR)
    return self->labels[index] == FL_SCRIBBLE_OVER;
  for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
    {
      const FlPoint other = fl_map_neighbour (at, side);

      if (!fl_rect_contains (FL_ROOM_RECT, other) ||
          self->colours[fl_map_index (other)] == OUTLINE_COLOUR)
        continue;
      if (self->labels[fl_map_index (other)] == FL_SCRIBBLE_OVER)
        return TRUE;
      n_coloured++;
    }
  return n_coloured < 2 && self->labels[index] == FL_SCRIBBLE_OVER;
}

/* An unmarked area that marked ones surround, such as a door, goes with the one most like it. */
static void
label_islands (FlScribbleSelection *self)
{
  const FlRect inner = { 1, 1, FL_ROOM_WIDTH - 2, FL_ROOM_HEIGHT - 2 };
  g_autoptr (FlComponents) areas = fl_components_new_by_value (self->labels, FL_JOIN_SIDES);
  g_autofree guint8 *everywhere = g_malloc (FL_ROOM_PIXELS);

  fl_segmenter_grow (self->segmenter, self->seeds, everywhere);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const FlRect bounds = fl_components_get (areas, areas->label[i])->bounds;

      if (self->labels[i] == FL_CLEAR && fl_rect_equal (fl_rect_intersect (bounds, inner), bounds))
        self->labels[i] = everywhere[i];
    }
}

void
fl_scribble_selection_apply (FlScribbleSelection *self)
{
  FlMask *selection;

  g_return_if_fail (self != NULL);

  fl_segmenter_grow_nearby (self->segmenter, self->seeds, self->labels);
  label_islands (self);
  selection = fl_mask_new (FL_ROOM_RECT);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    *fl_mask_at (selection, at) = is_selected (self, at);
  fl_drawing_editor_take_selection (self->drawing_editor, selection);
}

const guint8 *
fl_scribble_selection_get_seeds (const FlScribbleSelection *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->seeds;
}
