#include "fl-arrival-picker.h"

#include "fl-marks.h"
#include "fl-room-item.h"

#include <glib/gi18n.h>

struct _FlArrivalPicker
{
  GObject parent_instance;

  FlPlanView *plan_view;
  FlEntityTool *entity_tool;
  GSignalGroup *target; /* follows the FlRoomItem of the room that is shown */
};

G_DEFINE_FINAL_TYPE (FlArrivalPicker, fl_arrival_picker, G_TYPE_OBJECT)

static FlSession *
get_session (gpointer self)
{
  return fl_entity_tool_get_session (FL_ARRIVAL_PICKER (self)->entity_tool);
}

/* Returns NULL unless a door is selected. */
static const FlDoor *
get_door (gpointer self)
{
  const FlEntityRef entity = fl_entity_tool_get_selected (FL_ARRIVAL_PICKER (self)->entity_tool);

  return entity.kind == FL_ENTITY_DOOR
             ? fl_entity_get (entity, fl_session_get_project (get_session (self)))
             : NULL;
}

static void
update (FlArrivalPicker *self)
{
  const FlDoor *door = get_door (self);
  FlRoomItem *item = door != NULL ? fl_room_item_find (get_session (self), door->target) : NULL;

  g_signal_group_set_target (self->target, item);
  fl_plan_view_set_planes (self->plan_view, item != NULL ? fl_room_item_get_planes (item) : NULL);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer self)
{
  const FlProject *project = fl_session_get_project (get_session (self));
  const FlDoor *door = get_door (self);
  const FlRoom *room = door != NULL ? fl_project_get_room (project, door->target) : NULL;

  if (room == NULL)
    return;
  fl_marks_draw_horizon (view, fl_room_get_horizon (room, fl_project_get_rules (project)), FALSE);
  fl_marks_draw_areas (view, project, room);
  fl_marks_draw_figure (view, project, project->ego_sprite, door->arrival, 1);
}

/* Returns the project with the arrival point at @position, or as near as ego fits. */
static FlProject *
copy_with_arrival (gpointer self, FlPoint position)
{
  FlProject *draft = fl_project_copy (fl_session_get_project (get_session (self)));
  g_autoptr (FlDoor) door = get_door (self) != NULL ? fl_door_copy (get_door (self)) : NULL;

  if (door == NULL)
    return draft;
  door->arrival =
      fl_sprite_rect_get_position (fl_entity_get_sprite_rect (draft, draft->ego_sprite, position));
  fl_entity_put (fl_entity_tool_get_selected (FL_ARRIVAL_PICKER (self)->entity_tool), draft, door);
  return draft;
}

static void
drag (const FlSample *sample, gpointer self)
{
  const FlProject *project = fl_session_get_project (get_session (self));
  const FlPoint at = fl_sample_get_pixel (sample);
  const int width = fl_entity_get_sprite_rect (project, project->ego_sprite, at).width;
  g_autoptr (FlProject) draft = copy_with_arrival (self, (FlPoint){ at.x - width / 2, at.y });

  fl_session_show (get_session (self), draft);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer self)
{
  drag (sample, self);
  return TRUE;
}

static void
release (const FlSample *sample, gpointer self)
{
  FlSession *session = get_session (self);

  fl_session_commit (session, fl_session_get_project (session), _ ("Move Arrival Point"));
}

static void
on_nudge (FlArrivalPicker *self, int dx, int dy)
{
  const FlDoor *door = get_door (self);
  g_autoptr (FlProject) draft = NULL;

  if (door == NULL)
    return;
  draft = copy_with_arrival (self, (FlPoint){ door->arrival.x + dx, door->arrival.y + dy });
  fl_session_commit_coalesced (get_session (self), draft, _ ("Move Arrival Point"), self);
}

static void
update_if_mapped (FlArrivalPicker *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->plan_view)))
    update (self);
}

static void
fl_arrival_picker_finalize (GObject *object)
{
  g_object_unref (FL_ARRIVAL_PICKER (object)->target);
  g_object_unref (FL_ARRIVAL_PICKER (object)->entity_tool);
  G_OBJECT_CLASS (fl_arrival_picker_parent_class)->finalize (object);
}

static void
fl_arrival_picker_class_init (FlArrivalPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_arrival_picker_finalize;
}

static void
fl_arrival_picker_init (FlArrivalPicker *self)
{
  self->target = g_signal_group_new (FL_TYPE_ROOM_ITEM);
  g_signal_group_connect_swapped (self->target, "invalidate-contents",
                                  G_CALLBACK (update_if_mapped), self);
}

FlArrivalPicker *
fl_arrival_picker_new (FlPlanView *plan_view, FlEntityTool *entity_tool)
{
  g_return_val_if_fail (FL_IS_PLAN_VIEW (plan_view), NULL);

  static const FlOverlay overlay = {
    .draw = draw, .press = press, .drag = drag, .release = release
  };
  FlArrivalPicker *self = g_object_new (FL_TYPE_ARRIVAL_PICKER, NULL);

  self->plan_view = plan_view;
  self->entity_tool = g_object_ref (entity_tool);
  fl_plan_view_set_overlay (plan_view, &overlay, self);
  g_signal_connect_object (plan_view, "nudge", G_CALLBACK (on_nudge), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (plan_view, "map", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (entity_tool, "selected", G_CALLBACK (update_if_mapped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (self), "changed", G_CALLBACK (update_if_mapped), self,
                           G_CONNECT_SWAPPED);
  return self;
}
