#pragma once

#include "fl-drawing.h"

/* The colour that each of the 16 becomes. */
typedef struct
{
  guint8 to[FL_N_COLOURS];
} FlColourMap;

typedef enum
{
  FL_COLOUR_PRESET_UNCHANGED,
  FL_COLOUR_PRESET_NIGHT,
  FL_COLOUR_PRESET_DUSK,
  FL_COLOUR_PRESET_AUTUMN,
  FL_COLOUR_PRESET_WINTER,
  FL_COLOUR_PRESET_DESERT,
  FL_COLOUR_PRESET_DARKER,
  FL_COLOUR_PRESET_GREY,
} FlColourPreset;

#define FL_N_COLOUR_PRESETS (FL_COLOUR_PRESET_GREY + 1)

/* Translated. */
const char *fl_colour_preset_get_name (FlColourPreset preset);
FlColourMap fl_colour_preset_get_map (FlColourPreset preset);

/* Values that are no colour, such as FL_CLEAR, stay. Returns whether any changed. */
gboolean fl_colour_map_apply (const FlColourMap *self, guint8 *colours, gsize n_colours);

/* These change a draft. Shapes stay shapes, but an imported picture becomes pixels. */
void fl_object_remap_colours (FlObject *self, const FlColourMap *map);
/* For a room, in which the white that shows where nothing is drawn changes too. */
void fl_drawing_remap_colours (FlDrawing *self, const FlColourMap *map);
