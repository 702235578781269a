#include "fl-live-trace.h"

#include "fl-paint.h"
#include "fl-pixel-map.h"
#include "fl-placing.h"
#include "fl-polylines.h"
#include "fl-scribble-selection.h"
#include "fl-simplify.h"

#include <glib/gi18n.h>

#define LINE_INK ((FlInk){ { 0, FL_CLEAR, FL_CLEAR } })
#define PATH_TOLERANCE 0.7 /* in rows */

FlTraceSettings
fl_live_trace_get_settings (const FlLiveTrace *self)
{
  return (FlTraceSettings){
    .mode = self->colour ? FL_TRACE_COLOUR : FL_TRACE_LINES,
    .detail = self->detail,
    .solids = self->solids,
    .close_gaps = self->close_gaps,
    .simplify = self->simplify,
    .outlines = self->outlines,
    .flat = self->flat,
    .inks = self->inks,
  };
}

void
fl_live_trace_set_settings (FlLiveTrace *self, const FlTraceSettings *settings)
{
  g_return_if_fail (self != NULL && settings != NULL);

  self->colour = settings->mode == FL_TRACE_COLOUR;
  self->detail = settings->detail;
  self->solids = settings->solids;
  self->close_gaps = settings->close_gaps;
  self->simplify = settings->simplify;
  self->outlines = settings->outlines;
  self->flat = settings->flat;
  self->inks = settings->inks;
}

/* Rounds down. A point on the photograph's horizon, which is not a number, ends up far away too. */
static int
limit (double value, int reach)
{
  return (int) floor (fmax (fmin (value, reach), -reach));
}

void
fl_underlay_add_scribble (FlUnderlay *self, guint8 ink, const GArray *path)
{
  FlPerspective perspective;
  FlScribble *scribble;

  g_return_if_fail (self != NULL && self->trace != NULL && path->len > 0);

  perspective = fl_perspective_from_quad (&self->room);
  scribble = fl_node_new (&fl_scribble_type);
  scribble->ink = ink;
  scribble->points = fl_path_simplify (path, PATH_TOLERANCE, FALSE);
  for (guint i = 0; i < scribble->points->len; i++)
    {
      FlPoint *point = &g_array_index (scribble->points, FlPoint, i);
      const FlImagePoint at =
          fl_perspective_map (&perspective, (FlImagePoint){ (point->x + 0.5) / FL_ROOM_WIDTH,
                                                            (point->y + 0.5) / FL_ROOM_HEIGHT });

      *point = (FlPoint){ limit (at.x * FL_SCRIBBLE_UNITS, FL_MAX_SCRIBBLE_REACH),
                          limit (at.y * FL_SCRIBBLE_UNITS, FL_MAX_SCRIBBLE_REACH) };
    }
  g_ptr_array_add (((FlLiveTrace *) fl_node_edit (&self->trace))->scribbles, scribble);
}

GArray *
fl_underlay_dup_scribble_path (const FlUnderlay *self, guint index)
{
  FlPerspective perspective;
  GArray *path;

  g_return_val_if_fail (self->trace != NULL && index < self->trace->scribbles->len, NULL);

  perspective = fl_perspective_from_quad (&self->room);
  path = g_array_copy (fl_scribble_at (self->trace->scribbles, index)->points);
  for (guint i = 0; i < path->len; i++)
    {
      FlPoint *point = &g_array_index (path, FlPoint, i);
      const FlImagePoint at = fl_perspective_unmap (
          &perspective, (FlImagePoint){ (point->x + 0.5) / FL_SCRIBBLE_UNITS,
                                        (point->y + 0.5) / FL_SCRIBBLE_UNITS });

      *point = (FlPoint){ limit (at.x * FL_ROOM_WIDTH, FL_MAX_COORDINATE),
                          limit (at.y * FL_ROOM_HEIGHT, FL_MAX_COORDINATE) };
    }
  return path;
}

static gboolean
passes_near (const GArray *path, FlPoint at, double reach)
{
  const FlPoint *points = &g_array_index (path, FlPoint, 0);

  for (guint i = 0; i < path->len; i++)
    if (fl_segment_get_distance (points[i > 0 ? i - 1 : 0], points[i], at) <= reach)
      return TRUE;
  return FALSE;
}

void
fl_underlay_remove_scribbles (FlUnderlay *self, FlPoint at, double reach)
{
  g_return_if_fail (self != NULL && self->trace != NULL);

  for (guint i = self->trace->scribbles->len; i-- > 0;)
    {
      g_autoptr (GArray) path = fl_underlay_dup_scribble_path (self, i);

      if (passes_near (path, at, reach))
        g_ptr_array_remove_index (((FlLiveTrace *) fl_node_edit (&self->trace))->scribbles, i);
    }
}

void
fl_underlay_draw_scribbles (const FlUnderlay *self, guint8 hints[FL_ROOM_PIXELS])
{
  g_return_if_fail (self != NULL && self->trace != NULL);

  memset (hints, FL_CLEAR, FL_ROOM_PIXELS);
  for (guint index = 0; index < self->trace->scribbles->len; index++)
    {
      g_autoptr (GArray) path = fl_underlay_dup_scribble_path (self, index);
      const FlPoint *points = &g_array_index (path, FlPoint, 0);

      for (guint i = 0; i < path->len; i++)
        fl_scribble_draw_segment (hints, points[i > 0 ? i - 1 : 0], points[i],
                                  fl_scribble_at (self->trace->scribbles, index)->ink);
    }
}

static FlSurface *
unpack (const FlPatch *patch)
{
  FlSurface *surface = fl_surface_new (FL_ROOM_RECT);

  if (patch != NULL)
    fl_patch_draw (patch, surface);
  return surface;
}

static FlSurface *
dup_colours (const FlObject *object)
{
  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (object, FL_ROOM_RECT);
  FlSurface *colours = fl_surface_copy_area (shapes, FL_ROOM_RECT);

  memset (colours->layer[FL_LAYER_PRIORITY], FL_CLEAR, FL_ROOM_PIXELS);
  memset (colours->layer[FL_LAYER_CONTROL], FL_CLEAR, FL_ROOM_PIXELS);
  return colours;
}

static void
set_patch (FlPatch **slot, const FlSurface *pixels, const FlPatch *previous)
{
  FlPatch *patch = fl_patch_new (pixels, previous);

  g_clear_pointer (slot, fl_patch_unref);
  *slot = patch;
}

void
fl_room_apply_trace (FlRoom *room, const FlUnderlay *underlay, const guint8 colours[FL_ROOM_PIXELS])
{
  const FlObject *background = fl_drawing_get_background (room->drawing);
  const FlLiveTrace *last = room->underlay != NULL ? room->underlay->trace : NULL;
  g_autoptr (FlSurface) now = dup_colours (background);
  g_autoptr (FlSurface) beneath = last != NULL ? unpack (last->beneath) : fl_surface_copy (now);
  g_autoptr (FlSurface) result = last != NULL ? unpack (last->result) : fl_surface_copy (now);
  g_autoptr (FlPaint) paint = fl_paint_new (room->drawing, background->id);
  g_autoptr (FlUnderlay) draft = fl_underlay_copy (underlay);
  FlLiveTrace *trace = fl_node_edit (&draft->trace);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const guint8 wanted =
          colours[i] != FL_CLEAR ? colours[i] : beneath->layer[FL_LAYER_VISUAL][i];
      guint8 *traced = &result->layer[FL_LAYER_VISUAL][i];

      if (*traced != now->layer[FL_LAYER_VISUAL][i] || *traced == wanted)
        continue;
      *traced = wanted;
      fl_paint_put (paint, fl_map_point (i),
                    (FlInk){ { wanted != FL_CLEAR ? wanted : FL_ERASED, FL_CLEAR, FL_CLEAR } });
    }
  fl_paint_store (paint, fl_node_edit (&room->drawing));
  set_patch (&trace->beneath, beneath, last != NULL ? last->beneath : NULL);
  set_patch (&trace->result, result, last != NULL ? last->result : NULL);
  fl_node_set (&room->underlay, draft);
}

/* The colour beside a pixel of a line, or FL_CLEAR. */
static guint8
find_colour_beside (const guint8 *lines, const guint8 *colours, FlPoint at)
{
  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    {
      const FlPoint other = fl_map_neighbour (at, side);

      if (fl_rect_contains (FL_ROOM_RECT, other) && lines[fl_map_index (other)] == FL_CLEAR)
        return colours[fl_map_index (other)];
    }
  return FL_CLEAR;
}

static FlObject *
create_polylines (const GPtrArray *paths)
{
  FlObject *object = fl_object_new (_ ("Lines"));

  for (guint i = 0; i < paths->len; i++)
    {
      const GArray *path = paths->pdata[i];

      g_ptr_array_add (object->shapes,
                       fl_shape_new (FL_SHAPE_LINE, &g_array_index (path, FlPoint, 0), path->len,
                                     LINE_INK, FL_NO_INK));
    }
  return object;
}

void
fl_room_turn_trace_into_polylines (FlRoom *room,
                                   const guint8 lines[FL_ROOM_PIXELS],
                                   const guint8 colours[FL_ROOM_PIXELS])
{
  g_autoptr (FlSurface) now = dup_colours (fl_drawing_get_background (room->drawing));
  g_autofree guint8 *kept = g_malloc (FL_ROOM_PIXELS), *solids = NULL;
  g_autofree guint8 *closed = g_memdup2 (colours, FL_ROOM_PIXELS);
  g_autoptr (GPtrArray) paths = NULL;
  FlUnderlay *underlay;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    kept[i] = now->layer[FL_LAYER_VISUAL][i] == lines[i] ? lines[i] : FL_CLEAR;
  solids = g_memdup2 (kept, FL_ROOM_PIXELS);
  paths = fl_polylines_extract (solids);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (kept[i] != solids[i])
      closed[i] = find_colour_beside (lines, colours, fl_map_point (i));
  fl_room_apply_trace (room, room->underlay, closed);
  fl_drawing_insert_object (fl_node_edit (&room->drawing), 1, create_polylines (paths));
  underlay = fl_node_edit (&room->underlay);
  fl_node_set (&underlay->trace, NULL);
  underlay->done = TRUE;
}
