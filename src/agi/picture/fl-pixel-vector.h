#pragma once

#include <glib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Sixteen pixels in a row, which the processor handles at once. */
enum
{
  FL_VECTOR_SIZE = 16,
  FL_VECTOR_BITS = 0xFFFF,
};

typedef guint8 FlPixelVector __attribute__ ((vector_size (FL_VECTOR_SIZE)));

static inline FlPixelVector
fl_pixel_vector_repeat (guint8 value)
{
  return (FlPixelVector){ 0 } + value;
}

static inline FlPixelVector
fl_pixel_vector_load (const guint8 *pixels)
{
  FlPixelVector vector;

  memcpy (&vector, pixels, sizeof vector);
  return vector;
}

static inline void
fl_pixel_vector_store (guint8 *pixels, FlPixelVector vector)
{
  memcpy (pixels, &vector, sizeof vector);
}

/* A bit for each of the vector's @pixels that equals @wanted's, the leftmost lowest. */
static inline guint
fl_pixel_vector_match (const guint8 *pixels, FlPixelVector wanted)
{
#ifdef __SSE2__
  return _mm_movemask_epi8 ((__m128i) (fl_pixel_vector_load (pixels) == wanted));
#else
  guint bits = 0;

  for (int i = 0; i < FL_VECTOR_SIZE; i++)
    bits |= (guint) (pixels[i] == wanted[i]) << i;
  return bits;
#endif
}

/* Paints a vector's @pixels from @from up to, but not including, @to. */
static inline void
fl_pixel_vector_paint (guint8 *pixels, gsize from, gsize to, FlPixelVector ink)
{
  static const guint8 ramp[2 * FL_VECTOR_SIZE] = { [FL_VECTOR_SIZE... 2 * FL_VECTOR_SIZE - 1] =
                                                       0xFF };
  FlPixelVector mask = fl_pixel_vector_load (ramp + FL_VECTOR_SIZE - from) ^
                       fl_pixel_vector_load (ramp + FL_VECTOR_SIZE - to);

  fl_pixel_vector_store (pixels, (fl_pixel_vector_load (pixels) & ~mask) | (ink & mask));
}
