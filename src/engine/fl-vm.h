#pragma once

/* The inside of FlEngine, shared by the files in this folder and by nothing else. */

#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-charset.h"
#include "fl-engine.h"
#include "fl-error.h"
#include "fl-logic.h"
#include "fl-vm-state.h"
#include "scene/fl-vm-compositor.h"
#include "text/fl-text-layer.h"

enum
{
  FL_VM_JIFFY = 25, /* milliseconds; every time that a game can ask for is a multiple */
  FL_VM_JIFFIES_PER_SECOND = 1000 / FL_VM_JIFFY,
  FL_VM_MAX_CALL_DEPTH = 64,
  FL_VM_MAX_DRAWINGS = 2048,
  /* A cycle that needs more goes on in the next tick, so that no tick holds up a window. */
  FL_VM_MAX_TICK_WORK = 200 * 1000,
  /* It counts as endless after so many such ticks, which in 1987 would have taken minutes. */
  FL_VM_MAX_OVERRUNS = 20,
};

/* A logic that is running, or waiting for one that it called. */
typedef struct
{
  guint8 number;
  const FlLogic *logic;
  FlReader code;
  gsize instruction; /* where the current one begins */
} FlVmFrame;

typedef void (*FlVmKeyFunc) (FlEngine *self, FlKey key);
typedef void (*FlVmDoneFunc) (FlEngine *self, gboolean accepted);

/* A line of text that the player is typing. */
typedef struct
{
  char text[FL_STRING_SIZE];
  FlPoint cell;
  int max_length, shown_length;
  FlTextColours colours;
} FlVmField;

/* Whatever holds up the game until the player answers. */
typedef struct
{
  FlVmKeyFunc on_key;   /* NULL when there is no dialog */
  FlVmDoneFunc on_done; /* nullable */
  guint timeout;        /* in jiffies; 0 for none */
  gboolean stops_clock;
  gboolean is_question; /* @field is in use */
  FlVmField field;
  int choice, n_choices;
  guint8 target; /* the variable, string or slot that the answer is for */
} FlVmDialog;

/* What is heard. It is no part of a saved game. */
typedef struct
{
  gboolean is_on;
  guint8 number;
  guint8 music; /* see fl_tracks_get_music() */
  guint serial;
  guint64 age; /* in jiffies */
} FlVmSound;

struct _FlEngine
{
  FlGame *game;
  FlRules rules;
  FlVmState state;
  GError *fault;
  gboolean has_quit;
  guint64 cycle;
  GString *log;

  /* For telling when the game is idle. */
  FlVmState state_before;
  guint quiet_cycles;
  gboolean read_clock; /* in this tick */

  /* Resources, decoded when first used. */
  FlLogic *logics[FL_N_RESOURCE_NUMBERS];
  GPtrArray *replaced_logics; /* which a waiting frame may still be running */
  FlView *views[FL_N_RESOURCE_NUMBERS];
  GArray *words;
  FlItems *items;

  FlVmFrame frames[FL_VM_MAX_CALL_DEPTH];
  int depth;
  guint64 work;          /* in this tick; roughly, instructions */
  guint overruns;        /* ticks in a row that the logic has used up */
  gboolean changed_room; /* in this tick */
  gboolean polled_key;   /* and found none, in this tick */
  guint8 controllers[FL_VM_N_CONTROLLERS];

  FlVmCompositor compositor;
  guint n_still_sprites;  /* at the bottom of the compositor's stack */
  GArray *drawings;       /* of FlVmDrawing */
  gboolean frame_is_held; /* a picture has been drawn but not shown */
  guint8 held_frame[FL_ROOM_PIXELS];
  int shown_picture;
  FlPlanes scenery;
  gboolean scenery_is_current;

  FlTextLayer text;
  guint8 screen[FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT];
  guint shake_left; /* in jiffies */
  guint8 shown_score, shown_sound;
  FlRect window;
  FlPoint window_cell; /* where its text begins */
  char *message;       /* the window's, in UTF-8 */

  GArray *keys; /* of FlKey, oldest first */
  char *sentence;
  gboolean is_steered;
  FlDirection steering;
  char typed[FL_STRING_SIZE], last_typed[FL_STRING_SIZE];
  FlVmDialog dialog;

  FlVmSound sound, paused_music;
  guint n_sounds_started;
  gboolean has_finished_cycle, volume_is_reversed;

  GArray *menus;
  gboolean menus_submitted;
  int open_menu;

  const FlSaveSlots *slots;
  gpointer slots_data;
  GBytes *own_slots[FL_N_SAVE_SLOTS];
};

static inline FlVmActor *
fl_vm_ego (FlEngine *self)
{
  return &self->state.actors[FL_EGO];
}

/* Notes that the game is watching the time, which keeps it from being idle. */
static inline guint8
fl_vm_read_variable (FlEngine *self, guint8 number)
{
  self->read_clock |= number >= FL_VAR_SECONDS && number <= FL_VAR_DAYS;
  return self->state.variables[number];
}

/* Stops the game for good, naming the instruction that is running. The first fault is kept. */
void fl_vm_fault (FlEngine *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* From @low to @high, both included. */
int fl_vm_random (FlEngine *self, int low, int high);

/* fl-vm-cycle.c */

void fl_vm_reset_state (FlEngine *self);
/* Runs the logic, and finishes the cycle unless it waits. Actors may be left to move later. */
void fl_vm_continue_cycle (FlEngine *self, gboolean move_actors);
void fl_vm_new_room (FlEngine *self, guint8 number);
void fl_vm_restart (FlEngine *self);
/* Returns FALSE, setting @error, if the game has stopped with a fault. */
gboolean fl_vm_check_fault (const FlEngine *self, GError **error);

/* fl-vm-sound.c */

void fl_vm_play_sound (FlEngine *self, guint8 number, guint8 flag);
/* Both set the sound's flag. After the first, music can go on from where it was. */
void fl_vm_interrupt_sound (FlEngine *self);
void fl_vm_stop_sound (FlEngine *self);
void fl_vm_advance_sound (FlEngine *self, guint jiffies);

/* fl-vm-resources.c */

/* These fail if the resource is missing or damaged. */
const FlLogic *fl_vm_load_logic (FlEngine *self, guint8 number, GError **error);
const FlView *fl_vm_load_view (FlEngine *self, guint8 number, GError **error);
/* These stop the game with a fault instead. */
const FlLogic *fl_vm_need_logic (FlEngine *self, guint8 number);
const FlView *fl_vm_need_view (FlEngine *self, guint8 number);
/* A message of the running logic; empty if it has no such message. */
const char *fl_vm_get_message (const FlEngine *self, guint8 number);
/* The name of an item, or NULL. */
const char *fl_vm_get_item_name (const FlEngine *self, guint8 number);

/* fl-vm-save.c */

void fl_vm_ask_to_save (FlEngine *self);
void fl_vm_ask_to_restore (FlEngine *self);
