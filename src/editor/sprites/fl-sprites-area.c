#include "fl-areas.h"

void
fl_sprites_area_install (FlWindow *window)
{
}
