#include "fl-placer.h"

#include "fl-marks.h"
#include "fl-toolkit-mends.h"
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

struct _FlPlacer
{
  GObject parent_instance;

  FlSession *session;
  FlScene *scene; /* weak */
  FlThing selected;
  FlThingKind tool;

  /* The gesture under way. */
  Grip grip;
  FlPoint anchor; /* the opposite corner, or the pointer's place in what it holds */
  const char *label;
  const FlProject *shown; /* its last version; anything else in the session has cancelled it */
};

G_DEFINE_FINAL_TYPE (FlPlacer, fl_placer, G_TYPE_OBJECT)

static guint selected_signal;

FlSession *
fl_placer_get_session (FlPlacer *self)
{
  return self->session;
}

static const FlProject *
get_project (FlPlacer *self)
{
  return fl_session_get_project (self->session);
}

static FlThing
get_room_thing (FlPlacer *self)
{
  return (FlThing){ FL_THING_ROOM, fl_session_get_room (self->session)->number, 0 };
}

FlThing
fl_placer_get_selected (FlPlacer *self)
{
  const FlThing room = get_room_thing (self);

  return self->selected.room == room.room && fl_thing_get (self->selected, get_project (self))
             ? self->selected
             : room;
}

void
fl_placer_select (FlPlacer *self, FlThing thing)
{
  self->selected = thing;
  if (self->scene != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->scene));
  g_signal_emit (self, selected_signal, 0);
}

FlThingKind
fl_placer_get_tool (FlPlacer *self)
{
  return self->tool;
}

void
fl_placer_set_tool (FlPlacer *self, FlThingKind tool)
{
  self->tool = tool;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->scene),
                                   tool != FL_THING_ROOM ? "crosshair" : NULL);
  g_signal_emit (self, selected_signal, 0);
}

static int
get_horizon (FlPlacer *self)
{
  return fl_room_get_horizon (fl_session_get_room (self->session),
                              fl_project_get_rules (get_project (self)));
}

static void
draw (const FlViewport *view, FlStage stage, gpointer placer)
{
  FlPlacer *self = placer;
  const FlProject *project = get_project (self);
  const FlRoom *room = fl_session_get_room (self->session);

  fl_marks_draw_horizon (view, get_horizon (self), TRUE);
  fl_marks_draw_areas (view, project, room);
  fl_marks_draw_arrivals (view, project, room);
  for (guint i = 0; i < project->actors->len; i++)
    {
      const FlActor *actor = fl_list_get (project->actors, i);

      if (actor->room == room->number && actor->room != 0)
        fl_marks_draw_actor (view, project, actor);
    }
  fl_marks_draw_selection (view, project, fl_placer_get_selected (self));
}

static FlPoint
get_pixel_inside (const FlSample *sample)
{
  const FlPoint at = fl_sample_get_pixel (sample);

  return (FlPoint){ CLAMP (at.x, 0, FL_ROOM_WIDTH - 1), CLAMP (at.y, 0, FL_ROOM_HEIGHT - 1) };
}

static gboolean
take_hold (FlPlacer *self, Grip grip, FlPoint anchor, const char *label)
{
  self->grip = grip;
  self->anchor = anchor;
  self->label = label;
  fl_node_set (&self->shown, get_project (self));
  return TRUE;
}

static const char *
get_move_label (FlThingKind kind)
{
  return kind == FL_THING_DOOR     ? _ ("Move Door")
         : kind == FL_THING_REGION ? _ ("Move Region")
                                   : _ ("Move Actor");
}

static gboolean
grip_corner (FlPlacer *self, const FlSample *sample)
{
  const FlThing thing = fl_placer_get_selected (self);
  const FlRect area = fl_thing_get_area (thing, get_project (self));
  const FlPoint first = { area.x, area.y };
  const FlPoint last = { area.x + area.width - 1, area.y + area.height - 1 };
  const gboolean left = sample->x < area.x + area.width / 2.0;
  const gboolean top = sample->y < area.y + area.height / 2.0;

  if ((thing.kind != FL_THING_DOOR && thing.kind != FL_THING_REGION) ||
      !fl_sample_reaches (sample, (FlPoint){ left ? first.x : last.x, top ? first.y : last.y }))
    return FALSE;
  return take_hold (self, GRIP_CORNER, (FlPoint){ left ? last.x : first.x, top ? last.y : first.y },
                    thing.kind == FL_THING_DOOR ? _ ("Resize Door") : _ ("Resize Region"));
}

/* The faint figure at the place where an actor goes; empty if it goes nowhere. */
static FlRect
get_target_area (FlPlacer *self, FlThing thing)
{
  const FlActor *actor = fl_thing_get (thing, get_project (self));

  if (thing.kind != FL_THING_ACTOR || actor->room == 0 || actor->behaviour != FL_BEHAVIOUR_GO)
    return (FlRect){ 0 };
  return fl_thing_get_figure (get_project (self), actor->sprite, actor->target);
}

/* The smallest thing wins, so that none can be hidden behind a larger one. */
static gboolean
grip_thing (FlPlacer *self, const FlSample *sample)
{
  g_autoptr (GArray) things = fl_thing_list (get_project (self), get_room_thing (self).room);
  const FlPoint at = fl_sample_get_pixel (sample);
  FlThing best = get_room_thing (self);
  int least = G_MAXINT;

  for (guint i = 0; i < 2 * things->len; i++)
    {
      const FlThing thing = g_array_index (things, FlThing, i / 2);
      const Grip grip = i % 2 == 0 ? GRIP_TARGET : GRIP_BODY;
      const FlRect area = grip == GRIP_TARGET ? get_target_area (self, thing)
                                              : fl_thing_get_area (thing, get_project (self));

      if (!fl_rect_contains (area, at) || area.width * area.height > least)
        continue;
      least = area.width * area.height;
      best = thing;
      take_hold (self, grip, (FlPoint){ at.x - area.x, at.y - area.y },
                 get_move_label (thing.kind));
    }
  fl_placer_select (self, best);
  return best.kind != FL_THING_ROOM;
}

static gboolean
grip_horizon (FlPlacer *self, const FlSample *sample, gboolean by_label)
{
  const int row = get_horizon (self);
  const double height = LABEL_HEIGHT * sample->reach;
  const gboolean hit =
      by_label ? sample->x * FL_PIXEL_ASPECT < LABEL_WIDTH * sample->reach &&
                     fabs (sample->y - MAX (row + 1, height / 2) + height / 2) < height * 0.75
               : fabs (sample->y - row - 1) <= sample->reach;

  if (hit)
    fl_placer_select (self, get_room_thing (self));
  return hit && take_hold (self, GRIP_HORIZON, (FlPoint){ 0, fl_sample_get_pixel (sample).y - row },
                           _ ("Move Horizon"));
}

static void
show (FlPlacer *self, const FlProject *draft)
{
  fl_node_set (&self->shown, draft);
  fl_session_show (self->session, draft);
}

/* Shows a new door or region about @at, and holds its corner. */
static gboolean
begin_area (FlPlacer *self, FlPoint at)
{
  const FlPoint size = NEW_AREA_SIZE;
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlThing thing =
      fl_thing_add (self->tool, draft, get_room_thing (self).room,
                    (FlRect){ at.x - size.x / 2, at.y - size.y / 2, size.x, size.y });

  fl_placer_set_tool (self, FL_THING_ROOM);
  if (thing.kind == FL_THING_ROOM)
    {
      fl_session_notice (self->session, _ ("This room can hold no more of those"));
      return FALSE;
    }
  show (self, draft);
  fl_placer_select (self, thing);
  return take_hold (self, GRIP_CORNER, at,
                    thing.kind == FL_THING_DOOR ? _ ("Add Door") : _ ("Add Region"));
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer placer)
{
  FlPlacer *self = placer;

  if (self->tool != FL_THING_ROOM)
    return begin_area (self, get_pixel_inside (sample));
  return grip_corner (self, sample) || grip_horizon (self, sample, TRUE) ||
         grip_thing (self, sample) || grip_horizon (self, sample, FALSE);
}

static void
move_target (FlProject *draft, FlThing thing, FlRect area)
{
  FlActor *actor = fl_list_edit (draft->actors, thing.index);

  actor->target = fl_figure_get_position (
      fl_thing_get_figure (draft, actor->sprite, fl_figure_get_position (area)));
  actor->ignores_horizon |= fl_thing_is_above_horizon (draft, actor->room, actor->target);
}

static void
move_horizon (FlPlacer *self, FlProject *draft, int row)
{
  row = CLAMP (row, FL_NO_HORIZON, FL_ROOM_HEIGHT - 2);
  if (row != get_horizon (self))
    fl_project_edit_room (draft, get_room_thing (self).room)->horizon = row;
}

static void
drag (const FlSample *sample, gpointer placer)
{
  FlPlacer *self = placer;
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlThing thing = fl_placer_get_selected (self);
  const FlPoint at = fl_sample_get_pixel (sample);
  FlRect moved = fl_thing_get_area (thing, draft);

  if (self->shown != get_project (self) ||
      (thing.kind == FL_THING_ROOM) != (self->grip == GRIP_HORIZON))
    return;
  moved.x = at.x - self->anchor.x;
  moved.y = at.y - self->anchor.y;
  if (self->grip == GRIP_BODY)
    fl_thing_set_area (thing, draft, moved);
  else if (self->grip == GRIP_TARGET)
    move_target (draft, thing, moved);
  else if (self->grip == GRIP_HORIZON)
    move_horizon (self, draft, moved.y);
  else if (!fl_point_equal (at, self->anchor))
    fl_thing_set_area (thing, draft,
                       fl_rect_from_corners (self->anchor, get_pixel_inside (sample)));
  show (self, draft);
}

static void
release (const FlSample *sample, gpointer placer)
{
  FlPlacer *self = placer;
  g_autoptr (FlProject) shown = (FlProject *) g_steal_pointer (&self->shown);

  if (shown == get_project (self))
    fl_session_commit (self->session, shown, self->label);
}

void
fl_placer_use_tool (FlPlacer *self)
{
  if (self->tool != FL_THING_ROOM &&
      begin_area (self, (FlPoint){ FL_ROOM_WIDTH / 2, FL_ROOM_HEIGHT * 2 / 3 }))
    release (NULL, self);
}

static void
on_nudge (FlPlacer *self, int dx, int dy, gboolean with_shift)
{
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlThing thing = fl_placer_get_selected (self);
  const FlRect area = fl_thing_get_area (thing, draft), target = get_target_area (self, thing);

  if (thing.kind == FL_THING_ROOM)
    move_horizon (self, draft, get_horizon (self) + dy);
  else if (fl_rect_is_empty (area))
    return;
  else if (!with_shift)
    fl_thing_set_area (thing, draft, (FlRect){ area.x + dx, area.y + dy, area.width, area.height });
  else if (!fl_rect_is_empty (target))
    move_target (draft, thing, (FlRect){ target.x + dx, target.y + dy, 1, target.height });
  else
    fl_thing_set_area (thing, draft, (FlRect){ area.x, area.y, area.width + dx, area.height + dy });
  fl_session_commit_run (
      self->session, draft,
      thing.kind == FL_THING_ROOM ? _ ("Move Horizon") : get_move_label (thing.kind), self);
}

gboolean
fl_placer_check_limit (FlPlacer *self, int room)
{
  const int limit = get_project (self)->actor_limit;

  if (room == 0 || fl_world_has_place_for_actor (get_project (self), room))
    return TRUE;
  fl_session_notice (self->session,
                     ngettext ("This project allows %d actor in a room, ego included",
                               "This project allows %d actors in a room, ego included", limit),
                     limit);
  return FALSE;
}

static FlPoint
find_footing (FlPlacer *self, int sprite, FlPoint middle)
{
  const FlProject *project = get_project (self);
  const FlRect size = fl_thing_get_figure (project, sprite, middle);
  const FlWalker walker = { .planes = fl_session_get_planes (self->session),
                            .rules = fl_project_get_rules (project),
                            .width = size.width,
                            .height = size.height,
                            .horizon = get_horizon (self) };
  FlPoint position = fl_figure_get_position (fl_thing_get_figure (
      project, sprite, (FlPoint){ middle.x - size.width / 2, middle.y + size.height / 2 }));
  FlPoint nearest = position;

  if (position.y <= walker.horizon) /* it is meant to be in the sky */
    return position;
  return fl_walker_find_nearest (&walker, &nearest) ? nearest : position;
}

void
fl_placer_add_actor (FlPlacer *self, int sprite, FlPoint at)
{
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlSprite *found = fl_project_get_sprite (draft, sprite);
  const int room = get_room_thing (self).room;
  FlActor *actor;

  if (found == NULL || !fl_placer_check_limit (self, room))
    return;
  if (!fl_world_add_actor (draft, found, room, find_footing (self, sprite, at)))
    {
      fl_session_notice (self->session,
                         _ ("Actors are numbered from 1 to %d, and every number is in use"),
                         FL_MAX_ACTOR_NUMBER);
      return;
    }
  actor = fl_list_edit (draft->actors, draft->actors->len - 1);
  actor->ignores_horizon = fl_thing_is_above_horizon (draft, room, actor->position);
  fl_session_commit (self->session, draft, _ ("Add Actor"));
  fl_placer_select (self, (FlThing){ FL_THING_ACTOR, room, draft->actors->len - 1 });
  gtk_widget_grab_focus (GTK_WIDGET (self->scene));
}

void
fl_placer_remove_selected (FlPlacer *self)
{
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const FlThing thing = fl_placer_get_selected (self);

  if (thing.kind == FL_THING_ROOM)
    return;
  fl_thing_remove (thing, draft);
  fl_placer_select (self, get_room_thing (self));
  fl_session_commit (self->session, draft,
                     thing.kind == FL_THING_DOOR     ? _ ("Delete Door")
                     : thing.kind == FL_THING_REGION ? _ ("Delete Region")
                                                     : _ ("Delete Actor"));
}

static gboolean
on_drop (FlPlacer *self, const GValue *sprite, double x, double y)
{
  const FlSample sample = fl_scene_sample (self->scene, x, y);

  fl_placer_add_actor (self, g_value_get_int (sprite), fl_sample_get_pixel (&sample));
  return TRUE;
}

static void
fl_placer_finalize (GObject *object)
{
  FlPlacer *self = FL_PLACER (object);

  g_clear_weak_pointer (&self->scene);
  fl_node_unref (self->shown);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_placer_parent_class)->finalize (object);
}

static void
fl_placer_class_init (FlPlacerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_placer_finalize;
  selected_signal = g_signal_new ("selected", FL_TYPE_PLACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
fl_placer_init (FlPlacer *self)
{
}

FlPlacer *
fl_placer_new (FlSession *session, FlScene *scene)
{
  static const FlOverlay overlay = {
    .draw = draw, .press = press, .drag = drag, .release = release
  };
  FlPlacer *self = g_object_new (FL_TYPE_PLACER, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_COPY);

  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->scene, scene);
  fl_scene_set_overlay (scene, &overlay, self);
  g_signal_connect_object (scene, "nudge", G_CALLBACK (on_nudge), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  fl_widget_add_drop_target (GTK_WIDGET (scene), target);
  return self;
}
