#pragma once

#include "fl-opcodes.h"
#include "fl-pen.h"

/* Decodes any bytes as AGI 2.936 does. It is inline because drawing spends its time here. */
typedef struct
{
  const guint8 *at, *end;
  int n_layers;

  FlOpcode opcode; /* of the current command */
  FlBrush brush;
  guint n_points; /* read from the current command so far */
  FlPoint point;
  FlPoint previous; /* where the line to @point starts: @point itself, at the start of a path */
  guint8 pattern;   /* of the splatter at @point */
} FlPictureReader;

/* Borrows @picture. */
static inline FlPictureReader
fl_picture_reader_start (GBytes *picture, const FlRules *rules)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (picture, &size);

  return (FlPictureReader){ .at = data,
                            .end = size > 0 ? data + size : data,
                            .n_layers = fl_picture_count_layers (rules),
                            .brush = FL_BRUSH_INIT };
}

static inline gboolean
fl_picture_reader_has_argument (const FlPictureReader *self)
{
  return self->at < self->end && *self->at < FL_OP_FIRST;
}

/* Unlike other arguments, an ink or a pen may be any byte at all. */
static inline void
fl_picture_reader_read_setting (FlPictureReader *self, guint8 *setting, guint8 mask)
{
  if (self->at < self->end)
    *setting = *self->at++ & mask;
}

/*
 * Skips what is left of the current command, reads an opcode and applies any change of brush.
 * Returns FALSE when the bytes run out, which they do at once after the end mark.
 */
static inline gboolean
fl_picture_reader_next_command (FlPictureReader *self)
{
  while (fl_picture_reader_has_argument (self))
    self->at++;
  if (self->at == self->end)
    return FALSE;

  self->opcode = *self->at++;
  self->n_points = 0;
  if (fl_opcode_draws (self->opcode))
    return TRUE;

  if (self->opcode == FL_OP_VISUAL_ON)
    fl_picture_reader_read_setting (self, &self->brush.ink[FL_LAYER_VISUAL], FL_N_COLOURS - 1);
  else if (self->opcode == FL_OP_VISUAL_OFF)
    self->brush.ink[FL_LAYER_VISUAL] = FL_CLEAR;
  else if (self->opcode == FL_OP_PRIORITY_ON)
    fl_picture_reader_read_setting (self, &self->brush.ink[FL_LAYER_PRIORITY], FL_N_COLOURS - 1);
  else if (self->opcode == FL_OP_PRIORITY_OFF)
    self->brush.ink[FL_LAYER_PRIORITY] = FL_CLEAR;
  else if (self->opcode == FL_OP_CONTROL_ON && self->n_layers > FL_LAYER_CONTROL)
    fl_picture_reader_read_setting (self, &self->brush.ink[FL_LAYER_CONTROL], FL_N_COLOURS - 1);
  else if (self->opcode == FL_OP_CONTROL_OFF && self->n_layers > FL_LAYER_CONTROL)
    self->brush.ink[FL_LAYER_CONTROL] = FL_CLEAR;
  else if (self->opcode == FL_OP_PEN)
    fl_picture_reader_read_setting (self, &self->brush.pen, G_MAXUINT8);
  else if (self->opcode == FL_OP_END)
    self->at = self->end;
  else
    self->opcode = FL_OP_STRAY;
  return TRUE;
}

static inline gboolean
fl_picture_reader_read_coordinate (FlPictureReader *self, int *coordinate, int limit)
{
  if (!fl_picture_reader_has_argument (self))
    return FALSE;
  *coordinate = MIN (*self->at, limit - 1);
  self->at++;
  return TRUE;
}

/* AGI adds in a byte and then limits the sum, so a step below 0 lands on the far edge. */
static inline int
fl_picture_reader_add_step (int coordinate, guint half, int limit)
{
  static const gint8 distances[] = { 0, 1, 2, 3, 4, 5, 6, 7, 0, -1, -2, -3, -4, -5, -6, -7 };
  guint8 sum = coordinate + distances[half];

  return MIN (sum, limit - 1);
}

/* Reads the point at the end of a path's next segment, unless that is given as x and y. */
static inline gboolean
fl_picture_reader_read_short_segment (FlPictureReader *self)
{
  FlPoint *point = &self->point;

  if (self->opcode != FL_OP_STEPS)
    return fl_opcode_segment_is_horizontal (self->opcode, self->n_points - 1)
               ? fl_picture_reader_read_coordinate (self, &point->x, FL_ROOM_WIDTH)
               : fl_picture_reader_read_coordinate (self, &point->y, FL_ROOM_HEIGHT);

  if (!fl_picture_reader_has_argument (self))
    return FALSE;
  point->x = fl_picture_reader_add_step (point->x, *self->at >> 4, FL_ROOM_WIDTH);
  point->y = fl_picture_reader_add_step (point->y, *self->at & 0x0F, FL_ROOM_HEIGHT);
  self->at++;
  return TRUE;
}

static inline gboolean
fl_picture_reader_read_whole_point (FlPictureReader *self)
{
  if (self->opcode == FL_OP_STAMPS && self->brush.pen & FL_PEN_SPLATTER &&
      fl_picture_reader_has_argument (self))
    self->pattern = *self->at++;
  return fl_picture_reader_read_coordinate (self, &self->point.x, FL_ROOM_WIDTH) &&
         fl_picture_reader_read_coordinate (self, &self->point.y, FL_ROOM_HEIGHT);
}

/* Reads the current command's next point. An unfinished one is dropped. */
static inline gboolean
fl_picture_reader_next_point (FlPictureReader *self)
{
  gboolean is_segment = self->n_points > 0 && fl_opcode_is_path (self->opcode);

  if (!fl_opcode_draws (self->opcode))
    return FALSE;

  self->previous = self->point;
  if (is_segment && self->opcode != FL_OP_LINES ? !fl_picture_reader_read_short_segment (self)
                                                : !fl_picture_reader_read_whole_point (self))
    return FALSE;
  if (!is_segment)
    self->previous = self->point;
  self->n_points++;
  return TRUE;
}
