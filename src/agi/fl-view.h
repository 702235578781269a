#pragma once

#include "fl-planes.h"

enum
{
  FL_NOT_MIRRORED = -1,
  FL_MAX_LOOPS = 255,
  FL_MAX_CELS = 255,         /* in one loop */
  FL_N_MIRRORABLE_LOOPS = 8, /* a resource stores later mirrors as plain loops */
};

typedef struct
{
  int width, height;
  GBytes *pixels; /* colours or FL_CLEAR, row by row */
} FlCel;

typedef struct
{
  int mirror_of; /* the loop whose cels this one shows flipped, or FL_NOT_MIRRORED */
  GArray *cels;  /* of FlCel, as they are shown: those of a mirror are flipped already */
} FlLoop;

/* An actor's sprites. Loop 0 faces right, 1 left, 2 the viewer and 3 away. */
typedef struct
{
  GArray *loops;     /* of FlLoop */
  char *description; /* UTF-8; nullable */
} FlView;

/* Returns the cel facing the other way. The caller owns its pixels. */
FlCel fl_cel_flip (const FlCel *self);
/* The bytes that its rows take in a view resource, facing whichever way needs more. */
gsize fl_cel_measure_mirrored (const FlCel *self);

FlView *fl_view_new (void);
void fl_view_free (FlView *self);
/* Returns the new loop's number. */
int fl_view_add_loop (FlView *self);
/* Copies @pixels. */
void fl_view_add_cel (FlView *self, int loop, int width, int height, const guint8 *pixels);
/* Returns 0 if there is no such loop. */
int fl_view_get_n_cels (const FlView *self, int loop);
/* Returns NULL if there is no such cel. */
const FlCel *fl_view_get_cel (const FlView *self, int loop, int cel);

/* To and from AGI's view resource. */
FlView *fl_view_decode (GBytes *resource, GError **error);
GBytes *fl_view_encode (const FlView *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlView, fl_view_free)
