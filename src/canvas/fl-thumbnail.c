#include "fl-thumbnail.h"

#include "fl-images.h"
#include "fl-renderer.h"

#define FL_TYPE_THUMBNAIL (fl_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (FlThumbnail, fl_thumbnail, FL, THUMBNAIL, GObject)

struct _FlThumbnail
{
  GObject parent_instance;
  guint8 *colours;
  int width, height;
};

static void
paint_scaled (cairo_t *cr, const guint8 *colours, FlPoint from, double width, double height)
{
  g_autoptr (cairo_surface_t) image = fl_image_new_colours (colours, from.x, from.y);

  cairo_scale (cr, width / from.x, height / from.y);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* Dropping rows would lose thin lines, so only enlarging is done by nearest neighbour. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            height >= from.y ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
}

static void
fl_thumbnail_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  FlThumbnail *self = FL_THUMBNAIL (paintable);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (width > 0 && height > 0 && self->width > 0)
    paint_scaled (cr, self->colours, (FlPoint){ self->width, self->height }, width, height);
}

static int
fl_thumbnail_get_width (GdkPaintable *paintable)
{
  return FL_PIXEL_ASPECT * FL_THUMBNAIL (paintable)->width;
}

static int
fl_thumbnail_get_height (GdkPaintable *paintable)
{
  return FL_THUMBNAIL (paintable)->height;
}

static GdkPaintableFlags
fl_thumbnail_get_flags (GdkPaintable *paintable)
{
  return GDK_PAINTABLE_STATIC_SIZE | GDK_PAINTABLE_STATIC_CONTENTS;
}

static void
fl_thumbnail_paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = fl_thumbnail_snapshot;
  iface->get_intrinsic_width = fl_thumbnail_get_width;
  iface->get_intrinsic_height = fl_thumbnail_get_height;
  iface->get_flags = fl_thumbnail_get_flags;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FlThumbnail,
                               fl_thumbnail,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE,
                                                      fl_thumbnail_paintable_init))

static void
fl_thumbnail_finalize (GObject *object)
{
  g_free (FL_THUMBNAIL (object)->colours);
  G_OBJECT_CLASS (fl_thumbnail_parent_class)->finalize (object);
}

static void
fl_thumbnail_class_init (FlThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_thumbnail_finalize;
}

static void
fl_thumbnail_init (FlThumbnail *self)
{
}

GdkPaintable *
fl_thumbnail_new (const guint8 *colours, int width, int height)
{
  FlThumbnail *self = g_object_new (FL_TYPE_THUMBNAIL, NULL);

  self->colours = g_memdup2 (colours, width * height);
  self->width = width;
  self->height = height;
  return GDK_PAINTABLE (self);
}

GdkPaintable *
fl_thumbnail_new_for_drawing (const FlDrawing *drawing, const FlRules *rules)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (drawing, rules, planes);
  return fl_thumbnail_new (planes->layer[FL_LAYER_VISUAL], FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
}

GdkTexture *
fl_thumbnail_new_texture (const guint8 *colours, FlPoint size)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  paint_scaled (cr, colours, (FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, size.x, size.y);
  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * size.y);
  return gdk_memory_texture_new (size.x, size.y, GDK_MEMORY_DEFAULT, pixels, stride);
}
