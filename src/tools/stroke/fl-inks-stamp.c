/* The inks that stamp small pictures along a path: the custom brush and the scatter brush. */

#include "fl-drawing-aids.h"
#include "fl-inks.h"
#include "fl-motifs.h"
#include "fl-paint.h"
#include "fl-painting.h"

#include <glib/gi18n.h>

/* How much of a scatter stroke the boxes of its motifs cover. */
#define SCATTER_DENSITY 0.3

typedef struct
{
  FlPaint *paint;
  FlMask *allowed;
  GPtrArray *motifs; /* of FlSurface */
  FlPoint last;      /* where the custom brush last stamped */
} Stamping;

static void
stamping_free (gpointer data)
{
  Stamping *stamping = data;

  fl_paint_free (stamping->paint);
  fl_mask_free (stamping->allowed);
  g_ptr_array_unref (stamping->motifs);
  g_free (stamping);
}

/*
 * The brush's own pixels, on the layers that the stroke writes. Its silhouette takes the stroke's
 * ink with the right button, and on a layer where it has no pixels.
 */
static GPtrArray *
dup_custom_motifs (const FlStroke *stroke)
{
  const FlSurface *brush = stroke->drawing_editor->custom_brush;
  GPtrArray *motifs = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_surface_free);
  FlSurface *motif = fl_surface_copy (brush);

  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const guint8 value = stroke->ink.layer[layer];

      if (value == FL_CLEAR || stroke->button == FL_BUTTON_SECONDARY ||
          fl_rect_is_empty (fl_surface_get_layer_bounds (brush, layer, brush->area)))
        FL_FOR_EACH_PIXEL (at, brush->area)
          *fl_surface_at (motif, layer, at) =
              fl_ink_is_empty (fl_surface_get (brush, at)) ? FL_CLEAR : value;
    }
  g_ptr_array_add (motifs, motif);
  return motifs;
}

static gboolean
begin (FlStroke *stroke, FlScatter scatter)
{
  Stamping *stamping;

  if (scatter == FL_SCATTER_CUSTOM && stroke->drawing_editor->custom_brush == NULL)
    {
      fl_drawing_editor_refuse (
          stroke->drawing_editor,
          _ ("There is no custom brush yet. Select some pixels and press Ctrl+K."));
      return FALSE;
    }
  fl_stroke_choose_object (stroke);
  if (!fl_stroke_check_paintable (stroke, stroke->object))
    return FALSE;
  stamping = g_new0 (Stamping, 1);
  stamping->paint = fl_paint_new (stroke->before, stroke->object);
  stamping->allowed = fl_stroke_dup_allowed (stroke);
  stamping->motifs = scatter == FL_SCATTER_CUSTOM ? dup_custom_motifs (stroke)
                                                  : fl_motifs_new (scatter, stroke->ink);
  stroke->state = stamping;
  stroke->free_state = stamping_free;
  return TRUE;
}

static void
stamp (const FlStroke *stroke, const FlSurface *motif, FlPoint centre, gboolean flipped)
{
  const Stamping *stamping = stroke->state;
  const FlRect box = fl_drawing_editor_get_mirror_box (stroke->drawing_editor);

  FL_FOR_EACH_PIXEL (at, motif->area)
    {
      const FlInk ink = fl_surface_get (motif, at);
      const FlPoint point = { centre.x + (flipped ? -at.x : at.x), centre.y + at.y };
      FlPoint images[FL_MAX_IMAGES];

      for (guint i = fl_mirror_reflect (stroke->options.mirror, box, point, images); i-- > 0;)
        if (fl_mask_contains (stamping->allowed, images[i]))
          fl_paint_put (stamping->paint, images[i], ink);
    }
}

/* Only the dabs that are new are stamped, unless the path was taken back. */
static void
apply (FlStroke *stroke, void (*stamp_dab) (FlStroke *stroke, guint index))
{
  const Stamping *stamping = stroke->state;
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->drawing_editor->drawing);

  if (stroke->n_covered == 0)
    fl_paint_reset (stamping->paint);
  for (; stroke->n_covered < stroke->path->len; stroke->n_covered++)
    stamp_dab (stroke, stroke->n_covered);
  fl_paint_store (stamping->paint, drawing);
  fl_drawing_editor_show (stroke->drawing_editor, drawing);
  if (stroke->is_complete)
    fl_stroke_explain_if_unseen (stroke);
}

/* Stamps touch but do not overlap, so that a drag lays a row of bricks or posts. */
static void
stamp_in_a_row (FlStroke *stroke, guint index)
{
  Stamping *stamping = stroke->state;
  const FlSurface *motif = g_ptr_array_index (stamping->motifs, 0);
  const FlPoint at = fl_stroke_get_dab (stroke, index)->at;

  if (index > 0 && ABS (at.x - stamping->last.x) < motif->area.width &&
      ABS (at.y - stamping->last.y) < motif->area.height)
    return;
  stamping->last = at;
  stamp (stroke, motif, at, FALSE);
}

static gboolean
custom_begin (FlStroke *stroke)
{
  return begin (stroke, FL_SCATTER_CUSTOM);
}

static void
custom_apply (FlStroke *stroke)
{
  apply (stroke, stamp_in_a_row);
}

const FlToolInk fl_tool_ink_custom = { custom_begin, custom_apply };

/* The first dab fills the brush's whole tip, and each later one the strip that it adds. */
static void
stamp_at_random (FlStroke *stroke, guint index)
{
  const Stamping *stamping = stroke->state;
  const FlDab *dab = fl_stroke_get_dab (stroke, index);
  g_autoptr (GRand) random = fl_stroke_create_random (stroke, index);
  const FlRect first = ((const FlSurface *) g_ptr_array_index (stamping->motifs, 0))->area;
  const double strip = SCATTER_DENSITY * dab->size / (first.width * first.height);
  const int count = index == 0 ? (int) ceil (strip * dab->size / (2 * FL_PIXEL_ASPECT))
                               : (int) (strip + g_rand_double (random));

  for (int i = 0; i < count; i++)
    {
      const FlPoint centre = fl_stroke_pick_in_tip (stroke, dab, random);
      const int variant = g_rand_int_range (random, 0, (int) stamping->motifs->len);

      stamp (stroke, g_ptr_array_index (stamping->motifs, variant), centre,
             g_rand_boolean (random));
    }
}

static gboolean
scatter_begin (FlStroke *stroke)
{
  return begin (stroke, stroke->options.scatter);
}

static void
scatter_apply (FlStroke *stroke)
{
  apply (stroke, stamp_at_random);
}

const FlToolInk fl_tool_ink_scatter = { scatter_begin, scatter_apply };
