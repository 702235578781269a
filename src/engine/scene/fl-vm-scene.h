#pragma once

#include "fl-vm.h"

static inline FlPoint
fl_vm_actor_get_position (const FlVmActor *actor)
{
  return (FlPoint){ actor->x, actor->y };
}

/* The middle of its foot-line. */
static inline FlPoint
fl_vm_actor_get_centre (const FlVmActor *actor)
{
  return (FlPoint){ actor->x + actor->width / 2, actor->y };
}

static inline gboolean
fl_vm_actor_is_shown (const FlVmActor *actor)
{
  return actor->animated && actor->drawn;
}

static inline gboolean
fl_vm_actor_is_active (const FlVmActor *actor)
{
  return fl_vm_actor_is_shown (actor) && actor->updating;
}

/* fl-vm-cels.c */

/* Each is NULL if the actor has none. */
const FlView *fl_vm_get_view (const FlEngine *self, const FlVmActor *actor);
const FlCel *fl_vm_get_cel (const FlEngine *self, const FlVmActor *actor);
/* A number too large chooses the last loop or cel. */
void fl_vm_set_view (FlEngine *self, FlVmActor *actor, guint8 view);
void fl_vm_set_loop (FlEngine *self, FlVmActor *actor, guint8 loop);
void fl_vm_set_cel (FlEngine *self, FlVmActor *actor, guint8 cel);
/* One cycle's choice of loop and cel. */
void fl_vm_animate_cel (FlEngine *self, FlVmActor *actor);

/* fl-vm-motion.c */

/* Gives each active actor its direction for this cycle. */
void fl_vm_steer_actors (FlEngine *self);
void
fl_vm_start_move (FlEngine *self, FlVmActor *actor, FlPoint target, guint8 step_size, guint8 flag);
void fl_vm_finish_move (FlEngine *self, FlVmActor *actor);
/* Ego's goes into its variable too. */
void fl_vm_set_direction (FlEngine *self, FlVmActor *actor, FlDirection direction);

/* fl-vm-steps.c */

FlWalker fl_vm_get_walker (const FlEngine *self, const FlVmActor *actor);
/* Puts the actor exactly there, with the priority and flags of that place. */
void fl_vm_put_actor (FlEngine *self, FlVmActor *actor, FlPoint position);
/* Moves the actor along AGI's spiral to the first place where it may stand, if there is one. */
void fl_vm_find_position (FlEngine *self, FlVmActor *actor);
/* The second half of a cycle: cels advance, and the active actors step and are redrawn. */
void fl_vm_animate (FlEngine *self);

/* fl-vm-sprites.c */

/* Draws the updating actors, whose sprites must have been popped. */
void fl_vm_draw_updating (FlEngine *self);
void fl_vm_redraw_actors (FlEngine *self);
void fl_vm_show_actor (FlEngine *self, FlVmActor *actor);
void fl_vm_hide_actor (FlEngine *self, FlVmActor *actor);
void fl_vm_set_updating (FlEngine *self, FlVmActor *actor, gboolean updating);
/* As in AGI, text over the room lasts only until a sprite is drawn there. */
void fl_vm_wipe_text (FlEngine *self, FlRect room_area);
void fl_vm_wipe_text_under_sprites (FlEngine *self, guint first_sprite);

/* fl-vm-scenery.c */

/* Draws into the scenery, and remembers it for fl_vm_replay_drawings(). */
void fl_vm_add_drawing (FlEngine *self, FlVmDrawing drawing);
void fl_vm_replay_drawings (FlEngine *self);
void fl_vm_show_picture (FlEngine *self);
