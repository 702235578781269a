#pragma once

#include "fl-planes.h"

/* A picture is a run of opcodes, each followed by arguments that are below FL_OP_FIRST. */
typedef enum
{
  FL_OP_STRAY = 0, /* no opcode: stands for bytes that drawing skips */
  FL_OP_FIRST = 0xF0,
  FL_OP_VISUAL_ON = 0xF0,
  FL_OP_VISUAL_OFF = 0xF1,
  FL_OP_PRIORITY_ON = 0xF2,
  FL_OP_PRIORITY_OFF = 0xF3,
  FL_OP_CORNERS_Y = 0xF4, /* segments that are vertical and horizontal by turns */
  FL_OP_CORNERS_X = 0xF5, /* horizontal and vertical by turns */
  FL_OP_LINES = 0xF6,
  FL_OP_STEPS = 0xF7, /* short relative lines */
  FL_OP_FILL = 0xF8,
  FL_OP_PEN = 0xF9,
  FL_OP_STAMPS = 0xFA,
  FL_OP_CONTROL_ON = 0xFB, /* only where control has its own plane; AGI skips these two */
  FL_OP_CONTROL_OFF = 0xFC,
  FL_OP_END = 0xFF,
} FlOpcode;

enum
{
  FL_MAX_STEP = 7,
  FL_MAX_STEP_LEFT = 6, /* the byte for 7 to the left would read as an opcode */
  FL_STEP_SIGN = 8,     /* in each half of a step's byte */
};

/* What the drawing opcodes draw with. */
typedef struct
{
  guint8 ink[FL_N_LAYERS]; /* FL_CLEAR where the layer is off */
  guint8 pen;              /* see fl-pen.h */
} FlBrush;

/* The brush with which every picture starts. */
#define FL_BRUSH_INIT ((FlBrush){ { FL_CLEAR, FL_CLEAR, FL_CLEAR }, 0 })

/* How many of the flat planes a picture can draw on. */
static inline int
fl_picture_count_layers (const FlRules *rules)
{
  return rules->control_shares_priority ? FL_LAYER_CONTROL : FL_N_LAYERS;
}

static inline gboolean
fl_opcode_is_path (FlOpcode opcode)
{
  return opcode >= FL_OP_CORNERS_Y && opcode <= FL_OP_STEPS;
}

/* Whether points follow @opcode. */
static inline gboolean
fl_opcode_draws (FlOpcode opcode)
{
  return fl_opcode_is_path (opcode) || opcode == FL_OP_FILL || opcode == FL_OP_STAMPS;
}

/* Whether segment number @segment, from 0, of a corner path is horizontal. */
static inline gboolean
fl_opcode_segment_is_horizontal (FlOpcode opcode, guint segment)
{
  return (opcode == FL_OP_CORNERS_X) == (segment % 2 == 0);
}

/* Whether FL_OP_STEPS can move that far with one byte. */
static inline gboolean
fl_step_fits (int dx, int dy)
{
  return dx >= -FL_MAX_STEP_LEFT && dx <= FL_MAX_STEP && ABS (dy) <= FL_MAX_STEP;
}
