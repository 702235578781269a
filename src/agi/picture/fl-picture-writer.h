#pragma once

#include "fl-opcodes.h"

/* Whether @opcode, a path's, can draw from @from to @to as its segment number @segment. */
gboolean fl_picture_segment_fits (FlOpcode opcode, guint segment, FlPoint from, FlPoint to);

void fl_picture_write_byte (GByteArray *picture, guint8 byte);
void fl_picture_write_point (GByteArray *picture, FlPoint point);
/* Writes one command. Every segment must fit @opcode. */
void
fl_picture_write_path (GByteArray *picture, FlOpcode opcode, const FlPoint *points, guint n_points);
/* Writes whatever it takes to turn the brush @current into @wanted, and updates @current. */
void fl_picture_write_brush (GByteArray *picture, FlBrush *current, FlBrush wanted);
