#include "fl-object-part.h"

#include "fl-commands.h"
#include "fl-curve-edit.h"
#include "fl-simplify.h"

enum
{
  N_BOX_CORNERS = 4,
  N_ELLIPSE_CORNERS = 16, /* of the polygon that an ellipse becomes */
};

/* A box is two points. Its corners go round from the first, taking x from one and y from one. */
static int *
get_corner_x (GArray *box, int corner)
{
  return &g_array_index (box, FlPoint, corner == 1 || corner == 2).x;
}

static int *
get_corner_y (GArray *box, int corner)
{
  return &g_array_index (box, FlPoint, corner >= 2).y;
}

static FlCommands *
parse (const FlShape *shape)
{
  return fl_commands_new (shape->picture, fl_rules_get (shape->picture_rules));
}

/* Undo can take away the command that a part names. */
static const FlCommand *
find_command (const FlCommands *commands, FlObjectPart part)
{
  return (guint) part.command < fl_commands_get_length (commands)
             ? fl_commands_get (commands, part.command)
             : NULL;
}

static void
take_picture (FlShape *shape, GBytes *picture)
{
  g_bytes_unref (shape->picture);
  shape->picture = picture;
}

static void
set_points (FlShape *shape, const GArray *points)
{
  fl_shape_set_points (shape, &g_array_index (points, FlPoint, 0), points->len);
}

GArray *
fl_object_part_dup_handles (const FlShape *shape, FlObjectPart part)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  if (shape->kind == FL_SHAPE_PICTURE)
    {
      g_autoptr (FlCommands) commands = parse (shape);
      const FlCommand *command = find_command (commands, part);

      if (command != NULL)
        g_array_append_vals (handles, command->points, command->n_points);
    }
  else if (fl_shape_has_box (shape))
    for (int corner = 0; corner < N_BOX_CORNERS; corner++)
      {
        FlPoint point = { *get_corner_x (shape->points, corner),
                          *get_corner_y (shape->points, corner) };

        g_array_append_val (handles, point);
      }
  else if (shape->kind != FL_SHAPE_PATCH)
    g_array_append_vals (handles, shape->points->data, shape->points->len);
  return handles;
}

/* The corners of the shape as a line or polygon. */
static GArray *
dup_outline (const FlShape *shape, FlObjectPart part)
{
  FlRect box = fl_shape_get_bounds (shape);
  GArray *outline;

  if (shape->kind != FL_SHAPE_ELLIPSE)
    return fl_object_part_dup_handles (shape, part);
  outline = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  for (int i = 0; i < N_ELLIPSE_CORNERS; i++)
    {
      double angle = 2 * G_PI * i / N_ELLIPSE_CORNERS;
      FlPoint point = { box.x + (int) lround ((box.width - 1) * (1 + cos (angle)) / 2),
                        box.y + (int) lround ((box.height - 1) * (1 + sin (angle)) / 2) };

      g_array_append_val (outline, point);
    }
  return outline;
}

int
fl_object_part_find_command (const FlShape *shape, FlLayer layer, FlPoint pixel)
{
  g_autoptr (FlCommands) commands = parse (shape);
  int n_planes = fl_picture_count_layers (fl_rules_get (shape->picture_rules));
  int command = fl_commands_find_at (commands, MIN ((int) layer, n_planes - 1), pixel);

  return command == FL_NO_COMMAND ? FL_NO_PART : command;
}

static guint
count_edges (const FlShape *shape, FlObjectPart part, guint n_corners)
{
  g_autoptr (FlCommands) commands = NULL;

  if (n_corners == 0)
    return 0;
  if (shape->kind != FL_SHAPE_PICTURE)
    return shape->kind == FL_SHAPE_LINE ? n_corners - 1 : n_corners;
  commands = parse (shape);
  return fl_opcode_is_path (find_command (commands, part)->opcode) ? n_corners - 1 : 0;
}

gboolean
fl_object_part_can_add_point (const FlShape *shape)
{
  return shape->kind == FL_SHAPE_CURVE ? shape->points->len + FL_CURVE_STRIDE <= FL_MAX_CURVE_POINTS
                                       : shape->kind != FL_SHAPE_TEXT;
}

int
fl_object_part_find_edge (const FlShape *shape, FlObjectPart part, const FlSample *sample)
{
  g_autoptr (GArray) outline = dup_outline (shape, part);
  guint n_edges = count_edges (shape, part, outline->len);
  double least = MAX (sample->reach / 2, 1);
  int nearest = FL_NO_PART;

  if (shape->kind == FL_SHAPE_CURVE)
    {
      const int segment =
          fl_curve_find_segment (shape->points, fl_sample_get_pixel (sample), least);

      return segment >= 0 ? (segment + 1) * FL_CURVE_STRIDE : FL_NO_PART;
    }
  for (guint i = 0; i < n_edges; i++)
    {
      double distance = fl_segment_get_distance (
          g_array_index (outline, FlPoint, i),
          g_array_index (outline, FlPoint, (i + 1) % outline->len), fl_sample_get_pixel (sample));

      if (distance <= least)
        {
          least = distance;
          nearest = (int) i + 1;
        }
    }
  return nearest;
}

/* A picture has no points beyond the room, so a command stops at the edge and is not squashed. */
static FlPoint
keep_in_room (const GArray *points, FlPoint offset)
{
  for (guint i = 0; i < points->len; i++)
    {
      const FlPoint point = g_array_index (points, FlPoint, i);

      offset.x = CLAMP (offset.x, -point.x, FL_ROOM_WIDTH - 1 - point.x);
      offset.y = CLAMP (offset.y, -point.y, FL_ROOM_HEIGHT - 1 - point.y);
    }
  return offset;
}

static void
move_command_points (FlShape *shape, FlObjectPart part, FlPoint offset)
{
  g_autoptr (GArray) handles = fl_object_part_dup_handles (shape, part);

  if (part.point == FL_NO_PART)
    offset = keep_in_room (handles, offset);
  for (guint i = 0; i < handles->len && (offset.x != 0 || offset.y != 0); i++)
    if (part.point == FL_NO_PART || part.point == (int) i)
      {
        g_autoptr (FlCommands) commands = parse (shape);
        FlPoint from = g_array_index (handles, FlPoint, i);

        take_picture (shape,
                      fl_commands_move_point (commands, part.command, i,
                                              (FlPoint){ from.x + offset.x, from.y + offset.y }));
      }
}

static void
move_point (FlShape *shape, int index, FlPoint offset)
{
  g_autoptr (GArray) points = g_array_copy (shape->points);

  if (shape->kind == FL_SHAPE_CURVE)
    fl_curve_move_point (points, index, offset);
  else if (fl_shape_has_box (shape))
    {
      *get_corner_x (points, index) += offset.x;
      *get_corner_y (points, index) += offset.y;
    }
  else
    {
      g_array_index (points, FlPoint, index).x += offset.x;
      g_array_index (points, FlPoint, index).y += offset.y;
    }
  set_points (shape, points);
}

void
fl_object_part_move (FlObject *object, FlObjectPart part, FlPoint offset)
{
  FlShape *shape;

  if (offset.x == 0 && offset.y == 0)
    return;
  if (part.shape == FL_NO_PART)
    {
      fl_object_move (object, offset);
      return;
    }
  shape = fl_shape_edit_at (object->shapes, part.shape);
  if (part.command != FL_NO_PART)
    move_command_points (shape, part, offset);
  else if (part.point != FL_NO_PART)
    move_point (shape, part.point, offset);
  else
    fl_shape_move (shape, offset);
}

static void
set_outline (FlShape *shape, const GArray *outline)
{
  if (fl_shape_has_box (shape))
    shape->kind = FL_SHAPE_POLYGON;
  set_points (shape, outline);
}

int
fl_object_part_insert_point (FlObject *object, FlObjectPart part, FlPoint at)
{
  FlShape *shape = fl_shape_edit_at (object->shapes, part.shape);
  g_autoptr (FlCommands) commands = NULL;
  g_autoptr (GArray) outline = NULL;

  if (shape->kind == FL_SHAPE_PICTURE)
    {
      commands = parse (shape);
      take_picture (shape, fl_commands_insert_point (commands, part.command, part.point, at));
      return part.point;
    }
  outline = dup_outline (shape, part);
  if (shape->kind == FL_SHAPE_CURVE)
    part.point = (int) fl_curve_insert_anchor (outline, (part.point - 1) / FL_CURVE_STRIDE, at);
  else
    g_array_insert_val (outline, part.point, at);
  set_outline (shape, outline);
  return part.point;
}

void
fl_object_part_delete (FlObject *object, FlObjectPart part)
{
  FlShape *shape = fl_shape_edit_at (object->shapes, part.shape);
  g_autoptr (GArray) handles = fl_object_part_dup_handles (shape, part);
  g_autoptr (FlCommands) commands = NULL;

  if (part.command != FL_NO_PART)
    {
      commands = parse (shape);
      take_picture (shape, part.point == FL_NO_PART
                               ? fl_commands_delete (commands, part.command)
                               : fl_commands_remove_point (commands, part.command, part.point));
      return;
    }
  if (part.point == FL_NO_PART || shape->kind == FL_SHAPE_TEXT)
    g_array_set_size (handles, 0);
  else if (shape->kind == FL_SHAPE_CURVE)
    fl_curve_remove_point (handles, part.point);
  else
    g_array_remove_index (handles, part.point);
  if (handles->len > 0)
    set_outline (shape, handles);
  else
    g_ptr_array_remove_index (object->shapes, part.shape);
}
