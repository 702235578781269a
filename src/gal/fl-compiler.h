#pragma once

#include "fl-generator.h"
#include "fl-program.h"

/*
 * Compiles one version of a project after another, and redoes only what differs. Variables and
 * flags keep their numbers, so that a running game keeps its state. Any thread may use it, but only
 * one at a time.
 */
typedef struct _FlCompiler FlCompiler;

FlCompiler *fl_compiler_new (void);
FlCompiler *fl_compiler_ref (FlCompiler *self);
void fl_compiler_unref (FlCompiler *self);

/* Only before the first compile. A room that has not been measured has space for anyone. */
void fl_compiler_set_max_width (FlCompiler *self, guint8 room, FlMaxActorWidth max_width);
/* Returns a new reference. Logic that has errors keeps its last good code. */
const FlProgram *fl_compiler_compile (FlCompiler *self, const FlProject *project);
