#include "fl-layered-image.h"

#include "fl-aseprite.h"
#include "fl-error.h"
#include "fl-notes.h"
#include "fl-openraster.h"

#include <glib/gi18n.h>

enum
{
  ALPHA = 3,
  N_CHANNELS = 4,
  MEGA = 1000 * 1000,
  MIN_CEL_COST = 256, /* in pixels, since even an empty cel takes memory */
};

gboolean
fl_layered_image_recognise (GBytes *file)
{
  g_return_val_if_fail (file != NULL, FALSE);

  return fl_aseprite_recognise (file) || fl_openraster_recognise (file);
}

FlLayeredImage *
fl_layered_image_read (GBytes *file, FlReadExtent extent, GError **error)
{
  g_autoptr (FlLayeredImage) self = NULL;
  gboolean is_read;

  g_return_val_if_fail (file != NULL, NULL);

  self = g_new0 (FlLayeredImage, 1);
  self->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->tags = g_array_new (FALSE, FALSE, sizeof (FlImageTag));
  self->notes = fl_notes_new ();
  is_read = fl_aseprite_recognise (file) ? fl_aseprite_read (file, extent, self, error)
                                         : fl_openraster_read (file, extent, self, error);
  return is_read && fl_image_file_check_size (self->size, error) ? g_steal_pointer (&self) : NULL;
}

void
fl_layered_image_free (FlLayeredImage *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->frames);
  g_array_unref (self->tags);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

GdkPixbuf *
fl_pixbuf_new_clear (FlPoint size)
{
  g_return_val_if_fail (size.x > 0 && size.y > 0, NULL);

  return gdk_pixbuf_new_from_data (g_malloc0_n ((gsize) size.x * size.y, N_CHANNELS),
                                   GDK_COLORSPACE_RGB, TRUE, 8, size.x, size.y, size.x * N_CHANNELS,
                                   (GdkPixbufDestroyNotify) (GCallback) g_free, NULL);
}

static guint8 *
locate (GdkPixbuf *pixbuf, FlPoint at)
{
  return gdk_pixbuf_get_pixels (pixbuf) + (gsize) at.y * gdk_pixbuf_get_rowstride (pixbuf) +
         (gsize) at.x * N_CHANNELS;
}

static double
blend (const guint8 *source, double opacity, guint8 *target)
{
  const double above = opacity * source[ALPHA] / G_MAXUINT8;
  const double beneath = (1 - above) * target[ALPHA] / G_MAXUINT8;

  if (above <= 0)
    return 0;
  for (int i = 0; i < ALPHA; i++)
    target[i] = (guint8) ((source[i] * above + target[i] * beneath) / (above + beneath) + 0.5);
  target[ALPHA] = (guint8) ((above + beneath) * G_MAXUINT8 + 0.5);
  return above;
}

static FlRect
get_area (const FlImageCel *cel)
{
  return (FlRect){ cel->position.x, cel->position.y, gdk_pixbuf_get_width (cel->pixbuf),
                   gdk_pixbuf_get_height (cel->pixbuf) };
}

double
fl_image_cel_blend (const FlImageCel *self, FlPoint from, GdkPixbuf *canvas, FlPoint to)
{
  g_return_val_if_fail (self != NULL && canvas != NULL, 0);

  const FlPoint within = { from.x - self->position.x, from.y - self->position.y };

  if (!fl_rect_contains (get_area (self), from))
    return 0;
  return blend (locate (self->pixbuf, within), self->opacity, locate (canvas, to));
}

void
fl_layered_image_draw (const FlLayeredImage *self, guint frame, GdkPixbuf *canvas, FlPoint corner)
{
  g_return_if_fail (self != NULL && frame < self->frames->len && GDK_IS_PIXBUF (canvas));

  const GArray *cels = self->frames->pdata[frame];

  for (guint i = 0; i < cels->len; i++)
    {
      const FlImageCel *cel = &g_array_index (cels, FlImageCel, i);
      const FlRect area =
          fl_rect_intersect (get_area (cel), (FlRect){ 0, 0, self->size.x, self->size.y });

      for (int y = area.y; area.width > 0 && y < area.y + area.height; y++)
        {
          const guint8 *source =
              locate (cel->pixbuf, (FlPoint){ area.x - cel->position.x, y - cel->position.y });
          guint8 *target = locate (canvas, (FlPoint){ corner.x + area.x, corner.y + y });

          for (int x = 0; x < area.width * N_CHANNELS; x += N_CHANNELS)
            blend (source + x, cel->opacity, target + x);
        }
    }
}

static void
clear_cel (gpointer data)
{
  FlImageCel *cel = data;

  g_free (cel->name);
  g_clear_object (&cel->pixbuf);
}

GArray *
fl_layered_image_add_frame (FlLayeredImage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GArray *cels = g_array_new (FALSE, FALSE, sizeof (FlImageCel));

  g_array_set_clear_func (cels, clear_cel);
  g_ptr_array_add (self->frames, cels);
  return cels;
}

gboolean
fl_layered_image_reserve (FlLayeredImage *self, FlPoint size, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  self->n_pixels += MAX ((gint64) size.x * size.y, MIN_CEL_COST);
  if (self->n_pixels <= (gint64) FL_MAX_IMAGE_MEGAPIXELS * MEGA)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("The visible layers can have %d megapixels in all"), FL_MAX_IMAGE_MEGAPIXELS);
  return FALSE;
}

gboolean
fl_layered_image_check_layers (guint n_layers, GError **error)
{
  if (n_layers <= FL_MAX_IMAGE_LAYERS)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("An image can have %d layers at most"),
               FL_MAX_IMAGE_LAYERS);
  return FALSE;
}

void
fl_layered_image_add_note (FlLayeredImage *self, const char *note)
{
  g_return_if_fail (self != NULL && note != NULL);

  if (!g_ptr_array_find_with_equal_func (self->notes, note, g_str_equal, NULL))
    fl_notes_add (self->notes, "%s", note);
}

void
fl_layered_image_note_blend_mode (FlLayeredImage *self)
{
  fl_layered_image_add_note (self, _ ("Blend modes were ignored: every layer was read as normal."));
}
