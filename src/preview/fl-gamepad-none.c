#include "fl-gamepad-devices.h"

GObject *
fl_gamepad_connect (FlGamepad *self)
{
  return NULL;
}
