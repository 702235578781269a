#pragma once

#include "fl-view.h"

/* A cel as it was drawn. */
typedef struct
{
  const FlCel *cel; /* only compared: its view may be gone */
  FlRect rect;
  guint8 priority;
  gsize save_area; /* an offset into the stage's */
} FlStageSprite;

/*
 * Flat planes with a stack of sprites drawn into them. Each keeps what it covers in a save area,
 * so popping them restores the scenery without touching anything else.
 */
typedef struct
{
  FlPlanes planes;
  const FlRules *rules;
  FlRect changes; /* for the owner to read and reset */

  GArray *sprites; /* of FlStageSprite; those from @n_sprites on were popped */
  guint n_sprites;
  GByteArray *save_areas;
  gsize save_areas_used;
  GHashTable *padded_cels;
} FlVmStage;

/* @rules must outlive the stage. */
void fl_stage_init (FlVmStage *self, const FlRules *rules);
void fl_stage_clear (FlVmStage *self);

/* The pixels of a cel whose foot-line starts at @position. */
static inline FlRect
fl_stage_get_cel_rect (int width, int height, FlPoint position)
{
  return (FlRect){ position.x, position.y - height + 1, width, height };
}

/* Returns whether any pixel shows. A cel that is not wholly in the room is not drawn. */
gboolean fl_stage_push (FlVmStage *self, const FlCel *cel, FlPoint position, guint8 priority);
/* Erases all but the first @n_sprites. */
void fl_stage_pop (FlVmStage *self, guint n_sprites);
/* Ends a round of popping and pushing. Sprites that are back as they were count as no change. */
void fl_stage_settle (FlVmStage *self);
/* Draws a cel for good. The stack must be empty. */
void fl_stage_stamp (FlVmStage *self, const FlCel *cel, FlPoint position, guint8 priority);
/* The planes as they would be with no sprites. */
void fl_stage_copy_scenery (const FlVmStage *self, FlPlanes *scenery);
/* Call this when a view whose cels were drawn is freed. */
void fl_stage_forget_cels (FlVmStage *self);
