#include "fl-ego-view.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-png.h"
#include "fl-stand-in.h"
#include "fl-view.h"

#include <glib/gi18n-lib.h>

static GBytes *
encode (const FlImage *image, GError **error)
{
  g_autoptr (FlView) view = fl_view_new ();

  if (image->width > FL_ROOM_WIDTH || image->height > FL_ROOM_HEIGHT)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                   _ ("The image is %d × %d, but ego must fit in a room of %d × %d"), image->width,
                   image->height, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
      return NULL;
    }
  fl_view_add_cel (view, fl_view_add_loop (view), image->width, image->height, image->pixels);
  return fl_view_encode (view, error);
}

GBytes *
fl_ego_view_load (const char *path, GError **error)
{
  g_autoptr (FlImage) image = fl_png_load (path, error);
  GBytes *view;

  if (image == NULL)
    return NULL;
  view = encode (image, error);
  if (view == NULL)
    fl_file_blame (path, error);
  return view;
}

void
fl_project_set_ego_view (FlProject *project, GBytes *view)
{
  fl_stand_in_provide (project);
  for (guint i = 0; i < project->sprites->len; i++)
    if (((const FlSprite *) fl_list_get (project->sprites, i))->number == project->ego_sprite)
      {
        FlSprite *sprite = fl_list_edit (project->sprites, i);

        g_bytes_unref (sprite->view);
        sprite->view = g_bytes_ref (view);
      }
}
