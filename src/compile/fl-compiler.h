#pragma once

#include "fl-project.h"
#include "fl-resource-id.h"

/* Keeps a game's logics, words and items up to date with a project. */
typedef struct _FlCompiler FlCompiler;

/* Keeps a reference to @game. */
FlCompiler *fl_compiler_new (FlGame *game);
void fl_compiler_free (FlCompiler *self);

/* Appends the FlResourceId of each resource that changed to @changed (nullable). */
gboolean
fl_compiler_update (FlCompiler *self, const FlProject *project, GArray *changed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCompiler, fl_compiler_free)
