#include "fl-images.h"

#include "fl-renderer.h"

#define OPAQUE 0xFF000000u
/* The ghost is warm and pale, so that no value painted over it, grey or white, is mistaken for it.
 */
#define GHOST_DARK 0x9C8F7Cu
#define GHOST_LIGHT 0xF3EBDDu
/* How much of the art shows through a painted value, out of 255. */
#define GHOST_SHOW_THROUGH 44
/* Colours closer than this in lightness are parted by an outline, which is this much darker. */
#define GHOST_LEAST_CONTRAST 30
#define GHOST_OUTLINE 28

static guint32 *
get_pixels (cairo_surface_t *image)
{
  return (guint32 *) cairo_image_surface_get_data (image);
}

cairo_surface_t *
fl_image_new_colours (const guint8 *colours, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = get_pixels (image);

  for (int i = 0; i < width * height; i++)
    pixels[i] = colours[i] < FL_N_COLOURS ? OPAQUE | fl_palette[colours[i]] : 0;
  cairo_surface_mark_dirty (image);
  return image;
}

/* @share is how much of @b there is, out of 255. */
static guint32
mix (guint32 a, guint32 b, guint share)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((a >> shift & 0xFF) * (255 - share) + (b >> shift & 0xFF) * share) / 255 << shift;
  return mixed;
}

/* For each colour, a bit for each other that is lighter, but too little for the ghost to show. */
static void
find_lookalikes (guint16 lookalikes[FL_N_COLOURS])
{
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    for (int other = 0; other < FL_N_COLOURS; other++)
      {
        const int gap = fl_colour_get_lightness (fl_palette[other]) -
                        fl_colour_get_lightness (fl_palette[colour]);

        if (gap > 0 && gap < GHOST_LEAST_CONTRAST)
          lookalikes[colour] |= 1 << other;
      }
}

/* Otherwise a grey rock on light green grass would vanish. */
static void
outline_lookalikes (guint32 *out, const guint8 *colours, int width, int height)
{
  guint16 lookalikes[FL_N_COLOURS] = { 0 };

  find_lookalikes (lookalikes);
  for (int y = 0; y < height; y++)
    for (int x = 0, i = y * width; x < width; x++, i++)
      {
        const guint beside = 1 << MIN (colours[i - (x > 0)], FL_BLANK_COLOUR) |
                             1 << MIN (colours[i + (x < width - 1)], FL_BLANK_COLOUR) |
                             1 << MIN (colours[i - (y > 0) * width], FL_BLANK_COLOUR) |
                             1 << MIN (colours[i + (y < height - 1) * width], FL_BLANK_COLOUR);

        if (beside & lookalikes[MIN (colours[i], FL_BLANK_COLOUR)])
          out[i] = OPAQUE | mix (out[i], 0x000000, GHOST_OUTLINE);
      }
}

cairo_surface_t *
fl_image_new_depth (const FlSurface *pixels, FlLayer layer, gboolean with_ghost)
{
  const FlRect area = pixels->area;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  const guint8 *values = pixels->layer[layer], *colours = pixels->layer[FL_LAYER_VISUAL];
  guint32 shades[FL_N_COLOURS + 1][FL_N_COLOURS]; /* by value, the last being none, and colour */
  guint32 *out = get_pixels (image);

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      guint lightness = with_ghost ? fl_colour_get_lightness (fl_palette[colour]) : 255;
      guint32 ghost = mix (GHOST_DARK, GHOST_LIGHT, lightness);

      for (int value = 0; value < FL_N_COLOURS; value++)
        shades[value][colour] =
            mix (fl_palette[value], lightness * 0x010101, with_ghost ? GHOST_SHOW_THROUGH : 0);
      shades[FL_N_COLOURS][colour] = ghost;
      if (layer == FL_LAYER_CONTROL)
        shades[FL_CONTROL_NONE][colour] = ghost;
    }

  for (int i = 0; i < area.width * area.height; i++)
    out[i] = OPAQUE | shades[MIN (values[i], FL_N_COLOURS)][MIN (colours[i], FL_BLANK_COLOUR)];
  if (with_ghost)
    outline_lookalikes (out, colours, area.width, area.height);
  cairo_surface_mark_dirty (image);
  return image;
}

#define FL_TYPE_THUMBNAIL (fl_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (FlThumbnail, fl_thumbnail, FL, THUMBNAIL, GObject)

struct _FlThumbnail
{
  GObject parent_instance;
  guint8 *colours; /* a quarter of an image's memory, which counts with hundreds of rooms */
  int width, height;
};

static void
fl_thumbnail_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  FlThumbnail *self = FL_THUMBNAIL (paintable);
  g_autoptr (cairo_surface_t) image =
      fl_image_new_colours (self->colours, self->width, self->height);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (width <= 0 || height <= 0 || self->width == 0)
    return;
  cairo_scale (cr, width / self->width, height / self->height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* Dropping rows would lose thin lines, so only enlarging is done by nearest neighbour. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            height >= self->height ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
}

static int
fl_thumbnail_get_width (GdkPaintable *paintable)
{
  return 2 * FL_THUMBNAIL (paintable)->width;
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
