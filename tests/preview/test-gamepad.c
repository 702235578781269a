/* Gamepads, as SDL's virtual devices. */

#include "fl-gamepad-devices.h"
#include "fl-test-game.h"

#include <SDL.h>

static void
on_steered (FlPlayback *playback, FlDirection direction, FlDirection *last)
{
  *last = direction;
}

static void
wait_for (FlPlayback *playback, const FlDirection *last, FlDirection wanted)
{
  while (*last != wanted)
    {
      g_main_context_iteration (NULL, TRUE);
      fl_playback_step (playback);
    }
}

static void
test_device_steers_until_it_is_unplugged (gconstpointer type)
{
  const gboolean is_known = GPOINTER_TO_INT (type) == SDL_JOYSTICK_TYPE_GAMECONTROLLER;
  g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, "logic 1 { }");
  g_autoptr (FlPlayback) playback = fl_playback_new ();
  FlGamepad gamepad = { .playback = playback };
  FlGamepadDevices *devices = fl_gamepad_devices_new (&gamepad);
  const int index =
      SDL_JoystickAttachVirtual (GPOINTER_TO_INT (type), 2, SDL_CONTROLLER_BUTTON_MAX, 1);
  SDL_Joystick *joystick;
  FlDirection last = FL_DIRECTION_NONE;

  fl_playback_start (playback, game, 0);
  g_signal_connect (playback, "steered", G_CALLBACK (on_steered), &last);
  while ((joystick = SDL_JoystickFromInstanceID (SDL_JoystickGetDeviceInstanceID (index))) == NULL)
    g_main_context_iteration (NULL, TRUE);
  SDL_JoystickUpdate ();
  SDL_JoystickSetVirtualAxis (joystick, 0, SDL_JOYSTICK_AXIS_MIN);
  wait_for (playback, &last, FL_DIRECTION_W);
  if (is_known)
    SDL_JoystickSetVirtualButton (joystick, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
  else if (SDL_IsGameController (index))
    SDL_JoystickSetVirtualAxis (joystick, 1, SDL_JOYSTICK_AXIS_MIN);
  else
    SDL_JoystickSetVirtualHat (joystick, 0, SDL_HAT_UP);
  wait_for (playback, &last, FL_DIRECTION_NW);
  g_assert_cmpint (SDL_JoystickDetachVirtual (index), ==, 0);
  wait_for (playback, &last, FL_DIRECTION_NONE);
  fl_gamepad_devices_free (devices);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/gamepad/controller", GINT_TO_POINTER (SDL_JOYSTICK_TYPE_GAMECONTROLLER),
                        test_device_steers_until_it_is_unplugged);
  g_test_add_data_func ("/gamepad/joystick", GINT_TO_POINTER (SDL_JOYSTICK_TYPE_FLIGHT_STICK),
                        test_device_steers_until_it_is_unplugged);
  return g_test_run ();
}
