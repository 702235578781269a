#include "fl-random-walk.h"

/*
 * The Cholesky factor of the graph's Laplacian. Superpixels are numbered from the top, so a row
 * is zero until shortly before the diagonal, and only the rest of it is stored.
 */
struct _FlRandomWalk
{
  int first[FL_N_SUPERPIXELS];  /* the first column that each row stores */
  int offset[FL_N_SUPERPIXELS]; /* of its column 0 in the entries */
  double *entries;
};

static inline double *
get_entry (const FlRandomWalk *self, int row, int column)
{
  return &self->entries[self->offset[row] + column];
}

static double
dot (const double *a, const double *b, int length)
{
  double even = 0, odd = length % 2 ? a[length - 1] * b[length - 1] : 0;

  for (int i = 0; i + 1 < length; i += 2)
    {
      even += a[i] * b[i];
      odd += a[i + 1] * b[i + 1];
    }
  return even + odd;
}

static void
allocate (FlRandomWalk *self, const GArray *borders)
{
  int size = 0;

  for (int row = 0; row < FL_N_SUPERPIXELS; row++)
    self->first[row] = row;
  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      self->first[border->second] = MIN (self->first[border->second], border->first);
    }
  for (int row = 0; row < FL_N_SUPERPIXELS; row++)
    {
      self->offset[row] = size - self->first[row];
      size += row - self->first[row] + 1;
    }
  self->entries = g_new0 (double, size);
}

static void
factorise (FlRandomWalk *self)
{
  for (int row = 0; row < FL_N_SUPERPIXELS; row++)
    for (int column = self->first[row]; column <= row; column++)
      {
        const int from = MAX (self->first[row], self->first[column]);
        double *entry = get_entry (self, row, column);

        *entry -= dot (get_entry (self, row, from), get_entry (self, column, from), column - from);
        *entry = column < row ? *entry / *get_entry (self, column, column) : sqrt (*entry);
      }
}

FlRandomWalk *
fl_random_walk_new (const GArray *borders, const double *weights, const double *stops)
{
  FlRandomWalk *self;

  g_return_val_if_fail (borders != NULL && weights != NULL && stops != NULL, NULL);

  self = g_new (FlRandomWalk, 1);
  allocate (self, borders);
  for (int row = 0; row < FL_N_SUPERPIXELS; row++)
    *get_entry (self, row, row) = stops[row];
  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      *get_entry (self, border->first, border->first) += weights[i];
      *get_entry (self, border->second, border->second) += weights[i];
      *get_entry (self, border->second, border->first) -= weights[i];
    }
  factorise (self);
  return self;
}

void
fl_random_walk_free (FlRandomWalk *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->entries);
  g_free (self);
}

void
fl_random_walk_solve (const FlRandomWalk *self, double values[FL_N_SUPERPIXELS])
{
  g_return_if_fail (self != NULL);

  for (int row = 0; row < FL_N_SUPERPIXELS; row++)
    {
      const int from = self->first[row];

      values[row] -= dot (get_entry (self, row, from), &values[from], row - from);
      values[row] /= *get_entry (self, row, row);
    }
  for (int row = FL_N_SUPERPIXELS - 1; row >= 0; row--)
    {
      const double value = values[row] /= *get_entry (self, row, row);

      for (int column = self->first[row]; column < row; column++)
        values[column] -= value * *get_entry (self, row, column);
    }
}
