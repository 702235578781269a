/* What fingers on a touchscreen mean. */

#include "fl-touch.h"

#define FIRST GINT_TO_POINTER (1)
#define SECOND GINT_TO_POINTER (2)
#define AT(x, y) ((FlTouchPoint){ x, y })

static gboolean
does_nothing (FlTouchAction action)
{
  return !action.cancels && !action.presses && !action.drags && !action.releases && !action.pinches;
}

static void
test_a_tap_is_a_click_where_it_began (void)
{
  FlTouch touch = { 0 };
  FlTouchAction action;

  g_assert_true (does_nothing (fl_touch_begin (&touch, FIRST, AT (50, 50), 0)));
  g_assert_true (does_nothing (fl_touch_move (&touch, FIRST, AT (52, 51))));
  action = fl_touch_end (&touch, FIRST, AT (53, 51));
  g_assert_true (action.presses && !action.drags && action.releases);
  g_assert_cmpfloat (action.start.x, ==, 50);
  g_assert_cmpfloat (action.point.x, ==, 50);
}

static void
test_a_second_finger_takes_back_the_stroke_and_pinches (void)
{
  FlTouch touch = { 0 };
  FlTouchAction action;

  fl_touch_begin (&touch, FIRST, AT (80, 0), 0);
  action = fl_touch_move (&touch, FIRST, AT (100, 0));
  g_assert_true (action.presses && action.drags);
  g_assert_true (fl_touch_begin (&touch, SECOND, AT (200, 0), 0).cancels);

  action = fl_touch_move (&touch, SECOND, AT (280, 0));
  g_assert_true (action.pinches);
  g_assert_cmpint (action.zoom_steps, ==, 2);
  g_assert_cmpfloat (action.offset.x, ==, 40);
  g_assert_cmpfloat (action.point.x, ==, 190);
  g_assert_cmpint (fl_touch_move (&touch, FIRST, AT (150, 0)).zoom_steps, ==, -1);

  g_assert_true (does_nothing (fl_touch_end (&touch, FIRST, AT (150, 0))));
  g_assert_true (does_nothing (fl_touch_move (&touch, SECOND, AT (400, 0))));
  g_assert_true (does_nothing (fl_touch_end (&touch, SECOND, AT (400, 0))));
}

static void
test_fingers_count_again_once_the_pen_has_gone (void)
{
  /* The clock wraps round meanwhile. */
  const guint32 time = G_MAXUINT32 - 100;
  FlTouch touch = { 0 };

  fl_touch_notice_pen (&touch, time);
  fl_touch_begin (&touch, FIRST, AT (0, 0), time + 500);
  fl_touch_begin (&touch, SECOND, AT (90, 0), time + 1500);
  g_assert_true (does_nothing (fl_touch_move (&touch, FIRST, AT (50, 0))));
  g_assert_true (fl_touch_move (&touch, SECOND, AT (90, 50)).presses);
}

static FlTouchAction
act_at_random (FlTouch *touch, GRand *random, gboolean *is_down, guint32 time)
{
  const int finger = g_rand_int_range (random, 0, 4);
  const FlTouchPoint point = AT (g_rand_int_range (random, 0, 30), 0);
  const int choice = g_rand_int_range (random, 0, 40);

  if (choice == 0)
    return fl_touch_notice_pen (touch, time);
  if (choice == 1)
    return fl_touch_cancel (touch);
  if (is_down[finger] && choice < 20)
    return fl_touch_move (touch, GINT_TO_POINTER (finger), point);
  is_down[finger] = !is_down[finger];
  return is_down[finger] ? fl_touch_begin (touch, GINT_TO_POINTER (finger), point, time)
                         : fl_touch_end (touch, GINT_TO_POINTER (finger), point);
}

static void
test_any_stroke_ends_once (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gboolean is_down[4] = { 0 }, in_stroke = FALSE;
  FlTouch touch = { 0 };
  int n_strokes = 0;

  for (guint32 time = 0; time < 4000000; time += 200)
    {
      const FlTouchAction action = act_at_random (&touch, random, is_down, time);

      g_assert_true (in_stroke || !action.cancels);
      in_stroke &= !action.cancels;
      g_assert_false (in_stroke && (action.presses || action.pinches));
      in_stroke |= action.presses;
      n_strokes += action.presses;
      g_assert_true (in_stroke || !(action.drags || action.releases));
      in_stroke &= !action.releases;
      g_assert_true (!in_stroke || is_down[0] || is_down[1] || is_down[2] || is_down[3]);
    }
  g_assert_cmpint (n_strokes, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/touch/a-tap-is-a-click-where-it-began", test_a_tap_is_a_click_where_it_began);
  g_test_add_func ("/touch/a-second-finger-takes-back-the-stroke-and-pinches",
                   test_a_second_finger_takes_back_the_stroke_and_pinches);
  g_test_add_func ("/touch/fingers-count-again-once-the-pen-has-gone",
                   test_fingers_count_again_once_the_pen_has_gone);
  g_test_add_func ("/touch/any-stroke-ends-once", test_any_stroke_ends_once);
  return g_test_run ();
}
