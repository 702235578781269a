#include "fl-entity-tool.h"

#include "fl-gtk-workarounds.h"
#include "fl-marks.h"
#include "fl-walker.h"
#include "fl-world.h"

#include <glib/gi18n.h>

#define NEW_AREA_SIZE ((FlPoint){ 12, 10 })
/* The horizon's label can be dragged too. It is about this big, in units of a sample's reach. */
#define LABEL_WIDTH 10
#define LABEL_HEIGHT 2.5

typedef enum
{
  GRIP_BODY,
  GRIP_CORNER,
  GRIP_TARGET, /* where an actor goes */
  GRIP_HORIZON,
} Grip;

struct _FlEntityTool
{
  GObject parent_instance;

  FlSession *session;
  FlPlanView *plan_view; /* weak; NULL on the Room page */
  FlEntityRef selected;
  FlEntityKind tool;

  /* The gesture under way. */
  Grip grip;
  FlPoint anchor; /* the opposite corner, or the pointer's place in what it holds */
  const char *label;
  const FlProject *shown; /* its last version; anything else in the session has cancelled it */
};

G_DEFINE_FINAL_TYPE (FlEntityTool, fl_entity_tool, G_TYPE_OBJECT)

static guint selected_signal;

FlSession *
fl_entity_tool_get_session (FlEntityTool *self)
{
  g_return_val_if_fail (FL_IS_ENTITY_TOOL (self), NULL);
  return self->session;
}

static const FlProject *
get_project (FlEntityTool *self)
{
  return fl_session_get_project (self->session);
}

static FlEntityRef
get_room_entity (FlEntityTool *self)
{
  return (FlEntityRef){ FL_ENTITY_ROOM, fl_session_get_room (self->session)->number, 0 };
}

FlEntityRef
fl_entity_tool_get_selected (FlEntityTool *self)
{
  g_return_val_if_fail (FL_IS_ENTITY_TOOL (self), (FlEntityRef){ 0 });

  const FlEntityRef room = get_room_entity (self);

  return self->selected.room == room.room && fl_entity_get (self->selected, get_project (self))
             ? self->selected
             : room;
}

void
fl_entity_tool_select (FlEntityTool *self, FlEntityRef entity)
{
  g_return_if_fail (FL_IS_ENTITY_TOOL (self));

  self->selected = entity;
  if (self->plan_view != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->plan_view));
  g_signal_emit (self, selected_signal, 0);
}

FlEntityKind
fl_entity_tool_get_tool (FlEntityTool *self)
{
  g_return_val_if_fail (FL_IS_ENTITY_TOOL (self), 0);
  return self->tool;
}

void
fl_entity_tool_set_tool (FlEntityTool *self, FlEntityKind tool)
{
  g_return_if_fail (FL_IS_ENTITY_TOOL (self));

  self->tool = tool;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->plan_view),
                                   tool != FL_ENTITY_ROOM ? "crosshair" : NULL);
  g_signal_emit (self, selected_signal, 0);
}

static int
get_horizon (FlEntityTool *self)
{
  return fl_room_get_horizon (fl_session_get_room (self->session),
                              fl_project_get_rules (get_project (self)));
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer entity_tool)
{
  FlEntityTool *self = entity_tool;
  const FlProject *project = get_project (self);
  const FlRoom *room = fl_session_get_room (self->session);

  fl_marks_draw_horizon (view, get_horizon (self), TRUE);
  fl_marks_draw_areas (view, project, room);
  fl_marks_draw_arrivals (view, project, room);
  fl_marks_draw_actors (view, project, room);
  fl_marks_draw_selection (view, project, fl_entity_tool_get_selected (self));
}

static FlPoint
get_pixel_inside (const FlSample *sample)
{
  const FlPoint at = fl_sample_get_pixel (sample);

  return (FlPoint){ CLAMP (at.x, 0, FL_ROOM_WIDTH - 1), CLAMP (at.y, 0, FL_ROOM_HEIGHT - 1) };
}

static gboolean
take_hold (FlEntityTool *self, Grip grip, FlPoint anchor, const char *label)
{
  self->grip = grip;
  self->anchor = anchor;
  self->label = label;
  fl_node_set (&self->shown, get_project (self));
  return TRUE;
}

static const char *
get_move_label (FlEntityKind kind)
{
  return kind == FL_ENTITY_DOOR     ? _ ("Move Door")
         : kind == FL_ENTITY_REGION ? _ ("Move Region")
                                    : _ ("Move Actor");
}

static gboolean
grip_corner (FlEntityTool *self, const FlSample *sample)
{
  const FlEntityRef entity = fl_entity_tool_get_selected (self);
  const FlRect area = fl_entity_get_area (entity, get_project (self));
  const FlPoint first = { area.x, area.y };
  const FlPoint last = { area.x + area.width - 1, area.y + area.height - 1 };
  const gboolean left = sample->x < area.x + area.width / 2.0;
  const gboolean top = sample->y < area.y + area.height / 2.0;

  if ((entity.kind != FL_ENTITY_DOOR && entity.kind != FL_ENTITY_REGION) ||
      !fl_sample_reaches (sample, (FlPoint){ left ? first.x : last.x, top ? first.y : last.y }))
    return FALSE;
  return take_hold (self, GRIP_CORNER, (FlPoint){ left ? last.x : first.x, top ? last.y : first.y },
                    entity.kind == FL_ENTITY_DOOR ? _ ("Resize Door") : _ ("Resize Region"));
}

/* The faint figure at the place where an actor goes; empty if it goes nowhere. */
static FlRect
get_target_area (FlEntityTool *self, FlEntityRef entity)
{
  const FlActor *actor = fl_entity_get (entity, get_project (self));

  if (entity.kind != FL_ENTITY_ACTOR || actor->room == 0 || actor->behaviour != FL_BEHAVIOUR_GO)
    return (FlRect){ 0 };
  return fl_entity_get_sprite_rect (get_project (self), actor->sprite, actor->target);
}

/* The smallest entity wins, so that none can be hidden behind a larger one. */
static gboolean
grip_entity (FlEntityTool *self, const FlSample *sample)
{
  g_autoptr (GArray) entities = fl_entity_list (get_project (self), get_room_entity (self).room);
  const FlPoint at = fl_sample_get_pixel (sample);
  FlEntityRef best = get_room_entity (self);
  int least = G_MAXINT;

  for (guint i = 0; i < 2 * entities->len; i++)
    {
      const FlEntityRef entity = g_array_index (entities, FlEntityRef, i / 2);
      const Grip grip = i % 2 == 0 ? GRIP_TARGET : GRIP_BODY;
      const FlRect area = grip == GRIP_TARGET ? get_target_area (self, entity)
                                              : fl_entity_get_area (entity, get_project (self));

      if (!fl_rect_contains (area, at) || area.width * area.height > least)
        continue;
      least = area.width * area.height;
      best = entity;
      take_hold (self, grip, (FlPoint){ at.x - area.x, at.y - area.y },
                 get_move_label (entity.kind));
    }
  fl_entity_tool_select (self, best);
  return best.kind != FL_ENTITY_ROOM;
}

static gboolean
grip_horizon (FlEntityTool *self, const FlSample *sample, gboolean by_label)
{
  const int row = get_horizon (self);
  const double height = LABEL_HEIGHT * sample->reach;
  const gboolean hit =
      by_label ? sample->x * FL_PIXEL_ASPECT < LABEL_WIDTH * sample->reach &&
                     fabs (sample->y - MAX (row + 1, height / 2) + height / 2) < height * 0.75
               : fabs (sample->y - row - 1) <= sample->reach;

  if (hit)
    fl_entity_tool_select (self, get_room_entity (self));
  return hit && take_hold (self, GRIP_HORIZON, (FlPoint){ 0, fl_sample_get_pixel (sample).y - row },
                           _ ("Move Horizon"));
}

static void
show (FlEntityTool *self, const FlProject *draft)
{
  fl_node_set (&self->shown, draft);
  fl_session_show (self->session, draft);
}

/* Shows a new door or region about @at, and holds its corner. */
static gboolean
begin_area (FlEntityTool *self, FlPoint at)
{
  const FlPoint size = NEW_AREA_SIZE;
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlEntityRef entity =
      fl_entity_add (self->tool, draft, get_room_entity (self).room,
                     (FlRect){ at.x - size.x / 2, at.y - size.y / 2, size.x, size.y });

  fl_entity_tool_set_tool (self, FL_ENTITY_ROOM);
  if (entity.kind == FL_ENTITY_ROOM)
    {
      fl_session_notice (self->session, _ ("This room can hold no more of those"));
      return FALSE;
    }
  show (self, draft);
  fl_entity_tool_select (self, entity);
  return take_hold (self, GRIP_CORNER, at,
                    entity.kind == FL_ENTITY_DOOR ? _ ("Add Door") : _ ("Add Region"));
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer entity_tool)
{
  FlEntityTool *self = entity_tool;

  if (self->tool != FL_ENTITY_ROOM)
    return begin_area (self, get_pixel_inside (sample));
  return grip_corner (self, sample) || grip_horizon (self, sample, TRUE) ||
         grip_entity (self, sample) || grip_horizon (self, sample, FALSE);
}

static void
move_target (FlProject *draft, FlEntityRef entity, FlRect area)
{
  FlActor *actor = fl_actor_edit_at (draft->actors, entity.index);

  actor->target = fl_sprite_rect_get_position (
      fl_entity_get_sprite_rect (draft, actor->sprite, fl_sprite_rect_get_position (area)));
  actor->ignores_horizon |= fl_entity_is_above_horizon (draft, actor->room, actor->target);
}

static void
move_horizon (FlEntityTool *self, FlProject *draft, int row)
{
  row = CLAMP (row, FL_NO_HORIZON, FL_ROOM_HEIGHT - 2);
  if (row != get_horizon (self))
    fl_project_edit_room (draft, get_room_entity (self).room)->horizon = row;
}

static void
drag (const FlSample *sample, gpointer entity_tool)
{
  FlEntityTool *self = entity_tool;
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlEntityRef entity = fl_entity_tool_get_selected (self);
  const FlPoint at = fl_sample_get_pixel (sample);
  FlRect moved = fl_entity_get_area (entity, draft);

  if (self->shown != get_project (self) ||
      (entity.kind == FL_ENTITY_ROOM) != (self->grip == GRIP_HORIZON))
    return;
  moved.x = at.x - self->anchor.x;
  moved.y = at.y - self->anchor.y;
  if (self->grip == GRIP_BODY)
    fl_entity_set_area (entity, draft, moved);
  else if (self->grip == GRIP_TARGET)
    move_target (draft, entity, moved);
  else if (self->grip == GRIP_HORIZON)
    move_horizon (self, draft, moved.y);
  else if (!fl_point_equal (at, self->anchor))
    fl_entity_set_area (entity, draft,
                        fl_rect_from_corners (self->anchor, get_pixel_inside (sample)));
  show (self, draft);
}

static void
release (const FlSample *sample, gpointer entity_tool)
{
  FlEntityTool *self = entity_tool;
  g_autoptr (FlProject) shown = (FlProject *) g_steal_pointer (&self->shown);

  if (shown == get_project (self))
    fl_session_commit (self->session, shown, self->label);
}

void
fl_entity_tool_use_tool (FlEntityTool *self)
{
  g_return_if_fail (FL_IS_ENTITY_TOOL (self));

  if (self->tool != FL_ENTITY_ROOM &&
      begin_area (self, (FlPoint){ FL_ROOM_WIDTH / 2, FL_ROOM_HEIGHT * 2 / 3 }))
    release (NULL, self);
}

static void
on_nudge (FlEntityTool *self, int dx, int dy, gboolean with_shift)
{
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlEntityRef entity = fl_entity_tool_get_selected (self);
  const FlRect area = fl_entity_get_area (entity, draft), target = get_target_area (self, entity);

  if (entity.kind == FL_ENTITY_ROOM)
    move_horizon (self, draft, get_horizon (self) + dy);
  else if (fl_rect_is_empty (area))
    return;
  else if (!with_shift)
    fl_entity_set_area (entity, draft,
                        (FlRect){ area.x + dx, area.y + dy, area.width, area.height });
  else if (!fl_rect_is_empty (target))
    move_target (draft, entity, (FlRect){ target.x + dx, target.y + dy, 1, target.height });
  else
    fl_entity_set_area (entity, draft,
                        (FlRect){ area.x, area.y, area.width + dx, area.height + dy });
  fl_session_commit_coalesced (
      self->session, draft,
      entity.kind == FL_ENTITY_ROOM ? _ ("Move Horizon") : get_move_label (entity.kind), self);
}

gboolean
fl_entity_tool_check_limit (FlEntityTool *self, int room)
{
  g_return_val_if_fail (FL_IS_ENTITY_TOOL (self), FALSE);

  const int limit = get_project (self)->actor_limit;

  if (room == 0 || fl_world_can_add_actor (get_project (self), room))
    return TRUE;
  fl_session_notice (self->session,
                     ngettext ("This project allows %d actor in a room, ego included",
                               "This project allows %d actors in a room, ego included", limit),
                     limit);
  return FALSE;
}

static FlPoint
find_footing (FlEntityTool *self, int sprite, FlPoint middle)
{
  const FlProject *project = get_project (self);
  const FlRect size = fl_entity_get_sprite_rect (project, sprite, middle);
  const FlWalker walker = { .planes = fl_session_get_planes (self->session),
                            .rules = fl_project_get_rules (project),
                            .width = size.width,
                            .height = size.height,
                            .horizon = get_horizon (self) };
  FlPoint position = fl_sprite_rect_get_position (fl_entity_get_sprite_rect (
      project, sprite, (FlPoint){ middle.x - size.width / 2, middle.y + size.height / 2 }));
  FlPoint nearest = position;

  if (position.y <= walker.horizon) /* it is meant to be in the sky */
    return position;
  return fl_walker_find_nearest (&walker, &nearest) ? nearest : position;
}

void
fl_entity_tool_add_actor (FlEntityTool *self, int sprite, FlPoint at)
{
  g_return_if_fail (FL_IS_ENTITY_TOOL (self));

  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlSprite *found = fl_project_get_sprite (draft, sprite);
  const int room = get_room_entity (self).room;
  FlActor *actor;

  if (found == NULL || !fl_entity_tool_check_limit (self, room))
    return;
  if (!fl_world_add_actor (draft, found, room, find_footing (self, sprite, at)))
    {
      fl_session_notice (self->session,
                         _ ("Actors are numbered from 1 to %d, and every number is in use"),
                         FL_MAX_ACTOR_NUMBER);
      return;
    }
  actor = fl_actor_edit_at (draft->actors, draft->actors->len - 1);
  actor->ignores_horizon = fl_entity_is_above_horizon (draft, room, actor->position);
  fl_session_commit (self->session, draft, _ ("Add Actor"));
  fl_entity_tool_select (self, (FlEntityRef){ FL_ENTITY_ACTOR, room, draft->actors->len - 1 });
  gtk_widget_grab_focus (GTK_WIDGET (self->plan_view));
}

void
fl_entity_tool_remove_selected (FlEntityTool *self)
{
  g_return_if_fail (FL_IS_ENTITY_TOOL (self));

  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlEntityRef entity = fl_entity_tool_get_selected (self);

  if (entity.kind == FL_ENTITY_ROOM)
    return;
  fl_entity_remove (entity, draft);
  fl_entity_tool_select (self, get_room_entity (self));
  fl_session_commit (self->session, draft,
                     entity.kind == FL_ENTITY_DOOR     ? _ ("Delete Door")
                     : entity.kind == FL_ENTITY_REGION ? _ ("Delete Region")
                                                       : _ ("Delete Actor"));
}

static gboolean
on_drop (FlEntityTool *self, const GValue *sprite, double x, double y)
{
  const FlSample sample = fl_plan_view_sample (self->plan_view, x, y);

  fl_entity_tool_add_actor (self, g_value_get_int (sprite), fl_sample_get_pixel (&sample));
  return TRUE;
}

static void
fl_entity_tool_finalize (GObject *object)
{
  FlEntityTool *self = FL_ENTITY_TOOL (object);

  g_clear_weak_pointer (&self->plan_view);
  fl_node_unref (self->shown);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_entity_tool_parent_class)->finalize (object);
}

static void
fl_entity_tool_class_init (FlEntityToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_entity_tool_finalize;
  selected_signal = g_signal_new ("selected", FL_TYPE_ENTITY_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
fl_entity_tool_init (FlEntityTool *self)
{
}

const FlOverlay fl_entity_tool_overlay = {
  .draw = draw, .press = press, .drag = drag, .release = release
};

FlEntityTool *
fl_entity_tool_new (FlSession *session, FlPlanView *plan_view)
{
  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  FlEntityTool *self = g_object_new (FL_TYPE_ENTITY_TOOL, NULL);
  GtkDropTarget *target;

  self->session = g_object_ref (session);
  if (plan_view == NULL)
    return self;
  target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_COPY);
  g_set_weak_pointer (&self->plan_view, plan_view);
  fl_plan_view_set_overlay (plan_view, &fl_entity_tool_overlay, self);
  g_signal_connect_object (plan_view, "nudge", G_CALLBACK (on_nudge), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  fl_widget_add_drop_target (GTK_WIDGET (plan_view), target);
  return self;
}
