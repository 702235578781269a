#include "fl-colour-match.h"

#include <math.h>

/* How much being coloured at all, and in which hue, counts beside lightness. */
#define HUE_WEIGHT 0.22f
/* The chroma at which a colour is half way from grey to vivid. */
#define GREY_CHROMA 0.052f

typedef struct
{
  float lightness, a, b;
} Look;

struct _FlColourMatch
{
  float linear[G_MAXUINT8 + 1];
  Look inks[FL_N_COLOURS];
};

/*
 * A colour in the Oklab space. The palette has only greys and vivid colours, so plain distance
 * there would turn most of nature grey: chroma is pushed towards one or the other.
 */
static Look
get_look (const FlColourMatch *self, guint32 rgb)
{
  const float red = self->linear[rgb >> 16 & 0xFF];
  const float green = self->linear[rgb >> 8 & 0xFF];
  const float blue = self->linear[rgb & 0xFF];
  const float l = cbrtf (0.41222f * red + 0.53633f * green + 0.05145f * blue);
  const float m = cbrtf (0.21190f * red + 0.68070f * green + 0.10740f * blue);
  const float s = cbrtf (0.08830f * red + 0.28172f * green + 0.62998f * blue);
  const float a = 1.97800f * l - 2.42859f * m + 0.45059f * s;
  const float b = 0.02590f * l + 0.78277f * m - 0.80867f * s;
  const float chroma = hypotf (a, b);
  const float gain = HUE_WEIGHT * chroma / (chroma * chroma + GREY_CHROMA * GREY_CHROMA);

  return (Look){ 0.21045f * l + 0.79362f * m - 0.00407f * s, a * gain, b * gain };
}

static float
get_difference (Look one, Look other)
{
  const Look d = { one.lightness - other.lightness, one.a - other.a, one.b - other.b };

  return d.lightness * d.lightness + d.a * d.a + d.b * d.b;
}

FlColourMatch *
fl_colour_match_new (void)
{
  FlColourMatch *self = g_new (FlColourMatch, 1);

  for (int i = 0; i <= G_MAXUINT8; i++)
    {
      const float encoded = i / 255.0f;

      self->linear[i] =
          encoded <= 0.04045f ? encoded / 12.92f : powf ((encoded + 0.055f) / 1.055f, 2.4f);
    }
  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    self->inks[ink] = get_look (self, fl_palette[ink]);
  return self;
}

guint8
fl_colour_match_find (const FlColourMatch *self, guint32 rgb)
{
  const Look wanted = get_look (self, rgb);
  guint8 best = 0;

  for (int ink = 1; ink < FL_N_COLOURS; ink++)
    if (get_difference (wanted, self->inks[ink]) < get_difference (wanted, self->inks[best]))
      best = ink;
  return best;
}
