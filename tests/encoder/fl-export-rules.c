#include "fl-export-rules.h"

#include "fl-commands.h"
#include "fl-pen.h"
#include "fl-picture-writer.h"
#include "fl-replay.h"

enum
{
  /* Half of what fits the stack of 2,560 bytes, at 7 bytes a span. */
  MAX_PENDING_SPANS = 2560 / 7 / 2,
  MAX_LINE_SPAN = 256,
};

/* Reading moves points into the room and drops stray bytes, so those would not be written back. */
static void
assert_plainly_written (const FlCommand *command, const guint8 *picture)
{
  g_autoptr (GByteArray) plain = g_byte_array_new ();

  g_assert_cmpuint (command->n_points, >, 0);
  if (fl_opcode_is_path (command->opcode))
    fl_picture_write_path (plain, command->opcode, command->points, command->n_points);
  else
    fl_picture_write_byte (plain, command->opcode);

  for (guint i = 0; i < command->n_points; i++)
    if (!fl_opcode_is_path (command->opcode))
      {
        if (command->opcode == FL_OP_STAMPS && command->brush.pen & FL_PEN_SPLATTER)
          fl_picture_write_byte (plain, command->patterns[i]);
        fl_picture_write_point (plain, command->points[i]);
      }
    else if (i > 0)
      g_assert_true (fl_picture_segment_fits (command->opcode, i - 1, command->points[i - 1],
                                              command->points[i]));
  for (guint i = 1; command->opcode == FL_OP_LINES && i < command->n_points; i++)
    g_assert_cmpint (ABS (command->points[i].x - command->points[i - 1].x) +
                         ABS (command->points[i].y - command->points[i - 1].y),
                     <=, MAX_LINE_SPAN);
  g_assert_cmpmem (picture + command->offset, command->length, plain->data, plain->len);
}

/* The most seeds that a textbook span fill holds at once while it clears the @open pixels. */
static guint
count_pending_spans (guint8 *open, FlPoint seed)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  guint most = 0;

  for (g_array_append_val (stack, seed); stack->len > 0; most = MAX (most, stack->len))
    {
      FlPoint at = g_array_index (stack, FlPoint, stack->len - 1);
      guint8 *row = open + at.y * FL_ROOM_WIDTH;
      int end;

      g_array_set_size (stack, stack->len - 1);
      while (row[at.x] && at.x > 0 && row[at.x - 1])
        at.x--;
      for (end = at.x; end < FL_ROOM_WIDTH && row[end]; end++)
        row[end] = FALSE;

      for (int y = MAX (at.y - 1, 0); y <= MIN (at.y + 1, FL_ROOM_HEIGHT - 1); y++)
        for (int x = at.x; x < end; x++)
          if (open[y * FL_ROOM_WIDTH + x] && (x == at.x || !open[y * FL_ROOM_WIDTH + x - 1]))
            g_array_append_vals (stack, &(FlPoint){ x, y }, 1);
    }
  return most;
}

static void
assert_tame_fill (const FlReplayStep *step)
{
  guint8 open[FL_ROOM_PIXELS] = { FALSE };

  g_assert_cmpuint (step->n_pixels, >, 0);
  for (guint i = 0; i < step->n_pixels; i++)
    open[step->pixels[i]] = TRUE;
  g_assert_cmpuint (count_pending_spans (open, step->point), <=, MAX_PENDING_SPANS);
}

static void
assert_portable_stamp (const FlReplayStep *step)
{
  FlRect box = fl_pen_get_box (step->brush.pen, step->point);

  g_assert_cmpuint (step->brush.pen & ~FL_PEN_SPLATTER, !=, 1);
  g_assert_cmpint (box.x + box.width, <=, FL_ROOM_WIDTH);
}

void
fl_assert_export_rules (GBytes *picture, const FlRules *rules)
{
  g_autoptr (FlCommands) commands = fl_commands_new (picture, rules);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (FlReplay) replay = NULL;
  guint n_commands = fl_commands_get_length (commands);
  FlReplayStep step;

  g_assert_cmpuint (fl_commands_get (commands, n_commands - 1)->opcode, ==, FL_OP_END);
  for (guint i = 0; i < n_commands; i++)
    {
      const FlCommand *command = fl_commands_get (commands, i);

      g_assert_cmpuint (command->opcode, !=, FL_OP_STRAY);
      if (fl_opcode_draws (command->opcode))
        assert_plainly_written (command, g_bytes_get_data (picture, NULL));
    }

  fl_planes_clear (planes, rules);
  replay = fl_replay_new (picture, rules, planes);
  while (fl_replay_step (replay, &step))
    if (step.opcode == FL_OP_FILL)
      assert_tame_fill (&step);
    else if (step.opcode == FL_OP_STAMPS)
      assert_portable_stamp (&step);
}
