#include "fl-superpixels.h"

#include "fl-pixel-map.h"
#include "fl-planes.h"

#define EDGE_CONTRAST 12.5f /* smoothing fades over a change of colour of this size */
#define COMPACTNESS 0.1f    /* what distance costs beside colour, both squared */
#define BIN_WIDTH 6.0f

/* A set of pixels while superpixels form. It is whole if it is its own parent. */
typedef struct
{
  int parent;
  float size, x, y;
  FlLab colour;
} Cluster;

typedef struct
{
  guint16 first, second;
} Pair;

static guint32
average_block (const guint32 *pixels, int stride, FlPoint size)
{
  const guint count = size.x * size.y;
  guint red = 0, green = 0, blue = 0;

  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < size.x; x++)
      {
        red += pixels[y * stride + x] >> 16 & 0xFF;
        green += pixels[y * stride + x] >> 8 & 0xFF;
        blue += pixels[y * stride + x] & 0xFF;
      }
  return red / count << 16 | green / count << 8 | blue / count;
}

/* Each pixel is read as two square halves, whose difference is part of its @texture. */
static void
read_image (const guint32 *pixels, int width, int height, FlLab *colours, float *texture)
{
  const FlPoint cell = { width / FL_ROOM_WIDTH, height / FL_ROOM_HEIGHT };
  const FlPoint half = { (cell.x + 1) / 2, cell.y };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const FlPoint at = fl_map_point (i);
      const guint32 *block = &pixels[at.y * cell.y * width + at.x * cell.x];
      const FlLab left = fl_lab_from_rgb (average_block (block, width, half));
      const FlLab right = fl_lab_from_rgb (average_block (block + cell.x - half.x, width, half));

      colours[i] = fl_lab_mix (left, right, 0.5f);
      texture[i] = logf (1 + fabsf (left.l - right.l) +
                         (at.y > 0 ? fabsf (colours[i].l - colours[i - FL_ROOM_WIDTH].l) : 0));
    }
}

/* A recursive filter, there and back along one row or column, that stops at edges. */
static void
smooth_line (FlLab *line, int stride, int length, float spacing)
{
  float feedback[MAX (FL_ROOM_WIDTH, FL_ROOM_HEIGHT)];

  for (gssize i = 1; i < length; i++)
    feedback[i] = expf (-spacing -
                        fl_lab_distance (line[i * stride], line[(i - 1) * stride]) / EDGE_CONTRAST);
  for (gssize i = 1; i < length; i++)
    line[i * stride] = fl_lab_mix (line[i * stride], line[(i - 1) * stride], feedback[i]);
  for (gssize i = length - 1; i > 0; i--)
    line[(i - 1) * stride] = fl_lab_mix (line[(i - 1) * stride], line[i * stride], feedback[i]);
}

static void
smooth (FlLab *colours)
{
  for (int pass = 0; pass < 2; pass++)
    {
      for (gssize y = 0; y < FL_ROOM_HEIGHT; y++)
        smooth_line (&colours[y * FL_ROOM_WIDTH], 1, FL_ROOM_WIDTH, 1);
      for (int x = 0; x < FL_ROOM_WIDTH; x++)
        smooth_line (&colours[x], FL_ROOM_WIDTH, FL_ROOM_HEIGHT, 0.5f);
    }
}

static GArray *
list_neighbours (void)
{
  GArray *pairs = g_array_sized_new (FALSE, FALSE, sizeof (Pair), 2 * FL_ROOM_PIXELS);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      if (i >= FL_ROOM_WIDTH)
        g_array_append_vals (pairs, &(Pair){ i - FL_ROOM_WIDTH, i }, 1);
      if (i % FL_ROOM_WIDTH > 0)
        g_array_append_vals (pairs, &(Pair){ i - 1, i }, 1);
    }
  return pairs;
}

static int
find_root (Cluster *clusters, int index)
{
  while (clusters[index].parent != index)
    index = clusters[index].parent = clusters[clusters[index].parent].parent;
  return index;
}

/* Ward's criterion, over colour and place. */
static float
get_merge_cost (const Cluster *p, const Cluster *q, float compactness)
{
  const float apart = (p->x - q->x) * (p->x - q->x) + (p->y - q->y) * (p->y - q->y);

  return p->size * q->size / (p->size + q->size) *
         (fl_lab_distance_squared (p->colour, q->colour) + compactness * apart);
}

static void
merge (Cluster *self, Cluster *other)
{
  const float share = other->size / (self->size + other->size);

  other->parent = self->parent;
  self->size += other->size;
  self->x += share * (other->x - self->x);
  self->y += share * (other->y - self->y);
  self->colour = fl_lab_mix (self->colour, other->colour, share);
}

/* Merges the cheapest first, near enough, by sweeping with a rising limit. */
static void
merge_clusters (Cluster *clusters, const GArray *neighbours, float compactness)
{
  g_autofree Pair *pairs = g_memdup2 (neighbours->data, neighbours->len * sizeof (Pair));
  int n_pairs = neighbours->len, n_clusters = FL_ROOM_PIXELS;
  float limit = 0.5f;

  while (n_clusters > FL_N_SUPERPIXELS)
    {
      int n_kept = 0;

      for (int i = 0; i < n_pairs && n_clusters > FL_N_SUPERPIXELS; i++)
        {
          const Pair pair = { find_root (clusters, pairs[i].first),
                              find_root (clusters, pairs[i].second) };

          if (pair.first == pair.second)
            continue;
          if (get_merge_cost (&clusters[pair.first], &clusters[pair.second], compactness) > limit)
            pairs[n_kept++] = pair;
          else
            {
              merge (&clusters[pair.first], &clusters[pair.second]);
              n_clusters--;
            }
        }
      n_pairs = n_kept;
      limit *= 1.3f;
    }
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const Cluster *first = *(Cluster *const *) a, *second = *(Cluster *const *) b;

  return (first->y > second->y) - (first->y < second->y);
}

static void
find_pieces (FlSuperpixels *self,
             const FlLab *smoothed,
             const GArray *neighbours,
             float compactness)
{
  g_autofree Cluster *clusters = g_new (Cluster, FL_ROOM_PIXELS);
  g_autoptr (GPtrArray) roots = g_ptr_array_new ();

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    clusters[i] = (Cluster){ i, 1, 2 * fl_map_point (i).x, fl_map_point (i).y, smoothed[i] };
  merge_clusters (clusters, neighbours, compactness);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (clusters[i].parent == i)
      g_ptr_array_add (roots, &clusters[i]);
  g_ptr_array_sort (roots, compare_rows);
  for (guint i = 0; i < roots->len; i++)
    {
      const Cluster *root = roots->pdata[i];

      self->pieces[i] = (FlSuperpixel){ root->size, root->x, root->y, .colour = root->colour };
      self->owner[root->parent] = i;
    }
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    self->owner[i] = self->owner[find_root (clusters, i)];
}

static void
find_borders (FlSuperpixels *self, const FlLab *smoothed, const GArray *neighbours)
{
  g_autofree guint16 *numbers = g_new0 (guint16, (gsize) FL_N_SUPERPIXELS * FL_N_SUPERPIXELS);

  self->borders = g_array_new (FALSE, FALSE, sizeof (FlBorder));
  for (guint i = 0; i < neighbours->len; i++)
    {
      const Pair pair = g_array_index (neighbours, Pair, i);
      const int p = self->owner[pair.first], q = self->owner[pair.second];
      const float length = pair.second == pair.first + 1 ? 1 : 2;
      guint16 *number = &numbers[MIN (p, q) * FL_N_SUPERPIXELS + MAX (p, q)];
      FlBorder *border;

      if (p == q)
        continue;
      if (*number == 0)
        *number =
            g_array_append_vals (self->borders, &(FlBorder){ MIN (p, q), MAX (p, q), 0, 0 }, 1)
                ->len;
      border = &g_array_index (self->borders, FlBorder, *number - 1);
      border->length += length;
      border->step +=
          (fl_lab_distance (smoothed[pair.first], smoothed[pair.second]) - border->step) * length /
          border->length;
    }
}

static int
find_nearest (const FlLab bins[FL_N_COLOUR_BINS], FlLab colour)
{
  float least = G_MAXFLOAT;
  int nearest = 0;

  for (int i = 0; i < FL_N_COLOUR_BINS; i++)
    if (fl_lab_distance_squared (bins[i], colour) < least)
      {
        least = fl_lab_distance_squared (bins[i], colour);
        nearest = i;
      }
  return nearest;
}

/* The image's main colours, by k-means over its superpixels. */
static void
find_bins (const FlSuperpixels *self, FlLab bins[FL_N_COLOUR_BINS])
{
  for (int i = 0; i < FL_N_COLOUR_BINS; i++)
    bins[i] = self->pieces[i * FL_N_SUPERPIXELS / FL_N_COLOUR_BINS].colour;
  for (int pass = 0; pass < 8; pass++)
    {
      FlLab means[FL_N_COLOUR_BINS];
      float counts[FL_N_COLOUR_BINS] = { 0 };

      memcpy (means, bins, sizeof means);
      for (int i = 0; i < FL_N_SUPERPIXELS; i++)
        {
          const int bin = find_nearest (bins, self->pieces[i].colour);

          means[bin] = fl_lab_mix (means[bin], self->pieces[i].colour, 1 / ++counts[bin]);
        }
      memcpy (bins, means, sizeof means);
    }
}

/* How a pixel of each bin is shared among the bins, so that like colours overlap. */
static void
find_overlaps (const FlLab *bins, float overlaps[FL_N_COLOUR_BINS][FL_N_COLOUR_BINS])
{
  for (int i = 0; i < FL_N_COLOUR_BINS; i++)
    {
      float sum = 0;

      for (int j = 0; j < FL_N_COLOUR_BINS; j++)
        sum += overlaps[i][j] =
            expf (-fl_lab_distance_squared (bins[i], bins[j]) / (2 * BIN_WIDTH * BIN_WIDTH));
      for (int j = 0; j < FL_N_COLOUR_BINS; j++)
        overlaps[i][j] /= sum;
    }
}

static void
describe_pieces (FlSuperpixels *self)
{
  FlLab bins[FL_N_COLOUR_BINS];
  float overlaps[FL_N_COLOUR_BINS][FL_N_COLOUR_BINS];

  find_bins (self, bins);
  find_overlaps (bins, overlaps);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      FlSuperpixel *piece = &self->pieces[self->owner[i]];
      const float *shares = overlaps[find_nearest (bins, self->colours[i])];
      const float weight = 1 / piece->size;

      piece->texture += weight * self->texture[i];
      for (int bin = 0; bin < FL_N_COLOUR_BINS; bin++)
        piece->histogram[bin] += weight * shares[bin];
    }
}

static void
cut (FlSuperpixels *self, float compactness)
{
  g_autofree FlLab *smoothed = g_memdup2 (self->colours, sizeof self->colours);
  g_autoptr (GArray) neighbours = list_neighbours ();

  smooth (smoothed);
  find_pieces (self, smoothed, neighbours, compactness);
  find_borders (self, smoothed, neighbours);
  describe_pieces (self);
}

FlSuperpixels *
fl_superpixels_new (const guint32 *pixels, int width, int height)
{
  FlSuperpixels *self;

  g_return_val_if_fail (pixels != NULL, NULL);
  g_return_val_if_fail (width > 0 && width % FL_ROOM_WIDTH == 0, NULL);
  g_return_val_if_fail (height > 0 && height % FL_ROOM_HEIGHT == 0, NULL);

  self = g_new0 (FlSuperpixels, 1);
  read_image (pixels, width, height, self->colours, self->texture);
  cut (self, COMPACTNESS);
  return self;
}

FlSuperpixels *
fl_superpixels_recut (const FlSuperpixels *other, float roundness)
{
  FlSuperpixels *self;

  g_return_val_if_fail (other != NULL && roundness > 0, NULL);

  self = g_new0 (FlSuperpixels, 1);
  memcpy (self->colours, other->colours, sizeof self->colours);
  memcpy (self->texture, other->texture, sizeof self->texture);
  cut (self, roundness * COMPACTNESS);
  return self;
}

void
fl_superpixels_free (FlSuperpixels *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->borders);
  g_free (self);
}

void
fl_superpixel_absorb (FlSuperpixel *self, const FlSuperpixel *other)
{
  const float share = other->size / (self->size + other->size);

  self->size += other->size;
  self->x += share * (other->x - self->x);
  self->y += share * (other->y - self->y);
  self->colour = fl_lab_mix (self->colour, other->colour, share);
  self->texture += share * (other->texture - self->texture);
  for (int bin = 0; bin < FL_N_COLOUR_BINS; bin++)
    self->histogram[bin] += share * (other->histogram[bin] - self->histogram[bin]);
}

/* Within a square on the screen. */
static int
count_other_labels (const guint8 *labels, FlPoint at, guint8 label)
{
  const FlRect near = fl_rect_intersect ((FlRect){ at.x - 1, at.y - 2, 3, 5 }, FL_ROOM_RECT);
  int count = 0;

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      count += labels[y * FL_ROOM_WIDTH + x] != label;
  return count;
}

static float
get_pixel_cost (const FlSuperpixels *superpixels,
                const guint8 *labels,
                int index,
                int from,
                const guint16 *owner,
                float smoothness)
{
  return fl_lab_distance (superpixels->colours[index], superpixels->pieces[owner[from]].colour) +
         smoothness * count_other_labels (labels, fl_map_point (index), labels[from]);
}

void
fl_superpixels_refine_borders (const FlSuperpixels *superpixels,
                               const guint8 *seeds,
                               float smoothness,
                               guint8 *labels)
{
  g_autofree guint16 *owner = g_memdup2 (superpixels->owner, sizeof superpixels->owner);

  for (int pass = 0; pass < 3; pass++)
    for (int i = 0; i < FL_ROOM_PIXELS; i++)
      {
        const int x = i % FL_ROOM_WIDTH;
        const int neighbours[] = { x > 0 ? i - 1 : i, x < FL_ROOM_WIDTH - 1 ? i + 1 : i,
                                   i >= FL_ROOM_WIDTH ? i - FL_ROOM_WIDTH : i,
                                   i < FL_ROOM_PIXELS - FL_ROOM_WIDTH ? i + FL_ROOM_WIDTH : i };

        for (guint side = 0; side < G_N_ELEMENTS (neighbours); side++)
          {
            const int other = neighbours[side];

            if (labels[other] != labels[i] && (seeds == NULL || seeds[i] == FL_CLEAR) &&
                get_pixel_cost (superpixels, labels, i, other, owner, smoothness) <
                    get_pixel_cost (superpixels, labels, i, i, owner, smoothness))
              {
                labels[i] = labels[other];
                owner[i] = owner[other];
              }
          }
      }
}
