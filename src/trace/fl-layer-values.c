#include "fl-layer-values.h"

#include "fl-error.h"
#include "fl-flat-art.h"
#include "fl-ink-names.h"
#include "fl-layer-images.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

static FlImage *
resample (GdkPixbuf *pixbuf, GPtrArray *notes)
{
  const FlQuad whole = fl_quad_from_box (0, 0, 1, 1);
  const FlPixbufPixels raster = fl_raster_from_pixbuf (pixbuf);
  g_autoptr (FlPhoto) photo = fl_photo_new_from_pixbuf (pixbuf);
  g_autoptr (FlScan) scan = fl_photo_scan (photo, &whole, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);
  FlImage *values = fl_image_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  fl_flat_art_read (scan, FL_TRACE_ALL_INKS, values->pixels);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (!fl_argb_is_solid (fl_raster_get (&raster, (at.x + 0.5) * raster.width / FL_ROOM_WIDTH,
                                          (at.y + 0.5) * raster.height / FL_ROOM_HEIGHT)))
      values->pixels[at.y * FL_ROOM_WIDTH + at.x] = FL_CLEAR;
  fl_notes_add (notes,
                _ ("It was resampled from %d × %d pixels, in the nearest of the 16 colours."),
                raster.width, raster.height);
  fl_pixbuf_add_notes (pixbuf, notes);
  fl_quantise_report_add_notes (
      &(FlQuantiseReport){ .has_more_frames = fl_pixbuf_has_more_frames (pixbuf) }, notes);
  return values;
}

static gboolean
check_control (const FlImage *values, GError **error)
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const guint8 value = values->pixels[at.y * FL_ROOM_WIDTH + at.x];

      if (value == FL_CLEAR || fl_layer_has_ink (FL_LAYER_CONTROL, value))
        continue;
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("pixel (%d, %d): A control image can only be black (wall), blue (gate), "
                      "green (trigger), cyan (water) and white (none)"),
                   at.x, at.y);
      return FALSE;
    }
  return TRUE;
}

static void
replace_walls_with_depth (FlImage *values, GPtrArray *notes)
{
  g_autofree FlPlanes *planes = NULL;

  if (memchr (values->pixels, FL_CONTROL_WALL, FL_ROOM_PIXELS) == NULL)
    return;
  planes = g_new0 (FlPlanes, 1);
  memcpy (planes->layer[FL_LAYER_PRIORITY], values->pixels, FL_ROOM_PIXELS);
  fl_planes_separate_walls (planes, fl_rules_get (FL_RULES_FOOTLINE));
  memcpy (values->pixels, planes->layer[FL_LAYER_PRIORITY], FL_ROOM_PIXELS);
  fl_notes_add (notes, _ ("Its black pixels took the depth below them. Walls come from an image "
                          "for the control layer."));
}

FlImage *
fl_layer_values_decode (GBytes *file, FlLayer layer, GPtrArray *notes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (FlImage) values = NULL;

  g_return_val_if_fail (file != NULL && notes != NULL, NULL);

  pixbuf = fl_image_file_decode (file, NULL, error);
  if (pixbuf == NULL)
    return NULL;
  values = fl_room_image_read (pixbuf, layer, FL_ROOM_IMAGE_STRETCH, notes,
                               layer == FL_LAYER_VISUAL ? NULL : error);
  if (values == NULL)
    return layer == FL_LAYER_VISUAL ? resample (pixbuf, notes) : NULL;
  if (layer == FL_LAYER_CONTROL && !check_control (values, error))
    return NULL;
  if (layer == FL_LAYER_PRIORITY)
    replace_walls_with_depth (values, notes);
  return g_steal_pointer (&values);
}
