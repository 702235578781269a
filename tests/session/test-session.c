#include "fl-session-fixture.h"

#include "fl-check-runner.h"
#include "fl-live-game.h"
#include "fl-size-estimator.h"
#include "fl-sprite-editor.h"

static const FlPoint spot = { 2, 3 };

static gboolean
is_painted (FlSessionFixture *self)
{
  return fl_session_fixture_get_pixel (self, FL_LAYER_VISUAL, spot) != FL_BLANK_COLOUR;
}

static void
test_undo_goes_to_the_stroke (FlSessionFixture *self, gconstpointer data)
{
  fl_session_switch_room (self->session, 2);
  fl_test_drag (fl_session_get_drawing_editor (self->session), spot, spot);
  g_assert_true (is_painted (self) && fl_session_get_modified (self->session));
  fl_session_switch_room (self->session, 1);
  fl_session_set_page (self->session, FL_PAGE_LOGIC);

  fl_session_undo (self->session);
  g_assert_cmpint (fl_session_get_room (self->session)->number, ==, 2);
  g_assert_true (fl_session_shows_page (self->session, FL_PAGE_ROOM));
  g_assert_true (fl_rect_equal (fl_session_get_revealed_area (self->session),
                                (FlRect){ spot.x, spot.y, 1, 1 }));
  g_assert_false (is_painted (self) || fl_session_get_modified (self->session));
}

static void
assert_parts_are_in_room_2 (FlSession *session, FlChange change, int *n_calls)
{
  FlPlayback *playback = fl_live_game_get_playback (fl_session_get_live_game (session));

  g_assert_cmpint (fl_engine_get_room (fl_playback_get_engine (playback)), ==, 2);
  g_assert_null (fl_check_runner_get_report (fl_session_get_check_runner (session)));
  g_assert_null (fl_size_estimator_get (fl_session_get_size_estimator (session)));
  ++*n_calls;
}

static void
test_parts_are_updated_before_the_signal (FlSessionFixture *self, gconstpointer data)
{
  FlCheckRunner *runner = fl_session_get_check_runner (self->session);
  FlSizeEstimator *estimator = fl_session_get_size_estimator (self->session);
  int n_calls = 0;

  FL_AWAIT (fl_check_runner_get_report (runner) != NULL &&
            fl_size_estimator_is_current (estimator));
  g_signal_connect (self->session, "changed", G_CALLBACK (assert_parts_are_in_room_2), &n_calls);
  fl_session_switch_room (self->session, 2);
  g_assert_cmpint (n_calls, ==, 1);
}

static void
test_undo_takes_back_an_open_stroke (FlSessionFixture *self, gconstpointer data)
{
  FlDrawingEditor *editors[] = {
    fl_session_get_drawing_editor (self->session),
    fl_sprite_editor_get_drawing_editor (fl_session_get_sprite_editor (self->session)),
  };

  for (guint i = 0; i < G_N_ELEMENTS (editors); i++)
    {
      g_autoptr (FlDrawing) drawing = NULL;
      const FlProject *project = fl_session_get_project (self->session);

      fl_drawing_editor_pick (editors[i], FL_LAYER_VISUAL, 13);
      fl_test_drag (editors[i], spot, spot);
      g_assert_true (fl_session_get_project (self->session) != project);
      project = fl_session_get_project (self->session);
      drawing = fl_node_ref (fl_drawing_editor_get_drawing (editors[i]));
      fl_test_press (editors[i], (FlPoint){ 1, 1 });
      g_assert_true (fl_session_is_in_gesture (self->session));

      fl_session_undo (self->session);
      fl_test_release (editors[i], (FlPoint){ 1, 5 });
      g_assert_false (fl_session_is_in_gesture (self->session));
      g_assert_true (fl_session_get_project (self->session) == project);
      g_assert_true (fl_node_equal (fl_drawing_editor_get_drawing (editors[i]), drawing));
    }
}

static void
test_the_editor_follows_play_on_the_room_page (FlSessionFixture *self, gconstpointer data)
{
  FlLiveGame *game = fl_session_get_live_game (self->session);

  fl_session_set_page (self->session, FL_PAGE_LOGIC);
  fl_live_game_begin_play (game);
  fl_live_game_enter_room (game, 2);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_cmpint (fl_session_get_room (self->session)->number, ==, 1);
  fl_session_set_page (self->session, FL_PAGE_ROOM);
  FL_AWAIT (fl_session_get_room (self->session)->number == 2);
}

static void
test_a_session_may_go_before_its_jobs (FlSessionFixture *self, gconstpointer data)
{
  const FlProject *project = fl_session_get_project (self->session);
  FlSession *other = fl_session_new (project);
  int n_nodes;

  g_assert_null (fl_session_get_current_program (other));
  g_assert_finalize_object (other);
  n_nodes = fl_node_count_alive ();
  FL_AWAIT (fl_node_count_alive () < n_nodes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fl_session_fixture_add_test ("/session/undo-goes-to-the-stroke", test_undo_goes_to_the_stroke);
  fl_session_fixture_add_test ("/session/parts-before-signal",
                               test_parts_are_updated_before_the_signal);
  fl_session_fixture_add_test ("/session/undo-open-stroke", test_undo_takes_back_an_open_stroke);
  fl_session_fixture_add_test ("/session/follows-play",
                               test_the_editor_follows_play_on_the_room_page);
  fl_session_fixture_add_test ("/session/goes-before-jobs", test_a_session_may_go_before_its_jobs);
  return g_test_run ();
}
