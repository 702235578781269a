#include "fl-corners-dialog.h"

#include "fl-framing.h"
#include "fl-scanning.h"
#include "fl-viewport.h"

#include <glib/gi18n.h>

/* In the widget's pixels. */
#define MARGIN 20
#define HANDLE_RADIUS 10
#define SHIFT_STEP 10

#define UPRIGHT_TOLERANCE 1e-6
#define SCAN_SIDE 1800
#define MARK_COLOUR 0x3584E4

struct _FlCornersDialog
{
  AdwWindow parent_instance;

  FlTraceEditor *trace_editor;
  FlPhoto *source;
  FlPoint photo_size;
  cairo_surface_t *image; /* the whole photograph; NULL until it is scanned */
  FlQuad quad;
  int chosen;
  graphene_point_t drag_start; /* of the chosen corner */

  /* Owned by the template. */
  GtkWidget *photo, *marks;
  GtkCheckButton *stretch;
};

G_DEFINE_FINAL_TYPE (FlCornersDialog, fl_corners_dialog, ADW_TYPE_WINDOW)

static graphene_rect_t
get_photo_box (FlCornersDialog *self)
{
  const double width = gtk_widget_get_width (self->photo),
               height = gtk_widget_get_height (self->photo);
  const double scale =
      MIN ((width - 2 * MARGIN) / self->photo_size.x, (height - 2 * MARGIN) / self->photo_size.y);

  return GRAPHENE_RECT_INIT ((width - scale * self->photo_size.x) / 2,
                             (height - scale * self->photo_size.y) / 2, scale * self->photo_size.x,
                             scale * self->photo_size.y);
}

static graphene_point_t
map_point (FlCornersDialog *self, FlImagePoint at)
{
  const graphene_rect_t box = get_photo_box (self);

  return GRAPHENE_POINT_INIT (box.origin.x + at.x * box.size.width,
                              box.origin.y + at.y * box.size.height);
}

static graphene_point_t
get_corner (FlCornersDialog *self, int index)
{
  return map_point (self, self->quad.corners[index]);
}

/* The part of the marked sheet that the room gets. */
static FlQuad
get_room (FlCornersDialog *self)
{
  const FlQuad cropped = fl_photo_crop_sheet (self->source, &self->quad);

  return gtk_check_button_get_active (self->stretch) || !fl_quad_is_valid (&cropped) ? self->quad
                                                                                     : cropped;
}

/* A corner stops where it would fold the room over. */
static void
move_chosen (FlCornersDialog *self, double x, double y)
{
  const graphene_rect_t box = get_photo_box (self);
  FlQuad quad = self->quad;

  quad.corners[self->chosen] = (FlImagePoint){
    (CLAMP (x, 0, gtk_widget_get_width (self->photo)) - box.origin.x) / box.size.width,
    (CLAMP (y, 0, gtk_widget_get_height (self->photo)) - box.origin.y) / box.size.height,
  };
  if (fl_quad_is_valid (&quad))
    self->quad = quad;
  gtk_widget_queue_draw (self->marks);
}

static void
draw_photo (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FlCornersDialog *self = data;
  const graphene_rect_t box = get_photo_box (self);

  if (self->image == NULL)
    return;
  cairo_translate (cr, box.origin.x, box.origin.y);
  cairo_scale (cr, box.size.width / cairo_image_surface_get_width (self->image),
               box.size.height / cairo_image_surface_get_height (self->image));
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static void
add_corners (FlCornersDialog *self, cairo_t *cr, FlQuad quad, int n_corners)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    cairo_line_to (cr, map_point (self, quad.corners[i]).x, map_point (self, quad.corners[i]).y);
  cairo_close_path (cr);
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FlCornersDialog *self = data;

  cairo_rectangle (cr, 0, 0, width, height);
  add_corners (self, cr, get_room (self), FL_N_CORNERS);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  fl_cairo_set_colour (cr, 0x000000, 0.45);
  cairo_fill (cr);

  fl_cairo_set_colour (cr, MARK_COLOUR, 1);
  add_corners (self, cr, self->quad, FL_N_CORNERS);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  add_corners (self, cr, self->quad, 2);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);

  cairo_set_line_width (cr, 2.5);
  for (int i = 0; i < FL_N_CORNERS; i++)
    {
      cairo_arc (cr, get_corner (self, i).x, get_corner (self, i).y, HANDLE_RADIUS, 0, 2 * G_PI);
      fl_cairo_set_colour (cr, MARK_COLOUR, i == self->chosen ? 0.55 : 0.15);
      cairo_fill_preserve (cr);
      fl_cairo_set_colour (cr, 0xFFFFFF, 1);
      cairo_stroke (cr);
    }
}

static void
on_drag_update (FlCornersDialog *self, double dx, double dy)
{
  move_chosen (self, self->drag_start.x + dx, self->drag_start.y + dy);
}

/* The nearest corner comes to the pointer, unless the pointer is on its handle. */
static void
on_drag_begin (FlCornersDialog *self, double x, double y)
{
  const graphene_point_t pointer = GRAPHENE_POINT_INIT (x, y);
  float least = G_MAXFLOAT;

  for (int i = 0; i < FL_N_CORNERS; i++)
    {
      const graphene_point_t corner = get_corner (self, i);
      const float distance = graphene_point_distance (&corner, &pointer, NULL, NULL);

      if (distance < least)
        {
          least = distance;
          self->chosen = i;
        }
    }
  self->drag_start = least <= HANDLE_RADIUS ? get_corner (self, self->chosen) : pointer;
  gtk_widget_grab_focus (self->marks);
  on_drag_update (self, 0, 0);
}

static gboolean
on_key_pressed (FlCornersDialog *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const int step = modifiers & GDK_SHIFT_MASK ? SHIFT_STEP : 1;
  const int dx = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  const int dy = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (keyval == GDK_KEY_space)
    self->chosen = (self->chosen + 1) % FL_N_CORNERS;
  else if (dx == 0 && dy == 0)
    return GDK_EVENT_PROPAGATE;
  move_chosen (self, get_corner (self, self->chosen).x + dx * step,
               get_corner (self, self->chosen).y + dy * step);
  return GDK_EVENT_STOP;
}

static void
on_turn_clicked (FlCornersDialog *self)
{
  const FlQuad before = self->quad;

  for (int i = 0; i < FL_N_CORNERS; i++)
    self->quad.corners[i] = before.corners[(i + 1) % FL_N_CORNERS];
  gtk_widget_queue_draw (self->marks);
}

static void
on_fit_clicked (FlCornersDialog *self)
{
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self->trace_editor);

  if (underlay != NULL)
    {
      g_autoptr (FlUnderlay) draft = fl_underlay_copy (underlay);

      draft->room = get_room (self);
      draft->hidden = draft->hidden && draft->trace != NULL;
      draft->done = FALSE;
      fl_trace_editor_commit (self->trace_editor, draft, _ ("Fit Corners"), NULL);
    }
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_scanned (gpointer owner, cairo_surface_t *image)
{
  FlCornersDialog *self = owner;

  self->image = image;
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_queue_draw (self->photo);
}

static void
fl_corners_dialog_finalize (GObject *object)
{
  FlCornersDialog *self = FL_CORNERS_DIALOG (object);

  g_clear_pointer (&self->image, cairo_surface_destroy);
  fl_photo_unref (self->source);
  g_object_unref (self->trace_editor);
  G_OBJECT_CLASS (fl_corners_dialog_parent_class)->finalize (object);
}

static void
fl_corners_dialog_class_init (FlCornersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_corners_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/tracing/corners-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FlCornersDialog, photo);
  gtk_widget_class_bind_template_child (widget_class, FlCornersDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, FlCornersDialog, stretch);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_fit_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fl_corners_dialog_init (FlCornersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->photo), draw_photo, self, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->marks), draw_marks, self, NULL);
}

/* Corners that lie beyond the photograph might be out of reach. */
static FlQuad
bring_into_photo (FlQuad quad)
{
  for (FlImagePoint *corner = quad.corners; corner < quad.corners + FL_N_CORNERS; corner++)
    *corner = (FlImagePoint){ CLAMP (corner->x, 0, 1), CLAMP (corner->y, 0, 1) };
  return fl_quad_is_valid (&quad) ? quad : fl_quad_from_box (0, 0, 1, 1);
}

/* Corners that were fitted before are kept as they are. */
static void
choose_first_corners (FlCornersDialog *self, const FlQuad *room)
{
  const FlImagePoint *corners = room->corners;
  const gboolean is_upright =
      fabs (corners[0].y - corners[1].y) + fabs (corners[1].x - corners[2].x) < UPRIGHT_TOLERANCE;

  if (!is_upright)
    self->quad = bring_into_photo (*room);
  else if (!fl_photo_find_paper (self->source, &self->quad))
    self->quad = fl_quad_from_box (0, 0, 1, 1);
}

void
fl_corners_dialog_present (GtkWindow *parent, FlTraceEditor *trace_editor)
{
  FlCornersDialog *self = g_object_new (FL_TYPE_CORNERS_DIALOG, "transient-for", parent, NULL);
  FlPhoto *photo =
      fl_underlay_loader_get_photo (fl_trace_editor_get_underlay_loader (trace_editor));
  const FlPoint size = fl_photo_get_size (photo);
  const double scale = MIN ((double) SCAN_SIDE / MAX (size.x, size.y), 1);
  const FlQuad whole = fl_quad_from_box (0, 0, 1, 1);

  self->trace_editor = g_object_ref (trace_editor);
  self->source = fl_photo_ref (photo);
  self->photo_size = size;
  choose_first_corners (self, &fl_trace_editor_get_underlay (trace_editor)->room);
  fl_scan_start (NULL, self, photo, &whole,
                 (FlPoint){ ceil (size.x * scale), ceil (size.y * scale) }, on_scanned);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               gtk_widget_get_width (GTK_WIDGET (parent)) * 3 / 4,
                               gtk_widget_get_height (GTK_WIDGET (parent)) * 9 / 10);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->marks);
}
