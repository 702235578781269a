#pragma once

#include "fl-items.h"
#include "fl-reserved.h"
#include "fl-words.h"

/*
 * What a saved game holds. There are no pointers, and nearly everything is a byte that may have
 * any value, so the state can be compared, copied and stored whole. Changing it needs a new
 * format version in fl-vm-save.c.
 */

enum
{
  FL_VM_N_ACTORS = 256,
  FL_VM_N_LOGICS = 256,
  FL_VM_N_CONTROLLERS = 256,
  FL_VM_N_BINDINGS = 64,
};

typedef enum
{
  FL_VM_MOTION_NORMAL,
  FL_VM_MOTION_WANDER,
  FL_VM_MOTION_FOLLOW,
  FL_VM_MOTION_TO_TARGET,
} FlVmMotion;

typedef struct
{
  guint8 x, y, previous_x, previous_y;
  guint8 has_view, view, loop, cel, width, height;
  guint8 priority, direction;

  guint8 animated, drawn, updating;
  guint8 fixed_priority, fixed_loop;
  guint8 ignores_horizon, ignores_blocks, ignores_actors;
  guint8 footing; /* FlFooting */

  guint8 step_size, step_time, step_count;
  guint8 repositioned; /* its next step stays where it is */
  guint8 stopped;      /* its last step went nowhere */
  guint8 stop;         /* FlStop */
  guint8 on_water, on_trigger, hidden;

  guint8 motion; /* FlVmMotion */
  guint8 arrival_flag;
  guint8 target_x, target_y, usual_step_size;
  guint8 follow_distance, has_followed;
  guint8 detour; /* how long a wanderer or a thwarted follower keeps its direction */

  guint8 cycling, cycle_time, cycle_count;
  guint8 reversed, plays_once, loop_flag;
  guint8 holds_cel; /* skips its next advance */
} FlVmActor;

/* What a game sets up once, and a restart keeps. */
typedef struct
{
  char strings[FL_N_STRINGS][FL_STRING_SIZE];
  guint8 picture_row, input_row, status_row;
  guint8 shows_status;
  guint8 cursor;
  guint8 foreground, background;
  guint8 holds_keys;
  guint8 menu_forbidden;
  guint8 saves_without_prompt;
  guint8 has_priority_base, priority_base;
  struct
  {
    guint8 ascii, scan_code, controller;
  } bindings[FL_VM_N_BINDINGS];
} FlVmSetup;

/* The numbers that need two bytes, and so an order for them when stored. */
typedef struct
{
  guint16 random;
  guint16 sound_left; /* in jiffies; 0 if none is playing */
  guint16 word_groups[FL_MAX_SENTENCE_WORDS];
  guint16 scan_starts[FL_VM_N_LOGICS];
} FlVmWideState;

typedef struct
{
  FlVmWideState wide;
  guint8 variables[FL_N_VARIABLES];
  guint8 flags[FL_N_FLAGS];
  guint8 item_rooms[FL_MAX_ITEMS];
  guint8 menu_disabled[FL_VM_N_CONTROLLERS];
  FlVmSetup setup;

  guint8 n_words;
  char words[FL_MAX_SENTENCE_WORDS][FL_STRING_SIZE];
  guint8 accepts_input, program_control, menu_requested, text_mode;
  guint8 jiffies; /* of the current second */
  guint8 sound_flag;
  guint8 animation_pending; /* the last cycle stopped short of moving the actors */

  guint8 has_horizon, horizon;
  guint8 has_block, block_left, block_top, block_right, block_bottom;

  guint8 last_actor; /* the highest that the logic has mentioned */
  FlVmActor actors[FL_VM_N_ACTORS];
} FlVmState;

typedef enum
{
  FL_VM_DRAWING_PICTURE,
  FL_VM_DRAWING_OVERLAY,
  FL_VM_DRAWING_CEL,
} FlVmDrawingKind;

/* What the logic drew into the scenery. Only an add.to.pic cel has more than a number. */
typedef struct
{
  guint8 kind; /* FlVmDrawingKind */
  guint8 number, loop, cel, x, y, priority, margin;
} FlVmDrawing;
