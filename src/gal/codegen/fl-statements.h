#pragma once

#include "fl-prelude.h"

enum
{
  FL_MAX_STATEMENTS_SIZE = 24000, /* bytes of code for one logic */
  FL_MAX_TEXTS = 200,
};

/*
 * Emits the code for resolved syntax, but for its broken statements. @room is NULL for the game's
 * logic. Returns FALSE, having told @diagnostics where, if something does not fit.
 */
gboolean fl_generate_statements (FlGenerator *generator,
                                 const FlSyntax *syntax,
                                 const FlRoom *room,
                                 FlDiagnostics *diagnostics);
