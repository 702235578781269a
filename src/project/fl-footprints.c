#include "fl-footprints.h"

static GBytes *
get_ego_view (const FlProject *project)
{
  const FlSprite *sprite = fl_project_get_sprite (project, project->ego_sprite);

  return sprite != NULL ? sprite->view : NULL;
}

static gboolean
ego_sizes_equal (FlEgoSize a, FlEgoSize b)
{
  return a.width == b.width && a.height == b.height && a.step == b.step;
}

/* Most edits leave the sprite alone, and then it is not decoded. */
static gboolean
has_same_ego (const FlProject *a, const FlProject *b)
{
  return (get_ego_view (a) == get_ego_view (b) && a->step_size == b->step_size) ||
         ego_sizes_equal (fl_project_get_ego_size (a), fl_project_get_ego_size (b));
}

static void
refit_room (FlProject *draft, const FlRoom *room, FlEgoSize ego)
{
  for (guint i = 0; i < room->drawing->objects->len; i++)
    {
      const FlObject *object = fl_object_at (room->drawing->objects, i);
      FlDrawing *drawing;

      if (!object->has_footprint || ego_sizes_equal (object->ego, ego))
        continue;
      drawing = fl_node_edit (&fl_project_edit_room (draft, room->number)->drawing);
      fl_object_edit_at (drawing->objects, i)->ego = ego;
    }
}

const FlProject *
fl_project_refit_footprints (const FlProject *project, const FlProject *before)
{
  FlProject *draft;
  FlEgoSize ego;

  g_return_val_if_fail (project != NULL && before != NULL, NULL);

  if (has_same_ego (project, before))
    return fl_node_ref (project);
  draft = fl_project_copy (project);
  ego = fl_project_get_ego_size (project);
  for (guint i = 0; i < project->rooms->len; i++)
    refit_room (draft, fl_room_at (project->rooms, i), ego);
  return draft;
}
