#include "fl-floor-search.h"

#include "fl-components.h"
#include "fl-renderer.h"
#include "fl-segmenter.h"

enum
{
  MAX_CRACK_COLUMNS = 2,
  MAX_CRACK_ROWS = 3,
  MAX_SPECK = 60, /* pixels of a flower, a pebble or a ripple, which ego walks over */
  MAX_PATCH = 600,
  MIN_COLOUR_PERCENT = 10, /* of the pixels round the scribble */
};

static gboolean
stands (const FlObject *object)
{
  return object->depth != FL_DEPTH_PAINTED && object->depth != FL_DEPTH_NONE;
}

/* The room without the objects that stand in it. */
static FlPlanes *
draw_bare_room (const FlDrawing *drawing, const FlRules *rules)
{
  g_autoptr (FlDrawing) bare = fl_drawing_copy (drawing);
  FlPlanes *planes = g_new (FlPlanes, 1);

  for (guint i = bare->objects->len - 1; i > 0; i--)
    if (stands (fl_object_at (bare->objects, i)))
      g_ptr_array_remove_index (bare->objects, i);
  fl_drawing_render (bare, rules, planes);
  return planes;
}

/* Fills the gaps of at most @longest pixels that @ground has along @line, a row or a column. */
static void
bridge_line (FlMask *ground, FlRect line, int longest)
{
  const int stride = line.width > 1 ? 1 : FL_ROOM_WIDTH, length = line.width * line.height;
  guint8 *pixels = fl_mask_at (ground, (FlPoint){ line.x, line.y });
  int last = -1;

  for (int i = 0; i < length; i++)
    if (pixels[(gsize) i * stride])
      {
        for (int j = last + 1; last >= 0 && j < i && i - last - 1 <= longest; j++)
          pixels[(gsize) j * stride] = TRUE;
        last = i;
      }
}

FlMask *
fl_floor_close_cracks (const FlMask *ground)
{
  g_return_val_if_fail (fl_rect_equal (ground->area, FL_ROOM_RECT), NULL);

  FlMask *closed = fl_mask_copy (ground);

  for (int y = 0; y < FL_ROOM_HEIGHT; y++)
    bridge_line (closed, (FlRect){ 0, y, FL_ROOM_WIDTH, 1 }, MAX_CRACK_COLUMNS);
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    bridge_line (closed, (FlRect){ x, 0, 1, FL_ROOM_HEIGHT }, MAX_CRACK_ROWS);
  return closed;
}

/* In a flat picture, scenery whose priority is above its row's stands in front of that row. */
static FlMask *
find_foreground (const FlPlanes *planes, const FlRules *rules)
{
  FlMask *foreground = fl_mask_new (FL_ROOM_RECT);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    foreground->pixels[i] =
        planes->layer[FL_LAYER_PRIORITY][i] > fl_rules_get_priority (rules, fl_map_point (i).y);
  return foreground;
}

/* Gives each of the pixels from @start to before @end the colour that is nearest on their row. */
static void
paint_out_run (guint8 *row, int start, int end)
{
  /* One pixel farther out lies past the scenery's outline. */
  const guint8 left = row[MAX (start - 2, 0)], right = row[MIN (end + 1, FL_ROOM_WIDTH - 1)];
  const gboolean at_left = start == 0, at_right = end == FL_ROOM_WIDTH;

  /* Black at the edge is the frame round an interior, and there is no ground behind that. */
  if ((at_left && (at_right || row[start] == 0)) || (at_right && row[end - 1] == 0))
    return;
  for (int x = start; x < end; x++)
    row[x] = at_right || (!at_left && x - start < end - x) ? left : right;
}

/* Ground mostly runs sideways, so it is guessed row by row behind the @foreground. */
static void
paint_out (guint8 *colours, const FlMask *foreground)
{
  for (int row = 0; row < FL_ROOM_PIXELS; row += FL_ROOM_WIDTH)
    for (int x = 0, start = 0; x <= FL_ROOM_WIDTH; x++)
      if (x == FL_ROOM_WIDTH || !foreground->pixels[row + x])
        {
          if (x > start)
            paint_out_run (colours + row, start, x);
          start = x + 1;
        }
}

static FlMask *
grow (const guint8 *colours, const FlMask *scribble)
{
  g_autoptr (FlSegmenter) segmenter = fl_segmenter_new_from_colours (colours);
  FlMask *ground = fl_mask_new (FL_ROOM_RECT);
  guint8 seeds[FL_ROOM_PIXELS], labels[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    seeds[i] = scribble->pixels[i] ? 0 : FL_CLEAR;
  fl_segmenter_grow_nearby (segmenter, seeds, labels);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    ground->pixels[i] = labels[i] != FL_CLEAR;
  return ground;
}

/* The pixels whose colour is under the scribble, or dithered with such a colour. */
static FlMask *
find_scribbled_colours (const guint8 *colours, const FlMask *scribble, guint8 *commonest)
{
  FlMask *alike = fl_mask_new (FL_ROOM_RECT);
  guint counts[FL_N_COLOURS] = { 0 }, total = 0;

  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (*fl_mask_at (scribble, at))
      {
        const FlRect near = fl_rect_intersect ((FlRect){ at.x - 1, at.y - 1, 3, 3 }, FL_ROOM_RECT);

        FL_FOR_EACH_PIXEL (point, near)
          counts[colours[fl_map_index (point)]]++;
        total += near.width * near.height;
      }
  *commonest = 0;
  for (int colour = 1; colour < FL_N_COLOURS; colour++)
    if (counts[colour] > counts[*commonest])
      *commonest = colour;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    alike->pixels[i] =
        scribble->pixels[i] || counts[colours[i]] * 100 >= total * MIN_COLOUR_PERCENT;
  return alike;
}

/* Black lines stay, as they are often all that parts a floor from a wall of the same colour. */
static void
paint_out_cracks (guint8 *colours, guint8 colour)
{
  g_autoptr (FlMask) plain = fl_mask_new (FL_ROOM_RECT);
  g_autoptr (FlMask) closed = NULL;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    plain->pixels[i] = colours[i] == colour;
  closed = fl_floor_close_cracks (plain);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (closed->pixels[i] && colours[i] != 0)
      colours[i] = colour;
}

static int
count_members_in (const FlComponent *component, const FlMask *mask)
{
  int count = 0;

  for (int i = 0; i < component->size; i++)
    count += mask->pixels[component->members[i]];
  return count;
}

static void
drop_islands (FlMask *ground, const FlMask *scribble)
{
  g_autoptr (FlComponents) parts = fl_components_new (ground->pixels, TRUE, FL_JOIN_SIDES);

  for (guint label = 1; label <= parts->list->len; label++)
    if (count_members_in (fl_components_get (parts, label), scribble) == 0)
      fl_component_fill (fl_components_get (parts, label), ground->pixels, FALSE);
}

/* Fills the holes that are specks, or that are only a patch of another colour in @grown. */
static void
fill_holes (FlMask *ground, const FlMask *grown)
{
  g_autoptr (FlMask) rest = fl_mask_new_full (FL_ROOM_RECT);
  g_autoptr (FlComponents) holes = NULL;

  fl_mask_combine (rest, FL_MASK_SUBTRACT, ground);
  holes = fl_components_new (rest->pixels, TRUE, FL_JOIN_SIDES);
  for (guint label = 1; label <= holes->list->len; label++)
    {
      const FlComponent *hole = fl_components_get (holes, label);

      if (hole->size <= MAX_SPECK ||
          (hole->size <= MAX_PATCH && count_members_in (hole, grown) == hole->size))
        fl_component_fill (hole, ground->pixels, TRUE);
    }
}

FlMask *
fl_floor_search (const FlDrawing *drawing, const FlRules *rules, const FlMask *scribble)
{
  g_return_val_if_fail (fl_rect_equal (scribble->area, FL_ROOM_RECT), NULL);

  g_autofree FlPlanes *planes = draw_bare_room (drawing, rules);
  g_autoptr (FlMask) foreground = find_foreground (planes, rules);
  g_autoptr (FlMask) grown = NULL;
  g_autoptr (FlMask) alike = NULL;
  guint8 *colours = planes->layer[FL_LAYER_VISUAL], commonest;
  FlMask *ground;

  paint_out (colours, foreground);
  alike = find_scribbled_colours (colours, scribble, &commonest);
  paint_out_cracks (colours, commonest);
  grown = grow (colours, scribble);
  fl_mask_combine (alike, FL_MASK_INTERSECT, grown);
  ground = fl_floor_close_cracks (alike);
  drop_islands (ground, scribble);
  fill_holes (ground, grown);
  return ground;
}
