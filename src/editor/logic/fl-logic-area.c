#include "fl-areas.h"

#include <glib/gi18n.h>

#include "fl-logic-page.h"

/* The parameter is a room's number, or 0 for the game's logic. */
static void
on_show_logic (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlSession *session = fl_window_get_session (FL_WINDOW (window));
  const int number = g_variant_get_int32 (parameter);

  if (number != 0 && fl_project_get_room (fl_session_get_project (session), number) != NULL)
    fl_session_switch_room (session, number);
  fl_session_set_page (session, FL_PAGE_LOGIC);
  fl_logic_page_show_diagnostic (fl_logic_page_find (session), number == 0);
}

void
fl_logic_area_install (FlWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "show-logic", .activate = on_show_logic, .parameter_type = "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  fl_window_add_page (window, FL_PAGE_LOGIC, _ ("Logic"), "fl-logic-symbolic", fl_logic_page_new);
}
