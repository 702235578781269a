#include "fl-arrival.h"

#include "fl-marks.h"
#include "fl-room-item.h"

#include <glib/gi18n.h>

typedef struct
{
  FlEntityTool *entity_tool;
  GSignalGroup *target; /* follows the FlRoomItem of the room that is shown */
} Arrival;

#define KEY "arrival"

static FlEntityTool *
get_entity_tool (gpointer scene)
{
  return ((Arrival *) g_object_get_data (scene, KEY))->entity_tool;
}

static FlSession *
get_session (gpointer scene)
{
  return fl_entity_tool_get_session (get_entity_tool (scene));
}

/* Returns NULL unless a door is selected. */
static const FlDoor *
get_door (gpointer scene)
{
  const FlEntityRef entity = fl_entity_tool_get_selected (get_entity_tool (scene));

  return entity.kind == FL_ENTITY_DOOR
             ? fl_entity_get (entity, fl_session_get_project (get_session (scene)))
             : NULL;
}

static void
update (FlScene *scene)
{
  const Arrival *arrival = g_object_get_data (G_OBJECT (scene), KEY);
  const FlDoor *door = get_door (scene);
  FlRoomItem *item = door != NULL ? fl_room_item_find (get_session (scene), door->target) : NULL;

  g_signal_group_set_target (arrival->target, item);
  fl_scene_set_planes (scene, item != NULL ? fl_room_item_get_planes (item) : NULL);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer scene)
{
  const FlProject *project = fl_session_get_project (get_session (scene));
  const FlDoor *door = get_door (scene);
  const FlRoom *room = door != NULL ? fl_project_get_room (project, door->target) : NULL;

  if (room == NULL)
    return;
  fl_marks_draw_horizon (view, fl_room_get_horizon (room, fl_project_get_rules (project)), FALSE);
  fl_marks_draw_areas (view, project, room);
  fl_marks_draw_figure (view, project, project->ego_sprite, door->arrival, 1);
}

/* Returns the project with the arrival point at @position, or as near as ego fits. */
static FlProject *
copy_with_arrival (gpointer scene, FlPoint position)
{
  FlProject *draft = fl_project_copy (fl_session_get_project (get_session (scene)));
  g_autoptr (FlDoor) door = get_door (scene) != NULL ? fl_door_copy (get_door (scene)) : NULL;

  if (door == NULL)
    return draft;
  door->arrival =
      fl_figure_get_position (fl_entity_get_figure (draft, draft->ego_sprite, position));
  fl_entity_put (fl_entity_tool_get_selected (get_entity_tool (scene)), draft, door);
  return draft;
}

static void
drag (const FlSample *sample, gpointer scene)
{
  const FlProject *project = fl_session_get_project (get_session (scene));
  const FlPoint at = fl_sample_get_pixel (sample);
  const int width = fl_entity_get_figure (project, project->ego_sprite, at).width;
  g_autoptr (FlProject) draft = copy_with_arrival (scene, (FlPoint){ at.x - width / 2, at.y });

  fl_session_show (get_session (scene), draft);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer scene)
{
  drag (sample, scene);
  return TRUE;
}

static void
release (const FlSample *sample, gpointer scene)
{
  FlSession *session = get_session (scene);

  fl_session_commit (session, fl_session_get_project (session), _ ("Move Arrival Point"));
}

static void
on_nudge (FlScene *scene, int dx, int dy)
{
  const FlDoor *door = get_door (scene);
  g_autoptr (FlProject) draft = NULL;

  if (door == NULL)
    return;
  draft = copy_with_arrival (scene, (FlPoint){ door->arrival.x + dx, door->arrival.y + dy });
  fl_session_commit_run (get_session (scene), draft, _ ("Move Arrival Point"), scene);
}

static void
update_if_mapped (FlScene *scene)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (scene)))
    update (scene);
}

static void
arrival_free (gpointer data)
{
  Arrival *self = data;

  g_object_unref (self->target);
  g_object_unref (self->entity_tool);
  g_free (self);
}

void
fl_arrival_attach (FlScene *scene, FlEntityTool *entity_tool)
{
  static const FlOverlay overlay = {
    .draw = draw, .press = press, .drag = drag, .release = release
  };
  Arrival *self = g_new (Arrival, 1);

  *self = (Arrival){ g_object_ref (entity_tool), g_signal_group_new (FL_TYPE_ROOM_ITEM) };
  g_object_set_data_full (G_OBJECT (scene), KEY, self, arrival_free);
  fl_scene_set_overlay (scene, &overlay, scene);

  g_signal_group_connect_swapped (self->target, "invalidate-contents",
                                  G_CALLBACK (update_if_mapped), scene);
  g_signal_connect (scene, "nudge", G_CALLBACK (on_nudge), NULL);
  g_signal_connect (scene, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (entity_tool, "selected", G_CALLBACK (update_if_mapped), scene,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (scene), "changed", G_CALLBACK (update_if_mapped), scene,
                           G_CONNECT_SWAPPED);
}
