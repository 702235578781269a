#pragma once

#include "fl-view.h"

/* A cel as it was drawn. */
typedef struct
{
  FlRect rect;
  gsize save_area; /* an offset into the compositor's */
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
} FlVmCompositor;

/* @rules must outlive the compositor. */
void fl_vm_compositor_init (FlVmCompositor *self, const FlRules *rules);
void fl_vm_compositor_clear (FlVmCompositor *self);

/* The pixels of a cel whose foot-line starts at @position. */
static inline FlRect
fl_vm_compositor_get_cel_rect (int width, int height, FlPoint position)
{
  return (FlRect){ position.x, position.y - height + 1, width, height };
}

/* Returns whether any pixel shows. A cel that is not wholly in the room is not drawn. */
gboolean
fl_vm_compositor_push (FlVmCompositor *self, const FlCel *cel, FlPoint position, guint8 priority);
/* Erases all but the first @n_sprites. */
void fl_vm_compositor_pop (FlVmCompositor *self, guint n_sprites);
/* Draws a cel for good. The stack must be empty. */
void fl_vm_compositor_add_to_picture (FlVmCompositor *self,
                                      const FlCel *cel,
                                      FlPoint position,
                                      guint8 priority);
/* The planes as they would be with no sprites. */
void fl_vm_compositor_copy_scenery (const FlVmCompositor *self, FlPlanes *scenery);
/* Call this when a view whose cels were drawn is freed. */
void fl_vm_compositor_forget_cels (FlVmCompositor *self);
