#include "fl-finding.h"
#include "fl-pixel-map.h"

#include <string.h>

/* The index of the object that drew @pixel; the background's if none did. */
static int
find_owner (const FlRenderer *renderer, const FlDrawing *drawing, FlLayer layer, FlPoint pixel)
{
  FlHit hit;

  return fl_renderer_hit (renderer, layer, pixel, &hit)
             ? fl_drawing_find_object (drawing, hit.object_id)
             : 0;
}

/*
 * Shares one layer of the paint among the objects. A priority goes to the object that has that
 * pixel. A control value goes to the anchor's, so that they move together, unless one above it
 * would cover the paint.
 */
static void
share_paint (const FlCure *cure,
             FlLayer layer,
             const FlDrawing *drawing,
             const FlRenderer *renderer,
             FlSurface **shares)
{
  const int anchor = find_owner (renderer, drawing, cure->layer, cure->anchor);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (cure->paint->layer[layer][i] != FL_CLEAR)
      {
        const int owner = MAX (find_owner (renderer, drawing, layer, fl_map_point (i)),
                               layer == FL_LAYER_CONTROL ? anchor : 0);

        if (shares[owner] == NULL)
          shares[owner] = fl_surface_new (FL_ROOM_RECT);
        shares[owner]->layer[layer][i] = cure->paint->layer[layer][i];
      }
}

static void
paint_object (FlObject *object, FlSurface *share)
{
  const FlRect repainted = fl_surface_get_layer_bounds (share, FL_LAYER_PRIORITY, FL_ROOM_RECT);
  g_autoptr (FlSurface) paint = NULL;

  /* A fixed band would win over painted priority, and is itself the fault. */
  if (object->depth == FL_DEPTH_FIXED && !fl_rect_is_empty (repainted))
    {
      object->depth = FL_DEPTH_BASE;
      memset (share->layer[FL_LAYER_PRIORITY], FL_CLEAR, FL_ROOM_PIXELS);
    }
  if (fl_rect_is_empty (fl_surface_get_bounds (share)))
    return;

  paint = fl_object_thaw_paint (object, FL_ROOM_RECT);
  fl_surface_paste (paint, share, FL_ROOM_RECT);
  fl_object_set_paint (object, paint);
}

static void
paint_drawing (FlDrawing *drawing, const FlCure *cure, const FlRenderer *renderer)
{
  g_autofree FlSurface **shares = g_new0 (FlSurface *, drawing->objects->len);

  share_paint (cure, FL_LAYER_PRIORITY, drawing, renderer, shares);
  share_paint (cure, FL_LAYER_CONTROL, drawing, renderer, shares);
  for (guint i = 0; i < drawing->objects->len; i++)
    if (shares[i] != NULL)
      {
        paint_object (fl_list_edit (drawing->objects, i), shares[i]);
        fl_surface_free (shares[i]);
      }
}

static void
add_footprint (FlDrawing *drawing, const FlCure *cure, const FlRenderer *renderer)
{
  FlObject *object =
      fl_list_edit (drawing->objects, find_owner (renderer, drawing, cure->layer, cure->anchor));

  object->has_footprint = TRUE;
  object->ego = cure->ego;
}

FlRoom *
fl_finding_cure (const FlFinding *self, const FlRoom *room, const FlRenderer *renderer)
{
  FlRoom *draft = fl_room_copy (room);

  if (self->cure.moves_start)
    {
      draft->has_start = TRUE;
      draft->start = self->cure.start;
    }
  if (self->cure.adds_footprint)
    add_footprint (fl_node_edit (&draft->drawing), &self->cure, renderer);
  if (self->cure.paint != NULL)
    paint_drawing (fl_node_edit (&draft->drawing), &self->cure, renderer);
  return draft;
}
