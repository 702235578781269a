#include "fl-ego-view.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-notes.h"
#include "fl-quantise.h"
#include "fl-stand-in.h"
#include "fl-view.h"

#include <glib/gi18n-lib.h>

static gboolean
check_size (int width, int height, GError **error)
{
  if (width <= FL_ROOM_WIDTH && height <= FL_ROOM_HEIGHT)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("The image is %d × %d, but ego must fit in a room of %d × %d"), width, height,
               FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  return FALSE;
}

/* A colour that is not EGA's, and is in both top corners, can only be meant as transparent. */
static GdkPixbuf *
clear_key_colour (GdkPixbuf *pixbuf, GPtrArray *notes)
{
  const FlPixbufPixels raster = fl_raster_from_pixbuf (pixbuf);
  const guint32 corner = fl_raster_get (&raster, 0, 0), rgb = corner & FL_RGB_MASK;

  if (!fl_argb_is_solid (corner) || corner != fl_raster_get (&raster, raster.width - 1, 0) ||
      fl_palette_find (rgb) != FL_NO_COLOUR)
    return g_object_ref (pixbuf);
  fl_notes_add (notes, _ ("The background colour, #%06X, became transparent."), rgb);
  return fl_pixbuf_clear_colour (pixbuf, rgb);
}

static GBytes *
encode (GdkPixbuf *pixbuf, GPtrArray *notes, GError **error)
{
  g_autoptr (GdkPixbuf) keyed = clear_key_colour (pixbuf, notes);
  FlQuantiseReport report;
  g_autoptr (FlImage) image = fl_quantise (keyed, &report);
  g_autoptr (FlView) view = fl_view_new ();

  report.n_merged = fl_image_free_one_colour (image);
  fl_quantise_report_add_notes (&report, notes);
  fl_view_add_cel (view, fl_view_add_loop (view), image->width, image->height, image->pixels);
  return fl_view_encode (view, error);
}

GBytes *
fl_ego_view_load (const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (GBytes) file = fl_file_read (path, error);
  g_autoptr (GdkPixbuf) pixbuf = file != NULL ? fl_image_file_decode (file, NULL, error) : NULL;
  GBytes *view = NULL;

  if (pixbuf != NULL &&
      check_size (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf), error))
    view = encode (pixbuf, notes, error);
  if (file != NULL && view == NULL)
    fl_error_prefix_path (path, error);
  return view;
}

void
fl_project_set_ego_view (FlProject *project, GBytes *view)
{
  g_return_if_fail (project != NULL);

  fl_stand_in_provide (project);
  for (guint i = 0; i < project->sprites->len; i++)
    if (fl_sprite_at (project->sprites, i)->number == project->ego_sprite)
      {
        FlSprite *sprite = fl_sprite_edit_at (project->sprites, i);

        g_bytes_unref (sprite->view);
        sprite->view = g_bytes_ref (view);
      }
}
