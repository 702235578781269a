#include "fl-vm-scene.h"

enum
{
  LOOP_RIGHT,
  LOOP_LEFT,
  LOOP_TOWARDS,
  LOOP_AWAY,
  N_WALKING_LOOPS,
};

const FlView *
fl_vm_get_view (const FlEngine *self, const FlVmActor *actor)
{
  return actor->has_view ? self->views[actor->view] : NULL;
}

const FlCel *
fl_vm_get_cel (const FlEngine *self, const FlVmActor *actor)
{
  const FlView *view = fl_vm_get_view (self, actor);

  return view != NULL ? fl_view_get_cel (view, actor->loop, actor->cel) : NULL;
}

/* ScummVM minds the horizon here always, and AGI only for a cel that sticks out at the top. */
static void
pull_inside (const FlEngine *self, FlVmActor *actor)
{
  const int top = MAX (actor->height - 1, fl_vm_get_walker (self, actor).horizon + 1);

  if (actor->x + actor->width > FL_ROOM_WIDTH)
    {
      actor->x = MAX (FL_ROOM_WIDTH - actor->width, 0);
      actor->repositioned = TRUE;
    }
  if (actor->y < top)
    {
      actor->y = MIN (top, G_MAXUINT8);
      actor->repositioned = TRUE;
    }
}

void
fl_vm_set_cel (FlEngine *self, FlVmActor *actor, guint8 cel)
{
  const FlView *view = fl_vm_get_view (self, actor);
  const int n_cels = view != NULL ? fl_view_get_n_cels (view, actor->loop) : 0;
  const FlCel *chosen;

  if (n_cels == 0)
    return;
  actor->cel = MIN (cel, n_cels - 1);
  chosen = fl_view_get_cel (view, actor->loop, actor->cel);
  actor->width = chosen->width;
  actor->height = chosen->height;
  pull_inside (self, actor);
}

void
fl_vm_set_loop (FlEngine *self, FlVmActor *actor, guint8 loop)
{
  const FlView *view = fl_vm_get_view (self, actor);

  if (view == NULL || view->loops->len == 0)
    return;
  actor->loop = MIN (loop, view->loops->len - 1);
  fl_vm_set_cel (self, actor, actor->cel < fl_view_get_n_cels (view, actor->loop) ? actor->cel : 0);
}

void
fl_vm_set_view (FlEngine *self, FlVmActor *actor, guint8 view)
{
  const FlView *chosen = fl_vm_need_view (self, view);

  if (chosen == NULL)
    return;
  actor->has_view = TRUE;
  actor->view = view;
  fl_vm_set_loop (self, actor, actor->loop < chosen->loops->len ? actor->loop : 0);
}

static gboolean
turns_many_loops (const FlEngine *self)
{
  const FlAgiVersion version = fl_game_get_version (self->game);

  if (version > FL_AGI_3_002_086)
    return self->state.flags[FL_FLAG_TURN_MANY_LOOPS];
  return version >= FL_AGI_2_936;
}

static int
choose_loop (const FlEngine *self, const FlVmActor *actor, guint n_loops)
{
  const FlPoint heading = fl_direction_get_offset (actor->direction);

  if (n_loops <= LOOP_LEFT || (n_loops > N_WALKING_LOOPS && !turns_many_loops (self)))
    return actor->loop;
  if (heading.x != 0)
    return heading.x > 0 ? LOOP_RIGHT : LOOP_LEFT;
  if (heading.y != 0 && n_loops >= N_WALKING_LOOPS)
    return heading.y > 0 ? LOOP_TOWARDS : LOOP_AWAY;
  return actor->loop;
}

static void
advance_cel (FlEngine *self, FlVmActor *actor, int n_cels)
{
  const int final_cel = actor->reversed ? 0 : n_cels - 1;
  int cel = actor->cel;

  if (!actor->plays_once || cel != final_cel)
    cel = (cel + (actor->reversed ? n_cels - 1 : 1)) % n_cels;
  if (actor->plays_once && cel == final_cel)
    {
      self->state.flags[actor->loop_flag] = TRUE;
      actor->cycling = actor->plays_once = actor->reversed = FALSE;
      actor->direction = FL_DIRECTION_NONE;
    }
  fl_vm_set_cel (self, actor, cel);
}

void
fl_vm_animate_cel (FlEngine *self, FlVmActor *actor)
{
  const FlView *view = fl_vm_get_view (self, actor);
  int n_cels;

  if (view == NULL)
    return;
  if (!actor->fixed_loop && actor->step_count == 1)
    {
      const int loop = choose_loop (self, actor, view->loops->len);

      if (loop != actor->loop)
        fl_vm_set_loop (self, actor, loop);
    }

  if (!actor->cycling || actor->cycle_count == 0 || --actor->cycle_count > 0)
    return;
  actor->cycle_count = actor->cycle_time;
  n_cels = fl_view_get_n_cels (view, actor->loop);
  if (actor->holds_cel)
    actor->holds_cel = FALSE;
  else if (n_cels > 0)
    advance_cel (self, actor, n_cels);
}
