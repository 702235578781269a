#include "fl-areas.h"
#include "fl-form.h"
#include "fl-map.h"
#include "fl-room-plan.h"
#include "fl-world-overlay.h"
#include "fl-world.h"

#include <glib/gi18n.h>

static void
show_project (FlForm *page, FlChange change, FlSession *session)
{
  const FlProject *project = fl_session_get_project (session);

  if (!(change & FL_CHANGE_SETTLED))
    return;
  fl_form_show (page, project);
  gtk_widget_set_visible (fl_form_get (page, "import_note"), project->source != NULL);
}

static void
on_map_edited (FlSession *session, FlProject *draft, GtkWidget *source)
{
  const FlPoint least = fl_world_get_min_size (fl_session_get_project (session));

  if (draft->map_size.x < least.x || draft->map_size.y < least.y)
    fl_session_notice (session, _ ("Move the rooms away from that side of the map first"));
  draft->map_size = (FlPoint){ MAX (draft->map_size.x, least.x), MAX (draft->map_size.y, least.y) };
  fl_session_commit_run (session, draft, _ ("Change Map"),
                         GTK_IS_SPIN_BUTTON (source) ? source : NULL);
}

static GtkWidget *
new_page (FlSession *session)
{
  FlForm *page = fl_form_new (&fl_project_type, FL_RESOURCE_PATH "/ui/world/page.ui");

  gtk_scrolled_window_set_child (fl_form_get (page, "map_scroller"), fl_map_new (session));
  gtk_paned_set_end_child (fl_form_get (page, "form"), fl_room_plan_new (session));
  g_signal_connect_object (session, "changed", G_CALLBACK (show_project), page, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "edited", G_CALLBACK (on_map_edited), session, G_CONNECT_SWAPPED);
  show_project (page, FL_CHANGE_SETTLED, session);
  return GTK_WIDGET (page);
}

void
fl_world_area_install (FlWindow *window)
{
  fl_window_add_page (window, FL_PAGE_WORLD, _ ("World"), "view-grid-symbolic", new_page);
  fl_world_overlay_install (window);
}
