/*
 * Regions that set ego's priority or open gates. One at a time holds ego: the first that it walked
 * into. So the same pixels can be on a bridge or under it, according to the way ego came.
 */

#include "fl-prelude.h"
#include "fl-region-effects.h"
#include "fl-renderer.h"

/* Counts the room's regions from 1. */
static guint8
get_holder (FlGenerator *self)
{
  return fl_generator_get_variable (self, "region that holds ego");
}

static guint8
get_opened_by_logic (FlGenerator *self)
{
  return fl_generator_get_flag (self, "gates opened by logic");
}

static gboolean
has_effects (const FlRoom *room)
{
  for (guint i = 0; i < room->regions->len; i++)
    if (fl_region_has_effect (fl_region_at (room->regions, i)))
      return TRUE;
  return FALSE;
}

void
fl_emit_note_gates (FlGenerator *self, gboolean open)
{
  for (guint i = 0; i < self->project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (self->project->rooms, i);

      if ((self->logic == FL_GAME_LOGIC || self->logic == room->number) && has_effects (room))
        {
          fl_assembler_emit (self->code, FL_BYTES (open ? FL_ACTION_SET : FL_ACTION_RESET,
                                                   get_opened_by_logic (self)));
          return;
        }
    }
}

void
fl_emit_set_up_regions (FlGenerator *self, const FlRoom *room)
{
  if (!has_effects (room))
    return;
  FL_EMIT (self->code, ASSIGNN, get_holder (self), 0);
  FL_EMIT (self->code, RESET, get_opened_by_logic (self));
}

/* Goes to @otherwise unless ego was within a step of @area in the last cycle. */
static void
require_last_near (FlGenerator *self, FlRect area, FlLabel otherwise)
{
  const int step = self->project->step_size;
  const int left = area.x - step - self->extents[self->project->ego_sprite].width;
  const FlTestOp tests[] = {
    FL_IS_NOT (LESSN, FL_VAR_LAST_X, MAX (left, 0)),
    FL_IS_NOT (LESSN, FL_VAR_LAST_Y, MAX (area.y - step, 0)),
    FL_IS (LESSN, FL_VAR_LAST_X, MIN (area.x + area.width + step, G_MAXUINT8)),
    FL_IS (LESSN, FL_VAR_LAST_Y, MIN (area.y + area.height + step, G_MAXUINT8)),
  };

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    fl_assembler_require (self->code, tests[i], otherwise);
}

/* Takes back a step off the side of @region on to one that it crosses, and then goes to @done. */
static void
keep_level (FlGenerator *self, const FlRoom *room, const FlRegion *region, FlLabel done)
{
  for (guint i = 0; i < room->regions->len; i++)
    {
      const FlRegion *other = fl_region_at (room->regions, i);
      FlLabel next;

      if (!fl_region_has_effect (other) || !fl_region_crosses (region, other))
        continue;
      next = fl_assembler_new_label (self->code);
      fl_assembler_require (self->code, fl_test_op_new_in_area (FL_EGO, other->area), next);
      require_last_near (self, fl_rect_intersect (region->area, other->area), next);
      FL_EMIT (self->code, REPOSITION_TO_V, FL_EGO, FL_VAR_LAST_X, FL_VAR_LAST_Y);
      FL_EMIT (self->code, ASSIGNN, FL_VAR_EGO_DIRECTION, FL_DIRECTION_NONE);
      fl_assembler_jump (self->code, done);
      fl_assembler_bind (self->code, next);
    }
}

static void
let_go (FlGenerator *self, const FlRegion *region)
{
  FL_EMIT (self->code, ASSIGNN, get_holder (self), 0);
  if (region->depth != FL_REGION_DEPTH_UNCHANGED)
    FL_EMIT (self->code, RELEASE_PRIORITY, FL_EGO);
  if (region->opens_gates)
    FL_IF (self->code, FL_IS_NOT (ISSET, get_opened_by_logic (self)))
      {
        FL_EMIT (self->code, OBSERVE_BLOCKS, FL_EGO);
      }
}

static void
watch_leaving (FlGenerator *self, const FlRoom *room, guint index)
{
  const FlRegion *region = fl_region_at (room->regions, index);
  const FlLabel done = fl_assembler_new_label (self->code);

  fl_assembler_require (self->code, FL_IS (EQUALN, get_holder (self), index + 1), done);
  fl_assembler_require (self->code,
                        fl_test_op_negate (fl_test_op_new_in_area (FL_EGO, region->area)), done);
  keep_level (self, room, region, done);
  let_go (self, region);
  fl_assembler_bind (self->code, done);
}

/* The effects are applied in every cycle, so that they follow edits to a running game. */
static void
hold (FlGenerator *self, const FlRegion *region, guint number, const FlPlanes *planes)
{
  const guint8 priority =
      fl_region_get_priority (region, planes, fl_project_get_rules (self->project));

  FL_IF (self->code, FL_IS (EQUALN, get_holder (self), 0),
         fl_test_op_new_in_area (FL_EGO, region->area))
    {
      FL_EMIT (self->code, ASSIGNN, get_holder (self), number);
    }
  FL_IF (self->code, FL_IS (EQUALN, get_holder (self), number))
    {
      if (priority != 0)
        FL_EMIT (self->code, SET_PRIORITY, FL_EGO, priority);
      else if (region->depth != FL_REGION_DEPTH_UNCHANGED)
        FL_EMIT (self->code, RELEASE_PRIORITY, FL_EGO);
      if (region->opens_gates)
        FL_EMIT (self->code, IGNORE_BLOCKS, FL_EGO);
    }
}

void
fl_emit_watch_regions (FlGenerator *self, const FlRoom *room)
{
  g_autofree FlPlanes *planes = NULL;

  if (fl_room_has_region_on_scenery (room))
    {
      planes = g_new (FlPlanes, 1);
      fl_drawing_render (room->drawing, fl_project_get_rules (self->project), planes);
    }
  for (guint i = 0; i < room->regions->len; i++)
    if (fl_region_has_effect (fl_region_at (room->regions, i)))
      watch_leaving (self, room, i);
  for (guint i = 0; i < room->regions->len; i++)
    if (fl_region_has_effect (fl_region_at (room->regions, i)))
      hold (self, fl_region_at (room->regions, i), i + 1, planes);
}
