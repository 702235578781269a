#include "fl-floor-edit.h"

#include "fl-floor-search.h"
#include "fl-floor-wall.h"

#include <glib/gi18n.h>

enum
{
  MAX_DOORSTEP = FL_BAND_HEIGHT, /* a door that is farther from the floor belongs to another */
};

#define CONTROL_INK(value) ((FlInk){ { FL_CLEAR, FL_CLEAR, value } })

const FlObject *
fl_room_get_floor (const FlRoom *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->drawing->objects->len; i++)
    if (fl_object_at (self->drawing->objects, i)->is_floor)
      return fl_object_at (self->drawing->objects, i);
  return NULL;
}

static FlObject *
edit_floor (FlProject *project, int number)
{
  FlRoom *room = fl_project_edit_room (project, number);
  const FlObject *existing = fl_room_get_floor (room);
  FlDrawing *drawing = fl_node_edit (&room->drawing);
  FlObject *floor;

  if (existing != NULL)
    return fl_drawing_edit_object (drawing, existing->id);
  floor = fl_object_new (_ ("Floor"));
  floor->is_floor = TRUE;
  floor->ego = fl_project_get_ego_size (project);
  fl_drawing_insert_object (drawing, 1, floor);
  return floor;
}

/* The ways into doors are the rectangles beneath the floor's first paint. */
static void
remove_doorways (FlObject *floor)
{
  guint n = 0;

  while (n < floor->shapes->len && fl_shape_at (floor->shapes, n)->kind == FL_SHAPE_RECTANGLE)
    n++;
  if (n < floor->shapes->len)
    g_ptr_array_remove_range (floor->shapes, 0, n);
}

static FlSurface *
draw_marks (const FlObject *floor)
{
  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (floor, FL_ROOM_RECT);

  return fl_surface_copy_area (shapes, FL_ROOM_RECT);
}

static gboolean
is_all_open (const FlSurface *marks, FlRect area)
{
  FL_FOR_EACH_PIXEL (point, area)
    if (!fl_floor_mark_is_open (fl_surface_get (marks, point).layer[FL_LAYER_CONTROL]))
      return FALSE;
  return TRUE;
}

/* Spans @door and the nearest place to stand. It is empty if that is in the door, or far off. */
static FlRect
find_doorway (const FlSurface *marks, FlRect door, int ego_width)
{
  FlRect doorway = { 0 };
  int least = MAX_DOORSTEP + 1;

  FL_FOR_EACH_PIXEL (at,
                     ((FlRect){ door.x - MAX_DOORSTEP, door.y - MAX_DOORSTEP,
                                door.width + 2 * MAX_DOORSTEP, door.height + 2 * MAX_DOORSTEP }))
    {
      const FlRect feet = { at.x - ego_width / 2, at.y, ego_width, 1 };
      const int distance = ABS (at.x - CLAMP (at.x, door.x, door.x + door.width - 1)) +
                           ABS (at.y - CLAMP (at.y, door.y, door.y + door.height - 1));

      if (distance < least && is_all_open (marks, feet))
        {
          least = distance;
          doorway = feet;
        }
    }
  if (least == 0 || least > MAX_DOORSTEP)
    return (FlRect){ 0 };
  return fl_rect_union (
      doorway, (FlRect){ door.x - ego_width / 2, door.y, door.width + ego_width - 1, door.height });
}

void
fl_project_open_floor_to_doors (FlProject *self, int room)
{
  g_return_if_fail (self != NULL && fl_project_get_room (self, room) != NULL);

  g_autoptr (FlSurface) marks = NULL;
  const GPtrArray *doors;
  FlObject *floor;

  if (fl_room_get_floor (fl_project_get_room (self, room)) == NULL)
    return;
  floor = edit_floor (self, room);
  doors = fl_project_get_room (self, room)->doors;
  remove_doorways (floor);
  marks = draw_marks (floor);
  for (guint i = 0; i < doors->len; i++)
    {
      const FlRect way =
          find_doorway (marks, fl_door_at (doors, i)->area, fl_project_get_ego_size (self).width);
      const FlPoint corners[] = { { way.x, way.y },
                                  { way.x + way.width - 1, way.y + way.height - 1 } };

      if (!fl_rect_is_empty (way))
        g_ptr_array_insert (floor->shapes, 0,
                            fl_shape_new (FL_SHAPE_RECTANGLE, corners, G_N_ELEMENTS (corners),
                                          FL_NO_INK, CONTROL_INK (FL_CONTROL_NONE)));
    }
}

/* A shoreline or a crack between two marked areas must not become a wall. */
static void
fill_seams (FlSurface *paint, const FlSurface *marks, const FlMask *found)
{
  g_autoptr (FlMask) open = fl_mask_copy (found);
  g_autoptr (FlMask) joined = NULL;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    open->pixels[i] |= fl_floor_mark_is_open (marks->layer[FL_LAYER_CONTROL][i]);
  joined = fl_floor_close_cracks (open);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (joined->pixels[i] && !open->pixels[i] && marks->layer[FL_LAYER_CONTROL][i] == FL_CLEAR)
      paint->layer[FL_LAYER_CONTROL][i] = FL_CONTROL_NONE;
}

void
fl_project_mark_floor (FlProject *self, int room, const FlMask *scribble, FlFloorKind kind)
{
  g_return_if_fail (self != NULL && fl_project_get_room (self, room) != NULL);
  g_return_if_fail (fl_rect_equal (scribble->area, FL_ROOM_RECT));

  g_autoptr (FlMask) found = fl_floor_search (fl_project_get_room (self, room)->drawing,
                                              fl_project_get_rules (self), scribble);
  FlObject *floor = edit_floor (self, room);
  g_autoptr (FlSurface) marks = NULL;
  g_autoptr (FlSurface) paint = fl_surface_new (FL_ROOM_RECT);
  guint8 *control = paint->layer[FL_LAYER_CONTROL];

  remove_doorways (floor);
  marks = draw_marks (floor);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (found->pixels[i] && kind != FL_FLOOR_KIND_NONE)
      control[i] = kind == FL_FLOOR_KIND_WATER ? FL_CONTROL_WATER : FL_CONTROL_NONE;
    else if (found->pixels[i] && marks->layer[FL_LAYER_CONTROL][i] != FL_CLEAR)
      control[i] = FL_ERASED;
  if (kind != FL_FLOOR_KIND_NONE)
    fill_seams (paint, marks, found);
  fl_object_add_paint (floor, paint);
  fl_project_open_floor_to_doors (self, room);
}
