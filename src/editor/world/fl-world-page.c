#include "fl-world-page.h"

#include "fl-form.h"
#include "fl-map.h"
#include "fl-room-plan.h"
#include "fl-world.h"

#include <glib/gi18n.h>

static void
show_project (FlForm *form, FlChange change, FlSession *session)
{
  const FlProject *project = fl_session_get_project (session);

  if (!(change & FL_CHANGE_SETTLED))
    return;
  fl_form_show (form, project);
  gtk_widget_set_visible (fl_form_get (form, "import_note"), project->source != NULL);
}

static void
on_map_edited (FlSession *session, FlProject *draft, GtkWidget *source)
{
  const FlPoint least = fl_world_get_min_size (fl_session_get_project (session));

  if (draft->map_size.x < least.x || draft->map_size.y < least.y)
    fl_session_notice (session, _ ("Move the rooms away from that side of the map first"));
  draft->map_size = (FlPoint){ MAX (draft->map_size.x, least.x), MAX (draft->map_size.y, least.y) };
  fl_session_commit_coalesced (session, draft, _ ("Change Map"),
                               GTK_IS_SPIN_BUTTON (source) ? source : NULL);
}

GtkWidget *
fl_world_page_new (FlSession *session)
{
  FlForm *form;

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  g_type_ensure (FL_TYPE_MAP);
  g_type_ensure (FL_TYPE_ROOM_PLAN);
  form = fl_form_new (&fl_project_type, FL_RESOURCE_PATH "/ui/world/world-page.ui");
  fl_map_setup (fl_form_get (form, "world_map"), session);
  fl_room_plan_setup (fl_form_get (form, "room_plan"), session);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_project), form, G_CONNECT_SWAPPED);
  g_signal_connect_object (form, "edited", G_CALLBACK (on_map_edited), session, G_CONNECT_SWAPPED);
  show_project (form, FL_CHANGE_SETTLED, session);
  return GTK_WIDGET (form);
}
