#include "fl-commands.h"

#include "fl-picture-reader.h"
#include "fl-picture-writer.h"
#include "fl-replay.h"

struct _FlCommands
{
  GBytes *picture;
  const FlRules *rules;
  GArray *commands;
  FlPoint *points; /* of all commands, end to end */
  guint8 *patterns;
  int *owners; /* a command for each pixel of each layer; NULL until asked for */
};

static void
parse (FlCommands *self)
{
  FlPictureReader reader = fl_picture_reader_start (self->picture, self->rules);
  const guint8 *start = reader.at;
  FlCommand command = { .opcode = FL_OP_STRAY, .brush = reader.brush };
  gsize n_points = 0;

  do
    {
      command.opcode = reader.opcode;
      command.brush = reader.brush;
      command.points = self->points + n_points;
      command.patterns = self->patterns + n_points;
      for (; fl_picture_reader_next_point (&reader); n_points++)
        {
          self->points[n_points] = reader.point;
          self->patterns[n_points] = reader.pattern;
        }
      while (fl_picture_reader_has_argument (&reader))
        reader.at++;

      command.n_points = reader.n_points;
      command.offset += command.length;
      command.length = reader.at - start - command.offset;
      if (command.length > 0)
        g_array_append_val (self->commands, command);
    }
  while (fl_picture_reader_next_command (&reader));
}

FlCommands *
fl_commands_new (GBytes *picture, const FlRules *rules)
{
  FlCommands *self = g_new0 (FlCommands, 1);
  gsize max_points = g_bytes_get_size (picture) + 1;

  self->picture = g_bytes_ref (picture);
  self->rules = rules;
  self->commands = g_array_new (FALSE, FALSE, sizeof (FlCommand));
  self->points = g_new (FlPoint, max_points);
  self->patterns = g_new (guint8, max_points);
  parse (self);
  return self;
}

void
fl_commands_free (FlCommands *self)
{
  g_bytes_unref (self->picture);
  g_array_unref (self->commands);
  g_free (self->points);
  g_free (self->patterns);
  g_free (self->owners);
  g_free (self);
}

guint
fl_commands_get_length (const FlCommands *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->commands->len;
}

const FlCommand *
fl_commands_get (const FlCommands *self, guint index)
{
  g_return_val_if_fail (index < self->commands->len, NULL);

  return &g_array_index (self->commands, FlCommand, index);
}

static int *
find_owners (const FlCommands *self)
{
  int *owners = g_new (int, (FL_N_LAYERS * FL_ROOM_PIXELS));
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (FlReplay) replay = NULL;
  FlReplayStep step;

  for (int i = 0; i < FL_N_LAYERS * FL_ROOM_PIXELS; i++)
    owners[i] = FL_NO_COMMAND;

  fl_planes_clear (planes, self->rules);
  replay = fl_replay_new (self->picture, self->rules, planes);
  while (fl_replay_step (replay, &step))
    for (int layer = 0; layer < FL_N_LAYERS; layer++)
      for (guint i = 0; step.brush.ink[layer] != FL_CLEAR && i < step.n_pixels; i++)
        owners[layer * FL_ROOM_PIXELS + step.pixels[i]] = step.command;
  return owners;
}

int
fl_commands_find_at (FlCommands *self, FlLayer layer, FlPoint pixel)
{
  g_return_val_if_fail (self != NULL, 0);

  if (!fl_rect_contains (FL_ROOM_RECT, pixel))
    return FL_NO_COMMAND;
  if (self->owners == NULL)
    self->owners = find_owners (self);
  return self->owners[layer * FL_ROOM_PIXELS + pixel.y * FL_ROOM_WIDTH + pixel.x];
}

static gboolean
path_fits (FlOpcode opcode, const FlPoint *points, guint n_points)
{
  for (guint segment = 0; segment + 1 < n_points; segment++)
    if (!fl_picture_segment_fits (opcode, segment, points[segment], points[segment + 1]))
      return FALSE;
  return TRUE;
}

static void
write_command (GByteArray *picture, const FlCommand *command)
{
  if (fl_opcode_is_path (command->opcode))
    {
      const FlOpcode choices[] = { command->opcode, FL_OP_STEPS, FL_OP_LINES };
      const FlOpcode *opcode = choices;

      while (!path_fits (*opcode, command->points, command->n_points))
        opcode++;
      fl_picture_write_path (picture, *opcode, command->points, command->n_points);
      return;
    }

  fl_picture_write_byte (picture, command->opcode);
  for (guint i = 0; i < command->n_points; i++)
    {
      if (command->opcode == FL_OP_STAMPS && command->brush.pen & FL_PEN_SPLATTER)
        fl_picture_write_byte (picture, command->patterns[i]);
      fl_picture_write_point (picture, command->points[i]);
    }
}

/* Returns the picture with @edited in the place of its byte range; nothing, if it has no points. */
static GBytes *
replace_command (const FlCommands *self, const FlCommand *edited)
{
  gsize size, end = edited->offset + edited->length;
  const guint8 *data = g_bytes_get_data (self->picture, &size);
  GByteArray *picture = g_byte_array_sized_new (size);

  g_byte_array_append (picture, data, edited->offset);
  if (edited->n_points > 0)
    write_command (picture, edited);
  g_byte_array_append (picture, data + end, size - end);
  return g_byte_array_free_to_bytes (picture);
}

/* Takes @n_removed points out of a command at @position, and puts @added (nullable) there. */
static GBytes *
splice_points (
    const FlCommands *self, guint index, guint position, guint n_removed, const FlPoint *added)
{
  FlCommand command = *fl_commands_get (self, index);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  g_autoptr (GArray) patterns = g_array_new (FALSE, FALSE, sizeof (guint8));

  g_return_val_if_fail (fl_opcode_draws (command.opcode), NULL);
  g_return_val_if_fail (position + n_removed <= command.n_points, NULL);

  g_array_append_vals (points, command.points, command.n_points);
  g_array_append_vals (patterns, command.patterns, command.n_points);
  g_array_remove_range (points, position, n_removed);
  g_array_remove_range (patterns, position, n_removed);
  if (added != NULL)
    {
      FlPoint point = { CLAMP (added->x, 0, FL_ROOM_WIDTH - 1),
                        CLAMP (added->y, 0, FL_ROOM_HEIGHT - 1) };
      guint8 pattern = position < command.n_points ? command.patterns[position] : 0;

      g_array_insert_val (points, position, point);
      g_array_insert_val (patterns, position, pattern);
    }

  command.n_points = points->len;
  command.points = (const FlPoint *) points->data;
  command.patterns = (const guint8 *) patterns->data;
  return replace_command (self, &command);
}

GBytes *
fl_commands_move_point (const FlCommands *self, guint index, guint point, FlPoint to)
{
  return splice_points (self, index, point, 1, &to);
}

GBytes *
fl_commands_insert_point (const FlCommands *self, guint index, guint point, FlPoint at)
{
  return splice_points (self, index, point, 0, &at);
}

GBytes *
fl_commands_remove_point (const FlCommands *self, guint index, guint point)
{
  return splice_points (self, index, point, 1, NULL);
}

GBytes *
fl_commands_delete (const FlCommands *self, guint index)
{
  FlCommand command = *fl_commands_get (self, index);

  command.n_points = 0;
  return replace_command (self, &command);
}
