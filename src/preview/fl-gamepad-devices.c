/* SDL has to be polled. So that an idle program sleeps, that waits for a device file to appear. */

#include "fl-gamepad-devices.h"

#include <SDL.h>
#include <gio/gio.h>

#define DEVICE_FOLDER "/dev/input"

enum
{
  POLL_INTERVAL_MS = 16,
  N_SEARCH_POLLS = 250, /* SDL may look for new devices only every three seconds */
};

struct _FlGamepadDevices
{
  FlGamepad *gamepad;
  GFileMonitor *monitor; /* nullable */
};

static const FlGamepadButton buttons[SDL_CONTROLLER_BUTTON_MAX] = {
  [SDL_CONTROLLER_BUTTON_A] = FL_GAMEPAD_SOUTH,
  [SDL_CONTROLLER_BUTTON_B] = FL_GAMEPAD_EAST,
  [SDL_CONTROLLER_BUTTON_X] = FL_GAMEPAD_WEST,
  [SDL_CONTROLLER_BUTTON_Y] = FL_GAMEPAD_NORTH,
  [SDL_CONTROLLER_BUTTON_BACK] = FL_GAMEPAD_SELECT,
  [SDL_CONTROLLER_BUTTON_START] = FL_GAMEPAD_START,
  [SDL_CONTROLLER_BUTTON_DPAD_UP] = FL_GAMEPAD_DPAD_UP,
  [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = FL_GAMEPAD_DPAD_DOWN,
  [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = FL_GAMEPAD_DPAD_LEFT,
  [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = FL_GAMEPAD_DPAD_RIGHT,
};

/* SDL has one queue of events for the whole program, which all windows share. */
static GSList *listeners;
static guint poll_timeout;
static int n_polls_left;

/* For a model that SDL has no mapping for. */
static void
feed_joystick_event (FlGamepad *gamepad, const SDL_Event *event)
{
  if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis <= 1)
    fl_gamepad_set_axis (gamepad, FL_GAMEPAD_STICK_X + event->jaxis.axis,
                         event->jaxis.value / (double) SDL_JOYSTICK_AXIS_MAX);
  else if (event->type == SDL_JOYHATMOTION)
    {
      const Uint8 hat = event->jhat.value;

      fl_gamepad_set_axis (gamepad, FL_GAMEPAD_DPAD_X,
                           !!(hat & SDL_HAT_RIGHT) - !!(hat & SDL_HAT_LEFT));
      fl_gamepad_set_axis (gamepad, FL_GAMEPAD_DPAD_Y,
                           !!(hat & SDL_HAT_DOWN) - !!(hat & SDL_HAT_UP));
    }
  else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
           event->jbutton.button <= FL_GAMEPAD_JOYSTICK_4 - FL_GAMEPAD_JOYSTICK_1)
    fl_gamepad_set_button (gamepad, FL_GAMEPAD_JOYSTICK_1 + event->jbutton.button,
                           event->jbutton.state == SDL_PRESSED);
}

static void
feed_event (FlGamepad *gamepad, const SDL_Event *event)
{
  if (event->type == SDL_JOYDEVICEREMOVED)
    fl_gamepad_release_all (gamepad);
  else if (event->type == SDL_CONTROLLERAXISMOTION &&
           event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
    fl_gamepad_set_axis (gamepad, FL_GAMEPAD_STICK_X + event->caxis.axis,
                         event->caxis.value / (double) SDL_JOYSTICK_AXIS_MAX);
  else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
    fl_gamepad_set_button (gamepad, buttons[event->cbutton.button],
                           event->cbutton.state == SDL_PRESSED);
  else if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYBUTTONUP &&
           SDL_GameControllerFromInstanceID (event->jaxis.which) == NULL)
    feed_joystick_event (gamepad, event);
}

static void
open_or_close (const SDL_Event *event)
{
  if (event->type == SDL_JOYDEVICEADDED)
    {
      if (SDL_GameControllerOpen (event->jdevice.which) == NULL)
        SDL_JoystickOpen (event->jdevice.which);
    }
  else if (event->type == SDL_JOYDEVICEREMOVED)
    {
      SDL_GameControllerClose (SDL_GameControllerFromInstanceID (event->jdevice.which));
      SDL_JoystickClose (SDL_JoystickFromInstanceID (event->jdevice.which));
    }
}

static gboolean
poll_devices (gpointer unused)
{
  SDL_Event event;

  while (SDL_PollEvent (&event))
    {
      open_or_close (&event);
      for (const GSList *link = listeners; link != NULL; link = link->next)
        feed_event (((FlGamepadDevices *) link->data)->gamepad, &event);
    }
  n_polls_left = MAX (n_polls_left - 1, 0);
  if (n_polls_left > 0 || SDL_NumJoysticks () > 0)
    return G_SOURCE_CONTINUE;
  poll_timeout = 0;
  return G_SOURCE_REMOVE;
}

static void
start_polling (int n_polls)
{
  n_polls_left = MAX (n_polls_left, n_polls);
  if (poll_timeout == 0)
    poll_timeout = g_timeout_add (POLL_INTERVAL_MS, poll_devices, NULL);
}

static void
on_device_files_changed (void)
{
  start_polling (N_SEARCH_POLLS);
}

FlGamepadDevices *
fl_gamepad_devices_new (FlGamepad *gamepad)
{
  g_autoptr (GFile) folder = g_file_new_for_path (DEVICE_FOLDER);
  FlGamepadDevices *self;

  g_return_val_if_fail (gamepad != NULL, NULL);

  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); /* no window is SDL's */
  SDL_InitSubSystem (SDL_INIT_GAMECONTROLLER);
  self = g_new0 (FlGamepadDevices, 1);
  self->gamepad = gamepad;
  /* GLib would poll for a folder that is not there. */
  if (g_file_query_exists (folder, NULL))
    self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect (self->monitor, "changed", on_device_files_changed, NULL);
  listeners = g_slist_prepend (listeners, self);
  start_polling (1);
  return self;
}

void
fl_gamepad_devices_free (FlGamepadDevices *self)
{
  listeners = g_slist_remove (listeners, self);
  if (listeners == NULL)
    g_clear_handle_id (&poll_timeout, g_source_remove);
  SDL_QuitSubSystem (SDL_INIT_GAMECONTROLLER);
  g_clear_object (&self->monitor);
  g_free (self);
}
