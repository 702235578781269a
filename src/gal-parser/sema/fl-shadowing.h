#pragma once

#include "fl-syntax.h"
#include "fl-vocabulary.h"

/* Warns of each SAID in the resolved @syntax whose sentences an earlier one always uses up. */
void fl_syntax_check_shadowing (const FlSyntax *syntax,
                                FlVocabulary *vocabulary,
                                FlDiagnostics *diagnostics);
