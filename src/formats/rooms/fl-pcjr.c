#include "fl-pcjr.h"

#include "fl-error.h"
#include "fl-layer-images.h"

#include <glib/gi18n.h>

gboolean
fl_pcjr_decode (GBytes *bytes, const FlRules *rules, FlPlanes *planes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size != FL_ROOM_PIXELS)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("It has %u bytes, but a PCjr room has exactly %d"), (guint) size,
                   FL_ROOM_PIXELS);
      return FALSE;
    }
  fl_planes_clear (planes, rules);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      planes->layer[FL_LAYER_VISUAL][i] = data[i] % FL_N_COLOURS;
      planes->layer[FL_LAYER_PRIORITY][i] = data[i] / FL_N_COLOURS;
    }
  fl_planes_separate_walls (planes, rules);
  return TRUE;
}

GBytes *
fl_pcjr_encode (const FlPlanes *planes)
{
  guint8 *data = g_malloc (FL_ROOM_PIXELS);

  g_return_val_if_fail (planes != NULL, NULL);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const gboolean blocks = planes->layer[FL_LAYER_CONTROL][i] <= FL_CONTROL_GATE;
      const guint8 depth = blocks ? FL_CONTROL_WALL : planes->layer[FL_LAYER_PRIORITY][i];

      data[i] = depth * FL_N_COLOURS + planes->layer[FL_LAYER_VISUAL][i];
    }
  return g_bytes_new_take (data, FL_ROOM_PIXELS);
}
