#include "fl-ego-marks.h"

#include <glib/gi18n.h>

#define START_COLOUR 0x33D17A

/* The start's flag, in the pane's own pixels. */
enum
{
  POLE_HEIGHT = 15,
  PENNANT_WIDTH = 10,
  PENNANT_HEIGHT = 8,
};

struct _FlEgoMarks
{
  GObject parent_instance;
  FlLiveGame *game;
  FlSession *session; /* the game's */
  FlCanvas *canvas;   /* the page's */
  gboolean shown;

  FlRect foot_line; /* empty while ego is elsewhere */
  FlRect band;
  double zooms[FL_N_LAYERS]; /* of each pane, as last drawn */
  FlPoint grip;              /* from the pointer to the start that it drags */
};

G_DEFINE_FINAL_TYPE (FlEgoMarks, fl_ego_marks, G_TYPE_OBJECT)

enum
{
  PROP_SHOW_EGO = 1,
};

static const char *
describe_stop (FlStop stop)
{
  static const char *const texts[] = {
    [FL_STOP_WALL] = N_ ("Ego stopped: wall"),
    [FL_STOP_GATE] = N_ ("Ego stopped: closed gate"),
    [FL_STOP_WATER] = N_ ("Ego stopped: water"),
    [FL_STOP_LAND] = N_ ("Ego stopped: land"),
    [FL_STOP_HORIZON] = N_ ("Ego stopped: horizon"),
    [FL_STOP_EDGE] = N_ ("Ego stopped: edge of the screen"),
    [FL_STOP_ACTOR] = N_ ("Ego stopped: another actor"),
    [FL_STOP_BLOCK] = N_ ("Ego stopped: block set by logic"),
  };

  return _ (texts[stop]);
}

static char *
describe_ego (const FlActorState *ego)
{
  g_autofree char *place = g_strdup_printf (_ ("Ego at %d, %d · priority %d"), ego->position.x,
                                            ego->position.y, ego->priority);
  const char *news = ego->stop != FL_STOP_NONE ? describe_stop (ego->stop)
                     : ego->on_trigger         ? _ ("Ego is on a trigger")
                     : ego->on_water           ? _ ("Ego is in water")
                     : ego->hidden             ? _ ("Ego is hidden")
                                               : NULL;

  return news != NULL ? g_strjoin (" · ", news, place, NULL) : g_steal_pointer (&place);
}

static void
update (FlEgoMarks *self)
{
  FlCanvas *canvas = self->canvas;
  const FlEngine *engine = fl_playback_get_engine (fl_live_game_get_playback (self->game));
  const FlRect before = self->foot_line;
  g_autofree char *status = NULL;
  FlActorState ego;

  self->foot_line = self->band = (FlRect){ 0 };
  if (fl_live_game_get_ego (self->game, &ego))
    {
      const FlRules *rules = fl_engine_get_rules (engine);

      self->foot_line = (FlRect){ ego.position.x, ego.position.y, ego.cel->width, 1 };
      self->band = fl_rules_get_band (rules, fl_rules_get_priority (rules, ego.position.y));
      status = describe_ego (&ego);
    }
  fl_session_set_status (self->session, status);
  if (fl_rect_equal (before, self->foot_line))
    return;
  fl_canvas_set_ego_row (canvas, fl_rect_is_empty (self->foot_line) ? FL_NO_ROW : ego.position.y);
  fl_canvas_queue_draw (canvas);
}

/* Short ticks at the band's corners, which leave the art between them as it is. */
static void
draw_band (const FlViewport *view, FlRect band)
{
  const double top = fl_viewport_map_y (view, band.y);
  const double bottom = fl_viewport_map_y (view, band.y + band.height);
  const double left = MAX (fl_viewport_map_x (view, 0), 0);
  const double right = MIN (fl_viewport_map_x (view, FL_ROOM_WIDTH), view->width);

  for (int side = 0; side < 2; side++)
    {
      const double x = side == 0 ? left : right, inwards = side == 0 ? 1 : -1;

      cairo_rectangle (view->cr, x, top, 2 * inwards, bottom - top);
      cairo_rectangle (view->cr, x + 2 * inwards, top, 6 * inwards, 1);
      cairo_rectangle (view->cr, x + 2 * inwards, bottom - 1, 6 * inwards, 1);
    }
  fl_cairo_set_colour (view->cr, FL_EGO_COLOUR, 1);
  cairo_fill (view->cr);
}

static void
draw_flag (const FlViewport *view, FlPoint start)
{
  const double x = fl_viewport_map_x (view, start.x) + 0.5;
  const double y = fl_viewport_map_y (view, start.y + 1) - 0.5;

  cairo_move_to (view->cr, x, y);
  cairo_rel_line_to (view->cr, 0, -POLE_HEIGHT);
  cairo_rel_line_to (view->cr, PENNANT_WIDTH, PENNANT_HEIGHT / 2.0);
  cairo_rel_line_to (view->cr, -PENNANT_WIDTH, PENNANT_HEIGHT / 2.0);
  cairo_set_line_join (view->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (view->cr, 3);
  fl_cairo_set_colour (view->cr, 0xFFFFFF, 0.9);
  cairo_stroke_preserve (view->cr);
  fl_cairo_set_colour (view->cr, START_COLOUR, 1);
  cairo_fill_preserve (view->cr);
  cairo_set_line_width (view->cr, 1);
  fl_cairo_set_colour (view->cr, 0x000000, 1);
  cairo_stroke (view->cr);
}

static gboolean
shows_start (FlEgoMarks *self)
{
  return self->shown && !fl_live_game_is_real (self->game);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer user_data)
{
  FlEgoMarks *self = user_data;

  if (phase != FL_DRAW_MARKS || !self->shown)
    return;
  self->zooms[view->layer] = view->zoom;
  if (!fl_rect_is_empty (self->foot_line))
    {
      draw_band (view, self->band);
      fl_viewport_frame (view, self->foot_line, FL_EGO_COLOUR);
    }
  if (shows_start (self))
    draw_flag (view, fl_room_get_start (fl_session_get_room (self->session)));
}

/* Only the pennant is a handle, so zooming in brings any pixel out from under it. */
static gboolean
press (const FlSample *sample, FlButton button, gpointer user_data)
{
  FlEgoMarks *self = user_data;
  const FlPoint start = fl_room_get_start (fl_session_get_room (self->session));
  const FlPoint pixel = fl_sample_get_pixel (sample);
  const double across = (sample->x - start.x) * FL_PIXEL_ASPECT * self->zooms[sample->layer];
  const double up = (start.y + 1 - sample->y) * self->zooms[sample->layer];

  self->grip = (FlPoint){ start.x - pixel.x, start.y - pixel.y };
  return shows_start (self) && button == FL_BUTTON_PRIMARY && across >= -1 &&
         across <= PENNANT_WIDTH + 1 && up <= POLE_HEIGHT + 1 &&
         up >= POLE_HEIGHT - PENNANT_HEIGHT - 1;
}

static FlRoom *
copy_with_start (FlEgoMarks *self, FlPoint start)
{
  const FlEgoSize ego = fl_project_get_ego_size (fl_session_get_project (self->session));
  FlRoom *room = fl_room_copy (fl_session_get_room (self->session));

  room->has_start = TRUE;
  room->start.x = MAX (MIN (start.x, FL_ROOM_WIDTH - ego.width), 0);
  room->start.y = MIN (MAX (start.y, ego.height - 1), FL_ROOM_HEIGHT - 1);
  return room;
}

static void
drag (const FlSample *sample, gpointer user_data)
{
  FlEgoMarks *self = user_data;
  const FlPoint pixel = fl_sample_get_pixel (sample);
  g_autoptr (FlRoom) room =
      copy_with_start (self, (FlPoint){ pixel.x + self->grip.x, pixel.y + self->grip.y });

  fl_session_show_room (self->session, room);
  fl_live_game_visit (self->game);
  fl_live_game_place_ego (self->game, room->start);
}

static void
release (const FlSample *sample, gpointer user_data)
{
  FlEgoMarks *self = user_data;

  fl_session_commit (self->session, fl_session_get_project (self->session), _ ("Move Start"));
}

void
fl_ego_marks_start_at_ego (FlEgoMarks *self)
{
  g_autoptr (FlRoom) room = NULL;

  g_return_if_fail (FL_IS_EGO_MARKS (self));

  if (fl_rect_is_empty (self->foot_line))
    {
      fl_session_notice (self->session, _ ("Ego is not in this room."));
      return;
    }
  room = copy_with_start (self, (FlPoint){ self->foot_line.x, self->foot_line.y });
  fl_session_commit_room (self->session, room, _ ("Move Start"));
}

static void
fl_ego_marks_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, FL_EGO_MARKS (object)->shown);
}

static void
fl_ego_marks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlEgoMarks *self = FL_EGO_MARKS (object);

  self->shown = g_value_get_boolean (value);
  fl_canvas_queue_draw (self->canvas);
}

static void
fl_ego_marks_finalize (GObject *object)
{
  g_object_unref (FL_EGO_MARKS (object)->game);
  G_OBJECT_CLASS (fl_ego_marks_parent_class)->finalize (object);
}

static void
fl_ego_marks_class_init (FlEgoMarksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fl_ego_marks_get_property;
  object_class->set_property = fl_ego_marks_set_property;
  object_class->finalize = fl_ego_marks_finalize;
  g_object_class_install_property (
      object_class, PROP_SHOW_EGO,
      g_param_spec_boolean ("show-ego", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
fl_ego_marks_init (FlEgoMarks *self)
{
  self->shown = TRUE;
}

FlEgoMarks *
fl_ego_marks_new (FlLiveGame *game, FlCanvas *canvas)
{
  static const FlOverlay overlay = { draw, press, drag, release };
  FlEgoMarks *self = g_object_new (FL_TYPE_EGO_MARKS, NULL);

  g_return_val_if_fail (FL_IS_LIVE_GAME (game), NULL);

  self->game = g_object_ref (game);
  self->canvas = canvas;
  self->session = fl_live_game_get_session (game);
  fl_canvas_add_overlay (self->canvas, &overlay, self);
  g_signal_connect_object (fl_live_game_get_playback (game), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
