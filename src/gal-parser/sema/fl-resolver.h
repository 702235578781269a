#pragma once

#include "fl-names.h"
#include "fl-summary.h"
#include "fl-vocabulary.h"

/*
 * Gives each name in @syntax its meaning, reports to @diagnostics whatever makes no sense, and
 * returns what the logic does. @room is the one whose logic this is; NULL for the game's.
 */
FlSummary *fl_syntax_resolve (FlSyntax *syntax,
                              const FlRoom *room,
                              const FlNames *names,
                              FlVocabulary *vocabulary,
                              FlDiagnostics *diagnostics);
/*
 * Gives one name or number its meaning, as a value or in a @role that takes a name from the editor.
 * Returns FL_NAME_UNKNOWN or FL_NAME_AMBIGUOUS unless it stands for one thing of the project's.
 */
int fl_ast_node_look_up (FlAstNode *node, FlRole role, const FlRoom *room, const FlNames *names);
