#pragma once

#include "fl-window.h"

/* Each area of the editor has one of these, which puts its widgets and actions into the window. */
void fl_view_area_install (FlWindow *window);
void fl_rooms_area_install (FlWindow *window);
void fl_toolbox_area_install (FlWindow *window);
void fl_objects_area_install (FlWindow *window);
void fl_tracing_area_install (FlWindow *window);
void fl_play_area_install (FlWindow *window);
void fl_problems_area_install (FlWindow *window);
void fl_export_area_install (FlWindow *window);
void fl_agi_area_install (FlWindow *window);
void fl_world_area_install (FlWindow *window);
void fl_sprites_area_install (FlWindow *window);
void fl_logic_area_install (FlWindow *window);

/* Calls them all, in that order. */
void fl_areas_install (FlWindow *window);
