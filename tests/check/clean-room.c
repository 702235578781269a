#include "clean-room.h"

static const FlRect plots[] = {
  { 20, 56, 48, 38 },
  { 92, 56, 48, 38 },
  { 20, 116, 48, 38 },
  { 92, 116, 48, 38 },
};

static FlObject *
add_shape (CleanRoom *self, FlShapeKind kind, FlRect area, FlLayer layer, guint8 value)
{
  const FlPoint corners[] = { { area.x, area.y },
                              { area.x + area.width - 1, area.y + area.height - 1 } };
  FlObject *object = fl_object_new ("Thing");
  FlInk ink = FL_NO_INK;

  ink.layer[layer] = value;
  g_ptr_array_add (object->shapes, fl_shape_new (kind, corners, G_N_ELEMENTS (corners), ink, ink));
  fl_drawing_insert_object (fl_node_edit (&self->room->drawing), -1, object);
  return object;
}

FlObject *
clean_room_paint (CleanRoom *self, FlRect area, FlLayer layer, guint8 value)
{
  return add_shape (self, FL_SHAPE_RECTANGLE, area, layer, value);
}

void
clean_room_fence (CleanRoom *self, FlRect area)
{
  const int step = self->ego.step;

  clean_room_paint (self, area, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  clean_room_paint (
      self, (FlRect){ area.x + step, area.y + step, area.width - 2 * step, area.height - 2 * step },
      FL_LAYER_CONTROL, FL_CONTROL_NONE);
}

static FlRect
pick_area (GRand *random, FlRect plot, int min_width, int min_height)
{
  const int width = g_rand_int_range (random, min_width, plot.width + 1);
  const int height = g_rand_int_range (random, min_height, plot.height + 1);

  return (FlRect){ plot.x + g_rand_int_range (random, 0, plot.width - width + 1),
                   plot.y + g_rand_int_range (random, 0, plot.height - height + 1), width, height };
}

static void
add_tree (CleanRoom *self, GRand *random, FlRect plot)
{
  FlObject *tree = add_shape (self, g_rand_boolean (random) ? FL_SHAPE_ELLIPSE : FL_SHAPE_RECTANGLE,
                              pick_area (random, plot, 3, 20), FL_LAYER_VISUAL,
                              g_rand_int_range (random, 1, 15));

  tree->depth = FL_DEPTH_BASE;
  tree->has_footprint = TRUE;
  tree->ego = self->ego;
}

/* A pen with a trigger in it, behind a gate or a wide doorway. */
static void
add_pen (CleanRoom *self, GRand *random, FlRect plot)
{
  const FlRect pen = pick_area (random, plot, 36, 28);

  clean_room_fence (self, pen);
  clean_room_paint (self, (FlRect){ pen.x + 16, pen.y + 12, 4, 4 }, FL_LAYER_CONTROL,
                    FL_CONTROL_TRIGGER);
  if (g_rand_boolean (random))
    clean_room_paint (self, (FlRect){ pen.x, pen.y + 8, self->ego.step, 4 }, FL_LAYER_CONTROL,
                      FL_CONTROL_GATE);
  else
    clean_room_paint (
        self, (FlRect){ pen.x + 8, pen.y + pen.height - self->ego.step, 20, self->ego.step },
        FL_LAYER_CONTROL, FL_CONTROL_NONE);
}

/* A closed pen whose top has a break that is narrower than ego. */
static void
add_closed_pen (CleanRoom *self, GRand *random, FlRect plot)
{
  const FlRect pen = pick_area (random, plot, 30, 20);

  clean_room_fence (self, pen);
  clean_room_paint (
      self,
      (FlRect){ pen.x + 10, pen.y, g_rand_int_range (random, 1, self->ego.width), self->ego.step },
      FL_LAYER_CONTROL, FL_CONTROL_NONE);
}

static void
add_pond (CleanRoom *self, GRand *random, FlRect plot)
{
  add_shape (self, FL_SHAPE_ELLIPSE, pick_area (random, plot, 10, 6), FL_LAYER_CONTROL,
             FL_CONTROL_WATER);
}

CleanRoom *
clean_room_new (GRand *random, const FlProject *project)
{
  static void (*const builders[]) (CleanRoom *, GRand *, FlRect) = {
    add_tree, add_tree, add_pen, add_closed_pen, add_pond,
  };
  CleanRoom *self = g_new0 (CleanRoom, 1);
  const int bare = g_rand_int_range (random, 0, G_N_ELEMENTS (plots));

  self->room = fl_room_new ("Sound", NULL);
  self->ego = fl_project_get_ego_size (project);
  self->plot = plots[bare];
  for (int i = 0; i < (int) G_N_ELEMENTS (plots); i++)
    if (i != bare)
      builders[g_rand_int_range (random, 0, G_N_ELEMENTS (builders))](self, random, plots[i]);
  return self;
}

void
clean_room_free (CleanRoom *self)
{
  fl_node_unref (self->room);
  g_free (self);
}

FlReport *
check_first_room (const FlProject *project)
{
  g_autoptr (FlChecker) checker = fl_checker_new ();

  fl_checker_set_project (checker, project);
  return fl_checker_check (checker, fl_room_at (project->rooms, 0));
}
