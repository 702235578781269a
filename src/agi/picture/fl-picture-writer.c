#include "fl-picture-writer.h"

gboolean
fl_picture_segment_fits (FlOpcode opcode, guint segment, FlPoint from, FlPoint to)
{
  if (opcode == FL_OP_LINES)
    return TRUE;
  if (opcode == FL_OP_STEPS)
    return fl_step_fits (to.x - from.x, to.y - from.y);
  return fl_opcode_segment_is_horizontal (opcode, segment) ? from.y == to.y : from.x == to.x;
}

void
fl_picture_write_byte (GByteArray *picture, guint8 byte)
{
  g_byte_array_append (picture, &byte, 1);
}

void
fl_picture_write_point (GByteArray *picture, FlPoint point)
{
  fl_picture_write_byte (picture, point.x);
  fl_picture_write_byte (picture, point.y);
}

static guint8
encode_half_step (int distance)
{
  return distance < 0 ? FL_STEP_SIGN | -distance : distance;
}

void
fl_picture_write_path (GByteArray *picture, FlOpcode opcode, const FlPoint *points, guint n_points)
{
  fl_picture_write_byte (picture, opcode);
  fl_picture_write_point (picture, points[0]);

  for (guint segment = 0; segment + 1 < n_points; segment++)
    {
      FlPoint from = points[segment], to = points[segment + 1];

      if (opcode == FL_OP_LINES)
        fl_picture_write_point (picture, to);
      else if (opcode == FL_OP_STEPS)
        fl_picture_write_byte (picture, encode_half_step (to.x - from.x) << 4 |
                                            encode_half_step (to.y - from.y));
      else
        fl_picture_write_byte (picture,
                               fl_opcode_segment_is_horizontal (opcode, segment) ? to.x : to.y);
    }
}

void
fl_picture_write_brush (GByteArray *picture, FlBrush *current, FlBrush wanted)
{
  static const guint8 on[] = { FL_OP_VISUAL_ON, FL_OP_PRIORITY_ON, FL_OP_CONTROL_ON };
  static const guint8 off[] = { FL_OP_VISUAL_OFF, FL_OP_PRIORITY_OFF, FL_OP_CONTROL_OFF };

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (wanted.ink[layer] == current->ink[layer])
        continue;
      if (wanted.ink[layer] == FL_CLEAR)
        fl_picture_write_byte (picture, off[layer]);
      else
        g_byte_array_append (picture, (guint8[]){ on[layer], wanted.ink[layer] }, 2);
    }
  if (wanted.pen != current->pen)
    g_byte_array_append (picture, (guint8[]){ FL_OP_PEN, wanted.pen }, 2);
  *current = wanted;
}
