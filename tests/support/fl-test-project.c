#include "fl-test-project.h"

#include "fl-footprints.h"
#include "fl-open.h"
#include "fl-project-file.h"
#include "fl-renderer.h"
#include "fl-test-picture.h"
#include "fl-view.h"
#include "fl-world.h"

enum
{
  MARGIN = 20, /* how far outside the room points may lie */
  FIRST_FREE_SPRITE = 100,
};

static int
below (GRand *random, int limit)
{
  return g_rand_int_range (random, 0, limit);
}

static const char *
random_name (GRand *random)
{
  static const char *const names[] = {
    "Well",     "Old oak", "",    "<b>&%s/../x", "Höhle “2”", "a\"b\\c\td\x1f",
    "森の家 🌲", "..",      "%n ", "{[:,]}",      "WELL",
  };

  return names[below (random, G_N_ELEMENTS (names))];
}

static FlPoint
random_point (GRand *random, int margin)
{
  const int x = g_rand_int_range (random, -margin, FL_ROOM_WIDTH + margin);

  return (FlPoint){ x, g_rand_int_range (random, -margin, FL_ROOM_HEIGHT + margin) };
}

static FlRect
random_rect (GRand *random, int margin)
{
  const FlPoint corner = random_point (random, margin);

  return fl_rect_from_corners (corner, random_point (random, margin));
}

static FlInk
random_ink (GRand *random)
{
  FlInk ink = FL_NO_INK;

  if (below (random, 4) > 0)
    ink.layer[FL_LAYER_VISUAL] = below (random, FL_N_COLOURS);
  if (below (random, 3) == 0)
    ink.layer[FL_LAYER_PRIORITY] = 1 + below (random, FL_MAX_PRIORITY);
  if (below (random, 8) == 0)
    ink.layer[FL_LAYER_CONTROL] = below (random, FL_CONTROL_WATER + 1);
  return ink;
}

static FlShape *
random_patch (GRand *random)
{
  const FlRect area = random_rect (random, MARGIN);
  g_autoptr (FlSurface) surface = fl_surface_new (area);
  g_autoptr (FlPatch) patch = NULL;

  fl_surface_fill (surface, random_rect (random, 0), random_ink (random));
  fl_surface_fill (surface, random_rect (random, 0), (FlInk){ { FL_ERASED, FL_ERASED, FL_CLEAR } });
  for (int i = below (random, 200); i > 0; i--)
    {
      const FlPoint speck = random_point (random, 0);

      fl_surface_fill (surface, fl_rect_from_corners (speck, speck), random_ink (random));
    }
  surface->layer[FL_LAYER_VISUAL][0] = below (random, FL_N_COLOURS);
  patch = fl_patch_new (surface, NULL);
  return fl_shape_new_patch (patch);
}

static FlShape *
random_shape (GRand *random)
{
  const FlShapeKind kind = below (random, FL_SHAPE_PATCH + 1);
  const FlInk ink = random_ink (random);
  FlPoint points[6];
  const int n_points = kind <= FL_SHAPE_POLYGON ? 1 + below (random, G_N_ELEMENTS (points))
                       : kind == FL_SHAPE_CURVE ? 3 + below (random, 2)
                                                : 2;

  if (kind == FL_SHAPE_PATCH)
    return random_patch (random);
  for (int i = 0; i < n_points; i++)
    points[i] = random_point (random, MARGIN);
  return fl_shape_new (kind, points, n_points, ink,
                       g_rand_boolean (random) ? random_ink (random) : FL_NO_INK);
}

static FlObject *
random_object (GRand *random)
{
  FlObject *object = fl_object_new (random_name (random));

  object->left_out = below (random, 8) == 0;
  object->locked = below (random, 8) == 0;
  object->hidden = object->left_out != object->locked;
  object->depth = below (random, FL_DEPTH_FIXED + 1);
  object->priority = 1 + below (random, FL_MAX_PRIORITY);
  object->has_baseline = g_rand_boolean (random);
  object->baseline = below (random, FL_ROOM_HEIGHT);
  object->has_footprint = below (random, 4) == 0;
  for (int i = below (random, 4); i > 0; i--)
    g_ptr_array_add (object->shapes, random_shape (random));
  return object;
}

/* Any bytes are a picture. These are mostly opcodes that draw, each with a few arguments. */
static GBytes *
random_picture (GRand *random)
{
  guint8 bytes[200];

  for (guint i = 0; i < sizeof bytes; i++)
    bytes[i] = i % 7 == 0 ? 0xF0 + below (random, 11) : below (random, FL_ROOM_WIDTH);
  return g_bytes_new (bytes, below (random, sizeof bytes));
}

FlDrawing *
fl_test_random_drawing (GRand *random)
{
  g_autoptr (GBytes) picture = below (random, 4) == 0 ? random_picture (random) : NULL;
  FlDrawing *drawing = picture != NULL ? fl_drawing_new_from_picture (picture, FL_RULES_AGI)
                                       : fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  for (int i = below (random, 6); i > 0; i--)
    fl_drawing_insert_object (drawing, -1, random_object (random));
  return drawing;
}

void
fl_test_edit_drawing (GRand *random, FlDrawing *draft)
{
  const guint index = below (random, draft->objects->len);
  FlObject *object = fl_object_edit_at (draft->objects, index);

  switch (below (random, 9))
    {
    case 0:
      fl_drawing_insert_object (draft, index + 1, random_object (random));
      break;
    case 1:
      if (index > 0)
        g_ptr_array_remove_index (draft->objects, index);
      break;
    case 2:
      if (index > 0)
        fl_drawing_merge_down (draft, index, fl_rules_get (FL_RULES_FOOTLINE));
      break;
    case 3:
      fl_list_move (draft->objects, index, below (random, draft->objects->len));
      break;
    case 4:
      object->left_out = !object->left_out;
      object->depth = below (random, FL_DEPTH_FIXED + 1);
      break;
    case 5:
      fl_object_move (object, (FlPoint){ below (random, 21) - 10, 3 });
      fl_object_flip (object, g_rand_boolean (random), FALSE);
      break;
    case 6:
      if (object->shapes->len > 0)
        g_ptr_array_remove_index (object->shapes, below (random, object->shapes->len));
      break;
    default:
      g_ptr_array_add (object->shapes, random_shape (random));
    }
}

static void
add_random_loop (GRand *random, FlView *view)
{
  const int loop = fl_view_add_loop (view);
  guint8 pixels[12 * 20];

  for (int cel = below (random, 3); cel >= 0; cel--)
    {
      const int width = 1 + below (random, 12);

      for (guint i = 0; i < sizeof pixels; i++)
        pixels[i] = g_rand_boolean (random) ? FL_CLEAR : below (random, FL_N_COLOURS - 1);
      fl_view_add_cel (view, loop, width, 1 + below (random, 20), pixels);
    }
}

GBytes *
fl_test_random_view (GRand *random)
{
  g_autoptr (FlView) view = fl_view_new ();

  add_random_loop (random, view);
  if (g_rand_boolean (random))
    fl_test_view_add_mirror (view, 0);
  for (int i = below (random, 3); i > 0; i--)
    add_random_loop (random, view);
  return fl_view_encode (view, NULL);
}

static FlRoom *
random_room (GRand *random, int number, int n_rooms)
{
  g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);
  FlRoom *room = fl_room_new (random_name (random), drawing);

  room->number = number;
  room->has_start = g_rand_boolean (random);
  room->start = random_point (random, 0);
  room->exits[below (random, FL_N_SIDES)] = 1 + (number % n_rooms);
  if (g_rand_boolean (random))
    fl_node_set_string (&room->logic, "# “Quotes”, a \\ and a blank line\n\n");
  if (g_rand_boolean (random))
    {
      FlDoor *door = fl_node_new (&fl_door_type);

      door->area = random_rect (random, 0);
      door->target = 1 + below (random, n_rooms);
      door->arrival = random_point (random, 0);
      g_ptr_array_add (room->doors, door);
    }
  return room;
}

FlProject *
fl_test_random_project (GRand *random, int n_rooms)
{
  g_autoptr (FlProject) project = fl_project_new_starter ();

  project->rules = below (random, FL_RULES_AGI_V3 + 1);
  project->first_room = 1;
  g_ptr_array_set_size (project->rooms, 0);
  for (int number = 1; number <= n_rooms; number++)
    g_ptr_array_add (project->rooms, random_room (random, number, n_rooms));
  for (int i = below (random, 3); i > 0; i--)
    {
      FlSprite *sprite = fl_node_new (&fl_sprite_type);

      sprite->number = FIRST_FREE_SPRITE + i;
      sprite->view = fl_test_random_view (random);
      fl_node_set_string (&sprite->name, random_name (random));
      g_ptr_array_add (project->sprites, sprite);
    }
  return (FlProject *) fl_project_refit_footprints (project, NULL);
}

FlProject *
fl_test_open (const char *path, const FlRules *rules, GPtrArray *notes)
{
  g_autoptr (GError) error = NULL;
  FlProject *project = fl_open (path, rules, notes, &error);

  g_assert_no_error (error);
  return project;
}

FlProject *
fl_test_load (const char *folder)
{
  g_autoptr (GError) error = NULL;
  FlProject *project = fl_project_load (folder, &error);

  g_assert_no_error (error);
  return project;
}

void
fl_test_save (const FlProject *project, const char *folder)
{
  g_autoptr (GError) error = NULL;

  fl_project_save (project, folder, &error);
  g_assert_no_error (error);
}

FlPlanes *
fl_test_render_room (const FlProject *project, int number)
{
  FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (fl_project_get_room (project, number)->drawing, fl_project_get_rules (project),
                     planes);
  return planes;
}

gpointer
fl_test_add_named (GPtrArray *list, const FlNodeType *type, const char *name)
{
  gpointer node = fl_node_new (type);

  fl_node_set_name (node, name);
  g_ptr_array_add (list, node);
  return node;
}
