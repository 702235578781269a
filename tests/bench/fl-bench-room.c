#include "fl-bench-room.h"

#include "fl-project-file.h"

enum
{
  N_OBJECTS = 50,
  SHAPES_IN_OBJECT = 100,
};

static FlShape *
random_shape (GRand *random, FlPoint centre, int reach)
{
  const FlInk ink = { { g_rand_int_range (random, 0, FL_N_COLOURS), FL_CLEAR, FL_CLEAR } };
  const FlShapeKind kind = g_rand_int_range (random, 0, FL_SHAPE_ELLIPSE + 1);
  FlPoint points[6];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      points[i].x = centre.x + g_rand_int_range (random, -reach, reach);
      points[i].y = centre.y + g_rand_int_range (random, -reach, reach);
    }
  return fl_shape_new (kind, points, kind <= FL_SHAPE_POLYGON ? G_N_ELEMENTS (points) : 2, ink,
                       ink);
}

FlProject *
fl_bench_new_crowded_project (GRand *random)
{
  g_autoptr (FlRoom) room = fl_room_new ("", NULL);
  FlDrawing *drawing = fl_node_edit (&room->drawing);

  for (int i = 0; i < N_OBJECTS; i++)
    {
      const int x = g_rand_int_range (random, 0, FL_ROOM_WIDTH);
      const FlPoint centre = { x, g_rand_int_range (random, 0, FL_ROOM_HEIGHT) };
      FlObject *object = i == 0 ? fl_object_edit_at (drawing->objects, 0) : fl_object_new ("");

      while (object->shapes->len < SHAPES_IN_OBJECT)
        g_ptr_array_add (object->shapes,
                         random_shape (random, centre, i == 0 ? FL_ROOM_WIDTH : 25));
      if (i == 0)
        continue;
      object->depth = FL_DEPTH_BASE;
      object->has_footprint = TRUE;
      fl_drawing_insert_object (drawing, -1, object);
    }
  return fl_project_new_for_room (room, fl_rules_get (FL_RULES_FOOTLINE));
}
