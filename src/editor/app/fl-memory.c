#include "fl-memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef FL_HAVE_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

enum
{
  PIXEL_BYTES = 4,
  SHADOW_BYTES = 1 << 18,    /* for what a frame has beyond the screen's pixels */
  MAX_HEAP_BLOCK = 32 << 20, /* that malloc allows; enough for 3840 x 2160 */
  MIN_SHARED_SIDE = 64,      /* cairo takes smaller images from the heap */
};

void
fl_memory_share_between_threads (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 2);
#endif
}

/* In device pixels. */
static GdkRectangle
find_largest_monitor (GdkDisplay *display)
{
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkRectangle largest = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      area.width *= gdk_monitor_get_scale_factor (monitor);
      area.height *= gdk_monitor_get_scale_factor (monitor);
      if (area.width * area.height > largest.width * largest.height)
        largest = area;
    }
  return largest;
}

static void
keep_heap (GdkRectangle frame)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD,
           MIN (frame.width * frame.height * PIXEL_BYTES + SHADOW_BYTES, MAX_HEAP_BLOCK));
  mallopt (M_TRIM_THRESHOLD, MAX_HEAP_BLOCK);
#endif
}

/*
 * Frames reach an X server through shared memory. Cairo drops a pool of that as soon as it is
 * empty, so this opens one that will do for any frame, and leaves a scrap in it.
 */
static void
keep_shared_pool (GdkSurface *surface, GdkRectangle frame)
{
#ifdef FL_HAVE_X11
  cairo_surface_t *root, *whole, *scrap;
  Screen *screen;

  if (!GDK_IS_X11_SURFACE (surface))
    return;
  screen = gdk_x11_display_get_xscreen (gdk_surface_get_display (surface));
  root = cairo_xlib_surface_create (DisplayOfScreen (screen), RootWindowOfScreen (screen),
                                    DefaultVisualOfScreen (screen), 1, 1);
  whole = cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, frame.width, frame.height);
  scrap = cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, MIN_SHARED_SIDE,
                                              MIN_SHARED_SIDE);
  cairo_surface_destroy (whole);
  cairo_surface_destroy (root);
  g_object_set_data_full (G_OBJECT (surface), "shared-scrap", scrap,
                          (GDestroyNotify) cairo_surface_destroy);
#endif
}

void
fl_memory_keep_for_frames (GtkWindow *window)
{
  const GdkRectangle frame = find_largest_monitor (gtk_widget_get_display (GTK_WIDGET (window)));

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))))
    return;
  keep_heap (frame);
  keep_shared_pool (gtk_native_get_surface (GTK_NATIVE (window)), frame);
}
