#include "fl-areas.h"

void
fl_problems_area_install (FlWindow *window)
{
}
