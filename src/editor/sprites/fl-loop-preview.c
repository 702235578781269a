#include "fl-loop-preview.h"

#include "fl-cel-art.h"
#include "fl-images.h"

enum
{
  CYCLE_MS = 50,
  GROUND = 10, /* of the widget's pixels show below the foot-line */
  MAX_ZOOM = 3,
};

struct _FlLoopPreview
{
  GtkBox parent_instance;

  FlSpriteEditor *editor;
  guint timer; /* runs only while the loop plays and can be seen */
  int steps;   /* from the current cel to the one that is shown */

  /* Owned by the template. */
  GtkDrawingArea *area;
  GtkToggleButton *play_button;
  GtkAdjustment *cycle_time;
};

G_DEFINE_FINAL_TYPE (FlLoopPreview, fl_loop_preview, GTK_TYPE_BOX)

static void
draw_room (FlLoopPreview *self, const FlViewport *view, FlPoint extent)
{
  FlSession *session = fl_sprite_editor_get_session (self->editor);
  const FlPoint start = fl_room_get_start (fl_session_get_room (session));
  const int beside = (int) (view->x / (FL_PIXEL_ASPECT * view->zoom)) + 1,
            below = (int) (GROUND / view->zoom) + 1;
  /* Near the room's edge the sprite stands farther in, so that there is scenery all round it. */
  const int x = MAX (MIN (start.x, FL_ROOM_WIDTH - extent.x - beside),
                     MIN (beside, (FL_ROOM_WIDTH - extent.x) / 2));
  const int y = MAX (MIN (start.y, FL_ROOM_HEIGHT - 1 - below), extent.y - 1);
  g_autoptr (cairo_surface_t) image = fl_image_new_colours (
      fl_session_get_planes (session)->layer[FL_LAYER_VISUAL], FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  fl_viewport_paint (view, image, (FlPoint){ -x, extent.y - 1 - y }, 1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FlLoopPreview *self = user_data;
  const FlView *view = fl_sprite_editor_get_view (self->editor);
  const FlCelIndex place =
      fl_view_step (view, fl_sprite_editor_get_cel_index (self->editor), self->steps);
  const FlCel *cel = fl_view_get_cel (view, place.loop, place.cel);
  const FlPoint extent = fl_view_get_extent (view);
  FlViewport viewport = fl_cel_fit (cr, (FlRect){ 0, 0, width, height - GROUND }, extent, MAX_ZOOM);

  if (cel == NULL)
    return;
  viewport.height = height;
  draw_room (self, &viewport, extent);
  fl_cel_paint (cel, &viewport, (FlPoint){ 0, extent.y - 1 });
}

static gboolean
advance (gpointer user_data)
{
  FlLoopPreview *self = user_data;
  const int n_cels = fl_view_get_n_cels (fl_sprite_editor_get_view (self->editor),
                                         fl_sprite_editor_get_cel_index (self->editor).loop);

  self->steps = (self->steps + 1) % MAX (n_cels, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
  return G_SOURCE_CONTINUE;
}

static void
stop (FlLoopPreview *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->steps = 0;
}

static void
restart (FlLoopPreview *self)
{
  stop (self);
  if (gtk_toggle_button_get_active (self->play_button))
    self->timer = g_timeout_add (CYCLE_MS * (guint) gtk_adjustment_get_value (self->cycle_time),
                                 advance, self);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
toggle_play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = FL_LOOP_PREVIEW (widget)->play_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
fl_loop_preview_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), FL_TYPE_LOOP_PREVIEW);
  G_OBJECT_CLASS (fl_loop_preview_parent_class)->dispose (object);
}

static void
fl_loop_preview_finalize (GObject *object)
{
  g_object_unref (FL_LOOP_PREVIEW (object)->editor);
  G_OBJECT_CLASS (fl_loop_preview_parent_class)->finalize (object);
}

static void
fl_loop_preview_class_init (FlLoopPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_loop_preview_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_loop_preview_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/loop-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, FlLoopPreview, area);
  gtk_widget_class_bind_template_child (widget_class, FlLoopPreview, play_button);
  gtk_widget_class_bind_template_child (widget_class, FlLoopPreview, cycle_time);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_install_action (widget_class, "loop.play", NULL, toggle_play);
}

static void
fl_loop_preview_init (FlLoopPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_loop_preview_setup (FlLoopPreview *self, FlSpriteEditor *editor)
{
  g_return_if_fail (FL_IS_LOOP_PREVIEW (self));

  self->editor = g_object_ref (editor);
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  g_signal_connect_object (editor, "changed", G_CALLBACK (gtk_widget_queue_draw), self->area,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_sprite_editor_get_session (editor), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}
