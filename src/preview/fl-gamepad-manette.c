#include "fl-gamepad-devices.h"

#include <libmanette.h>

static void
on_event (FlGamepad *self, ManetteEvent *event)
{
  guint16 code;
  double value;
  gint8 hat;

  if (manette_event_get_button (event, &code))
    fl_gamepad_set_button (self, code,
                           manette_event_get_event_type (event) == MANETTE_EVENT_BUTTON_PRESS);
  else if (manette_event_get_absolute (event, &code, &value))
    fl_gamepad_set_axis (self, code, value);
  else if (manette_event_get_hat (event, &code, &hat))
    fl_gamepad_set_axis (self, code, hat);
}

/* Its last events are still queued, and would push the stick again. */
static void
remove_device (FlGamepad *self, ManetteDevice *device)
{
  g_signal_handlers_disconnect_by_data (device, self);
  fl_gamepad_release_all (self);
}

static void
add_device (FlGamepad *self, ManetteDevice *device)
{
  g_signal_connect_swapped (device, "button-press-event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (device, "button-release-event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (device, "absolute-axis-event", G_CALLBACK (on_event), self);
  /* The D-pad of a model that libmanette has no mapping for. */
  g_signal_connect_swapped (device, "hat-axis-event", G_CALLBACK (on_event), self);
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
  g_signal_connect_swapped (monitor, "device-disconnected", G_CALLBACK (remove_device), self);
  return G_OBJECT (monitor);
}
