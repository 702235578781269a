/*
 * Actions on the room, on sounds and on the game as a whole. Resources are decoded when they are
 * first used, so loading and discarding them, and the table that records it, need no code.
 */

#include "fl-vm-logic.h"
#include "scene/fl-vm-scene.h"
#include "text/fl-vm-text.h"

enum
{
  ROOM_WORK = 2000,
  JIFFIES_PER_SHAKE = 8,
};

static void
new_room (FlEngine *self, const FlVmCall *call)
{
  self->work += ROOM_WORK;
  fl_vm_new_room (self, call->values[0]);
}

static void
draw_picture (FlEngine *self, const FlVmCall *call)
{
  const FlVmDrawingKind kind =
      call->opcode == FL_ACTION_DRAW_PIC ? FL_VM_DRAWING_PICTURE : FL_VM_DRAWING_OVERLAY;

  fl_vm_add_drawing (self, (FlVmDrawing){ .kind = kind, .number = call->values[0] });
}

static void
add_to_picture (FlEngine *self, const FlVmCall *call)
{
  const guint8 *v = call->values;

  fl_vm_add_drawing (self,
                     (FlVmDrawing){ FL_VM_DRAWING_CEL, v[0], v[1], v[2], v[3], v[4], v[5], v[6] });
}

static void
show_picture (FlEngine *self, const FlVmCall *call)
{
  self->work += ROOM_WORK;
  self->state.flags[FL_FLAG_WINDOW_STAYS] = FALSE;
  fl_vm_close_window (self);
  fl_vm_show_picture (self);
}

static void
shake (FlEngine *self, const FlVmCall *call)
{
  self->shake_left = call->values[0] * JIFFIES_PER_SHAKE;
}

static void
set_horizon (FlEngine *self, const FlVmCall *call)
{
  self->state.has_horizon = TRUE;
  self->state.horizon = call->values[0];
}

static void
block (FlEngine *self, const FlVmCall *call)
{
  self->state.has_block = TRUE;
  self->state.block_left = call->values[0];
  self->state.block_top = call->values[1];
  self->state.block_right = call->values[2];
  self->state.block_bottom = call->values[3];
}

static void
unblock (FlEngine *self, const FlVmCall *call)
{
  self->state.has_block = FALSE;
}

static void
set_priority_base (FlEngine *self, const FlVmCall *call)
{
  self->work += FL_ROOM_HEIGHT;
  self->state.setup.has_priority_base = TRUE;
  self->state.setup.priority_base = call->values[0];
  fl_rules_set_priority_base (&self->rules, call->values[0]);
}

static void
play_sound (FlEngine *self, const FlVmCall *call)
{
  fl_vm_play_sound (self, call->values[0], call->values[1]);
}

static void
stop_sound (FlEngine *self, const FlVmCall *call)
{
  fl_vm_stop_sound (self);
}

static void
save (FlEngine *self, const FlVmCall *call)
{
  fl_vm_ask_to_save (self);
}

static void
restore (FlEngine *self, const FlVmCall *call)
{
  fl_vm_ask_to_restore (self);
}

static void
save_without_prompt (FlEngine *self, const FlVmCall *call)
{
  self->state.setup.saves_without_prompt = TRUE;
}

static void
restart_if_accepted (FlEngine *self, gboolean accepted)
{
  if (accepted)
    fl_vm_restart (self);
}

static void
restart (FlEngine *self, const FlVmCall *call)
{
  self->work += ROOM_WORK;
  if (self->state.flags[FL_FLAG_RESTART_UNASKED])
    fl_vm_restart (self);
  else
    fl_vm_show_message (self, _ ("Press Enter to start again, or Esc to play on."),
                        restart_if_accepted);
}

static void
quit_if_accepted (FlEngine *self, gboolean accepted)
{
  self->has_quit = accepted;
}

static void
quit (FlEngine *self, const FlVmCall *call)
{
  if (call->values[0] == 1 || fl_game_get_version (self->game) == FL_AGI_2_089)
    self->has_quit = TRUE;
  else
    fl_vm_show_message (self, _ ("Press Enter to quit, or Esc to play on."), quit_if_accepted);
}

static void
pause_game (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_message (self, _ ("The game is paused.\nPress Enter to play on."), NULL);
}

static void
show_version (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_message (self, "Footline " FL_VERSION, NULL);
}

static void
show_memory (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_message (self, _ ("Footline sets no limit on a game’s memory."), NULL);
}

static void
describe_actor (FlEngine *self, const FlVmCall *call)
{
  const FlVmActor *actor = &self->state.actors[call->values[0]];
  g_autofree char *text = g_strdup_printf (
      _ ("Actor %d\nPosition: %d, %d\nSize: %d x %d\nPriority: %d\nStep size: %d"), call->values[0],
      actor->x, actor->y, actor->width, actor->height, actor->priority, actor->step_size);

  fl_vm_show_message (self, text, NULL);
}

const FlVmActionFunc fl_vm_game_actions[FL_VM_N_ACTIONS] = {
  [FL_ACTION_NEW_ROOM] = new_room,
  [FL_ACTION_NEW_ROOM_V] = new_room,
  [FL_ACTION_DRAW_PIC] = draw_picture,
  [FL_ACTION_OVERLAY_PIC] = draw_picture,
  [FL_ACTION_ADD_TO_PIC] = add_to_picture,
  [FL_ACTION_ADD_TO_PIC_V] = add_to_picture,
  [FL_ACTION_SHOW_PIC] = show_picture,
  [FL_ACTION_SHAKE_SCREEN] = shake,
  [FL_ACTION_SET_HORIZON] = set_horizon,
  [FL_ACTION_BLOCK] = block,
  [FL_ACTION_UNBLOCK] = unblock,
  [FL_ACTION_SET_PRI_BASE] = set_priority_base,
  [FL_ACTION_SOUND] = play_sound,
  [FL_ACTION_STOP_SOUND] = stop_sound,
  [FL_ACTION_SAVE_GAME] = save,
  [FL_ACTION_RESTORE_GAME] = restore,
  [FL_ACTION_SET_SIMPLE] = save_without_prompt,
  [FL_ACTION_RESTART_GAME] = restart,
  [FL_ACTION_QUIT] = quit,
  [FL_ACTION_PAUSE] = pause_game,
  [FL_ACTION_VERSION] = show_version,
  [FL_ACTION_SHOW_MEM] = show_memory,
  [FL_ACTION_OBJ_STATUS_V] = describe_actor,
};
