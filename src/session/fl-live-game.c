#include "fl-live-game.h"

#include "fl-items.h"
#include "fl-job.h"
#include "fl-session-private.h"
#include "fl-watch.h"

struct _FlLiveGame
{
  GObject parent_instance;
  FlSession *session;
  FlPlayback *playback;
  FlBuilder *builder;
  FlJob *compiling;
  FlGame *game;             /* the one being played; NULL until the first has been compiled */
  const FlProgram *program; /* the last that was taken up; nullable */

  gboolean follows;
  gboolean real_game;
  gboolean is_opening;    /* the game being played, if any, is the last project's */
  gboolean visit_pending; /* to a room whose logic is still being compiled */
  gboolean is_playing;    /* the user's last input was for the game, and not for the picture */
  gboolean is_steered;    /* a direction is held */
  FlPoint pointer;        /* the pixel of the panes that was last pointed at */
  guint follow_source;
};

G_DEFINE_FINAL_TYPE (FlLiveGame, fl_live_game, G_TYPE_OBJECT)

enum
{
  PROP_FOLLOWS = 1,
  PROP_REAL_GAME,
  N_PROPS,
};

enum
{
  SEED = 0, /* as on the command line, so that a recorded script plays the same there */
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal, hold_room_signal;

static FlEngine *
get_engine (FlLiveGame *self)
{
  return fl_playback_get_engine (self->playback);
}

gboolean
fl_live_game_is_real (FlLiveGame *self)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (self), FALSE);
  return self->real_game && fl_session_get_project (self->session)->source != NULL;
}

static void
announce_move (FlLiveGame *self, FlLiveMove move)
{
  g_signal_emit (self, moved_signal, 0, move);
  fl_playback_wake (self->playback);
}

void
fl_live_game_restart (FlLiveGame *self)
{
  g_return_if_fail (FL_IS_LIVE_GAME (self));

  if (self->game == NULL)
    return;
  self->is_steered = FALSE;
  fl_playback_start (self->playback, self->game, SEED);
  announce_move (self, FL_MOVE_RESTART);
}

void
fl_live_game_enter_room (FlLiveGame *self, guint8 number)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (FL_IS_LIVE_GAME (self));

  if (!fl_playback_is_alive (self->playback))
    fl_live_game_restart (self);
  if (get_engine (self) != NULL && !fl_engine_enter_room (get_engine (self), number, &error))
    fl_playback_fail (self->playback, error);
  announce_move (self, FL_MOVE_ROOM);
}

void
fl_live_game_place_ego (FlLiveGame *self, FlPoint position)
{
  g_return_if_fail (FL_IS_LIVE_GAME (self));

  if (!fl_playback_is_alive (self->playback))
    return;
  fl_engine_place_ego (get_engine (self), position);
  fl_engine_step_ego_aside (get_engine (self));
  announce_move (self, FL_MOVE_EGO);
}

void
fl_live_game_visit (FlLiveGame *self)
{
  g_return_if_fail (FL_IS_LIVE_GAME (self));

  const int number = fl_session_get_room (self->session)->number;

  self->visit_pending =
      self->compiling != NULL &&
      fl_game_get_resource (fl_builder_get_game (self->builder), FL_RESOURCE_LOGIC, number) == NULL;
  if (!self->visit_pending && !fl_live_game_is_real (self) &&
      (!fl_playback_is_alive (self->playback) || fl_engine_get_room (get_engine (self)) != number))
    fl_live_game_enter_room (self, number);
}

static gboolean
shows_edited_room (FlLiveGame *self)
{
  return get_engine (self) != NULL &&
         fl_engine_get_picture (get_engine (self)) == fl_session_get_room (self->session)->number;
}

gboolean
fl_live_game_get_ego (FlLiveGame *self, FlActorState *ego)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (self), FALSE);

  return shows_edited_room (self) && !self->is_opening &&
         fl_engine_get_actor (get_engine (self), FL_EGO, ego);
}

void
fl_live_game_restart_here (FlLiveGame *self)
{
  g_return_if_fail (FL_IS_LIVE_GAME (self));

  FlActorState ego;
  const gboolean has_ego = fl_live_game_get_ego (self, &ego) && !fl_live_game_is_real (self);

  fl_live_game_restart (self);
  fl_live_game_visit (self);
  if (has_ego)
    fl_live_game_place_ego (self, ego.position);
}

gboolean
fl_live_game_start_from (FlLiveGame *self, const FlStartState *state, GError **error)
{
  gboolean applied;

  g_return_val_if_fail (FL_IS_LIVE_GAME (self), FALSE);

  g_object_set (self, "real-game", state->saved_game != NULL, NULL);
  fl_live_game_restart (self);
  /* A game that cannot start says why in the preview. */
  if (get_engine (self) == NULL)
    return TRUE;
  applied = fl_start_state_apply (state, self->builder, get_engine (self), error);
  announce_move (self, FL_MOVE_ROOM);
  fl_live_game_begin_play (self);
  return applied;
}

/* Adding or removing an item renumbers those after it. @rooms is by the old numbers. */
static void
keep_items_in_place (FlLiveGame *self, const guint8 *rooms)
{
  const FlProgram *program = fl_builder_get_program (self->builder);
  GPtrArray *before, *after;

  if (self->program == NULL || program == NULL)
    return;
  before = self->program->project->items;
  after = program->project->items;
  for (guint i = 0, old; i < after->len; i++)
    {
      const gboolean is_kept = g_ptr_array_find (before, fl_item_at (after, i), &old);

      if (is_kept ? old != i : before->len != after->len)
        fl_engine_set_item_room (get_engine (self), i + 1,
                                 is_kept ? rooms[old + 1]
                                         : fl_names_get_item_home (program->names, i + 1));
    }
}

static void
reload (FlLiveGame *self, const GArray *changed)
{
  FlEngine *engine = get_engine (self);
  g_autoptr (GError) error = NULL;
  gboolean ground_changed = FALSE;
  guint8 item_rooms[FL_MAX_ITEMS];
  FlActorState ego;

  for (guint item = 0; item < FL_MAX_ITEMS; item++)
    item_rooms[item] = fl_engine_get_item_room (engine, item);
  for (guint i = 0; i < changed->len; i++)
    {
      const FlResourceId id = g_array_index (changed, FlResourceId, i);

      if (!fl_engine_reload (engine, id.kind, id.number, &error))
        {
          fl_playback_fail (self->playback, error);
          return;
        }
      ground_changed |= id.kind == FL_RESOURCE_PICTURE || id.kind == FL_RESOURCE_VIEW;
    }
  keep_items_in_place (self, item_rooms);
  if (ground_changed && fl_engine_get_actor (engine, FL_EGO, &ego))
    fl_engine_step_ego_aside (engine);
  fl_playback_wake (self->playback);
}

static gboolean
has_logic (const GArray *changed)
{
  for (guint i = 0; i < changed->len; i++)
    if (g_array_index (changed, FlResourceId, i).kind == FL_RESOURCE_LOGIC)
      return TRUE;
  return FALSE;
}

/* A game that has been made anew has no logic at first, and the last one plays on meanwhile. */
static gboolean
awaits_logic (FlLiveGame *self)
{
  return self->compiling != NULL && fl_builder_get_program (self->builder) == NULL;
}

static void
play_new_game (FlLiveGame *self)
{
  g_clear_pointer (&self->game, fl_game_unref);
  self->game = fl_game_ref (fl_builder_get_game (self->builder));
  if (self->is_opening)
    {
      self->is_opening = FALSE;
      fl_live_game_restart (self);
    }
  else
    fl_live_game_restart_here (self);
}

static void
apply (FlLiveGame *self, const GArray *changed)
{
  const FlProgram *program = fl_builder_get_program (self->builder);

  if (fl_builder_get_game (self->builder) != self->game)
    play_new_game (self);
  else if (!fl_playback_is_alive (self->playback) && has_logic (changed))
    fl_live_game_restart_here (self);
  else if (get_engine (self) != NULL && changed->len > 0)
    reload (self, changed);
  g_clear_pointer (&self->program, fl_program_unref);
  self->program = program != NULL ? fl_program_ref (program) : NULL;
}

static void
run_compilation (gpointer compilation, GCancellable *cancellable)
{
  fl_compilation_run (compilation);
}

static void on_compiled (gpointer owner, gpointer compilation);

/* Of the versions that come during one compilation, only the last is compiled. */
static void
start_compiling (FlLiveGame *self)
{
  static const FlJobType type = { sizeof (FlCompilation), run_compilation, on_compiled,
                                  (GDestroyNotify) fl_compilation_clear };
  FlCompilation compilation;

  if (self->compiling == NULL && fl_builder_begin_compilation (self->builder, &compilation))
    fl_job_start (&self->compiling, self, &type, &compilation);
}

gboolean
fl_live_game_is_compiling (FlLiveGame *self)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (self), FALSE);
  return self->compiling != NULL;
}

/* Logic that does not compile is the logic editor's to report; the last good code runs on. */
static void
update (FlLiveGame *self)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (FlResourceId));
  const FlProject *project = fl_session_get_project (self->session);
  FlGame *game = fl_builder_get_game (self->builder);
  g_autoptr (FlGame) before = game != NULL ? fl_game_ref (game) : NULL;

  fl_builder_set_stand_in (self->builder, !self->real_game);
  /* An imported game has no logic to compile but the stand-in's, which is quick. */
  if (project->source != NULL)
    fl_builder_update (self->builder, project, changed, NULL);
  else
    fl_builder_update_art (self->builder, project, changed);
  if (fl_builder_get_game (self->builder) != before)
    fl_job_cancel (&self->compiling);
  start_compiling (self);
  if (!awaits_logic (self))
    apply (self, changed);
}

static int
find_picture_to_follow (FlLiveGame *self)
{
  const int picture = get_engine (self) != NULL ? fl_engine_get_picture (get_engine (self)) : -1;

  if (!self->follows || !self->is_playing || fl_session_is_in_gesture (self->session) ||
      self->visit_pending || shows_edited_room (self))
    return -1;
  /* Elsewhere, a change of room would swap what the artist is typing into. */
  return fl_session_shows_page (self->session, FL_PAGE_ROOM) ? picture : -1;
}

static gboolean
follow (gpointer user_data)
{
  FlLiveGame *self = user_data;
  const int picture = find_picture_to_follow (self);
  gboolean is_held = FALSE;

  self->follow_source = 0;
  if (picture >= 0)
    g_signal_emit (self, hold_room_signal, 0, &is_held);
  if (picture >= 0 && !is_held)
    fl_session_switch_room (self->session, picture);
  return G_SOURCE_REMOVE;
}

/* Not at once: the session may be in the middle of announcing a change of its own. */
static void
queue_follow (FlLiveGame *self)
{
  if (self->follow_source == 0 && find_picture_to_follow (self) >= 0)
    self->follow_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, follow, self, NULL);
}

void
fl_live_game_begin_play (FlLiveGame *self)
{
  g_return_if_fail (FL_IS_LIVE_GAME (self));

  self->is_playing = TRUE;
  queue_follow (self);
}

/* Ego may be walked in mid-stroke, which is still play. */
static void
end_play (FlLiveGame *self)
{
  self->is_playing &= self->is_steered;
}

static void
on_steered (FlLiveGame *self, FlDirection direction)
{
  self->is_steered = direction != FL_DIRECTION_NONE;
  if (self->is_steered)
    fl_live_game_begin_play (self);
}

/* The room must not change between the aim and the stroke. A walking ego is being watched. */
void
fl_live_game_point_at (FlLiveGame *self, FlPoint pixel)
{
  FlActorState ego;

  g_return_if_fail (FL_IS_LIVE_GAME (self));

  if (fl_point_equal (pixel, self->pointer))
    return;
  self->pointer = pixel;
  if (!fl_live_game_get_ego (self, &ego) || ego.direction == FL_DIRECTION_NONE)
    end_play (self);
}

static gboolean
is_in_lost_room (FlLiveGame *self)
{
  return get_engine (self) != NULL &&
         fl_project_get_room (fl_session_get_project (self->session),
                              fl_engine_get_room (get_engine (self))) == NULL;
}

static void
on_compiled (gpointer owner, gpointer compilation)
{
  FlLiveGame *self = owner;
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (FlResourceId));

  fl_builder_finish_compilation (self->builder, compilation, changed);
  start_compiling (self);
  apply (self, changed);
  if (self->visit_pending || is_in_lost_room (self))
    fl_live_game_visit (self);
  g_signal_emit_by_name (self->session, "compiled");
}

void
fl_live_game_update (FlLiveGame *self, FlChange change)
{
  g_return_if_fail (FL_IS_LIVE_GAME (self));

  if (change & FL_CHANGE_PROJECT || (change & FL_CHANGE_ROOM && !shows_edited_room (self)))
    end_play (self);
  if (change & FL_CHANGE_OPENED)
    {
      g_clear_pointer (&self->builder, fl_builder_free);
      self->builder = fl_builder_new ();
      self->is_opening = TRUE;
    }
  if (change & FL_CHANGE_PROJECT)
    update (self);
  if (change & FL_CHANGE_ROOM || is_in_lost_room (self))
    fl_live_game_visit (self);
  queue_follow (self);
}

static void
fl_live_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlLiveGame *self = FL_LIVE_GAME (object);

  g_value_set_boolean (value, id == PROP_FOLLOWS ? self->follows : self->real_game);
}

static void
fl_live_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlLiveGame *self = FL_LIVE_GAME (object);

  if (id == PROP_FOLLOWS)
    {
      const gboolean followed = self->follows;

      self->follows = g_value_get_boolean (value);
      if (self->follows && !followed)
        fl_live_game_begin_play (self);
    }
  else
    {
      self->real_game = g_value_get_boolean (value);
      update (self);
      if (self->real_game)
        fl_live_game_begin_play (self);
    }
}

static void
fl_live_game_dispose (GObject *object)
{
  FlLiveGame *self = FL_LIVE_GAME (object);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->game, fl_game_unref);
  g_clear_pointer (&self->program, fl_program_unref);
  g_clear_pointer (&self->builder, fl_builder_free);
  G_OBJECT_CLASS (fl_live_game_parent_class)->dispose (object);
}

static void
fl_live_game_class_init (FlLiveGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_live_game_get_property;
  object_class->set_property = fl_live_game_set_property;
  object_class->dispose = fl_live_game_dispose;

  properties[PROP_FOLLOWS] = g_param_spec_boolean ("follows", NULL, NULL, TRUE, flags);
  properties[PROP_REAL_GAME] = g_param_spec_boolean ("real-game", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  moved_signal = g_signal_new ("moved", FL_TYPE_LIVE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
  hold_room_signal =
      g_signal_new ("hold-room", FL_TYPE_LIVE_GAME, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
}

static void
fl_live_game_init (FlLiveGame *self)
{
  self->follows = TRUE;
}

FlLiveGame *
fl_live_game_new (FlSession *session)
{
  FlLiveGame *self = g_object_new (FL_TYPE_LIVE_GAME, NULL);
  FlPlayback *playback = fl_playback_new ();

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  self->playback = playback;
  g_signal_connect_object (session, "notify::page", G_CALLBACK (queue_follow), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (queue_follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "steered", G_CALLBACK (on_steered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "key-pressed", G_CALLBACK (fl_live_game_begin_play), self,
                           G_CONNECT_SWAPPED);
  return self;
}

FlSession *
fl_live_game_get_session (FlLiveGame *self)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (self), NULL);
  return self->session;
}

FlPlayback *
fl_live_game_get_playback (FlLiveGame *self)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (self), NULL);
  return self->playback;
}

const FlBuilder *
fl_live_game_get_builder (FlLiveGame *self)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (self), NULL);
  return self->builder;
}
