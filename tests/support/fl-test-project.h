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

/* These three fail the test on an error. @rules and @notes are nullable. */
FlProject *fl_test_open (const char *path, const FlRules *rules, GPtrArray *notes);
FlProject *fl_test_load (const char *folder);
void fl_test_save (const FlProject *project, const char *folder);

/* Free with g_free(). */
FlPlanes *fl_test_render_room (const FlProject *project, int number);
/* Appends a new node to @list, and lends it. */
gpointer fl_test_add_named (GPtrArray *list, const FlNodeType *type, const char *name);
