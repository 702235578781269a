#include "fl-darkness.h"

enum
{
  PAPER_SCALE = 4, /* light changes slowly, so paper is judged at a quarter of the size */
  /* At that size: half the width of the widest stroke, and of the widest solid. */
  STROKE_RADIUS = 5,
  SOLID_RADIUS = 40,
};

/* A shadow leaves at least this share of the light. What is darker is a solid. */
#define DEEPEST_SHADOW 0.65f
/* Grain in the dark would be large in proportion, so no paper counts as darker than this. */
#define DARKEST_PAPER 0.2f
/* Ranks by darkness: of paper among all pixels, and of full ink among those that are not paper. */
#define PAPER_RANK 0.3
#define INK_RANK 0.8
#define MAX_GRAIN 0.1f
/* Without this, blank paper's grain would be taken for ink. */
#define PALEST_INK 0.12f
#define MAX_DARKNESS 1.15f

/* What lies beyond the photograph's edge is 0, which closing fills with the paper beside it. */
static FlField *
read_lightness (const FlScan *scan)
{
  FlField *lightness = fl_field_new (scan->width, scan->height);

  for (int i = 0; i < lightness->size; i++)
    {
      const int rgb = scan->pixels[i] & 0xFFFFFF;

      lightness->values[i] =
          (30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xFF) + 11 * (rgb & 0xFF)) * (1 / 25500.0f);
    }
  return lightness;
}

/* Closing wipes out the strokes but, unlike a blur, keeps the edge of a shadow where it is. */
static FlField *
estimate_paper (const FlField *lightness)
{
  g_autoptr (FlField) small = fl_field_shrink (lightness, (FlPoint){ PAPER_SCALE, PAPER_SCALE });
  g_autoptr (FlField) paper = fl_field_close (small, STROKE_RADIUS);
  g_autoptr (FlField) far = fl_field_close (small, SOLID_RADIUS);
  g_autoptr (FlField) dim = NULL;
  g_autoptr (FlField) smooth = NULL;

  for (int i = 0; i < paper->size; i++)
    if (paper->values[i] < DEEPEST_SHADOW * far->values[i])
      paper->values[i] = far->values[i];
  /* Erring on the dark side keeps the edge of a shadow from becoming a line. */
  dim = fl_field_erode (paper, 1);
  smooth = fl_field_blur (dim, 0.5, 0.5);
  return fl_field_enlarge (smooth, PAPER_SCALE);
}

/* Splits ink from paper midway between their means (Ridler and Calvard's method). */
static float
find_ink_threshold (const FlField *darkness)
{
  enum
  {
    N_ROUNDS = 8,
    STRIDE = 11, /* a sample is enough */
  };
  float threshold = PALEST_INK / 2;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double sums[2] = { 0 }, counts[2] = { 1, 1 };

      for (int i = 0; i < darkness->size; i += STRIDE)
        {
          sums[darkness->values[i] > threshold] += darkness->values[i];
          counts[darkness->values[i] > threshold]++;
        }
      threshold = (sums[0] / counts[0] + sums[1] / counts[1]) / 2;
    }
  return threshold;
}

static void
normalise (FlField *darkness)
{
  g_autoptr (FlField) smooth = fl_field_blur (darkness, 0.8, 0.8);
  const float paper = fl_field_get_percentile (darkness, -0.5f, 0.5f, PAPER_RANK);
  const float grain = CLAMP (paper, 0, MAX_GRAIN);
  const float ink = fl_field_get_percentile (smooth, find_ink_threshold (smooth), 1, INK_RANK);
  const float gain = 1 / MAX (ink - grain, PALEST_INK);

  for (int i = 0; i < darkness->size; i++)
    darkness->values[i] = CLAMP ((darkness->values[i] - grain) * gain, 0, MAX_DARKNESS);
}

FlField *
fl_darkness_new (const FlScan *scan)
{
  g_autoptr (FlField) lightness = read_lightness (scan);
  FlField *darkness = estimate_paper (lightness);

  for (int i = 0; i < darkness->size; i++)
    darkness->values[i] = scan->pixels[i] == 0
                              ? 0
                              : 1 - lightness->values[i] / MAX (darkness->values[i], DARKEST_PAPER);
  normalise (darkness);
  return darkness;
}
