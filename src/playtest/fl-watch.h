#pragma once

#include "fl-builder.h"
#include "fl-engine.h"
#include "fl-start-state.h"

/* A value in a running game that a playtester may want to see or change. */
typedef struct
{
  FlValueKind kind;
  guint8 number;
  char *name;
  guint8 home; /* the room to which an item returns when it is no longer carried */
} FlWatch;

/*
 * An array of FlWatch for the builder's game: the items, the score, and what logic has named.
 * An imported game's own logic has no names, so there it is “v0” to “v255” and “f0” to “f255”.
 */
GArray *fl_watches_new (const FlBuilder *builder);
guint8 fl_watch_get (const FlWatch *self, const FlEngine *engine);
void fl_watch_set (const FlWatch *self, FlEngine *engine, guint8 value);

/* @engine plays the builder's game. */
FlStartState *
fl_start_state_capture (const char *name, const FlBuilder *builder, const FlEngine *engine);
/* For an @engine that has just started. Names that the game no longer has are passed over. */
gboolean fl_start_state_apply (const FlStartState *self,
                               const FlBuilder *builder,
                               FlEngine *engine,
                               GError **error);
