#pragma once

#include "fl-engine.h"

/*
 * Games written as text, with AGI's own names for tests and actions. Round brackets, commas,
 * semicolons, && and || are only for the eye, and # begins a comment.
 *
 *   logic 1 { if (isset(f5) && [have.key() || !has(i1)]) { print("Hello"); } else { ... } }
 *   picture 1 { priority 9 at X Y WIDTH HEIGHT ... }      likewise visual and control
 *   view 1 N_LOOPS N_CELS WIDTH HEIGHT                    each cel has its own pattern, with holes
 *   sound 1 SIXTIETHS     word "look" GROUP     item "key" ROOM
 *
 * Among tests, ! negates one and [ ] holds alternatives. Besides if there is while, which may have
 * no tests, and actor(oN, X, Y, VIEW), which puts one on screen.
 *
 * Unless the source has its own, logic 0 goes to room 1, shows each room's picture, calls its logic
 * and counts the cycles in v100. Picture 1 is blank. View 0 has four loops of two cels, each 6
 * pixels wide and 10 high.
 */
FlGame *fl_test_game_new (FlRulesId rules, const char *source);
/* Adds or replaces resources. */
void fl_test_game_add (FlGame *game, const char *source);

/* These fail the test if the game stops with a fault. */
FlEngine *fl_test_start_game (FlGame *game);
FlEngine *fl_test_start (FlRulesId rules, const char *source);
void fl_test_tick (FlEngine *engine, int n_cycles);
/* Presses each key that the blank-separated @names give, and lets a cycle pass after each. */
void fl_test_press (FlEngine *engine, const char *names);
FlActorState fl_test_get_actor (FlEngine *engine, guint8 number);
/* The characters that the screen shows on a row of text, with blanks for all else; stripped. */
const char *fl_test_read_row (FlEngine *engine, int row);

/* Takes the log, which has a line for each log(). */
#define fl_test_assert_log(engine, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken_log = fl_engine_take_log (engine);                                      \
    g_assert_cmpstr (taken_log, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

#define fl_test_assert_at(engine, number, expected_x, expected_y)                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (fl_test_get_actor (engine, number).position.x, ==, expected_x);               \
    g_assert_cmpint (fl_test_get_actor (engine, number).position.y, ==, expected_y);               \
  }                                                                                                \
  G_STMT_END
