#pragma once

#include "fl-view.h"

/* A cel as it was drawn. */
typedef struct
{
  FlRect rect;
  gsize save_area; /* an offset into the stage's */
} FlVmSprite;

/*
 * Flat planes with a stack of sprites drawn into them. Each keeps what it covers in a save area,
 * so popping them restores the scenery without touching anything else.
 */
typedef struct
{
  FlPlanes planes;
  const FlRules *rules;

  GArray *sprites; /* of FlVmSprite; those from @n_sprites on were popped */
  guint n_sprites;
  GByteArray *save_areas;
  gsize save_areas_used;
  GHashTable *padded_cels;
} FlVmStage;

/* @rules must outlive the stage. */
void fl_vm_stage_init (FlVmStage *self, const FlRules *rules);
void fl_vm_stage_clear (FlVmStage *self);

/* The pixels of a cel whose foot-line starts at @position. */
static inline FlRect
fl_vm_stage_get_cel_rect (int width, int height, FlPoint position)
{
  return (FlRect){ position.x, position.y - height + 1, width, height };
}

/* Returns whether any pixel shows. A cel that is not wholly in the room is not drawn. */
gboolean fl_vm_stage_push (FlVmStage *self, const FlCel *cel, FlPoint position, guint8 priority);
/* Erases all but the first @n_sprites. */
void fl_vm_stage_pop (FlVmStage *self, guint n_sprites);
/* Draws a cel for good. The stack must be empty. */
void fl_vm_stage_stamp (FlVmStage *self, const FlCel *cel, FlPoint position, guint8 priority);
/* The planes as they would be with no sprites. */
void fl_vm_stage_copy_scenery (const FlVmStage *self, FlPlanes *scenery);
/* Call this when a view whose cels were drawn is freed. */
void fl_vm_stage_forget_cels (FlVmStage *self);
