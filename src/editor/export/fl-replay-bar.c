#include "fl-replay-bar.h"

#include "fl-byte-meter.h"
#include "fl-images.h"
#include "fl-replay.h"

#include <glib/gi18n.h>

#define DURATION 10.0 /* seconds, for all but the shortest pictures */
#define MIN_STEPS_A_SECOND 8.0
#define PEN_COLOUR 0xFFFFFF

struct _FlReplayBar
{
  GtkBox parent_instance;

  FlSizeEstimator *estimator;
  FlCanvas *canvas;
  FlReplay *replay; /* NULL while the bar is hidden, or the room is being encoded */
  const FlRules *rules;
  FlPlanes *planes;
  FlReplayStep step; /* the last one drawn */
  cairo_surface_t *images[FL_N_LAYERS];
  guint tick;
  gint64 last_frame; /* 0 until playing has seen one */

  /* Owned by the template. */
  GtkButton *play_button;
  GtkAdjustment *position;
  GtkLabel *step_label, *count_label;
};

G_DEFINE_FINAL_TYPE (FlReplayBar, fl_replay_bar, GTK_TYPE_BOX)

static void
clear_images (FlReplayBar *self)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    g_clear_pointer (&self->images[layer], cairo_surface_destroy);
}

static void
draw_images (FlReplayBar *self)
{
  g_autofree FlPlanes *planes = g_memdup2 (self->planes, sizeof (FlPlanes));
  g_autoptr (FlSurface) surface = NULL;

  fl_planes_separate (planes, self->rules);
  surface = fl_surface_new_from_planes (planes, self->rules);
  clear_images (self);
  self->images[FL_LAYER_VISUAL] =
      fl_image_new_colours (planes->layer[FL_LAYER_VISUAL], FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  for (int layer = FL_LAYER_PRIORITY; layer < FL_N_LAYERS; layer++)
    self->images[layer] = fl_image_new_depth (surface, layer, TRUE);
  fl_canvas_queue_draw (self->canvas);
}

static char *
describe_step (const FlReplayStep *step)
{
  if (step->opcode == FL_OP_STRAY)
    return g_strdup (_ ("Blank screen"));
  if (step->opcode == FL_OP_FILL)
    return g_strdup_printf (_ ("Fill from %d, %d"), step->point.x, step->point.y);
  if (step->opcode == FL_OP_STAMPS)
    return g_strdup_printf (_ ("Pen at %d, %d"), step->point.x, step->point.y);
  return g_strdup_printf (_ ("Line to %d, %d"), step->point.x, step->point.y);
}

static void
describe (FlReplayBar *self)
{
  g_autofree char *step = describe_step (&self->step);
  g_autofree char *size = fl_bytes_describe (self->step.n_bytes_read);
  g_autofree char *count =
      g_strdup_printf (_ ("Step %u of %u · %s"), fl_replay_get_position (self->replay),
                       fl_replay_get_n_steps (self->replay), size);

  gtk_label_set_text (self->step_label, step);
  gtk_label_set_text (self->count_label, count);
}

static void
show_position (FlReplayBar *self)
{
  const guint position = (guint) gtk_adjustment_get_value (self->position);

  self->step = (FlReplayStep){ .opcode = FL_OP_STRAY };
  fl_replay_seek (self->replay, MAX (position, 1) - 1);
  if (position > 0)
    fl_replay_step (self->replay, &self->step);
  draw_images (self);
  describe (self);
}

static void
on_position_changed (FlReplayBar *self)
{
  if (self->replay != NULL &&
      (guint) gtk_adjustment_get_value (self->position) != fl_replay_get_position (self->replay))
    show_position (self);
}

static gboolean
is_at_end (FlReplayBar *self)
{
  return gtk_adjustment_get_value (self->position) >= gtk_adjustment_get_upper (self->position);
}

static void
show_playing (FlReplayBar *self)
{
  const char *label = self->tick != 0 ? _ ("Pause Replay") : _ ("Play Replay");

  gtk_button_set_icon_name (self->play_button, self->tick != 0 ? "media-playback-pause-symbolic"
                                                               : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

static void
pause_playing (FlReplayBar *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  show_playing (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FlReplayBar *self = FL_REPLAY_BAR (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double seconds = self->last_frame != 0 ? (double) (now - self->last_frame) / 1e6 : 0;
  const double speed =
      MAX (gtk_adjustment_get_upper (self->position) / DURATION, MIN_STEPS_A_SECOND);

  self->last_frame = now;
  gtk_adjustment_set_value (self->position,
                            gtk_adjustment_get_value (self->position) + speed * seconds);
  if (is_at_end (self))
    pause_playing (self);
  return G_SOURCE_CONTINUE;
}

static void
on_play_clicked (FlReplayBar *self)
{
  if (self->tick != 0 || self->replay == NULL)
    {
      pause_playing (self);
      return;
    }
  if (is_at_end (self))
    gtk_adjustment_set_value (self->position, 0);
  self->last_frame = 0;
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  show_playing (self);
}

static gboolean
on_scrubbed (FlReplayBar *self)
{
  pause_playing (self);
  return GDK_EVENT_PROPAGATE;
}

static void
step_by (FlReplayBar *self, int steps)
{
  pause_playing (self);
  gtk_adjustment_set_value (self->position,
                            (int) gtk_adjustment_get_value (self->position) + steps);
}

static void
on_back_clicked (FlReplayBar *self)
{
  step_by (self, -1);
}

static void
on_forward_clicked (FlReplayBar *self)
{
  step_by (self, 1);
}

static void
restart (FlReplayBar *self)
{
  const FlSizeEstimate *result = fl_size_estimator_is_current (self->estimator)
                                     ? fl_size_estimator_get (self->estimator)
                                     : NULL;

  pause_playing (self);
  g_clear_pointer (&self->replay, fl_replay_free);
  clear_images (self);
  fl_canvas_queue_draw (self->canvas);
  gtk_label_set_text (self->step_label, result == NULL ? _ ("Measuring…") : _ ("Too large"));
  gtk_label_set_text (self->count_label, "");
  gtk_adjustment_set_value (self->position, 0);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || result == NULL || result->picture == NULL)
    return;
  self->rules = result->rules;
  fl_planes_clear (self->planes, self->rules);
  self->replay = fl_replay_new (result->picture, self->rules, self->planes);
  gtk_adjustment_set_upper (self->position, fl_replay_get_n_steps (self->replay));
  show_position (self);
  on_play_clicked (self);
}

static void
on_estimator_changed (FlReplayBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    restart (self);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer user_data)
{
  FlReplayBar *self = user_data;
  const FlPoint pen = self->step.point;

  if (self->replay == NULL)
    return;
  if (phase == FL_DRAW_OVER_ART)
    fl_viewport_paint (view, self->images[view->layer], (FlPoint){ 0, 0 }, 1);
  else if (phase == FL_DRAW_MARKS && self->step.opcode != FL_OP_STRAY && !is_at_end (self))
    fl_viewport_frame (view, (FlRect){ pen.x - 1, pen.y - 2, 3, 5 }, PEN_COLOUR);
}

/* Nobody can paint on a picture that is half hidden, so a click ends the replay instead. */
static gboolean
press (const FlSample *sample, FlButton button, gpointer user_data)
{
  const gboolean was_visible = gtk_widget_get_visible (user_data);

  gtk_widget_set_visible (user_data, FALSE);
  return was_visible;
}

static void
fl_replay_bar_finalize (GObject *object)
{
  FlReplayBar *self = FL_REPLAY_BAR (object);

  clear_images (self);
  g_clear_pointer (&self->replay, fl_replay_free);
  g_free (self->planes);
  g_object_unref (self->estimator);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (fl_replay_bar_parent_class)->finalize (object);
}

static void
fl_replay_bar_class_init (FlReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_replay_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/export/replay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlReplayBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, FlReplayBar, position);
  gtk_widget_class_bind_template_child (widget_class, FlReplayBar, step_label);
  gtk_widget_class_bind_template_child (widget_class, FlReplayBar, count_label);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_forward_clicked);
}

static void
fl_replay_bar_init (FlReplayBar *self)
{
  self->planes = g_new (FlPlanes, 1);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_replay_bar_setup (FlReplayBar *self, FlSizeEstimator *estimator, FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw, .press = press };

  g_return_if_fail (FL_IS_REPLAY_BAR (self));

  self->estimator = g_object_ref (estimator);
  self->canvas = g_object_ref (canvas);
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_signal_connect (self, "notify::visible", G_CALLBACK (restart), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (pause_playing), NULL);
  g_signal_connect_object (estimator, "changed", G_CALLBACK (on_estimator_changed), self,
                           G_CONNECT_SWAPPED);
}
