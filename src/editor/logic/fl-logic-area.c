#include "fl-areas.h"

void
fl_logic_area_install (FlWindow *window)
{
}
