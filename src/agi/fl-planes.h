#pragma once

#include "fl-rules.h"

typedef enum
{
  FL_LAYER_VISUAL,
  FL_LAYER_PRIORITY,
  FL_LAYER_CONTROL,
} FlLayer;

typedef enum
{
  FL_CONTROL_WALL,
  FL_CONTROL_GATE,
  FL_CONTROL_TRIGGER,
  FL_CONTROL_WATER,
  FL_CONTROL_NONE = 15,
} FlControl;

enum
{
  FL_N_LAYERS = 3,
  FL_N_COLOURS = 16,
  FL_BLANK_COLOUR = 15,
  FL_CLEAR = 0xFF, /* a transparent pixel, or no ink */
};

/* The EGA colours, as 0xRRGGBB. */
extern const guint32 fl_palette[FL_N_COLOURS];

/*
 * A room's pixels, row by row. They are either *separate*, as the document has them, or *flat*,
 * as a picture draws them: where the rules make control share the priority plane, flat planes
 * have control values in that plane and nothing in their own. Otherwise the two are the same.
 */
typedef struct
{
  guint8 layer[FL_N_LAYERS][FL_ROOM_PIXELS];
} FlPlanes;

/* The value that @layer has where nothing is drawn. */
guint8 fl_layer_get_blank (FlLayer layer, const FlRules *rules);

void fl_planes_clear (FlPlanes *self, const FlRules *rules);
gboolean fl_planes_equal (const FlPlanes *a, const FlPlanes *b);
/* Separate to flat. Under AGI's rules this loses depth under control lines, and bands 1 to 3. */
void fl_planes_flatten (FlPlanes *self, const FlRules *rules);
/* Flat to separate. Flattening the result gives the same flat planes again. */
void fl_planes_separate (FlPlanes *self, const FlRules *rules);
