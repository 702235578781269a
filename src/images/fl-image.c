#include "fl-image.h"

G_DEFINE_QUARK (fl_image_error, fl_image_error)

FlImage *
fl_image_new (int width, int height)
{
  FlImage *self = g_malloc (sizeof (FlImage) + (gsize) width * height);

  self->width = width;
  self->height = height;
  memset (self->pixels, FL_CLEAR, (gsize) width * height);
  return self;
}

FlImage *
fl_image_crop (const FlImage *self, FlRect area)
{
  FlImage *part = fl_image_new (area.width, area.height);

  g_return_val_if_fail (self != NULL, NULL);

  for (int y = 0; y < area.height; y++)
    memcpy (&part->pixels[y * area.width], &self->pixels[(area.y + y) * self->width + area.x],
            area.width);
  return part;
}

void
fl_pixel_tally_add (FlPixelTally *self, FlPoint at)
{
  g_return_if_fail (self != NULL);

  if (self->count++ == 0)
    self->first = at;
}

static guint8
get_pixel (const FlImage *self, FlPoint at)
{
  return self->pixels[at.y * self->width + at.x];
}

/* The pixel in the middle settles a tie. */
static guint8
find_commonest (const FlImage *self, FlRect block)
{
  guint votes[G_MAXUINT8 + 1] = { 0 };
  guint8 best =
      get_pixel (self, (FlPoint){ block.x + block.width / 2, block.y + block.height / 2 });

  FL_FOR_EACH_PIXEL (at, block)
    votes[get_pixel (self, at)]++;
  FL_FOR_EACH_PIXEL (at, block)
    if (votes[get_pixel (self, at)] > votes[best])
      best = get_pixel (self, at);
  return best;
}

static guint8
shrink_block (const FlImage *self, FlRect block, FlPixelTally *mixed)
{
  const guint8 corner = get_pixel (self, (FlPoint){ block.x, block.y });

  FL_FOR_EACH_PIXEL (at, block)
    if (get_pixel (self, at) != corner)
      {
        if (mixed != NULL)
          fl_pixel_tally_add (mixed, at);
        return find_commonest (self, block);
      }
  return corner;
}

FlImage *
fl_image_shrink (const FlImage *self, FlPoint block, FlPixelTally *mixed)
{
  FlImage *small;

  g_return_val_if_fail (block.x > 0 && block.y > 0, NULL);

  small = fl_image_new (self->width / block.x, self->height / block.y);
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, small->width, small->height }))
    small->pixels[at.y * small->width + at.x] =
        shrink_block (self, (FlRect){ at.x * block.x, at.y * block.y, block.x, block.y }, mixed);
  return small;
}

/* Where the middle of pixel @at out of @from lies among @to pixels. */
static int
map_middle (int at, int from, int to)
{
  return (int) ((2 * (gint64) at + 1) * to / (2 * (gint64) from));
}

FlImage *
fl_image_stretch (const FlImage *self, FlPoint size)
{
  FlImage *result;

  g_return_val_if_fail (size.x > 0 && size.y > 0, NULL);

  result = fl_image_new (size.x, size.y);
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, size.x, size.y }))
    result->pixels[at.y * size.x + at.x] =
        get_pixel (self, (FlPoint){ map_middle (at.x, size.x, self->width),
                                    map_middle (at.y, size.y, self->height) });
  return result;
}

int
fl_rgb_get_distance (guint32 one, guint32 other)
{
  int sum = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    {
      const int difference = (int) (one >> shift & 0xFF) - (int) (other >> shift & 0xFF);

      sum += difference * difference;
    }
  return sum;
}

static guint8
find_most_similar (guint8 colour)
{
  guint8 best = colour == 0 ? 1 : 0;

  for (int other = 0; other < FL_N_COLOURS; other++)
    if (other != colour && fl_rgb_get_distance (fl_palette[colour], fl_palette[other]) <
                               fl_rgb_get_distance (fl_palette[colour], fl_palette[best]))
      best = other;
  return best;
}

guint
fl_image_free_one_colour (FlImage *self)
{
  guint counts[G_MAXUINT8 + 1] = { 0 };
  guint8 rarest = 0, replacement;

  g_return_val_if_fail (self != NULL, 0);

  for (int i = 0; i < self->width * self->height; i++)
    counts[self->pixels[i]]++;
  for (int colour = 1; colour < FL_N_COLOURS; colour++)
    if (counts[colour] < counts[rarest])
      rarest = colour;
  replacement = find_most_similar (rarest);
  for (int i = 0; i < self->width * self->height; i++)
    if (self->pixels[i] == rarest)
      self->pixels[i] = replacement;
  return counts[rarest];
}
