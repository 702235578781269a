#pragma once

#include <glib.h>
#include <math.h>

/* A colour in CIELAB. */
typedef struct
{
  float l, a, b;
} FlLab;

/* @rgb is 0x..RRGGBB. */
FlLab fl_lab_from_rgb (guint32 rgb);

/* Hue counts for more than lightness, which shading changes within one thing. */
static inline float
fl_lab_distance_squared (FlLab p, FlLab q)
{
  return (p.l - q.l) * (p.l - q.l) +
         2.25f * ((p.a - q.a) * (p.a - q.a) + (p.b - q.b) * (p.b - q.b));
}

static inline float
fl_lab_distance (FlLab p, FlLab q)
{
  return sqrtf (fl_lab_distance_squared (p, q));
}

static inline FlLab
fl_lab_mix (FlLab from, FlLab to, float share)
{
  return (FlLab){ from.l + share * (to.l - from.l), from.a + share * (to.a - from.a),
                  from.b + share * (to.b - from.b) };
}
