/* The inks of the bucket and the gradient, which recolour pixels in the objects that drew them. */

#include "fl-brush.h"
#include "fl-figure-fill.h"
#include "fl-inks.h"
#include "fl-paint.h"
#include "fl-painting.h"

#include <glib/gi18n.h>

/* One pixel of one layer. */
typedef struct
{
  FlPoint at;
  FlLayer layer;
} LayerPixel;

/* Objects are given by their index in the drawing, so that the greater of two is the upper. */
typedef struct
{
  const FlStroke *stroke;
  guint16 *owners;          /* for each layer and pixel: the object seen there, or the background */
  int selected;             /* the stroke's object */
  gboolean is_for_selected; /* else each pixel stays with the object that drew it */
  gboolean is_refused;
  FlLayer clicked_layer; /* whose value makes the area */
  GArray **dots;         /* for each object: what it is to be given, or NULL */
} Fill;

G_STATIC_ASSERT (FL_MAX_OBJECTS <= G_MAXUINT16);

static const FlObject *
get_object (const Fill *fill, int index)
{
  return fl_object_at (fill->stroke->before->objects, index);
}

static const FlSurface *
get_pixels (const Fill *fill, int index)
{
  return fl_renderer_get_object (fill->stroke->drawing_editor->renderer,
                                 get_object (fill, index)->id);
}

static guint16 *
owner_at (const Fill *fill, FlLayer layer, FlPoint point)
{
  const FlDrawing *drawing = fill->stroke->before;

  return &fill->owners[((int) layer * drawing->height + point.y) * drawing->width + point.x];
}

static void
claim_pixels (const Fill *fill, int index)
{
  const FlSurface *pixels = get_pixels (fill, index);
  const FlRect area = fl_rect_intersect (pixels->area, fill->stroke->seen->area);

  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    for (FlPoint start = { area.x, area.y }; start.y < area.y + area.height; start.y++)
      {
        const guint8 *values = fl_surface_at (pixels, layer, start);
        guint16 *owners = owner_at (fill, layer, start);

        for (int x = 0; x < area.width; x++)
          owners[x] = values[x] != FL_CLEAR ? index : owners[x];
      }
}

/* Whether the selected object draws most of the pixels round @area, counting the room's edge. */
static gboolean
draws_most_of_rim (const FlStroke *stroke, const FlMask *area)
{
  static const FlPoint steps[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  const FlSurface *own = fl_renderer_get_object (stroke->drawing_editor->renderer, stroke->object);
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
is_for_selected (const Fill *fill, const FlMask *area)
{
  const FlStroke *stroke = fill->stroke;

  if (get_object (fill, fill->selected)->shapes->len == 0)
    return TRUE;
  if (stroke->options.inside != FL_INSIDE_ANYWHERE)
    return *owner_at (fill, FL_LAYER_VISUAL, fl_stroke_get_first_pixel (stroke)) == fill->selected;
  return !stroke->options.everywhere && draws_most_of_rim (stroke, area);
}

static void
fill_init (Fill *fill, const FlStroke *stroke, const FlMask *area)
{
  const FlDrawing *drawing = stroke->before;

  *fill = (Fill){
    .stroke = stroke,
    .owners = g_new0 (guint16, (gsize) FL_N_LAYERS * drawing->width * drawing->height),
    .selected = fl_drawing_find_object (drawing, stroke->object),
    .clicked_layer = fl_stroke_stops_at_colours (stroke) ? FL_LAYER_VISUAL : stroke->first.layer,
    .dots = g_new0 (GArray *, drawing->objects->len),
  };
  for (int index = 1; index < (int) drawing->objects->len; index++)
    if (!get_object (fill, index)->hidden)
      claim_pixels (fill, index);
  fill->is_for_selected = is_for_selected (fill, area);
}

static void
fill_free (gpointer data)
{
  Fill *fill = data;

  for (guint index = 0; index < fill->stroke->before->objects->len; index++)
    g_clear_pointer (&fill->dots[index], g_array_unref);
  g_free (fill->dots);
  g_free (fill->owners);
  g_free (fill);
}

/* Paint would not show beneath an object that covers the pixel, so then that object takes it. */
static int
find_recipient (const Fill *fill, FlLayer layer, FlPoint point)
{
  const int wanted =
      fill->is_for_selected ? fill->selected : *owner_at (fill, fill->clicked_layer, point);

  return MAX (wanted, *owner_at (fill, layer, point));
}

static gboolean
is_footprint (const FlStroke *stroke, const FlObject *object, FlPoint point)
{
  FlHit hit;

  return fl_renderer_hit (stroke->drawing_editor->renderer, FL_LAYER_CONTROL, point, &hit) &&
         hit.object_id == object->id && hit.shape < 0;
}

static gboolean
check_fillable (const Fill *fill)
{
  const FlStroke *stroke = fill->stroke;
  const FlPoint first = fl_stroke_get_first_pixel (stroke);

  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const FlObject *recipient = get_object (fill, find_recipient (fill, layer, first));

      if (stroke->ink.layer[layer] == FL_CLEAR)
        continue;
      if (!fl_stroke_check_paintable (stroke, recipient->id))
        return FALSE;
      if (layer == FL_LAYER_CONTROL && is_footprint (stroke, recipient, first))
        {
          fl_drawing_editor_refuse (
              stroke->drawing_editor,
              _ ("That wall is the footprint of “%s”. Turn the footprint off to paint there."),
              recipient->name);
          return FALSE;
        }
    }
  return TRUE;
}

static void
add_pixel (const Fill *fill, int recipient, LayerPixel dot)
{
  if (fill->dots[recipient] == NULL)
    fill->dots[recipient] = g_array_new (FALSE, FALSE, sizeof (LayerPixel));
  g_array_append_val (fill->dots[recipient], dot);
}

/* The lawn goes on behind a tree, or the tree's shape would stay in the old colour as it moved. */
static void
add_covered_pixels (const Fill *fill, const FlMask *allowed)
{
  const FlStroke *stroke = fill->stroke;
  const FlPoint first = fl_stroke_get_first_pixel (stroke);
  const int owner = *owner_at (fill, FL_LAYER_VISUAL, first);
  const FlSurface *own = get_pixels (fill, owner);
  const guint8 colour = fl_surface_get (own, first).layer[FL_LAYER_VISUAL];
  g_autoptr (FlMask) covered = fl_mask_new (allowed->area);

  if (owner != find_recipient (fill, FL_LAYER_VISUAL, first))
    return;
  FL_FOR_EACH_PIXEL (point, covered->area)
    *fl_mask_at (covered, point) = *owner_at (fill, FL_LAYER_VISUAL, point) > owner &&
                                   fl_surface_get (own, point).layer[FL_LAYER_VISUAL] == colour;
  if (!stroke->options.everywhere)
    {
      g_autoptr (FlMask) open = fl_mask_copy (covered);
      g_autoptr (FlMask) reached = NULL;

      fl_mask_combine (open, FL_MASK_ADD, stroke->coverage);
      reached = fl_mask_flood (open, first, 0);
      fl_mask_combine (covered, FL_MASK_INTERSECT, reached);
    }
  FL_FOR_EACH_PIXEL (point, covered->area)
    if (*fl_mask_at (covered, point) && *fl_mask_at (allowed, point))
      add_pixel (fill, owner, (LayerPixel){ point, FL_LAYER_VISUAL });
}

/* Finds what each object is to be given. That is nothing if the fill is refused. */
static void
plan_fill (FlStroke *stroke)
{
  g_autoptr (FlMask) mask = fl_stroke_dup_allowed (stroke);
  const FlMask *coverage = fl_stroke_get_coverage (stroke);
  Fill *fill = g_new (Fill, 1);

  fill_init (fill, stroke, coverage);
  stroke->state = fill;
  stroke->free_state = fill_free;
  fill->is_refused = !check_fillable (fill);
  if (fill->is_refused)
    return;
  if (stroke->first.layer == FL_LAYER_VISUAL && stroke->ink.layer[FL_LAYER_VISUAL] != FL_CLEAR)
    add_covered_pixels (fill, mask);
  fl_mask_combine (mask, FL_MASK_INTERSECT, coverage);
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    FL_FOR_EACH_PIXEL (point, mask->area)
      if (stroke->ink.layer[layer] != FL_CLEAR && *fl_mask_at (mask, point))
        add_pixel (fill, find_recipient (fill, layer, point), (LayerPixel){ point, layer });
}

static gboolean
receives_paint (const Fill *fill, int index)
{
  return fill->dots[index] != NULL && !get_object (fill, index)->locked &&
         !get_object (fill, index)->hidden;
}

/* Recolours figures in place of their pixels, and leaves the dots that are still to be painted. */
static void
fill_figures (const Fill *fill, int recipient, FlDrawing *drawing)
{
  const FlStroke *stroke = fill->stroke;
  const FlLayer layer = stroke->first.layer;
  GArray *dots = fill->dots[recipient];
  g_autoptr (FlMask) area = fl_mask_new (stroke->seen->area);
  guint n_left = 0;

  for (guint i = 0; i < dots->len; i++)
    if (g_array_index (dots, LayerPixel, i).layer == layer)
      *fl_mask_at (area, g_array_index (dots, LayerPixel, i).at) = TRUE;
  fl_object_fill_figures (
      fl_object_edit_at (drawing->objects, recipient), layer, stroke->ink.layer[layer],
      stroke->options.everywhere ? (FlPoint){ -1, -1 } : fl_stroke_get_first_pixel (stroke), area);
  for (guint i = 0; i < dots->len; i++)
    {
      const LayerPixel dot = g_array_index (dots, LayerPixel, i);

      if (dot.layer != layer || *fl_mask_at (area, dot.at))
        g_array_index (dots, LayerPixel, n_left++) = dot;
    }
  g_array_set_size (dots, n_left);
}

typedef const FlInk *(*InkFunc) (const FlStroke *stroke, FlPoint at);

static void
paint_pixels (const Fill *fill, int recipient, InkFunc get_ink, FlDrawing *drawing)
{
  const GArray *dots = fill->dots[recipient];
  g_autoptr (FlPaint) paint = NULL;

  if (dots->len == 0)
    return;
  paint = fl_paint_new (drawing, get_object (fill, recipient)->id);
  for (guint i = 0; i < dots->len; i++)
    {
      const LayerPixel dot = g_array_index (dots, LayerPixel, i);
      FlInk ink = FL_NO_INK;

      ink.layer[dot.layer] = get_ink (fill->stroke, dot.at)->layer[dot.layer];
      fl_paint_put (paint, dot.at, ink);
    }
  fl_paint_store (paint, drawing);
}

static void
show_fill (FlStroke *stroke, InkFunc get_ink, gboolean keeps_figures)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);
  const Fill *fill;

  if (stroke->state == NULL)
    plan_fill (stroke);
  fill = stroke->state;
  for (int index = 0; index < (int) drawing->objects->len; index++)
    {
      if (!receives_paint (fill, index))
        continue;
      if (keeps_figures)
        fill_figures (fill, index, drawing);
      paint_pixels (fill, index, get_ink, drawing);
    }
  fl_drawing_editor_show (stroke->drawing_editor, drawing);
  if (stroke->is_complete && !fill->is_refused)
    fl_stroke_explain_if_unseen (stroke);
}

static gboolean
recolour_begin (FlStroke *stroke)
{
  fl_stroke_choose_object (stroke);
  return fl_rect_contains (stroke->seen->area, fl_stroke_get_first_pixel (stroke));
}

static const FlInk *
get_flat_ink (const FlStroke *stroke, FlPoint at)
{
  return &stroke->ink;
}

/* A fill that is patterned or confined can only be pixels. */
static void
recolour_apply (FlStroke *stroke)
{
  show_fill (stroke, get_flat_ink,
             stroke->options.pattern == FL_PATTERN_SOLID &&
                 stroke->options.inside == FL_INSIDE_ANYWHERE && stroke->selection == NULL &&
                 stroke->ink.layer[stroke->first.layer] != FL_CLEAR);
}

const FlToolInk fl_tool_ink_recolour = { recolour_begin, recolour_apply };

static const FlInk *
get_gradient_ink (const FlStroke *stroke, FlPoint at)
{
  return fl_gradient_covers (fl_stroke_get_dab (stroke, 0)->at, fl_stroke_get_last (stroke)->at,
                             stroke->options.radial, at)
             ? &stroke->other_ink
             : &stroke->ink;
}

static void
gradient_apply (FlStroke *stroke)
{
  if (stroke->is_dragging)
    show_fill (stroke, get_gradient_ink, FALSE);
  else if (stroke->is_complete)
    fl_drawing_editor_refuse (stroke->drawing_editor,
                              _ ("Drag from where the first ink ends to where the second begins."));
}

const FlToolInk fl_tool_ink_gradient = { recolour_begin, gradient_apply };
