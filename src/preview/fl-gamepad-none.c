#include "fl-gamepad.h"

GObject *
fl_gamepad_connect (FlGamepad *self)
{
  return NULL;
}
