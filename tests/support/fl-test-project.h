#pragma once

#include "fl-project.h"

/* Seeded random documents. Equal seeds give equal results. */

/* Objects with every kind of shape, depth setting and ink, some of them partly off the room. */
FlDrawing *fl_test_random_drawing (GRand *random);
/* Adds, removes, merges, reorders, moves or repaints an object. */
void fl_test_edit_drawing (GRand *random, FlDrawing *draft);
/* A view resource of up to four loops, one of which may be a mirror. */
GBytes *fl_test_random_view (GRand *random);
/* The starter's ego in rooms 1 to @n_rooms, with doors, sprites and awkward names. It builds. */
FlProject *fl_test_random_project (GRand *random, int n_rooms);
