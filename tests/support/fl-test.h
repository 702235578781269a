#pragma once

#include "fl-planes.h"

/*
 * Returns the path of @name in the reference material, which is not part of the project.
 * Where that is absent, marks the running test as skipped and returns NULL.
 */
char *fl_test_reference_path (const char *name);
/* Reads a file that must exist. */
GBytes *fl_test_read (const char *path);
/* The paths in @folder that end in @suffix, sorted. */
GStrv fl_test_list (const char *folder, const char *suffix);
/* Fails, naming the first layer and pixel that differ. */
void fl_test_assert_planes_equal (const FlPlanes *actual, const FlPlanes *expected);
/* Fails unless @text matches @pattern, which may have * and ?. */
void fl_test_assert_matches (const char *text, const char *pattern);
/* The path of @name in the project's source tree. It lasts as long as the program. */
const char *fl_test_source_path (const char *name);
