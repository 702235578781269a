#include "fl-cut.h"

#include "fl-components.h"
#include "fl-hole-fill.h"

#include <glib/gi18n.h>

enum
{
  SCENERY_REACH = 2, /* bridges dithering */
  MIN_SIZE = 16,     /* pixels; specks stay in the background */
  MIN_STRIP_WIDTH = FL_ROOM_WIDTH / 3,
  WALL_MARGIN = 4, /* how far a wall may stick out from the scenery that it belongs to */
};

typedef struct
{
  const FlRules *rules;
  const FlSurface *source;       /* the background, over the whole room */
  FlMask *hole, *taken_controls; /* what has left it */
  FlComponents *walls;
  const guint8 *priorities; /* those of the pixels that may leave; FL_CLEAR at the others */
} Cut;

static guint8
get_priority (const Cut *cut, const FlComponent *piece)
{
  return cut->priorities[piece->members[0]];
}

/* Some artists paint each band across the floor, where it hides nothing. */
static gboolean
is_scenery (const Cut *cut, const FlComponent *piece)
{
  const guint8 priority = get_priority (cut, piece);

  if (priority == FL_CLEAR || priority <= cut->rules->blank_priority || piece->size < MIN_SIZE)
    return FALSE;
  return piece->bounds.width < MIN_STRIP_WIDTH ||
         fl_rules_get_priority (cut->rules, piece->bounds.y + 1) < priority;
}

static gboolean
stands_on (const FlComponent *piece, const FlComponent *wall)
{
  const FlRect foot = { piece->bounds.x - WALL_MARGIN,
                        piece->bounds.y + piece->bounds.height - FL_BAND_HEIGHT - WALL_MARGIN,
                        piece->bounds.width + 2 * WALL_MARGIN, FL_BAND_HEIGHT + 2 * WALL_MARGIN };

  return fl_rect_equal (fl_rect_intersect (foot, wall->bounds), wall->bounds);
}

/* Only whole walls go with an object, so that moving it leaves no gap in a longer one. */
static void
take_walls (Cut *cut, const FlComponent *piece, FlSurface *pixels)
{
  for (guint label = 1; label <= cut->walls->list->len; label++)
    {
      const FlComponent *wall = fl_components_get (cut->walls, label);

      if (cut->taken_controls->pixels[wall->members[0]] || !stands_on (piece, wall))
        continue;
      fl_component_fill (wall, pixels->layer[FL_LAYER_CONTROL], FL_CONTROL_WALL);
      fl_component_fill (wall, cut->taken_controls->pixels, TRUE);
    }
}

static FlObject *
cut_out (Cut *cut, const FlComponent *piece, guint number)
{
  g_autoptr (FlSurface) pixels = fl_surface_new (FL_ROOM_RECT);
  g_autofree char *name = g_strdup_printf (_ ("Scenery %u"), number);
  FlObject *object = fl_object_new (name);

  /* Where the background has no colour it looks white. */
  for (int i = 0; i < piece->size; i++)
    pixels->layer[FL_LAYER_VISUAL][piece->members[i]] =
        MIN (cut->source->layer[FL_LAYER_VISUAL][piece->members[i]], FL_BLANK_COLOUR);
  fl_component_fill (piece, cut->hole->pixels, TRUE);
  take_walls (cut, piece, pixels);
  object->depth = FL_DEPTH_FIXED;
  object->priority = get_priority (cut, piece);
  fl_object_set_paint (object, pixels);
  return object;
}

static FlComponents *
find_walls (const FlSurface *source)
{
  g_autoptr (FlMask) walls = fl_mask_new_from_value (source, FL_LAYER_CONTROL, FL_CONTROL_WALL);

  return fl_components_new (walls->pixels, TRUE, FL_JOIN_CORNERS);
}

/* Far objects come first, and all lie beneath those that the drawing has already. */
static guint
insert_objects (Cut *cut, FlDrawing *draft)
{
  g_autoptr (FlComponents) pieces = fl_components_new_by_value (cut->priorities, SCENERY_REACH);
  guint n_objects = 0;

  for (int priority = 1; priority <= FL_MAX_PRIORITY; priority++)
    for (guint label = 1; label <= pieces->list->len; label++)
      {
        const FlComponent *piece = fl_components_get (pieces, label);

        if (get_priority (cut, piece) != priority || !is_scenery (cut, piece) ||
            draft->objects->len == FL_MAX_OBJECTS)
          continue;
        n_objects++;
        fl_drawing_insert_object (draft, (int) n_objects, cut_out (cut, piece, n_objects));
      }
  return n_objects;
}

/* In order of depth a new object may rise above others, so what they cover has to stay behind. */
static FlSurface *
dup_movable (const FlSurface *source, const FlDrawing *drawing, const FlRenderer *renderer)
{
  FlSurface *movable = fl_surface_copy (source);

  for (guint i = 1; drawing->is_sorted_by_depth && i < drawing->objects->len; i++)
    {
      const FlSurface *pixels =
          fl_renderer_get_object (renderer, fl_object_at (drawing->objects, i)->id);

      FL_FOR_EACH_PIXEL (point, pixels->area)
        {
          const FlInk ink = fl_surface_get (pixels, point);

          if (ink.layer[FL_LAYER_VISUAL] != FL_CLEAR || ink.layer[FL_LAYER_PRIORITY] != FL_CLEAR)
            *fl_surface_at (movable, FL_LAYER_PRIORITY, point) = FL_CLEAR;
          if (ink.layer[FL_LAYER_CONTROL] != FL_CLEAR)
            *fl_surface_at (movable, FL_LAYER_CONTROL, point) = FL_CLEAR;
        }
    }
  return movable;
}

static guint
cut_background (FlDrawing *draft, const FlRules *rules, const FlRenderer *renderer)
{
  const FlObject *background = fl_drawing_get_background (draft);
  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (background, FL_ROOM_RECT);
  g_autoptr (FlSurface) source = fl_surface_copy_area (shapes, FL_ROOM_RECT);
  g_autoptr (FlSurface) movable = dup_movable (source, draft, renderer);
  g_autoptr (FlMask) hole = fl_mask_new (FL_ROOM_RECT);
  g_autoptr (FlMask) taken_controls = fl_mask_new (FL_ROOM_RECT);
  g_autoptr (FlComponents) walls = find_walls (movable);
  g_autoptr (FlPaint) paint = fl_paint_new (draft, background->id);
  const guint n_objects = insert_objects (
      &(Cut){ rules, source, hole, taken_controls, walls, movable->layer[FL_LAYER_PRIORITY] },
      draft);

  fl_paint_fill_hole (paint, source, hole);
  fl_paint_erase_control (paint, taken_controls);
  /* What fills a hole is ground, and must not be cut out in its turn. */
  FL_FOR_EACH_PIXEL (point, hole->area)
    if (*fl_mask_at (hole, point))
      fl_paint_put (paint, point, (FlInk){ { FL_CLEAR, FL_ERASED, FL_CLEAR } });
  fl_paint_store (paint, draft);
  return n_objects;
}

guint
fl_drawing_editor_cut_into_objects (FlDrawingEditor *self)
{
  g_autoptr (FlDrawing) draft = NULL;
  const FlObject *background;
  guint n_objects = 0;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self) && !fl_drawing_editor_is_for_cel (self), 0);

  fl_drawing_editor_finish (self);
  draft = fl_drawing_copy (fl_drawing_editor_get_drawing (self));
  background = fl_drawing_get_background (draft);
  if (!fl_drawing_editor_check_editable (self, background->id))
    return 0;
  if (background->depth == FL_DEPTH_PAINTED && !background->left_out)
    n_objects = cut_background (draft, fl_drawing_editor_get_rules (self),
                                fl_drawing_editor_get_renderer (self));
  if (n_objects > 0)
    fl_drawing_editor_commit (self, draft, _ ("Cut into Objects"));
  else
    fl_drawing_editor_refuse (self, _ ("The background has no painted priority to cut by."));
  return n_objects;
}
