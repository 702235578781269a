#include "fl-areas.h"

void
fl_tracing_area_install (FlWindow *window)
{
}
