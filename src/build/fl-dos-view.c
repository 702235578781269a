#include "fl-dos-view.h"

#include "fl-view.h"

static gboolean
has_large_cel (const FlLoop *loop)
{
  for (guint i = 0; i < loop->cels->len; i++)
    if (fl_cel_measure_mirrored (&g_array_index (loop->cels, FlCel, i)) > FL_MAX_MIRRORED_CEL_SIZE)
      return TRUE;
  return FALSE;
}

GBytes *
fl_dos_view_unmirror (GBytes *resource)
{
  g_autoptr (FlView) view = NULL;
  gboolean changed = FALSE;

  g_return_val_if_fail (resource != NULL, NULL);

  if (g_bytes_get_size (resource) > FL_MAX_MIRRORED_CEL_SIZE)
    view = fl_view_decode (resource, NULL);
  for (guint i = 0; view != NULL && i < view->loops->len; i++)
    {
      FlLoop *loop = &g_array_index (view->loops, FlLoop, i);

      if (loop->mirror_of != FL_NOT_MIRRORED && has_large_cel (loop))
        {
          loop->mirror_of = FL_NOT_MIRRORED;
          changed = TRUE;
        }
    }
  return changed ? fl_view_encode (view, NULL) : g_bytes_ref (resource);
}
