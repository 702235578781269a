/*
 * A fence that runs into the distance is before one tree and behind the next, so no single key
 * sorts objects. Each pair is compared where it overlaps, and the list is sorted topologically.
 */
#include "fl-depth-order.h"

typedef struct
{
  const FlObject *object;
  const FlSurface *pixels;
  FlRect bounds; /* of its colour; empty if it takes no part */
  FlObjectDepth depth;
  gboolean is_visited;
} Entry;

/* Negative if @a is the farther in column @x. */
static int
compare_at (const Entry *a, const Entry *b, int x)
{
  const FlDepthColumn *column_a = &a->depth.columns[x], *column_b = &b->depth.columns[x];

  if (a->object->depth == FL_DEPTH_NONE || b->object->depth == FL_DEPTH_NONE)
    return (b->object->depth == FL_DEPTH_NONE) - (a->object->depth == FL_DEPTH_NONE);
  if (a->object->depth == FL_DEPTH_FIXED || b->object->depth == FL_DEPTH_FIXED)
    return column_a->priority - column_b->priority;
  return column_a->row - column_b->row;
}

static gboolean
lies_wholly_on (const Entry *upper, const Entry *lower)
{
  const FlRect area = upper->bounds;

  if (!fl_rect_equal (fl_rect_intersect (area, lower->bounds), area))
    return FALSE;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (*fl_surface_at (upper->pixels, FL_LAYER_VISUAL, (FlPoint){ x, y }) != FL_CLEAR &&
          *fl_surface_at (lower->pixels, FL_LAYER_VISUAL, (FlPoint){ x, y }) == FL_CLEAR)
        return FALSE;
  return TRUE;
}

/* Both are entries of one array, which is in the drawing's order. */
static gboolean
belongs_beneath (const Entry *a, const Entry *b)
{
  const FlRect common = fl_rect_intersect (a->bounds, b->bounds);
  int difference;

  if (a == b || fl_rect_is_empty (common))
    return FALSE;
  difference = compare_at (a, b, common.x + common.width / 2);
  if (a < b)
    return difference <= 0 || lies_wholly_on (b, a);
  return difference < 0 && !lies_wholly_on (a, b);
}

static guint
count_misplaced (const GPtrArray *order)
{
  guint n = 0;

  for (guint upper = 1; upper < order->len; upper++)
    for (guint lower = 0; lower < upper; lower++)
      n += belongs_beneath (order->pdata[upper], order->pdata[lower]);
  return n;
}

/* The next of @entries that is not yet visited and must come before @entry, or NULL. */
static Entry *
find_beneath (const GPtrArray *entries, const Entry *entry)
{
  for (guint i = 0; i < entries->len; i++)
    {
      Entry *other = entries->pdata[i];

      if (!other->is_visited && belongs_beneath (other, entry))
        return other;
    }
  return NULL;
}

/* Appends @first to @sorted, after all that belongs beneath it. */
static void
visit (const GPtrArray *entries, Entry *first, GPtrArray *sorted)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  Entry *next = first;

  do
    {
      if (next != NULL)
        {
          next->is_visited = TRUE;
          g_ptr_array_add (stack, next);
        }
      else
        g_ptr_array_add (sorted, g_ptr_array_steal_index (stack, stack->len - 1));
      next = stack->len > 0 ? find_beneath (entries, stack->pdata[stack->len - 1]) : NULL;
    }
  while (stack->len > 0);
}

static void
entry_init (Entry *entry, const FlObject *object, const FlRenderer *renderer, gboolean is_movable)
{
  entry->object = object;
  entry->pixels = fl_renderer_get_object (renderer, object->id);
  entry->depth = fl_renderer_get_depth (renderer, object->id);
  if (is_movable && entry->depth.applies)
    entry->bounds = fl_surface_get_layer_bounds (entry->pixels, FL_LAYER_VISUAL, FL_ROOM_RECT);
}

FlDrawing *
fl_drawing_sort_by_depth (const FlDrawing *drawing, const FlRenderer *renderer)
{
  g_return_val_if_fail (drawing != NULL && renderer != NULL, NULL);

  g_autofree Entry *storage = g_new0 (Entry, drawing->objects->len);
  g_autoptr (GPtrArray) entries = g_ptr_array_new (), sorted = g_ptr_array_new ();
  FlDrawing *draft;
  guint n_misplaced;

  for (guint i = 0; i < drawing->objects->len; i++)
    {
      entry_init (&storage[i], fl_object_at (drawing->objects, i), renderer, i > 0);
      g_ptr_array_add (entries, &storage[i]);
    }
  n_misplaced = count_misplaced (entries);
  if (n_misplaced == 0)
    return NULL;
  for (guint i = 0; i < entries->len; i++)
    if (!storage[i].is_visited)
      visit (entries, &storage[i], sorted);

  /* Objects that overlap in a ring have no right order, and must not swap with every edit. */
  if (count_misplaced (sorted) >= n_misplaced)
    return NULL;
  draft = fl_drawing_copy (drawing);
  for (guint i = 0; i < sorted->len; i++)
    fl_node_set (&draft->objects->pdata[i], ((const Entry *) sorted->pdata[i])->object);
  return draft;
}
