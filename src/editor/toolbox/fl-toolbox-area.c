#include "fl-areas.h"

void
fl_toolbox_area_install (FlWindow *window)
{
}
