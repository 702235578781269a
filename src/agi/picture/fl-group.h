#pragma once

#include <glib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Sixteen pixels in a row, which the processor handles at once. */
enum
{
  FL_GROUP_SIZE = 16,
  FL_GROUP_BITS = 0xFFFF,
};

typedef guint8 FlGroup __attribute__ ((vector_size (FL_GROUP_SIZE)));

static inline FlGroup
fl_group_repeat (guint8 value)
{
  return (FlGroup){ 0 } + value;
}

static inline FlGroup
fl_group_load (const guint8 *pixels)
{
  FlGroup group;

  memcpy (&group, pixels, sizeof group);
  return group;
}

static inline void
fl_group_store (guint8 *pixels, FlGroup group)
{
  memcpy (pixels, &group, sizeof group);
}

/* A bit for each of the group's @pixels that equals @wanted's, the leftmost lowest. */
static inline guint
fl_group_match (const guint8 *pixels, FlGroup wanted)
{
#ifdef __SSE2__
  return _mm_movemask_epi8 ((__m128i) (fl_group_load (pixels) == wanted));
#else
  guint bits = 0;

  for (int i = 0; i < FL_GROUP_SIZE; i++)
    bits |= (guint) (pixels[i] == wanted[i]) << i;
  return bits;
#endif
}

/* Paints a group's @pixels from @from up to, but not including, @to. */
static inline void
fl_group_paint (guint8 *pixels, gsize from, gsize to, FlGroup ink)
{
  static const guint8 ramp[2 * FL_GROUP_SIZE] = { [FL_GROUP_SIZE... 2 * FL_GROUP_SIZE - 1] = 0xFF };
  FlGroup mask =
      fl_group_load (ramp + FL_GROUP_SIZE - from) ^ fl_group_load (ramp + FL_GROUP_SIZE - to);

  fl_group_store (pixels, (fl_group_load (pixels) & ~mask) | (ink & mask));
}
