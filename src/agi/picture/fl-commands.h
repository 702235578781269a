#pragma once

#include "fl-opcodes.h"

/*
 * A picture as a list of commands. Their byte ranges tile the picture, whatever its bytes: stray
 * ones belong to the command before them, or form a command with FL_OP_STRAY.
 *
 * The list never changes. An edit returns the bytes of a new picture in which only the edited
 * command differs, and in which, unless it was deleted, every command has the same index.
 */
typedef struct _FlCommands FlCommands;

typedef struct
{
  FlOpcode opcode;
  FlBrush brush; /* in force once the opcode is read */
  gsize offset, length;
  guint n_points;         /* 0 unless fl_opcode_draws() */
  const FlPoint *points;  /* as drawn, so always inside the room */
  const guint8 *patterns; /* one for each point; only splatter uses them */
} FlCommand;

enum
{
  FL_NO_COMMAND = -1,
};

FlCommands *fl_commands_new (GBytes *picture, const FlRules *rules);
void fl_commands_free (FlCommands *self);

guint fl_commands_get_length (const FlCommands *self);
const FlCommand *fl_commands_get (const FlCommands *self, guint index);
/* The command that last drew @pixel on the flat @layer, or FL_NO_COMMAND. Only the first call
 * draws. */
int fl_commands_find_at (FlCommands *self, FlLayer layer, FlPoint pixel);

/* Points outside the room move to its edge. */
GBytes *fl_commands_move_point (const FlCommands *self, guint index, guint point, FlPoint to);
/* The new point gets the number @point, which may be one past the last. */
GBytes *fl_commands_insert_point (const FlCommands *self, guint index, guint point, FlPoint at);
/* Removing a command's only point deletes the command. */
GBytes *fl_commands_remove_point (const FlCommands *self, guint index, guint point);
GBytes *fl_commands_delete (const FlCommands *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCommands, fl_commands_free)
