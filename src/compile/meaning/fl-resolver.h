#pragma once

#include "fl-facts.h"
#include "fl-names.h"
#include "fl-vocabulary.h"

/*
 * Gives each name in @syntax its meaning, reports to @diagnostics whatever makes no sense, and
 * returns what the logic does. @room is the one whose logic this is; NULL for the game's.
 */
FlFacts *fl_syntax_resolve (FlSyntax *syntax,
                            const FlRoom *room,
                            const FlNames *names,
                            FlVocabulary *vocabulary,
                            FlDiagnostics *diagnostics);
