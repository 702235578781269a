#include "fl-darkness.h"

enum
{
  PAPER_SCALE = 4, /* light changes slowly, so paper is judged at a quarter of the size */
  /* At that size: half the width of the widest stroke, and of the widest solid. */
  STROKE_RADIUS = 5,
  SOLID_RADIUS = 40,
};

/*
 * Shares of the light. A shadow leaves at least the first or, if its edge is soft, the second. What
 * is darker is a solid. Across a soft edge the light changes by less than the third at each step.
 */
#define HARD_SHADOW 0.75f
#define SOFT_SHADOW 0.45f
#define SOFT_STEP 0.02f
/* Grain in the dark would be large in proportion, so no paper counts as darker than this. */
#define DARKEST_PAPER 0.2f
/* Ranks by darkness: of paper among all pixels, and of full ink among those that are not paper. */
#define PAPER_RANK 0.3
#define INK_RANK 0.8
#define MAX_GRAIN 0.1f
/* Without this, blank paper's grain would be taken for ink. */
#define PALEST_INK 0.18f
#define MAX_DARKNESS 1.15f
#define BEYOND (-0.5f) /* the darkness past the photograph's edge, which no paper has */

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

/* Marks what is well lit, and all that it leads to by gentle steps. */
static guint8 *
find_paper (const FlField *near, const FlField *far)
{
  const int width = near->width;
  guint8 *is_paper = g_new0 (guint8, near->size);
  g_autofree int *queue = g_new (int, near->size);
  int n_queued = 0;

  for (int i = 0; i < near->size; i++)
    if (near->values[i] >= HARD_SHADOW * far->values[i])
      is_paper[queue[n_queued++] = i] = TRUE;
  for (int head = 0; head < n_queued; head++)
    {
      const int at = queue[head];
      const int sides[] = { at % width > 0 ? at - 1 : at, at % width < width - 1 ? at + 1 : at,
                            at >= width ? at - width : at,
                            at + width < near->size ? at + width : at };

      for (const int *next = sides; next < sides + G_N_ELEMENTS (sides); next++)
        if (!is_paper[*next] && near->values[*next] > SOFT_SHADOW * far->values[*next] &&
            ABS (near->values[*next] - near->values[at]) < SOFT_STEP * far->values[*next])
          is_paper[queue[n_queued++] = *next] = TRUE;
    }
  return is_paper;
}

/* Closing wipes out the strokes but, unlike a blur, keeps the edge of a shadow where it is. */
static FlField *
estimate_paper (const FlField *lightness)
{
  g_autoptr (FlField) small = fl_field_shrink (lightness, (FlPoint){ PAPER_SCALE, PAPER_SCALE });
  g_autoptr (FlField) paper = fl_field_close (small, STROKE_RADIUS);
  g_autoptr (FlField) far = fl_field_close (small, SOLID_RADIUS);
  g_autofree guint8 *is_paper = find_paper (paper, far);
  g_autoptr (FlField) dim = NULL;
  g_autoptr (FlField) smooth = NULL;

  for (int i = 0; i < paper->size; i++)
    if (!is_paper[i])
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
  const float paper = fl_field_get_percentile (darkness, BEYOND, 0.5f, PAPER_RANK);
  const float grain = CLAMP (paper, 0, MAX_GRAIN);
  g_autoptr (FlField) smooth = NULL;
  float ink, gain;

  for (int i = 0; i < darkness->size; i++)
    darkness->values[i] = MAX (darkness->values[i] - grain, 0);
  smooth = fl_field_blur (darkness, 0.8, 0.8);
  ink = fl_field_get_percentile (smooth, find_ink_threshold (smooth), 1, INK_RANK);
  gain = 1 / MAX (ink, PALEST_INK);
  for (int i = 0; i < darkness->size; i++)
    darkness->values[i] = MIN (darkness->values[i] * gain, MAX_DARKNESS);
}

FlField *
fl_darkness_new (const FlScan *scan)
{
  g_autoptr (FlField) lightness = read_lightness (scan);
  FlField *darkness = estimate_paper (lightness);

  for (int i = 0; i < darkness->size; i++)
    darkness->values[i] = scan->pixels[i] == 0
                              ? BEYOND
                              : 1 - lightness->values[i] / MAX (darkness->values[i], DARKEST_PAPER);
  normalise (darkness);
  return darkness;
}
