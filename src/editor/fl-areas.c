#include "fl-areas.h"

void
fl_areas_install (FlWindow *window)
{
  fl_view_area_install (window);
  fl_rooms_area_install (window);
  fl_toolbox_area_install (window);
  fl_objects_area_install (window);
  fl_tracing_area_install (window);
  fl_play_area_install (window);
  fl_problems_area_install (window);
  fl_export_area_install (window);
  fl_agi_area_install (window);
  fl_world_area_install (window);
  fl_sprites_area_install (window);
  fl_logic_area_install (window);
}
