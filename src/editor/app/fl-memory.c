#include "fl-memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef GDK_WINDOWING_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

enum
{
  LARGEST_FRAME_BYTES = 32 << 20, /* enough for 3840 x 2160 */
  LEAST_SHARED_SIDE = 64,         /* cairo takes smaller images from the heap */
};

void
fl_memory_tune_heap (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 2);
  mallopt (M_MMAP_THRESHOLD, LARGEST_FRAME_BYTES);
  mallopt (M_TRIM_THRESHOLD, LARGEST_FRAME_BYTES);
#endif
}

/*
 * Cairo drops a pool as soon as it is empty, and makes each only as large as one request needs. A
 * frame as large as the screen opens a pool that will do for all, and a scrap left in it keeps it.
 */
void
fl_memory_keep_shared_pool (GtkWindow *window)
{
#ifdef GDK_WINDOWING_X11
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (window));
  cairo_surface_t *root, *frame, *scrap;
  Screen *screen;

  if (!GDK_IS_X11_DISPLAY (display) ||
      !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))))
    return;
  screen = gdk_x11_display_get_xscreen (display);
  root = cairo_xlib_surface_create (DisplayOfScreen (screen), RootWindowOfScreen (screen),
                                    DefaultVisualOfScreen (screen), 1, 1);
  frame = cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, WidthOfScreen (screen),
                                              HeightOfScreen (screen));
  scrap = cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, LEAST_SHARED_SIDE,
                                              LEAST_SHARED_SIDE);
  cairo_surface_destroy (frame);
  cairo_surface_destroy (root);
  g_object_set_data_full (G_OBJECT (gtk_native_get_surface (GTK_NATIVE (window))), "shared-scrap",
                          scrap, (GDestroyNotify) cairo_surface_destroy);
#endif
}
