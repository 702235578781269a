#include "fl-cel-grid.h"

#include "fl-cel-art.h"

#include <glib/gi18n.h>

/* In the widget's pixels. */
enum
{
  MARGIN = 12,
  GAP = 6,
  TILE_WIDTH = 52,
  TILE_HEIGHT = 72,
  TITLE_HEIGHT = 24,
  COLUMN_WIDTH = TILE_WIDTH + GAP,
  ROW_HEIGHT = TITLE_HEIGHT + TILE_HEIGHT + GAP,
  FRAME_WIDTH = 3,
};

struct _FlCelGrid
{
  GtkBox parent_instance;

  FlSpriteEditor *editor;

  /* Owned by the template. */
  GtkDrawingArea *area; /* as large as all the cels: it scrolls and takes input, but is blank */
  GtkDrawingArea
      *tiles; /* beneath it, and no larger than what is seen, which keeps drawing cheap */
  GtkAdjustment *across, *down;
  GMenu *mirror_menu;
  GtkMenuButton *loop_button;
};

G_DEFINE_FINAL_TYPE (FlCelGrid, fl_cel_grid, GTK_TYPE_BOX)

static FlRect
get_tile (FlCelIndex place)
{
  return (FlRect){ MARGIN + place.cel * COLUMN_WIDTH, place.loop * ROW_HEIGHT + TITLE_HEIGHT,
                   TILE_WIDTH, TILE_HEIGHT };
}

static FlCelIndex
get_place_at (double x, double y)
{
  return (FlCelIndex){ (int) y / ROW_HEIGHT, MAX (0, (int) x - MARGIN + GAP / 2) / COLUMN_WIDTH };
}

static void
use_colour (FlCelGrid *self, cairo_t *cr, const char *name)
{
  GdkRGBA colour = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), name, &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
}

static void
draw_title (FlCelGrid *self, cairo_t *cr, int loop)
{
  g_autofree char *title = fl_loop_describe (fl_sprite_editor_get_view (self->editor), loop);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->tiles), title);
  const gboolean is_current = loop == fl_sprite_editor_get_cel_index (self->editor).loop;
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  use_colour (self, cr, is_current ? "accent_color" : "window_fg_color");
  cairo_move_to (cr, MARGIN + gtk_adjustment_get_value (self->across),
                 loop * ROW_HEIGHT + TITLE_HEIGHT - FRAME_WIDTH - 1 - height);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_choice (FlCelGrid *self, cairo_t *cr)
{
  const FlRect tile = get_tile (fl_sprite_editor_get_cel_index (self->editor));

  use_colour (self, cr, "accent_bg_color");
  cairo_set_line_width (cr, FRAME_WIDTH);
  cairo_rectangle (cr, tile.x - FRAME_WIDTH / 2.0, tile.y - FRAME_WIDTH / 2.0,
                   tile.width + FRAME_WIDTH, tile.height + FRAME_WIDTH);
  cairo_stroke (cr);
}

/* A view can have thousands of cels, so only those in sight are drawn. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FlCelGrid *self = user_data;
  const FlView *view = fl_sprite_editor_get_view (self->editor);
  const FlPoint extent = fl_view_get_extent (view);
  const double x = gtk_adjustment_get_value (self->across),
               y = gtk_adjustment_get_value (self->down);
  const FlCelIndex first = get_place_at (x, y);
  const FlCelIndex last = get_place_at (x + width, y + height);
  const FlCel *cel;

  cairo_translate (cr, -floor (x), -floor (y));
  for (int loop = first.loop; loop <= last.loop && loop < (int) view->loops->len; loop++)
    {
      draw_title (self, cr, loop);
      for (int i = first.cel; i <= last.cel && (cel = fl_view_get_cel (view, loop, i)) != NULL; i++)
        fl_cel_paint_tile (cel, cr, get_tile ((FlCelIndex){ loop, i }), extent);
    }
  if (fl_sprite_editor_get_cel (self->editor) != NULL)
    draw_choice (self, cr);
}

static void
on_pressed (FlCelGrid *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  fl_sprite_editor_go_to (self->editor, get_place_at (x, y));
}

static void
reveal_choice (FlCelGrid *self)
{
  const FlRect tile = get_tile (fl_sprite_editor_get_cel_index (self->editor));

  gtk_adjustment_clamp_page (self->across, tile.x - MARGIN, tile.x + tile.width + MARGIN);
  gtk_adjustment_clamp_page (self->down, tile.y - TITLE_HEIGHT, tile.y + tile.height + GAP);
  gtk_widget_queue_draw (GTK_WIDGET (self->tiles));
}

static void
offer_mirror (FlCelGrid *self, int source, const char *label)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "win.mirror-loop", "i", source);
  g_menu_append_item (self->mirror_menu, item);
}

static void
fill_mirror_menu (GtkMenuButton *button, gpointer user_data)
{
  FlCelGrid *self = user_data;
  const FlView *view = fl_sprite_editor_get_view (self->editor);

  g_menu_remove_all (self->mirror_menu);
  offer_mirror (self, FL_NOT_MIRRORED, _ ("Has Its Own Cels"));
  for (int source = 0; source < FL_N_MIRRORABLE_LOOPS; source++)
    if (fl_view_can_mirror (view, fl_sprite_editor_get_cel_index (self->editor).loop, source))
      {
        g_autofree char *label = g_strdup_printf (_ ("Mirrors Loop %d"), source);

        offer_mirror (self, source, label);
      }
}

static void
on_changed (FlCelGrid *self)
{
  const FlView *view = fl_sprite_editor_get_view (self->editor);
  int n_columns = 0;

  for (int loop = 0; loop < (int) view->loops->len; loop++)
    n_columns = MAX (n_columns, fl_view_get_n_cels (view, loop));
  gtk_drawing_area_set_content_width (self->area, 2 * MARGIN + n_columns * COLUMN_WIDTH - GAP);
  gtk_drawing_area_set_content_height (self->area, (int) view->loops->len * ROW_HEIGHT);
  reveal_choice (self);
}

static void
fl_cel_grid_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), FL_TYPE_CEL_GRID);
  G_OBJECT_CLASS (fl_cel_grid_parent_class)->dispose (object);
}

static void
fl_cel_grid_finalize (GObject *object)
{
  g_object_unref (FL_CEL_GRID (object)->editor);
  G_OBJECT_CLASS (fl_cel_grid_parent_class)->finalize (object);
}

static void
fl_cel_grid_class_init (FlCelGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_cel_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_cel_grid_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/cel-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, FlCelGrid, area);
  gtk_widget_class_bind_template_child (widget_class, FlCelGrid, tiles);
  gtk_widget_class_bind_template_child (widget_class, FlCelGrid, across);
  gtk_widget_class_bind_template_child (widget_class, FlCelGrid, down);
  gtk_widget_class_bind_template_child (widget_class, FlCelGrid, mirror_menu);
  gtk_widget_class_bind_template_child (widget_class, FlCelGrid, loop_button);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
}

static void
fl_cel_grid_init (FlCelGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->tiles, draw, self, NULL);
  gtk_menu_button_set_create_popup_func (self->loop_button, fill_mirror_menu, self, NULL);
}

void
fl_cel_grid_setup (FlCelGrid *self, FlSpriteEditor *editor)
{
  g_return_if_fail (FL_IS_CEL_GRID (self));

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  /* A new cel can be scrolled to only once the area has grown. */
  g_signal_connect_object (self->area, "resize", G_CALLBACK (reveal_choice), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}
