#include "fl-areas.h"

void
fl_agi_area_install (FlWindow *window)
{
}
