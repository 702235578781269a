#pragma once

#include "fl-view.h"

/* A picture written in hexadecimal, with spaces between its bytes. */
GBytes *fl_test_picture_parse (const char *hex);
/* Any @size bytes, but with opcodes so frequent that they draw something. Has no end mark. */
GBytes *fl_test_picture_scribble (GRand *rand, int size);
/* Draws @picture on blank planes. Free with g_free(). */
FlPlanes *fl_test_picture_draw (GBytes *picture, const FlRules *rules);

/* Adds a loop that shows the cels of the loop @mirror_of flipped. */
void fl_test_view_add_mirror (FlView *view, int mirror_of);
