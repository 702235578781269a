#include "fl-ink-choice.h"

#include "fl-field.h"

enum
{
  MAX_EXAMPLES = 8,
};

/* The palette has only greys and vivid colours, so chroma is pushed towards one or the other. */
#define VIVID_CHROMA 32.0f
#define HALF_VIVID_CHROMA 14.0f
/* Lightness counts for less than hue: grass in the shade is still green. */
#define LIGHTNESS_WEIGHT 0.5f
/* What a well exposed photograph has: its mean lightness, and the chroma of its vivid parts. */
#define USUAL_LIGHTNESS 50.0f
#define USUAL_CHROMA 28.0f
/* The share of a colour cast, or of dull highlights, that is put right. */
#define CORRECTION 0.8f
/* Up to about this, a colour may be grey in tinted light. */
#define NEUTRAL_CHROMA 14
/* Limits to the corrections. */
#define MAX_SATURATION 1.3f
#define MIN_GAMMA 0.72f
#define MAX_GAMMA 1.1f
#define DARKEST_WHITE 60

/* The EGA colours are not found in nature. These are what artists let each one stand for. */
static const struct
{
  guint32 examples[MAX_EXAMPLES];
  guint8 darker, lighter;
  float reluctance; /* pinks are loud, and a little warm light should not bring them out */
} inks[FL_N_COLOURS] = {
  { { 0x151515, 0x111A11, 0x1A1511, 0x0E121A }, 0, 8, 0 },                      /* deep shadow */
  { { 0x162E66, 0x1E4676, 0x223252 }, 0, 9, 0 },                                /* deep water */
  { { 0x2A421A, 0x42622A, 0x5A7A2A, 0x465232, 0x325A42, 0x66763A }, 0, 10, 0 }, /* leaves */
  { { 0x327A8A, 0x529A9E, 0x42829A }, 1, 11, 0 },                               /* sea */
  { { 0x822A22, 0x5A2622, 0x823E3A }, 0, 12, 0 },                               /* brick */
  { { 0x722A62, 0x623A7A }, 0, 13, 4 },                                         /* heather */
  { { 0x624222, 0x8A623A, 0xA27A42, 0x7A6242, 0x4A361A, 0xC27A32, 0x6E6238 },
    0,
    14,
    0 },                                                              /* earth, wood */
  { { 0x929292, 0xB2B2B2, 0xA2A6B2, 0xAAA696, 0x96967E }, 8, 15, 0 }, /* stone */
  { { 0x464646, 0x626262, 0x4E545A }, 0, 7, 0 },                      /* slate */
  { { 0x4A7ACA, 0x6A92DA, 0x5A7AAA, 0x8292D2 }, 1, 11, 0 },           /* clear sky */
  { { 0x8AB242, 0x92C272, 0xA2BA42 }, 2, 14, 0 },                     /* sunlit grass */
  { { 0x92CAF2, 0xAAD2F2, 0x62C2F8 }, 3, 15, 0 },                     /* pale sky */
  { { 0xE28A7A, 0xF28252 }, 4, 15, 4 },                               /* skin, tiles */
  { { 0xDA92D2 }, 5, 15, 4 },                                         /* blossom */
  { { 0xE2D272, 0xDAC282, 0xCACA42, 0xF2E2A2 }, 6, 15, 0 },           /* sand, straw */
  { { 0xDEDEDE, 0xF2EEDA, 0xDEE6F2 }, 7, 15, 0 },                     /* cloud, plaster */
};

struct _FlInkChoice
{
  guint16 allowed;
  float black, white, gamma; /* levels */
  FlLab cast;                /* of the light */
  float saturation;
  FlLab looks[FL_N_COLOURS][MAX_EXAMPLES + 1];
  int n_looks[FL_N_COLOURS];
};

static float
get_chroma (FlLab colour)
{
  return hypotf (colour.a, colour.b);
}

static FlLab
scale_chroma (FlLab colour, float factor)
{
  return (FlLab){ colour.l, colour.a * factor, colour.b * factor };
}

/* Shade drains colour, which the eye puts back. */
static FlLab
get_look (FlLab colour)
{
  const float chroma = MAX (get_chroma (colour), 0.01f);
  const float seen = chroma * MAX (1, powf (55 / (colour.l + 15), 0.4f));

  return scale_chroma (colour, VIVID_CHROMA / (1 + powf (HALF_VIVID_CHROMA / seen, 1.6f)) / chroma);
}

static float
apply_levels (const FlInkChoice *self, float lightness)
{
  return 100 *
         powf (CLAMP ((lightness - self->black) / (self->white - self->black), 0, 1), self->gamma);
}

/* It never adds colour, so what is grey stays grey. */
static FlLab
remove_cast (const FlInkChoice *self, FlLab colour)
{
  const FlLab plain = { colour.l, colour.a - self->cast.a, colour.b - self->cast.b };

  return scale_chroma (plain, MIN (1, get_chroma (colour) / MAX (get_chroma (plain), 0.01f)));
}

/* Goes only part of the way to full contrast, so that mist and night keep their mood. */
static void
measure_levels (FlInkChoice *self, const FlSuperpixels *image)
{
  g_autoptr (FlField) lightness = fl_field_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  float mean = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    mean += (lightness->values[i] = image->colours[i].l) / FL_ROOM_PIXELS;
  self->black = 0.5f * fl_field_get_percentile (lightness, -1, 100, 0.01);
  self->white = 100 - CORRECTION * (100 - fl_field_get_percentile (lightness, -1, 100, 0.99));
  self->white = MAX (self->white, DARKEST_WHITE);
  mean = CLAMP (apply_levels (self, mean), 1, 99);
  self->gamma = CLAMP (logf (USUAL_LIGHTNESS / 100) / logf (mean / 100), MIN_GAMMA, MAX_GAMMA);
}

/* What is light and nearly neutral is taken to be grey. Blue-green is more often sky or sea. */
static void
measure_cast (FlInkChoice *self, const FlSuperpixels *image)
{
  float total = FL_ROOM_PIXELS / 100.0f; /* so that a few pixels prove no cast */
  FlLab sum = { 0 };

  for (const FlSuperpixel *piece = image->pieces; piece < image->pieces + FL_N_SUPERPIXELS; piece++)
    {
      const float weight = piece->size * powf (apply_levels (self, piece->colour.l) / 100, 2) *
                           expf (-powf (get_chroma (piece->colour) / NEUTRAL_CHROMA, 2));

      sum.a += weight * piece->colour.a;
      sum.b += weight * piece->colour.b;
      total += weight;
    }
  self->cast = scale_chroma (sum, CORRECTION / total);
  if (self->cast.b < 0)
    self->cast.a = 0;
}

static void
measure_saturation (FlInkChoice *self, const FlSuperpixels *image)
{
  g_autoptr (FlField) chroma = fl_field_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  float vivid;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    chroma->values[i] = get_chroma (remove_cast (self, image->pieces[image->owner[i]].colour));
  vivid = fl_field_get_percentile (chroma, -1, 100, 0.9);
  self->saturation = CLAMP (USUAL_CHROMA / MAX (vivid, 1), 1, MAX_SATURATION);
}

FlInkChoice *
fl_ink_choice_new (const FlSuperpixels *image, guint16 allowed)
{
  FlInkChoice *self = g_new (FlInkChoice, 1);

  *self = (FlInkChoice){ allowed != 0 ? allowed : G_MAXUINT16, .white = 100, .gamma = 1,
                         .saturation = 1 };
  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    {
      self->looks[ink][self->n_looks[ink]++] = get_look (fl_lab_from_rgb (fl_palette[ink]));
      for (const guint32 *example = inks[ink].examples; *example != 0; example++)
        self->looks[ink][self->n_looks[ink]++] = get_look (fl_lab_from_rgb (*example));
    }
  if (image != NULL)
    {
      measure_levels (self, image);
      measure_cast (self, image);
      measure_saturation (self, image);
    }
  return self;
}

void
fl_ink_choice_get_costs (const FlInkChoice *self, FlLab colour, float costs[FL_N_COLOURS])
{
  FlLab look = scale_chroma (remove_cast (self, colour), self->saturation);

  look.l = apply_levels (self, look.l);
  look = get_look (look);
  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    {
      float least = INFINITY;

      for (int i = 0; i < self->n_looks[ink] && self->allowed >> ink & 1; i++)
        {
          const FlLab other = self->looks[ink][i];
          const FlLab d = { look.l - other.l, look.a - other.a, look.b - other.b };

          least = MIN (least, LIGHTNESS_WEIGHT * d.l * d.l + d.a * d.a + d.b * d.b);
        }
      costs[ink] = sqrtf (least) + inks[ink].reluctance;
    }
}

guint8
fl_ink_choice_find (const FlInkChoice *self, FlLab colour)
{
  float costs[FL_N_COLOURS];

  fl_ink_choice_get_costs (self, colour, costs);
  return fl_ink_find_cheapest (costs);
}

guint8
fl_ink_choice_get_shade (const FlInkChoice *self, guint8 ink, gboolean is_lighter)
{
  const guint8 shade = is_lighter ? inks[ink].lighter : inks[ink].darker;

  return self->allowed >> shade & 1 ? shade : ink;
}

float
fl_ink_get_lightness (guint8 ink)
{
  const guint32 rgb = fl_palette[ink];

  return (30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xFF) + 11 * (rgb & 0xFF)) / 255.0f;
}

guint8
fl_ink_find_cheapest (const float costs[FL_N_COLOURS])
{
  guint8 best = 0;

  for (int ink = 1; ink < FL_N_COLOURS; ink++)
    if (costs[ink] < costs[best])
      best = ink;
  return best;
}
