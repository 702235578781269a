#include "fl-gif.h"

#include "fl-error.h"

#include <cgif.h>
#include <glib/gi18n.h>

enum
{
  DELAY_UNIT = 10, /* a GIF counts hundredths of a second */
  MINUTE = 60 * 1000,
};

struct _FlGif
{
  CGIF *encoder; /* NULL once finished */
  GByteArray *output;
  int width, height;
  FlPoint scale;
  guint8 *pending;  /* the latest frame, which waits until its delay is known */
  guint start, end; /* of that frame, so that rounded delays do not drift */
};

static int
append_output (void *output, const uint8_t *data, const size_t size)
{
  g_byte_array_append (output, data, size);
  return 0;
}

FlGif *
fl_gif_new (int width, int height, FlPoint scale)
{
  g_return_val_if_fail (width > 0 && height > 0 && scale.x > 0 && scale.y > 0, NULL);

  FlGif *self = g_new (FlGif, 1);
  guint8 palette[FL_N_COLOURS][3];
  CGIF_Config config = {
    .pGlobalPalette = (guint8 *) palette,
    .numGlobalPaletteEntries = FL_N_COLOURS,
    .attrFlags = CGIF_ATTR_IS_ANIMATED,
    .width = width * scale.x,
    .height = height * scale.y,
    .pWriteFn = append_output,
    .pContext = g_byte_array_new (),
  };

  for (int i = 0; i < FL_N_COLOURS; i++)
    for (int channel = 0; channel < 3; channel++)
      palette[i][channel] = fl_palette[i] >> (8 * (2 - channel));
  *self = (FlGif){
    .encoder = cgif_newgif (&config),
    .output = config.pContext,
    .width = width,
    .height = height,
    .scale = scale,
    .pending = g_malloc0_n (width, height),
  };
  if (self->encoder == NULL)
    g_error ("No memory for a GIF encoder");
  return self;
}

void
fl_gif_free (FlGif *self)
{
  g_clear_pointer (&self->encoder, cgif_close);
  g_byte_array_unref (self->output);
  g_free (self->pending);
  g_free (self);
}

gboolean
fl_gif_check_duration (guint64 duration, GError **error)
{
  if (duration <= (guint64) FL_GIF_MAX_MINUTES * MINUTE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("The animation is longer than the %d minutes that a GIF may last"),
               FL_GIF_MAX_MINUTES);
  return FALSE;
}

static gboolean
check_result (int result, GError **error)
{
  if (result != CGIF_OK)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The GIF encoder failed with error %d"),
                 result);
  return result == CGIF_OK;
}

static guint8 *
enlarge_pending (const FlGif *self)
{
  guint8 *pixels =
      g_malloc_n ((gsize) self->width * self->scale.x, (gsize) self->height * self->scale.y);
  guint8 *next = pixels;

  for (int y = 0; y < self->height * self->scale.y; y++)
    {
      const guint8 *row = self->pending + (gsize) (y / self->scale.y) * self->width;

      for (int x = 0; x < self->width; x++)
        for (int i = 0; i < self->scale.x; i++)
          *next++ = row[x];
    }
  return pixels;
}

static gboolean
write_pending (FlGif *self, GError **error)
{
  g_autofree guint8 *pixels = enlarge_pending (self);
  CGIF_FrameConfig frame = {
    .pImageData = pixels,
    .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
    .delay = self->end / DELAY_UNIT - self->start / DELAY_UNIT,
  };

  self->start = self->end;
  return check_result (cgif_addframe (self->encoder, &frame), error);
}

gboolean
fl_gif_add_frame (FlGif *self, const guint8 *pixels, guint duration, GError **error)
{
  g_return_val_if_fail (self != NULL && self->encoder != NULL, FALSE);

  const gsize size = (gsize) self->width * self->height;

  if (!fl_gif_check_duration ((guint64) self->end + duration, error))
    return FALSE;
  if (self->end > self->start && memcmp (pixels, self->pending, size) != 0 &&
      !write_pending (self, error))
    return FALSE;
  memcpy (self->pending, pixels, size);
  self->end += duration;
  return TRUE;
}

GBytes *
fl_gif_finish (FlGif *self, GError **error)
{
  g_return_val_if_fail (self != NULL && self->encoder != NULL && self->end > 0, NULL);

  if (!write_pending (self, error) ||
      !check_result (cgif_close (g_steal_pointer (&self->encoder)), error))
    return NULL;
  return g_bytes_new (self->output->data, self->output->len);
}
