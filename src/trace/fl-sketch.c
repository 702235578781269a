/* Tells strokes from solids. Lengths are in the scan's pixels, and scale with the artist's pen. */

#include "fl-sketch.h"

#include "fl-components.h"
#include "fl-darkness.h"

#include <math.h>

/* A pen of this half-width draws lines about as thick as a room's. */
#define FINE_PEN 2.5f
#define MAX_PEN 12.0f
/* The blurs that take out grain and that give the surroundings, for a fine pen. */
#define GRAIN_WIDTH 1.2
#define GRAIN_HEIGHT 0.9
#define SURROUNDINGS 4
/* An area is solid if it is darker than the first all over, and than the second somewhere. */
#define SOLID_EDGE 0.42f
#define SOLID_CORE 0.62f
#define MIN_SOLID_RADIUS 5
/* Where thick strokes cross, a disc fits too. A solid has the area of this many. */
#define MIN_SOLID_DISCS 1.5
/* A stroke stands out from its surroundings by the first, and is as dark as the second. */
#define MIN_RIDGE 0.07f
#define MIN_TONE 0.2f
/* At the highest Solids setting, shading as dark as this is filled. */
#define PALEST_SOLID 0.25f

/* The median depth along the middles of strokes. */
static float
measure_pen (const FlField *darkness)
{
  g_autoptr (FlField) smooth = fl_field_blur (darkness, 0.8, 0.8);
  g_autoptr (FlField) depth = fl_field_measure_depth (smooth, 0.5f);
  const int width = depth->width;
  const float *at = depth->values;

  memset (smooth->values, 0, sizeof (float) * smooth->size);
  for (int i = width; i < depth->size - width; i++)
    if (at[i] > 0 && at[i] >= MAX (at[i - 1], at[i + 1]) &&
        at[i] >= MAX (at[i - width], at[i + width]))
      smooth->values[i] = at[i];
  return fl_field_get_percentile (smooth, 0, MAX_PEN, 0.5);
}

/* Clears the parts of @solid that are too small, or nowhere dark enough. */
static void
drop_false_solids (FlField *solid, const FlField *tone, double min_area)
{
  g_autoptr (FlField) cover = fl_field_shrink_to_room (solid);
  g_autoptr (FlField) tones = fl_field_shrink_to_room (tone);
  g_autoptr (FlComponents) areas = NULL;
  guint8 map[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    map[i] = cover->values[i] > 0;
  areas = fl_components_new (map, 1, FL_JOIN_SIDES);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (map[i] && tones->values[i] > SOLID_CORE &&
        fl_components_get (areas, areas->label[i])->size * FL_CELL_WIDTH * FL_CELL_HEIGHT >=
            min_area)
      fl_component_fill (fl_components_get (areas, areas->label[i]), map, 0);
  for (int i = 0; i < solid->size; i++)
    if (solid->values[i] > 0 && map[fl_scan_get_cell (i % FL_SCAN_WIDTH, i / FL_SCAN_WIDTH)])
      solid->values[i] = 0;
}

/* A solid is much wider than the pen. Dense hatching counts, as it is solid from afar. */
static FlField *
find_solids (const FlSketch *self)
{
  const float radius = MAX (MIN_SOLID_RADIUS, 3 * self->pen - 2);
  g_autoptr (FlField) from_afar = fl_field_blur (self->darkness, 2, 2);
  g_autoptr (FlField) depth = fl_field_measure_depth (from_afar, SOLID_EDGE);
  FlField *solid = fl_field_open (depth, radius);

  drop_false_solids (solid, from_afar, MIN_SOLID_DISCS * G_PI * radius * radius);
  return solid;
}

FlSketch *
fl_sketch_new (const FlScan *scan)
{
  FlSketch *self = g_new0 (FlSketch, 1);
  float scale;

  self->darkness = fl_darkness_new (scan);
  self->pen = measure_pen (self->darkness);
  scale = MAX (1, self->pen / FINE_PEN);
  self->tone = fl_field_blur (self->darkness, GRAIN_WIDTH * scale, GRAIN_HEIGHT * scale);
  self->ridge = fl_field_blur (self->darkness, SURROUNDINGS * scale, SURROUNDINGS * scale);
  for (int i = 0; i < self->ridge->size; i++)
    self->ridge->values[i] = self->tone->values[i] - self->ridge->values[i];
  self->solid = find_solids (self);
  return self;
}

void
fl_sketch_free (FlSketch *self)
{
  g_free (self->darkness);
  g_free (self->solid);
  g_free (self->tone);
  g_free (self->ridge);
  g_free (self);
}

guint8 *
fl_sketch_dup_strokes (const FlSketch *self)
{
  g_autoptr (FlField) depth = fl_field_measure_depth (self->solid, 0);
  guint8 *mask = g_malloc (depth->size);

  for (int i = 0; i < depth->size; i++)
    if (depth->values[i] > 0)
      mask[i] = depth->values[i] <= FL_CELL_WIDTH;
    else
      mask[i] = self->ridge->values[i] > MIN_RIDGE && self->tone->values[i] > MIN_TONE;
  return mask;
}

FlField *
fl_sketch_measure_coverage (const FlSketch *self)
{
  FlField *coverage = fl_field_shrink_to_room (self->darkness);

  for (int i = 0; i < coverage->size; i++)
    coverage->values[i] *= FINE_PEN / MAX (self->pen, FINE_PEN);
  return coverage;
}

/* Up to the usual setting, solids appear from the largest down. Past it, shading joins them. */
void
fl_sketch_grade_solids (const FlSketch *self, guint8 grades[FL_ROOM_PIXELS])
{
  g_autoptr (FlField) cover = fl_field_shrink_to_room (self->solid);
  g_autoptr (FlField) cells = fl_field_shrink_to_room (self->tone);
  g_autoptr (FlField) shading = fl_field_blur (cells, 0.7, 1.4);
  g_autoptr (FlComponents) solids = NULL;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    grades[i] = cover->values[i] > 0.5f;
  solids = fl_components_new (grades, 1, FL_JOIN_CORNERS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const float paleness = (SOLID_CORE - shading->values[i]) / (SOLID_CORE - PALEST_SOLID);

      if (grades[i])
        grades[i] = ceil (FL_USUAL_SETTING /
                          pow (fl_components_get (solids, solids->label[i])->size, 0.25));
      else
        grades[i] = paleness < 1 ? FL_USUAL_SETTING * (1 + MAX (paleness, 0)) + 1 : FL_NEVER;
    }
}
