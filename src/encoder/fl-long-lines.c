#include "fl-long-lines.h"

#include "fl-commands.h"
#include "fl-picture-writer.h"

enum
{
  MAX_LINE_PIXELS = MAX (FL_ROOM_WIDTH, FL_ROOM_HEIGHT),
};

/* Whether one line that is not too long draws @pixels from @first to @last. */
static gboolean
is_one_line (const FlPoint *pixels, int first, int last)
{
  FlLine line = fl_line_start (pixels[first], pixels[last]);

  if (fl_line_is_too_long (line.size.x, line.size.y))
    return FALSE;
  for (int i = first + 1; fl_line_next (&line); i++)
    if (!fl_point_equal (line.at, pixels[i]))
      return FALSE;
  return TRUE;
}

/* Appends the ends of the fewest such lines that draw the one from @from to @to. */
static void
append_parts (GArray *points, FlPoint from, FlPoint to)
{
  FlPoint pixels[MAX_LINE_PIXELS] = { from };
  int n_parts[MAX_LINE_PIXELS] = { 0 }, next[MAX_LINE_PIXELS] = { 0 }, last = 0;

  for (FlLine line = fl_line_start (from, to); fl_line_next (&line);)
    pixels[++last] = line.at;
  for (int start = last - 1; start >= 0; start--)
    {
      n_parts[start] = G_MAXINT;
      for (int end = last; end > start; end--)
        if (n_parts[end] + 1 < n_parts[start] && is_one_line (pixels, start, end))
          {
            n_parts[start] = n_parts[end] + 1;
            next[start] = end;
          }
    }
  for (int start = 0; start < last; start = next[start])
    g_array_append_val (points, pixels[next[start]]);
}

/* Returns FALSE, and writes nothing, if @command has no line that is too long. */
static gboolean
write_split (GByteArray *picture, const FlCommand *command)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  for (guint i = 0; i < command->n_points; i++)
    {
      const FlPoint from = command->points[i > 0 ? i - 1 : 0], to = command->points[i];

      if (fl_line_is_too_long (to.x - from.x, to.y - from.y))
        append_parts (points, from, to);
      else
        g_array_append_val (points, to);
    }
  if (points->len == command->n_points)
    return FALSE;
  fl_picture_write_path (picture, FL_OP_LINES, (FlPoint *) points->data, points->len);
  return TRUE;
}

GBytes *
fl_split_long_lines (GBytes *picture, const FlRules *rules)
{
  g_autoptr (FlCommands) commands = NULL;
  GByteArray *result;

  g_return_val_if_fail (picture != NULL, NULL);

  commands = fl_commands_new (picture, rules);
  result = g_byte_array_new ();
  for (guint i = 0; i < fl_commands_get_length (commands); i++)
    {
      const FlCommand *command = fl_commands_get (commands, i);
      const guint8 *bytes = g_bytes_get_data (picture, NULL);

      if (command->opcode != FL_OP_LINES || !write_split (result, command))
        g_byte_array_append (result, bytes + command->offset, command->length);
    }
  return g_byte_array_free_to_bytes (result);
}
