#include "fl-field.h"

#include <math.h>

FlField *
fl_field_new (int width, int height)
{
  FlField *self = g_malloc0 (sizeof (FlField) + sizeof (float) * width * height);

  self->width = width;
  self->height = height;
  self->size = width * height;
  return self;
}

static FlField *
copy (const FlField *self)
{
  return g_memdup2 (self, sizeof (FlField) + sizeof (float) * self->size);
}

FlField *
fl_field_shrink (const FlField *self, FlPoint block)
{
  FlField *small = fl_field_new (self->width / block.x, self->height / block.y);
  const float share = 1.0f / (block.x * block.y);

  for (int y = 0; y < small->height * block.y; y++)
    {
      const float *from = self->values + y * self->width;
      float *to = small->values + y / block.y * small->width;

      for (int x = 0; x < small->width; x++)
        {
          float sum = 0;

          for (int i = 0; i < block.x; i++)
            sum += *from++;
          to[x] += sum * share;
        }
    }
  return small;
}

static FlField *
transpose (const FlField *self)
{
  FlField *turned = fl_field_new (self->height, self->width);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      turned->values[x * self->height + y] = self->values[y * self->width + x];
  return turned;
}

static FlField *
stretch_down (const FlField *self, int factor)
{
  FlField *tall = fl_field_new (self->width, self->height * factor);

  for (int y = 0; y < tall->height; y++)
    {
      const float at = MAX ((y + 0.5f) / factor - 0.5f, 0), share = at - floorf (at);
      const float *above = self->values + (int) at * self->width;
      const float *below = self->values + MIN ((int) at + 1, self->height - 1) * self->width;

      for (int x = 0; x < self->width; x++)
        tall->values[y * self->width + x] = above[x] + share * (below[x] - above[x]);
    }
  return tall;
}

FlField *
fl_field_enlarge (const FlField *self, int factor)
{
  g_autoptr (FlField) turned = transpose (self);
  g_autoptr (FlField) stretched = stretch_down (turned, factor);
  g_autoptr (FlField) wide = transpose (stretched);

  return stretch_down (wide, factor);
}

static void
add_weighted (float *restrict sum, const float *a, const float *b, float weight, int length)
{
  for (int i = 0; i < length; i++)
    sum[i] += weight * (a[i] + b[i]);
}

/* Half of a Gaussian. The middle weight is halved, since it is applied from both sides. */
static float *
create_kernel (double sigma, int *radius)
{
  float *weights, total = 0;

  *radius = (int) ceil (2.5 * sigma);
  weights = g_new (float, *radius + 1);
  for (int i = 0; i <= *radius; i++)
    total += weights[i] = i == 0 ? 0.5 : exp (-i * i / (2 * sigma * sigma));
  for (int i = 0; i <= *radius; i++)
    weights[i] /= 2 * total;
  return weights;
}

FlField *
fl_field_blur (const FlField *self, double across, double down)
{
  const int width = self->width;
  FlPoint radius;
  g_autofree float *row_kernel = create_kernel (across, &radius.x);
  g_autofree float *column_kernel = create_kernel (down, &radius.y);
  g_autofree float *padded = g_new (float, width + 2 * radius.x);
  float *row = padded + radius.x;
  FlField *blurred = fl_field_new (width, self->height);

  for (int y = 0; y < self->height; y++)
    {
      memset (row, 0, sizeof (float) * width);
      for (int i = 0; i <= radius.y; i++)
        add_weighted (row, self->values + MAX (y - i, 0) * width,
                      self->values + MIN (y + i, self->height - 1) * width, column_kernel[i],
                      width);
      for (int i = 1; i <= radius.x; i++)
        {
          row[-i] = row[0];
          row[width - 1 + i] = row[width - 1];
        }
      for (int i = 0; i <= radius.x; i++)
        add_weighted (blurred->values + y * width, row - i, row + i, row_kernel[i], width);
    }
  return blurred;
}

/* Each pixel takes the highest of its column within @radius, or if @sign is -1 the lowest. */
static FlField *
spread_and_turn (const FlField *self, int radius, float sign)
{
  g_autoptr (FlField) spread = copy (self);

  for (int y = 0; y < self->height; y++)
    {
      float *to = spread->values + y * self->width;

      for (int near = MAX (y - radius, 0); near <= MIN (y + radius, self->height - 1); near++)
        for (int x = 0; x < self->width; x++)
          to[x] = sign * MAX (sign * to[x], sign * self->values[near * self->width + x]);
    }
  return transpose (spread);
}

static FlField *
spread (const FlField *self, int radius, float sign)
{
  g_autoptr (FlField) turned = spread_and_turn (self, radius, sign);

  return spread_and_turn (turned, radius, sign);
}

FlField *
fl_field_erode (const FlField *self, int radius)
{
  return spread (self, radius, -1);
}

FlField *
fl_field_close (const FlField *self, int radius)
{
  g_autoptr (FlField) dilated = spread (self, radius, 1);

  return fl_field_erode (dilated, radius);
}

/* One of the two passes of a chamfer distance transform: down and right, or up and left. */
static void
sweep_distances (FlField *self, int step)
{
  const int width = self->width;

  for (int n = 0; n < self->height; n++)
    {
      float *row = self->values + (step > 0 ? n : self->height - 1 - n) * width;
      const float *before = n > 0 ? row - step * width : row;

      for (int i = 0, x = step > 0 ? 0 : width - 1; i < width; i++, x += step)
        if (row[x] > 0)
          {
            const float straight = MIN (before[x], row[i > 0 ? x - step : x]) + 1;
            const float slanted =
                MIN (before[MAX (x - 1, 0)], before[MIN (x + 1, width - 1)]) + (float) G_SQRT2;

            row[x] = MIN (row[x], MIN (straight, slanted));
          }
    }
}

static FlField *
measure_distances (const FlField *self, float threshold, gboolean inside)
{
  FlField *distances = fl_field_new (self->width, self->height);
  const float far = self->width + self->height;

  for (int i = 0; i < self->size; i++)
    distances->values[i] = (self->values[i] > threshold) == inside ? far : 0;
  sweep_distances (distances, 1);
  sweep_distances (distances, -1);
  return distances;
}

FlField *
fl_field_measure_depth (const FlField *self, float threshold)
{
  return measure_distances (self, threshold, TRUE);
}

FlField *
fl_field_open (const FlField *depth, float radius)
{
  FlField *opened = measure_distances (depth, radius, FALSE);

  for (int i = 0; i < opened->size; i++)
    opened->values[i] = opened->values[i] <= radius;
  return opened;
}

float
fl_field_get_percentile (const FlField *self, float above, float most, double fraction)
{
  enum
  {
    N_BINS = 256
  };
  const float scale = N_BINS / (most - above);
  int counts[N_BINS] = { 0 }, total = 0, bin = 0;

  for (int i = 0; i < self->size; i++)
    if (self->values[i] > above)
      {
        counts[(int) MIN ((self->values[i] - above) * scale, N_BINS - 1)]++;
        total++;
      }
  for (int passed = counts[0]; passed < total * fraction; passed += counts[bin])
    bin++;
  return above + bin / scale;
}
