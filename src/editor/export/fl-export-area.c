#include "fl-areas.h"

void
fl_export_area_install (FlWindow *window)
{
}
