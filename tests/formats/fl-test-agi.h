#pragma once

#include "fl-game.h"
#include "fl-project.h"

enum
{
  FL_TEST_SCENE = 1,   /* a picture that the game draws */
  FL_TEST_OVERLAY = 2, /* one that it overlays on that */
  FL_TEST_SPARE = 5,
};

/* A small game with those pictures, a view and a sound. @v3_prefix is NULL for v2. */
FlGame *fl_test_agi_new (const char *v3_prefix);
/* Packs @game afresh into @folder, as another tool would, with names in lower case. */
void fl_test_agi_save (const FlGame *game, const char *folder);
FlGame *fl_test_agi_load (const char *folder);
FlProject *fl_test_agi_import (const char *folder);
/* Returns @project with a box of @ink painted on picture @number. */
FlProject *fl_test_agi_paint (const FlProject *project, int number, FlRect box, FlInk ink);
/* Exports to @folder, over whatever is there, and returns the notes, one a line. */
char *fl_test_agi_export (const FlProject *project, const char *folder, GError **error);
/* Fails unless the resources that differ are those @named, as in "Picture 1, View 0". */
void fl_test_agi_assert_differences (const FlGame *game, const char *folder, const char *named);
