#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

/* A bar that finds text in a view, in any letter case. */
#define FL_TYPE_LOGIC_SEARCH (fl_logic_search_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicSearch, fl_logic_search, FL, LOGIC_SEARCH, AdwBin)

/* @view must outlive the bar. */
void fl_logic_search_set_view (FlLogicSearch *self, GtkTextView *view);
void fl_logic_search_begin (FlLogicSearch *self);
