#include "fl-lab.h"

static const float *
get_linear_table (void)
{
  static float table[G_MAXUINT8 + 1];
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      for (int i = 0; i <= G_MAXUINT8; i++)
        table[i] = i <= 10 ? i / 255.0 / 12.92 : pow ((i / 255.0 + 0.055) / 1.055, 2.4);
      g_once_init_leave (&is_ready, TRUE);
    }
  return table;
}

static float
compress (float value)
{
  return value > 0.008856f ? cbrtf (value) : 7.787f * value + 16.0f / 116;
}

FlLab
fl_lab_from_rgb (guint32 rgb)
{
  const float *linear = get_linear_table ();
  const float red = linear[rgb >> 16 & 0xFF], green = linear[rgb >> 8 & 0xFF];
  const float blue = linear[rgb & 0xFF];
  const float x = compress (0.4339f * red + 0.3762f * green + 0.1899f * blue);
  const float y = compress (0.2126f * red + 0.7152f * green + 0.0722f * blue);
  const float z = compress (0.0177f * red + 0.1095f * green + 0.8728f * blue);

  return (FlLab){ 116 * y - 16, 500 * (x - y), 200 * (y - z) };
}
