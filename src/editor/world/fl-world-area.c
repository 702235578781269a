#include "fl-areas.h"

void
fl_world_area_install (FlWindow *window)
{
}
