#include "fl-areas.h"

void
fl_play_area_install (FlWindow *window)
{
}
