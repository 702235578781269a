#include "fl-gamepad.h"

#include <libmanette.h>

static void
on_event (FlGamepad *self, ManetteEvent *event)
{
  guint16 code;
  double value;

  if (manette_event_get_button (event, &code))
    fl_gamepad_set_button (self, code,
                           manette_event_get_event_type (event) == MANETTE_EVENT_BUTTON_PRESS);
  else if (manette_event_get_absolute (event, &code, &value))
    fl_gamepad_set_axis (self, code, value);
}

static void
add_device (FlGamepad *self, ManetteDevice *device)
{
  g_signal_connect_swapped (device, "button-press-event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (device, "button-release-event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (device, "absolute-axis-event", G_CALLBACK (on_event), self);
}

GObject *
fl_gamepad_connect (FlGamepad *self)
{
  ManetteMonitor *monitor = manette_monitor_new ();
  g_autoptr (ManetteMonitorIter) iter = manette_monitor_iterate (monitor);
  ManetteDevice *device;

  while (manette_monitor_iter_next (iter, &device))
    add_device (self, device);
  g_signal_connect_swapped (monitor, "device-connected", G_CALLBACK (add_device), self);
  return G_OBJECT (monitor);
}
