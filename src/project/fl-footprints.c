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

typedef struct
{
  const FlProject *project;
  gboolean is_ego_changed;
  FlEgoSize ego;    /* zero until it is needed */
  FlProject *draft; /* NULL until something changes */
} Refit;

static gboolean
needs_refit (Refit *self, const FlObject *object)
{
  if (object->depth != FL_DEPTH_BASE && !object->is_floor &&
      !(object->has_footprint && self->is_ego_changed))
    return FALSE;
  if (self->ego.step == 0)
    self->ego = fl_project_get_ego_size (self->project);
  return !ego_sizes_equal (object->ego, self->ego);
}

static void
refit_room (Refit *self, const FlRoom *room)
{
  for (guint i = 0; i < room->drawing->objects->len; i++)
    {
      FlDrawing *drawing;

      if (!needs_refit (self, fl_object_at (room->drawing->objects, i)))
        continue;
      if (self->draft == NULL)
        self->draft = fl_project_copy (self->project);
      drawing = fl_node_edit (&fl_project_edit_room (self->draft, room->number)->drawing);
      fl_object_edit_at (drawing->objects, i)->ego = self->ego;
    }
}

const FlProject *
fl_project_refit_footprints (const FlProject *project, const FlProject *before)
{
  g_return_val_if_fail (project != NULL, NULL);

  Refit refit = { project, .is_ego_changed = before != NULL && !has_same_ego (project, before) };

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      if (refit.is_ego_changed || before == NULL || i >= before->rooms->len ||
          room != fl_room_at (before->rooms, i))
        refit_room (&refit, room);
    }
  return refit.draft != NULL ? refit.draft : fl_node_ref (project);
}
