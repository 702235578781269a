/* The inks that add to the drawing or take from it. */

#include "fl-flood.h"
#include "fl-paint.h"
#include "fl-stroke.h"

#include <glib/gi18n.h>

typedef struct
{
  FlPaint *paint;
  FlMask *allowed; /* by the selection, the pattern and the "inside" option */
} Painting;

static void
painting_free (gpointer data)
{
  Painting *painting = data;

  fl_paint_free (painting->paint);
  fl_mask_free (painting->allowed);
  g_free (painting);
}

static FlPoint
get_first_pixel (const FlStroke *stroke)
{
  return fl_sample_get_pixel (&stroke->first);
}

/* Automatic depth would cover priority paint, and the stroke would seem to do nothing. */
static gboolean
check_paintable (const FlStroke *stroke, int id)
{
  const FlObject *object = fl_drawing_get_object (stroke->before, id);
  FlInk others = stroke->ink;

  if (!fl_easel_check_editable (stroke->easel, id))
    return FALSE;
  others.layer[FL_LAYER_PRIORITY] = FL_CLEAR;
  if (object->depth == FL_DEPTH_PAINTED || !fl_ink_is_empty (others))
    return TRUE;
  fl_easel_refuse (stroke->easel,
                   _ ("“%s” has automatic depth. To paint its priority, set its depth to Painted."),
                   object->name);
  return FALSE;
}

static FlMask *
dup_confines (const FlStroke *stroke)
{
  FlPoint first = get_first_pixel (stroke);
  g_autoptr (FlMask) alike = NULL;

  switch (stroke->options.inside)
    {
    case FL_INSIDE_COLOUR:
      alike = fl_mask_new_from_value (stroke->seen, FL_LAYER_VISUAL,
                                      fl_surface_get (stroke->seen, first).layer[FL_LAYER_VISUAL]);
      return fl_flood (alike, first, 0);
    case FL_INSIDE_OBJECT:
      return fl_mask_new_from_layer (
          fl_renderer_get_object (stroke->easel->renderer, stroke->object), FL_LAYER_VISUAL);
    default:
      return fl_mask_new_full (stroke->seen->area);
    }
}

static FlMask *
dup_allowed (const FlStroke *stroke)
{
  g_autoptr (FlMask) confines = dup_confines (stroke);
  FlMask *allowed = fl_mask_copy_area (confines, stroke->seen->area);

  if (stroke->selection != NULL)
    fl_mask_combine (allowed, FL_MASK_INTERSECT, stroke->selection);
  if (stroke->options.pattern != FL_PATTERN_SOLID)
    FL_FOR_EACH_PIXEL (point, allowed->area)
      *fl_mask_at (allowed, point) &= fl_pattern_covers (stroke->options.pattern, point);
  return allowed;
}

/* Paint that is kept inside an object belongs to that object. */
static void
choose_object (FlStroke *stroke)
{
  FlHit hit;

  if (stroke->options.inside != FL_INSIDE_OBJECT ||
      !fl_renderer_hit (stroke->easel->renderer, FL_LAYER_VISUAL, get_first_pixel (stroke), &hit))
    return;
  stroke->object = hit.object_id;
  fl_easel_set_object (stroke->easel, hit.object_id);
}

static gboolean
paint_begin (FlStroke *stroke)
{
  Painting *painting;

  choose_object (stroke);
  if (!check_paintable (stroke, stroke->object))
    return FALSE;
  painting = g_new (Painting, 1);
  *painting = (Painting){ fl_paint_new (stroke->before, stroke->object), dup_allowed (stroke) };
  stroke->state = painting;
  stroke->free_state = painting_free;
  return TRUE;
}

/* Says why a finished stroke made no difference that can be seen, unless the reason is plain. */
static void
explain_if_unseen (const FlStroke *stroke)
{
  g_autoptr (FlSurface) seen = fl_easel_dup_seen (stroke->easel);
  FlPoint first = get_first_pixel (stroke);
  FlLayer layer = stroke->first.layer;
  FlHit hit;

  for (guint i = 0; i < FL_N_LAYERS; i++)
    if (memcmp (seen->layer[i], stroke->seen->layer[i],
                (gsize) seen->area.width * seen->area.height) != 0)
      return;
  if (stroke->selection != NULL && !fl_mask_contains (stroke->selection, first))
    fl_easel_refuse (stroke->easel,
                     _ ("Paint stays inside the selection. Press Ctrl+D to select nothing."));
  else if (stroke->ink.layer[layer] != FL_CLEAR &&
           stroke->ink.layer[layer] != fl_surface_get (seen, first).layer[layer] &&
           fl_renderer_hit (stroke->easel->renderer, layer, first, &hit) &&
           hit.object_id != stroke->object)
    fl_easel_refuse (stroke->easel, _ ("Those pixels belong to “%s”, but “%s” is selected."),
                     fl_drawing_get_object (stroke->before, hit.object_id)->name,
                     fl_drawing_get_object (stroke->before, stroke->object)->name);
}

static void
paint_apply (FlStroke *stroke)
{
  Painting *painting = stroke->state;
  const FlMask *coverage = fl_stroke_get_coverage (stroke);
  FlRect bounds = fl_mask_get_bounds (coverage);
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->easel->drawing);

  fl_paint_reset (painting->paint);
  FL_FOR_EACH_PIXEL (point, bounds)
    if (*fl_mask_at (coverage, point) && *fl_mask_at (painting->allowed, point))
      fl_paint_put (painting->paint, point, stroke->ink);
  fl_paint_store (painting->paint, drawing);
  fl_easel_show (stroke->easel, drawing);
  if (stroke->is_complete)
    explain_if_unseen (stroke);
}

const FlToolInk fl_tool_ink_paint = { paint_begin, paint_apply };

static gboolean
band_begin (FlStroke *stroke)
{
  stroke->ink = FL_NO_INK;
  stroke->ink.layer[FL_LAYER_PRIORITY] =
      fl_rules_get_priority (stroke->easel->rules, get_first_pixel (stroke).y);
  return paint_begin (stroke);
}

const FlToolInk fl_tool_ink_band = { band_begin, paint_apply };

static gboolean
erase_begin (FlStroke *stroke)
{
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (stroke->ink.layer[layer] != FL_CLEAR)
      stroke->ink.layer[layer] = FL_ERASED;
  return paint_begin (stroke);
}

const FlToolInk fl_tool_ink_erase = { erase_begin, paint_apply };

/* The topmost object above @lowest that shows at @point, or else @lowest. */
static const FlObject *
find_topmost (const FlStroke *stroke, const FlObject *lowest, FlLayer layer, FlPoint point)
{
  for (guint i = stroke->before->objects->len; i-- > 0;)
    {
      const FlObject *object = fl_list_get (stroke->before->objects, i);

      if (object == lowest ||
          (!object->hidden &&
           fl_surface_get (fl_renderer_get_object (stroke->easel->renderer, object->id), point)
                   .layer[layer] != FL_CLEAR))
        return object;
    }
  return lowest;
}

static const FlObject *
find_owner (const FlStroke *stroke, FlLayer layer, FlPoint point)
{
  return find_topmost (stroke, fl_list_get (stroke->before->objects, 0), layer, point);
}

/* The room's edge is nobody's. */
static gboolean
draws_most_of_rim (const FlStroke *stroke, const FlMask *area)
{
  static const FlPoint steps[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  const FlSurface *own = fl_renderer_get_object (stroke->easel->renderer, stroke->object);
  int balance = 0;

  FL_FOR_EACH_PIXEL (at, area->area)
    for (guint i = 0; i < G_N_ELEMENTS (steps) && *fl_mask_at (area, at); i++)
      {
        const FlPoint next = { at.x + steps[i].x, at.y + steps[i].y };

        if (!fl_mask_contains (area, next))
          balance += fl_surface_get (own, next).layer[stroke->first.layer] != FL_CLEAR ? 1 : -1;
      }
  return balance > 0;
}

/* A tree that happens to be selected must not take the lawn, and with it the lawn's base. */
static gboolean
is_for_selected (const FlStroke *stroke, const FlMask *area)
{
  if (fl_drawing_get_object (stroke->before, stroke->object)->shapes->len == 0)
    return TRUE;
  if (stroke->options.inside != FL_INSIDE_ANYWHERE)
    return find_owner (stroke, FL_LAYER_VISUAL, get_first_pixel (stroke))->id == stroke->object;
  return !stroke->options.everywhere && draws_most_of_rim (stroke, area);
}

typedef struct
{
  const FlStroke *stroke;
  gboolean is_for_selected; /* else each pixel stays with the object that drew it */
  GHashTable *paints;       /* from FlObject to FlPaint */
} Fill;

static const FlObject *
find_recipient (const Fill *fill, FlLayer layer, FlPoint point)
{
  const FlStroke *stroke = fill->stroke;

  return find_topmost (stroke,
                       fill->is_for_selected
                           ? fl_drawing_get_object (stroke->before, stroke->object)
                           : find_owner (stroke, stroke->first.layer, point),
                       layer, point);
}

static gboolean
check_fillable (const Fill *fill)
{
  const FlStroke *stroke = fill->stroke;
  FlPoint first = get_first_pixel (stroke);
  FlHit hit;

  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const FlObject *recipient = find_recipient (fill, layer, first);

      if (stroke->ink.layer[layer] == FL_CLEAR)
        continue;
      if (!check_paintable (stroke, recipient->id))
        return FALSE;
      if (layer == FL_LAYER_CONTROL &&
          fl_renderer_hit (stroke->easel->renderer, layer, first, &hit) &&
          hit.object_id == recipient->id && hit.shape < 0)
        {
          fl_easel_refuse (
              stroke->easel,
              _ ("That wall is the footprint of “%s”. Turn the footprint off to paint there."),
              recipient->name);
          return FALSE;
        }
    }
  return TRUE;
}

static void
recolour_pixel (const Fill *fill, const FlObject *recipient, FlLayer layer, FlPoint point)
{
  FlInk ink = FL_NO_INK;

  if (recipient->locked || recipient->hidden)
    return;
  if (!g_hash_table_contains (fill->paints, recipient))
    g_hash_table_insert (fill->paints, (gpointer) recipient,
                         fl_paint_new (fill->stroke->before, recipient->id));
  ink.layer[layer] = fill->stroke->ink.layer[layer];
  fl_paint_put (g_hash_table_lookup (fill->paints, recipient), point, ink);
}

/* The lawn goes on behind a tree, or the tree's shape would stay in the old colour once it moved.
 */
static void
recolour_covered (const Fill *fill, const FlMask *allowed)
{
  const FlStroke *stroke = fill->stroke;
  const FlPoint first = get_first_pixel (stroke);
  const FlObject *object = find_owner (stroke, FL_LAYER_VISUAL, first);
  const FlSurface *own = fl_renderer_get_object (stroke->easel->renderer, object->id);
  const guint8 colour = fl_surface_get (own, first).layer[FL_LAYER_VISUAL];
  g_autoptr (FlMask) covered = fl_mask_new (allowed->area);
  g_autoptr (FlMask) reached = NULL;

  if (object != find_recipient (fill, FL_LAYER_VISUAL, first))
    return;
  FL_FOR_EACH_PIXEL (point, covered->area)
    *fl_mask_at (covered, point) = fl_surface_get (own, point).layer[FL_LAYER_VISUAL] == colour &&
                                   find_topmost (stroke, object, FL_LAYER_VISUAL, point) != object;
  if (!stroke->options.everywhere)
    {
      g_autoptr (FlMask) open = fl_mask_copy (covered);

      fl_mask_combine (open, FL_MASK_ADD, stroke->coverage);
      reached = fl_flood (open, first, 0);
      fl_mask_combine (covered, FL_MASK_INTERSECT, reached);
    }
  FL_FOR_EACH_PIXEL (point, covered->area)
    if (*fl_mask_at (covered, point) && *fl_mask_at (allowed, point))
      recolour_pixel (fill, object, FL_LAYER_VISUAL, point);
}

static void
store_paint (gpointer object, gpointer paint, gpointer drawing)
{
  fl_paint_store (paint, drawing);
}

static gboolean
recolour_begin (FlStroke *stroke)
{
  choose_object (stroke);
  return TRUE;
}

static void
recolour_apply (FlStroke *stroke)
{
  g_autoptr (GHashTable) paints =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) fl_paint_free);
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);
  g_autoptr (FlMask) mask = dup_allowed (stroke);
  const FlMask *coverage = fl_stroke_get_coverage (stroke);
  const Fill fill = { stroke, is_for_selected (stroke, coverage), paints };

  if (!check_fillable (&fill))
    return;
  if (stroke->first.layer == FL_LAYER_VISUAL && stroke->ink.layer[FL_LAYER_VISUAL] != FL_CLEAR)
    recolour_covered (&fill, mask);
  fl_mask_combine (mask, FL_MASK_INTERSECT, coverage);
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    FL_FOR_EACH_PIXEL (point, mask->area)
      if (stroke->ink.layer[layer] != FL_CLEAR && *fl_mask_at (mask, point))
        recolour_pixel (&fill, find_recipient (&fill, layer, point), layer, point);
  g_hash_table_foreach (paints, store_paint, drawing);
  fl_easel_show (stroke->easel, drawing);
  explain_if_unseen (stroke);
}

const FlToolInk fl_tool_ink_recolour = { recolour_begin, recolour_apply };

static gboolean
figure_begin (FlStroke *stroke)
{
  return check_paintable (stroke, stroke->object);
}

static void
figure_apply (FlStroke *stroke)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);
  GPtrArray *shapes = fl_drawing_edit_object (drawing, stroke->object)->shapes;

  g_ptr_array_add (shapes, stroke->tool->shape->build (stroke));
  fl_easel_show (stroke->easel, drawing);
  if (stroke->is_complete && stroke->object == stroke->easel->object)
    fl_easel_set_part (stroke->easel,
                       (FlObjectPart){ (int) shapes->len - 1, FL_NO_PART, FL_NO_PART });
}

const FlToolInk fl_tool_ink_figure = { figure_begin, figure_apply };
