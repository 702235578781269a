#pragma once

#include "fl-encoder.h"
#include "fl-game.h"
#include "fl-project.h"

/* Compiles a project to a game, and from one version of it to the next redoes only what changed. */
typedef struct _FlBuilder FlBuilder;

typedef struct
{
  FlResourceKind kind;
  guint8 number;
} FlResourceId;

FlBuilder *fl_builder_new (void);
void fl_builder_free (FlBuilder *self);

/*
 * Brings the live game up to date with @project, and appends the FlResourceId of each resource
 * that changed to @changed (nullable). Its pictures are ready planes: nothing is encoded.
 * Logic that does not compile keeps its last good code; that sets @error, but the game still runs.
 */
gboolean
fl_builder_update (FlBuilder *self, const FlProject *project, GArray *changed, GError **error);
/* Lends the live game. It stays the same object unless the rules or the imported game change. */
FlGame *fl_builder_get_game (const FlBuilder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBuilder, fl_builder_free)
