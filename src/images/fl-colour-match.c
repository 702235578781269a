#include "fl-colour-match.h"

#include <math.h>

/* How much being coloured at all, and in which hue, counts beside lightness. */
#define HUE_WEIGHT 0.22f
/* How much the eye minds the grain of two unlike colours in checks. Clashing hues are worse. */
#define GRAIN_WEIGHT 0.035f
#define CLASH_WEIGHT 0.15f

typedef struct
{
  float lightness, a, b;
} Look;

struct _FlColourMatch
{
  float linear[G_MAXUINT8 + 1];
  float grey_chroma; /* at which a colour is half way from grey to vivid */
  Look mixes[FL_N_COLOURS][FL_N_COLOURS];
};

/*
 * Two colours mixed as light, in the Oklab space. The palette has only greys and vivid colours,
 * so plain distance there would turn most of nature grey: chroma is pushed towards one or the
 * other.
 */
static Look
get_look (const FlColourMatch *self, guint32 first, guint32 second)
{
  const float red = (self->linear[first >> 16 & 0xFF] + self->linear[second >> 16 & 0xFF]) / 2;
  const float green = (self->linear[first >> 8 & 0xFF] + self->linear[second >> 8 & 0xFF]) / 2;
  const float blue = (self->linear[first & 0xFF] + self->linear[second & 0xFF]) / 2;
  const float l = cbrtf (0.41222f * red + 0.53633f * green + 0.05145f * blue);
  const float m = cbrtf (0.21190f * red + 0.68070f * green + 0.10740f * blue);
  const float s = cbrtf (0.08830f * red + 0.28172f * green + 0.62998f * blue);
  const float a = 1.97800f * l - 2.42859f * m + 0.45059f * s;
  const float b = 0.02590f * l + 0.78277f * m - 0.80867f * s;
  const float chroma = hypotf (a, b);
  const float gain =
      HUE_WEIGHT * chroma / (chroma * chroma + self->grey_chroma * self->grey_chroma);

  return (Look){ 0.21045f * l + 0.79362f * m - 0.00407f * s, a * gain, b * gain };
}

static float
get_difference (Look one, Look other)
{
  const Look d = { one.lightness - other.lightness, one.a - other.a, one.b - other.b };

  return d.lightness * d.lightness + d.a * d.a + d.b * d.b;
}

static float
get_grain (Look one, Look other)
{
  const float lightness = one.lightness - other.lightness;

  return CLASH_WEIGHT * get_difference (one, other) -
         (CLASH_WEIGHT - GRAIN_WEIGHT) * lightness * lightness;
}

FlColourMatch *
fl_colour_match_new (int vividness)
{
  FlColourMatch *self = g_new (FlColourMatch, 1);

  for (int i = 0; i <= G_MAXUINT8; i++)
    {
      const float encoded = i / 255.0f;

      self->linear[i] =
          encoded <= 0.04045f ? encoded / 12.92f : powf ((encoded + 0.055f) / 1.055f, 2.4f);
    }
  self->grey_chroma = 0.052f * exp2f ((FL_USUAL_VIVIDNESS - vividness) / 25.0f);
  for (int first = 0; first < FL_N_COLOURS; first++)
    for (int second = 0; second < FL_N_COLOURS; second++)
      self->mixes[first][second] = get_look (self, fl_palette[first], fl_palette[second]);
  return self;
}

static guint8
find_mix (const FlColourMatch *self, guint32 rgb, gboolean may_mix)
{
  const Look wanted = get_look (self, rgb, rgb);
  float least = G_MAXFLOAT;
  guint8 best = 0;

  for (int first = 0; first < FL_N_COLOURS; first++)
    for (int second = may_mix ? 0 : first; second <= first; second++)
      {
        const float cost = get_difference (wanted, self->mixes[first][second]) +
                           get_grain (self->mixes[first][first], self->mixes[second][second]);

        if (cost < least)
          {
            least = cost;
            best = first * FL_N_COLOURS + second;
          }
      }
  return best;
}

guint8
fl_colour_match_find (const FlColourMatch *self, guint32 rgb)
{
  return find_mix (self, rgb, FALSE) % FL_N_COLOURS;
}

guint8
fl_colour_match_find_pair (const FlColourMatch *self, guint32 rgb)
{
  return find_mix (self, rgb, TRUE);
}
