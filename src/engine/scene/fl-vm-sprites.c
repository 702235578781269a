#include "fl-vm-scene.h"

/* The row by which an actor is sorted: its own, or one that stands for its fixed priority. */
static int
get_sort_row (const FlEngine *self, const FlVmActor *actor)
{
  int row = FL_ROOM_HEIGHT - 1;

  if (!actor->fixed_priority)
    return actor->y;
  if (!self->state.setup.has_priority_base)
    return FL_BAND_HEIGHT * (actor->priority - 1);
  while (row >= 0 && self->rules.row_priority[row] >= actor->priority)
    row--;
  return row;
}

static void
draw_actor (FlEngine *self, FlVmActor *actor)
{
  const FlCel *cel = fl_vm_get_cel (self, actor);

  if (cel == NULL)
    return;
  self->work += cel->width * cel->height / 8;
  actor->hidden = !fl_vm_compositor_push (&self->compositor, cel, fl_vm_actor_get_position (actor),
                                          actor->priority);
  if (actor == fl_vm_ego (self))
    self->state.flags[FL_FLAG_EGO_HIDDEN] = actor->hidden;
}

/* From the back to the front; on the same row, by number. */
static void
draw_group (FlEngine *self, gboolean updating)
{
  struct
  {
    int row;
    FlVmActor *actor;
  } order[FL_VM_N_ACTORS];
  int n_actors = 0;

  for (int i = 0; i <= self->state.last_actor; i++)
    {
      FlVmActor *actor = &self->state.actors[i];
      int row, at;

      if (!fl_vm_actor_is_shown (actor) || !actor->updating != !updating)
        continue;
      row = get_sort_row (self, actor);
      for (at = n_actors++; at > 0 && order[at - 1].row > row; at--)
        order[at] = order[at - 1];
      order[at].row = row;
      order[at].actor = actor;
    }
  for (int i = 0; i < n_actors; i++)
    draw_actor (self, order[i].actor);
}

void
fl_vm_draw_updating (FlEngine *self)
{
  draw_group (self, TRUE);
}

void
fl_vm_redraw_actors (FlEngine *self)
{
  fl_vm_compositor_pop (&self->compositor, 0);
  draw_group (self, FALSE);
  self->n_still_sprites = self->compositor.n_sprites;
  fl_vm_draw_updating (self);
}

void
fl_vm_wipe_text (FlEngine *self, FlRect room_area)
{
  if (!self->frame_is_held && !self->state.text_mode)
    fl_text_layer_uncover (&self->text, room_area);
}

void
fl_vm_wipe_text_under_sprites (FlEngine *self, guint first_sprite)
{
  for (guint i = first_sprite; i < self->compositor.n_sprites && self->text.covers_room; i++)
    fl_vm_wipe_text (self, g_array_index (self->compositor.sprites, FlVmSprite, i).rect);
}

/* Shows that @actor has come or gone. Changes to other still actors stay unseen, as in AGI. */
static void
redraw_for (FlEngine *self, const FlVmActor *actor)
{
  if (actor->updating)
    {
      fl_vm_compositor_pop (&self->compositor, self->n_still_sprites);
      fl_vm_draw_updating (self);
    }
  else
    fl_vm_redraw_actors (self);
  fl_vm_wipe_text (self, fl_vm_compositor_get_cel_rect (actor->width, actor->height,
                                                        fl_vm_actor_get_position (actor)));
}

void
fl_vm_show_actor (FlEngine *self, FlVmActor *actor)
{
  if (actor->drawn || fl_vm_get_cel (self, actor) == NULL)
    return;
  actor->updating = TRUE;
  fl_vm_find_position (self, actor);
  actor->previous_x = actor->x;
  actor->previous_y = actor->y;
  actor->drawn = TRUE;
  actor->holds_cel = FALSE;
  actor->stop = FL_STOP_NONE;
  redraw_for (self, actor);
}

void
fl_vm_hide_actor (FlEngine *self, FlVmActor *actor)
{
  if (!actor->drawn)
    return;
  actor->drawn = FALSE;
  redraw_for (self, actor);
}

void
fl_vm_set_updating (FlEngine *self, FlVmActor *actor, gboolean updating)
{
  if (actor->updating == updating)
    return;
  actor->updating = updating;
  fl_vm_redraw_actors (self);
}
