#include "fl-ground-edits.h"

enum
{
  DEPTH_HANDLE_RISE = 7, /* rows above the ground, so that it covers no point */
};

static int
count_points (const GPtrArray *ground, int piece)
{
  return (int) fl_ground_piece_at (ground, piece)->points->len;
}

gboolean
fl_ground_has_handle (const GPtrArray *ground, FlGroundHandle handle)
{
  g_return_val_if_fail (ground != NULL, FALSE);

  return fl_ground_handle_is_depth (handle) ||
         (handle.piece < (int) ground->len && handle.point < count_points (ground, handle.piece));
}

/* Whether @piece is a line, followed by that line backwards and moved by @depth, which is set. */
static gboolean
is_extruded (const FlGroundPiece *piece, FlPoint *depth)
{
  const guint n = piece->points->len;

  if (piece->kind != FL_GROUND_POLYGON || n % 2 != 0)
    return FALSE;
  for (guint i = 0; i < n / 2; i++)
    {
      const FlPoint front = fl_ground_piece_get_point (piece, i);
      const FlPoint back = fl_ground_piece_get_point (piece, n - 1 - i);
      const FlPoint offset = { back.x - front.x, back.y - front.y };

      if (i > 0 && !fl_point_equal (offset, *depth))
        return FALSE;
      *depth = offset;
    }
  return TRUE;
}

static FlPoint
get_back_middle (const FlGroundPiece *piece)
{
  const FlRect bounds = fl_ground_piece_get_bounds (piece);
  const guint n = piece->points->len;
  FlPoint depth, from, to;

  if (piece->kind == FL_GROUND_POLYGON && !is_extruded (piece, &depth))
    return (FlPoint){ bounds.x + bounds.width / 2, bounds.y };
  from = fl_ground_piece_get_point (piece, piece->kind == FL_GROUND_LINE ? 0 : n / 2);
  to = fl_ground_piece_get_point (piece, n - 1);
  return (FlPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 };
}

static FlPoint
locate_depth_handle (const GPtrArray *ground)
{
  const FlPoint middle = get_back_middle (fl_ground_piece_at (ground, 0));

  return (FlPoint){ CLAMP (middle.x, 0, FL_ROOM_WIDTH - 1),
                    CLAMP (middle.y - DEPTH_HANDLE_RISE, 0, FL_ROOM_HEIGHT - 1) };
}

FlPoint
fl_ground_locate (const GPtrArray *ground, FlGroundHandle handle)
{
  g_return_val_if_fail (fl_ground_has_handle (ground, handle), (FlPoint){ 0 });

  if (fl_ground_handle_is_depth (handle))
    return locate_depth_handle (ground);
  return fl_ground_piece_get_point (fl_ground_piece_at (ground, handle.piece), handle.point);
}

FlGroundHandle
fl_ground_get_next (const GPtrArray *ground, FlGroundHandle handle, int direction)
{
  g_return_val_if_fail (fl_ground_has_handle (ground, handle), FL_GROUND_DEPTH_HANDLE);

  int piece = handle.piece + direction;

  if (fl_ground_handle_is_depth (handle))
    piece = direction > 0 ? 0 : (int) ground->len - 1;
  else if (handle.point + direction >= 0 &&
           handle.point + direction < count_points (ground, handle.piece))
    return (FlGroundHandle){ handle.piece, handle.point + direction };
  if (piece < 0 || piece >= (int) ground->len)
    return FL_GROUND_DEPTH_HANDLE;
  return (FlGroundHandle){ piece, direction > 0 ? 0 : count_points (ground, piece) - 1 };
}

static void
set_points (FlGroundPiece *piece, const GArray *points)
{
  fl_ground_piece_set_points (piece, (const FlPoint *) points->data, points->len);
}

static void
shift (GArray *points, guint index, FlPoint offset)
{
  g_array_index (points, FlPoint, index).x += offset.x;
  g_array_index (points, FlPoint, index).y += offset.y;
}

/* Makes @piece the outline that its first @n_front points sweep as they move by @depth. */
static void
extrude (FlGroundPiece *piece, guint n_front, FlPoint depth)
{
  g_autoptr (GArray) points = g_array_set_size (g_array_copy (piece->points), n_front);

  piece->kind = depth.x != 0 || depth.y != 0 ? FL_GROUND_POLYGON : FL_GROUND_LINE;
  for (guint i = n_front; piece->kind == FL_GROUND_POLYGON && i-- > 0;)
    {
      g_array_append_val (points, g_array_index (piece->points, FlPoint, i));
      shift (points, points->len - 1, depth);
    }
  set_points (piece, points);
}

static void
move_far_half (FlGroundPiece *piece, FlPoint offset)
{
  const FlRect bounds = fl_ground_piece_get_bounds (piece);
  g_autoptr (GArray) points = g_array_copy (piece->points);

  for (guint i = 0; i < points->len; i++)
    if (fl_ground_piece_get_point (piece, i).y < bounds.y + bounds.height / 2)
      shift (points, i, offset);
  set_points (piece, points);
}

static void
deepen (FlGroundPiece *piece, FlPoint offset)
{
  FlPoint depth = { 0 };

  if (piece->kind == FL_GROUND_LINE)
    extrude (piece, piece->points->len, offset);
  else if (is_extruded (piece, &depth))
    extrude (piece, piece->points->len / 2, (FlPoint){ depth.x + offset.x, depth.y + offset.y });
  else
    move_far_half (piece, offset);
}

void
fl_ground_move_handle (GPtrArray *ground, FlGroundHandle handle, FlPoint offset)
{
  g_return_if_fail (fl_ground_has_handle (ground, handle));

  if (fl_ground_handle_is_depth (handle))
    for (guint i = 0; i < ground->len; i++)
      deepen (fl_ground_piece_edit_at (ground, i), offset);
  else
    {
      FlGroundPiece *piece = fl_ground_piece_edit_at (ground, handle.piece);
      g_autoptr (GArray) points = g_array_copy (piece->points);

      shift (points, handle.point, offset);
      set_points (piece, points);
    }
}

void
fl_ground_insert (GPtrArray *ground, FlGroundHandle handle, FlPoint point)
{
  g_return_if_fail (ground != NULL && handle.piece >= 0 && handle.piece < (int) ground->len);

  FlGroundPiece *piece = fl_ground_piece_edit_at (ground, handle.piece);
  g_autoptr (GArray) points = g_array_copy (piece->points);

  set_points (piece, g_array_insert_val (points, handle.point, point));
}

void
fl_ground_remove (GPtrArray *ground, FlGroundHandle handle)
{
  g_return_if_fail (fl_ground_has_handle (ground, handle) && !fl_ground_handle_is_depth (handle));

  FlGroundPiece *piece = fl_ground_piece_edit_at (ground, handle.piece);
  g_autoptr (GArray) points = g_array_remove_index (g_array_copy (piece->points), handle.point);

  if (points->len < 3)
    piece->kind = FL_GROUND_LINE;
  if (points->len == 0)
    g_ptr_array_remove_index (ground, handle.piece);
  else
    set_points (piece, points);
}

void
fl_ground_close_loops (GPtrArray *ground)
{
  g_return_if_fail (ground != NULL);

  for (int i = 0; i < (int) ground->len; i++)
    {
      const FlGroundHandle first = { i, 0 }, last = { i, count_points (ground, i) - 1 };

      if (fl_ground_piece_at (ground, i)->kind == FL_GROUND_LINE && last.point >= 3 &&
          fl_point_equal (fl_ground_locate (ground, first), fl_ground_locate (ground, last)))
        {
          fl_ground_remove (ground, last);
          fl_ground_piece_edit_at (ground, i)->kind = FL_GROUND_POLYGON;
        }
    }
}
