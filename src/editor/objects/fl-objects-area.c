#include "fl-areas.h"

void
fl_objects_area_install (FlWindow *window)
{
}
