#include "fl-vm-compositor.h"

#include <string.h>

#include "fl-walker.h"

/* Rows are drawn a chunk of pixels at a time. A comparison gives all ones in each true lane. */
typedef gint8 Chunk __attribute__ ((vector_size (16), aligned (1), may_alias));

enum
{
  CHUNK = sizeof (Chunk),
  N_SAVED_LAYERS = 2, /* sprites leave the control plane alone */
};

G_STATIC_ASSERT (FL_ROOM_WIDTH % CHUNK == 0);

void
fl_vm_compositor_init (FlVmCompositor *self, const FlRules *rules)
{
  self->rules = rules;
  self->sprites = g_array_new (FALSE, TRUE, sizeof (FlVmSprite));
  self->save_areas = g_byte_array_new ();
  self->padded_cels = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  fl_planes_clear (&self->planes, rules);
}

void
fl_vm_compositor_clear (FlVmCompositor *self)
{
  g_array_unref (self->sprites);
  g_byte_array_unref (self->save_areas);
  g_hash_table_unref (self->padded_cels);
}

/* Widens @rect to whole chunks: to the right, or to the left at the room's edge. */
static FlRect
widen (FlRect rect)
{
  const int width = (rect.width + CHUNK - 1) / CHUNK * CHUNK;

  return (FlRect){ MIN (rect.x, FL_ROOM_WIDTH - width), rect.y, width, rect.height };
}

/* The cel with a chunk of clear pixels before and after each row, which rows share. */
static const guint8 *
get_padded_pixels (FlVmCompositor *self, const FlCel *cel)
{
  guint8 *padded = g_hash_table_lookup (self->padded_cels, cel);

  if (padded == NULL)
    {
      const guint8 *pixels = g_bytes_get_data (cel->pixels, NULL);
      const gsize stride = cel->width + CHUNK, size = stride * cel->height + CHUNK;

      padded = memset (g_malloc (size), FL_CLEAR, size);
      for (int y = 0; y < cel->height; y++)
        memcpy (&padded[CHUNK + y * stride], &pixels[y * cel->width], cel->width);
      g_hash_table_insert (self->padded_cels, (gpointer) cel, padded);
    }
  return padded + CHUNK;
}

static inline gboolean
any_lane (Chunk mask)
{
  guint64 halves[2];

  memcpy (halves, &mask, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

static inline Chunk
choose (Chunk mask, Chunk if_set, Chunk if_clear)
{
  return (if_set & mask) | (if_clear & ~mask);
}

/* Which of the lanes in @wanted, starting at pixel number @start, the scenery does not hide. */
G_GNUC_NO_INLINE static Chunk
find_visible_lanes (const FlVmCompositor *self, int start, Chunk wanted, guint8 priority)
{
  FlPoint pixel = { start % FL_ROOM_WIDTH, start / FL_ROOM_WIDTH };

  for (int lane = 0; lane < CHUNK; lane++, pixel.x++)
    if (wanted[lane] && fl_planes_hide (&self->planes, self->rules, pixel, priority))
      wanted[lane] = 0;
  return wanted;
}

/* Fills @saved, unless it is NULL, with what was there. Returns whether any pixel shows. */
static gboolean
draw_cel (FlVmCompositor *self, const FlCel *cel, FlRect rect, guint8 priority, Chunk *saved)
{
  const FlRect wide = widen (rect);
  const guint8 *pixels = get_padded_pixels (self, cel) - (rect.x - wide.x);
  const int stride = cel->width + CHUNK;
  const Chunk own_depth = (Chunk){ 0 } + (gint8) priority;
  const gint8 first_depth = self->rules->control_shares_priority ? FL_CONTROL_WATER : 0;
  Chunk shown = { 0 };

  for (int x = 0; x < wide.width; x += CHUNK)
    for (int y = 0, i = wide.y * FL_ROOM_WIDTH + wide.x + x; y < wide.height;
         y++, i += FL_ROOM_WIDTH)
      {
        Chunk *visual = (Chunk *) &self->planes.layer[FL_LAYER_VISUAL][i];
        Chunk *depths = (Chunk *) &self->planes.layer[FL_LAYER_PRIORITY][i];
        const Chunk colours = *(const Chunk *) &pixels[y * stride + x];
        const Chunk behind = *visual, depth = *depths;
        const Chunk opaque = colours != (gint8) FL_CLEAR;
        const Chunk on_line = opaque & (depth < first_depth);
        const Chunk in_front = opaque & ~on_line & (depth <= own_depth);
        Chunk visible = in_front;

        if (saved != NULL)
          {
            *saved++ = behind;
            *saved++ = depth;
          }
        if (G_UNLIKELY (any_lane (on_line)))
          visible |= find_visible_lanes (self, i, on_line, priority);
        *visual = choose (visible, colours, behind);
        *depths = choose (in_front, own_depth, depth);
        shown |= visible;
      }
  return any_lane (shown);
}

static void
restore_save_area (const FlVmCompositor *self, const FlVmSprite *sprite, FlPlanes *planes)
{
  const FlRect wide = widen (sprite->rect);
  const Chunk *saved = (const Chunk *) &self->save_areas->data[sprite->save_area];

  for (int x = 0; x < wide.width; x += CHUNK)
    for (int y = 0, i = wide.y * FL_ROOM_WIDTH + wide.x + x; y < wide.height;
         y++, i += FL_ROOM_WIDTH)
      {
        *(Chunk *) &planes->layer[FL_LAYER_VISUAL][i] = *saved++;
        *(Chunk *) &planes->layer[FL_LAYER_PRIORITY][i] = *saved++;
      }
}

static gboolean
fits_room (FlRect rect)
{
  return !fl_rect_is_empty (rect) && fl_rect_equal (fl_rect_intersect (rect, FL_ROOM_RECT), rect);
}

gboolean
fl_vm_compositor_push (FlVmCompositor *self, const FlCel *cel, FlPoint position, guint8 priority)
{
  const FlRect rect = fl_vm_compositor_get_cel_rect (cel->width, cel->height, position);
  const FlVmSprite sprite = { rect, self->save_areas_used };

  if (!fits_room (rect))
    return FALSE;

  if (self->n_sprites == self->sprites->len)
    g_array_set_size (self->sprites, self->n_sprites + 1);
  g_array_index (self->sprites, FlVmSprite, self->n_sprites++) = sprite;

  self->save_areas_used += N_SAVED_LAYERS * widen (rect).width * rect.height;
  if (self->save_areas_used > self->save_areas->len)
    g_byte_array_set_size (self->save_areas, self->save_areas_used);
  return draw_cel (self, cel, rect, MIN (priority, FL_MAX_PRIORITY),
                   (Chunk *) &self->save_areas->data[sprite.save_area]);
}

void
fl_vm_compositor_pop (FlVmCompositor *self, guint n_sprites)
{
  while (self->n_sprites > n_sprites)
    {
      const FlVmSprite *sprite = &g_array_index (self->sprites, FlVmSprite, --self->n_sprites);

      restore_save_area (self, sprite, &self->planes);
      self->save_areas_used = sprite->save_area;
    }
}

void
fl_vm_compositor_add_to_picture (FlVmCompositor *self,
                                 const FlCel *cel,
                                 FlPoint position,
                                 guint8 priority)
{
  const FlRect rect = fl_vm_compositor_get_cel_rect (cel->width, cel->height, position);

  g_return_if_fail (self->n_sprites == 0);

  if (fits_room (rect))
    draw_cel (self, cel, rect, MIN (priority, FL_MAX_PRIORITY), NULL);
}

void
fl_vm_compositor_copy_scenery (const FlVmCompositor *self, FlPlanes *scenery)
{
  *scenery = self->planes;
  for (guint i = self->n_sprites; i > 0; i--)
    restore_save_area (self, &g_array_index (self->sprites, FlVmSprite, i - 1), scenery);
}

void
fl_vm_compositor_forget_cels (FlVmCompositor *self)
{
  g_hash_table_remove_all (self->padded_cels);
}
