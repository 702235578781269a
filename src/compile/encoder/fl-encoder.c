#include "fl-encoder.h"

#include "fl-commands.h"
#include "fl-error.h"
#include "fl-picture-writer.h"
#include "fl-picture.h"

#include <glib/gi18n-lib.h>

static void
write_runs (GByteArray *picture, FlBrush *brush, const guint8 *pixels, FlLayer layer, guint8 value)
{
  FlBrush wanted = FL_BRUSH_INIT;

  wanted.ink[layer] = value;
  for (int y = 0; y < FL_ROOM_HEIGHT; y++)
    for (int x = 0; x < FL_ROOM_WIDTH; x++)
      {
        FlPoint run[] = { { x, y }, { x, y } };

        if (pixels[y * FL_ROOM_WIDTH + x] != value)
          continue;
        while (x + 1 < FL_ROOM_WIDTH && pixels[y * FL_ROOM_WIDTH + x + 1] == value)
          run[1].x = ++x;
        fl_picture_write_brush (picture, brush, wanted);
        fl_picture_write_path (picture, FL_OP_CORNERS_X, run, run[1].x > run[0].x ? 2 : 1);
      }
}

GBytes *
fl_encode_overlay (GBytes *picture,
                   const FlPlanes *edits,
                   const FlRules *rules,
                   FlEffort effort,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (FlCommands) commands = fl_commands_new (picture, rules);
  g_autoptr (GByteArray) result = g_byte_array_new ();
  const guint8 *data = g_bytes_get_data (picture, NULL);
  FlBrush brush = FL_BRUSH_INIT;

  for (guint i = 0; i < fl_commands_get_length (commands); i++)
    {
      const FlCommand *command = fl_commands_get (commands, i);

      if (command->opcode == FL_OP_END)
        break;
      g_byte_array_append (result, data + command->offset, command->length);
      brush = command->brush;
    }
  for (int layer = 0; layer < fl_picture_count_layers (rules); layer++)
    for (int value = 0; value < FL_N_COLOURS; value++)
      write_runs (result, &brush, edits->layer[layer], layer, value);
  fl_picture_write_byte (result, FL_OP_END);

  if (rules->id != FL_RULES_FOOTLINE && result->len > G_MAXUINT16)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("The picture is too detailed for AGI"));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&result));
}

GBytes *
fl_encode_picture (const FlPlanes *planes,
                   const FlRules *rules,
                   FlEffort effort,
                   GBytes *original,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GBytes) start = original != NULL ? g_bytes_ref (original) : g_bytes_new (NULL, 0);
  g_autofree FlPlanes *edits = g_new (FlPlanes, 1);

  fl_planes_clear (edits, rules);
  fl_picture_draw (start, rules, edits);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0; i < FL_ROOM_PIXELS; i++)
      edits->layer[layer][i] =
          edits->layer[layer][i] == planes->layer[layer][i] ? FL_CLEAR : planes->layer[layer][i];
  return fl_encode_overlay (start, edits, rules, effort, cancellable, error);
}
