#include "fl-map-painter.h"

#include "fl-room-item.h"
#include "fl-viewport.h"

#include <glib/gi18n.h>

#define CAPTION_PADDING 4
#define ARROW_HEAD 11

static const GdkRGBA white = { 1, 1, 1, 1 }, shade = { 0, 0, 0, 0.62f };
static const GdkRGBA door_colour = { 1, 0.62f, 0.18f, 1 };

static GdkRGBA
get_foreground (const FlMapPainter *self, float alpha)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (self->widget), &colour);
  colour.alpha *= alpha;
  return colour;
}

static GdkRGBA
get_accent (const FlMapPainter *self)
{
  GdkRGBA colour = get_foreground (self, 1);

  gtk_style_context_lookup_color (gtk_widget_get_style_context (self->widget), "accent_bg_color",
                                  &colour);
  return colour;
}

static void
draw_frame (const FlMapPainter *self, graphene_rect_t bounds, float width, GdkRGBA colour)
{
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, -width, -width);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, width > 1 ? width : 0);
  gtk_snapshot_append_border (self->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

static PangoLayout *
new_layout (const FlMapPainter *self, const char *text, double scale, FlPoint *size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (self->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, size->x * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &size->x, &size->y);
  return layout;
}

static void
draw_text (const FlMapPainter *self, PangoLayout *layout, float x, float y, GdkRGBA colour)
{
  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &GRAPHENE_POINT_INIT (floorf (x), floorf (y)));
  gtk_snapshot_append_layout (self->snapshot, layout, &colour);
  gtk_snapshot_restore (self->snapshot);
}

/* Returns whether it is ready. */
static gboolean
draw_picture (const FlMapPainter *self, FlRoomItem *item)
{
  const int density = gtk_widget_get_scale_factor (self->widget);
  const FlPoint size = self->layout->tile;
  GdkTexture *tile = fl_room_item_get_tile (item, (FlPoint){ size.x * density, size.y * density });

  if (tile != NULL)
    gtk_snapshot_append_texture (self->snapshot, tile, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
  return tile != NULL;
}

/* Its layout stays with the room, since shaping hundreds would be much of a frame. */
static void
draw_caption (const FlMapPainter *self, FlRoomItem *item, int width)
{
  const int number = fl_room_item_get_number (item);
  const char *flag = fl_session_get_project (self->session)->first_room == number ? "⚑ " : "";
  /* A small tile has space for its number alone. */
  g_autofree char *text = width < 1.6 * FL_MAP_MIN_TILE_WIDTH
                              ? g_strdup_printf ("%s%d", flag, number)
                              : g_strconcat (flag, fl_room_item_get_title (item), NULL);
  PangoLayout *caption = fl_room_item_get_caption (item);
  FlPoint size = { width - 2 * CAPTION_PADDING, 0 };

  if (caption == NULL || !g_str_equal (pango_layout_get_text (caption), text) ||
      pango_layout_get_width (caption) != size.x * PANGO_SCALE)
    {
      caption = new_layout (self, text, PANGO_SCALE_SMALL, &size);
      fl_room_item_take_caption (item, caption);
    }
  pango_layout_get_pixel_size (caption, &size.x, &size.y);
  gtk_snapshot_append_color (self->snapshot, &shade,
                             &GRAPHENE_RECT_INIT (0, 0, size.x + 2 * CAPTION_PADDING, size.y));
  draw_text (self, caption, CAPTION_PADDING, 0, white);
}

void
fl_map_painter_draw_room (const FlMapPainter *self, int number, graphene_rect_t bounds)
{
  FlRoomItem *item = fl_room_item_find (self->session, number);

  if (item == NULL)
    return;
  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &bounds.origin);
  if (draw_picture (self, item))
    draw_caption (self, item, (int) bounds.size.width);
  gtk_snapshot_restore (self->snapshot);
  draw_frame (self, bounds, 1, get_foreground (self, 0.35f));
}

/* Each open edge has half a bridge over the gap, so a way that is open from both sides is whole. */
static void
draw_bridges (const FlMapPainter *self, const FlRoom *room, graphene_rect_t bounds)
{
  const float half = FL_MAP_GAP / 2.0f, span = floorf (bounds.size.height / 4);
  const float left = bounds.origin.x, right = left + bounds.size.width;
  const float top = bounds.origin.y, bottom = top + bounds.size.height;
  const float x = floorf ((left + right - span) / 2), y = floorf ((top + bottom - span) / 2);
  const graphene_rect_t bridges[FL_N_SIDES] = {
    GRAPHENE_RECT_INIT (x, top - half, span, half),
    GRAPHENE_RECT_INIT (right, y, half, span),
    GRAPHENE_RECT_INIT (x, bottom, span, half),
    GRAPHENE_RECT_INIT (left - half, y, half, span),
  };

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      const GdkRGBA colour =
          room->exits[side] == FL_EXIT_BY_MAP ? get_foreground (self, 0.6f) : door_colour;

      if (fl_project_get_neighbour (fl_session_get_project (self->session), room, side) != NULL)
        gtk_snapshot_append_color (self->snapshot, &colour, &bridges[side]);
    }
}

static void
draw_plus (const FlMapPainter *self, graphene_rect_t bounds, float alpha)
{
  FlPoint size = { (int) bounds.size.width, 0 };
  g_autoptr (PangoLayout) plus = new_layout (self, "+", PANGO_SCALE_X_LARGE, &size);

  draw_text (self, plus, bounds.origin.x + (bounds.size.width - size.x) / 2,
             bounds.origin.y + (bounds.size.height - size.y) / 2, get_foreground (self, alpha));
}

static void
draw_slot (const FlMapPainter *self, FlPoint slot)
{
  const graphene_rect_t bounds = fl_map_layout_get_bounds (self->layout, slot);
  const int number = fl_map_layout_get_room (self->layout, slot);
  const FlRoom *room = fl_project_get_room (fl_session_get_project (self->session), number);
  const GdkRGBA well = get_foreground (self, 0.09f);

  if (!graphene_rect_intersection (&bounds, &self->visible, NULL))
    return;
  gtk_snapshot_append_color (self->snapshot, &well, &bounds);
  if (room == NULL)
    {
      draw_plus (self, bounds, 0.25f);
      return;
    }
  draw_bridges (self, room, bounds);
  fl_map_painter_draw_room (self, number, bounds);
}

static void
draw_arrow (const FlMapPainter *self, graphene_point_t from, int target)
{
  const FlPoint slot = fl_map_layout_find_room (self->layout, target);
  graphene_rect_t bounds = fl_map_layout_get_bounds (self->layout, slot);
  g_autoptr (cairo_t) cr = NULL;
  graphene_point_t to;
  double angle;

  if (!fl_map_layout_has_slot (self->layout, slot))
    return;
  graphene_rect_get_center (&bounds, &to);
  angle = atan2f (to.y - from.y, to.x - from.x);
  graphene_rect_expand (&bounds, &from, &bounds);
  graphene_rect_inset (&bounds, -ARROW_HEAD, -ARROW_HEAD);

  cr = gtk_snapshot_append_cairo (self->snapshot, &bounds);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, to.x, to.y);
      cairo_rel_line_to (cr, -ARROW_HEAD * cos (angle + side * 0.5),
                         -ARROW_HEAD * sin (angle + side * 0.5));
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  gdk_cairo_set_source_rgba (cr, &shade);
  cairo_set_line_width (cr, 5);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &door_colour);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

static graphene_point_t
locate (graphene_rect_t bounds, double x, double y)
{
  return GRAPHENE_POINT_INIT (bounds.origin.x + bounds.size.width * x / FL_ROOM_WIDTH,
                              bounds.origin.y + bounds.size.height * y / FL_ROOM_HEIGHT);
}

static void
draw_current (const FlMapPainter *self)
{
  static const FlPoint edges[FL_N_SIDES] = { { FL_ROOM_WIDTH / 2, 0 },
                                             { FL_ROOM_WIDTH, FL_ROOM_HEIGHT / 2 },
                                             { FL_ROOM_WIDTH / 2, FL_ROOM_HEIGHT },
                                             { 0, FL_ROOM_HEIGHT / 2 } };
  const FlRoom *room = fl_session_get_room (self->session);
  const graphene_rect_t bounds =
      fl_map_layout_get_bounds (self->layout, fl_map_layout_find_room (self->layout, room->number));

  draw_frame (self, bounds, 3, get_accent (self));
  for (int side = 0; side < FL_N_SIDES; side++)
    if (room->exits[side] >= 0)
      draw_arrow (self, locate (bounds, edges[side].x, edges[side].y), room->exits[side]);
  for (guint i = 0; i < room->doors->len; i++)
    {
      const FlDoor *door = fl_door_at (room->doors, i);
      const FlRect area = door->area;

      draw_arrow (self, locate (bounds, area.x + area.width / 2.0, area.y + area.height / 2.0),
                  door->target);
    }
}

void
fl_map_painter_draw (const FlMapPainter *self)
{
  const FlMapLayout *layout = self->layout;
  const graphene_rect_t first =
      fl_map_layout_get_bounds (layout, (FlPoint){ 0, layout->map_size.y });
  FlPoint size = { gtk_widget_get_width (self->widget), 0 };
  g_autoptr (PangoLayout) heading = new_layout (self, _ ("Interiors, off the map"), 1, &size);

  draw_text (self, heading, first.origin.x, first.origin.y - size.y - FL_MAP_GAP * 0.75f,
             get_foreground (self, 0.75f));
  for (FlPoint slot = { 0 }; slot.y < layout->size.y; slot.y++)
    for (slot.x = 0; fl_map_layout_has_slot (layout, slot); slot.x++)
      draw_slot (self, slot);
  draw_current (self);
}

void
fl_map_painter_mark (const FlMapPainter *self, FlPoint slot)
{
  const graphene_rect_t bounds = fl_map_layout_get_bounds (self->layout, slot);
  GdkRGBA colour = get_accent (self);

  if (!fl_map_layout_has_slot (self->layout, slot))
    return;
  colour.alpha = 0.6f;
  draw_frame (self, bounds, 2, colour);
  if (fl_map_layout_get_room (self->layout, slot) == FL_NO_ROOM)
    draw_plus (self, bounds, 1);
}
