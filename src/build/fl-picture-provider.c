#include "fl-picture-provider.h"

#include "fl-overlays.h"
#include "fl-renderer.h"
#include "fl-walker.h"

struct _FlPictureProvider
{
  const FlRules *rules; /* the game's */
  const FlProject *project;
  FlRenderer *renderer;
  const FlDrawing *drawing; /* what the planes show */
  FlPlanes planes;
};

static void
free_provider (gpointer data)
{
  FlPictureProvider *self = data;

  fl_node_unref (self->project);
  fl_node_unref (self->drawing);
  fl_renderer_free (self->renderer);
  g_free (self);
}

static gboolean
provide_planes (guint8 number, gboolean overlay, FlPlanes *planes, gpointer user_data)
{
  FlPictureProvider *self = user_data;
  const FlRoom *room = fl_project_get_room (self->project, number);

  if (room == NULL)
    return FALSE;
  if (!overlay)
    *planes = *fl_picture_provider_draw (self, room);
  else if (fl_drawing_get_picture (room->drawing) != NULL &&
           !fl_drawing_is_bare_picture (room->drawing))
    fl_overlays_draw (room->drawing, fl_project_get_rules (self->project), planes);
  else
    return FALSE;
  return TRUE;
}

FlPictureProvider *
fl_picture_provider_attach (FlGame *game)
{
  FlPictureProvider *self = g_new0 (FlPictureProvider, 1);

  self->rules = fl_game_get_rules (game);
  self->renderer = fl_renderer_new ();
  fl_game_set_planes_func (game, provide_planes, self, free_provider);
  return self;
}

void
fl_picture_provider_set_project (FlPictureProvider *self, const FlProject *project)
{
  fl_node_set (&self->project, project);
}

const FlPlanes *
fl_picture_provider_draw (FlPictureProvider *self, const FlRoom *room)
{
  if (room->drawing != self->drawing)
    {
      fl_node_set (&self->drawing, room->drawing);
      fl_renderer_update (self->renderer, room->drawing, fl_project_get_rules (self->project));
      fl_renderer_get_planes (self->renderer, &self->planes);
      fl_planes_flatten (&self->planes, self->rules);
    }
  return &self->planes;
}

gboolean
fl_room_make_start_legal (FlRoom *room, const FlPlanes *planes, const FlRules *rules, FlEgoSize ego)
{
  const FlWalker walker = {
    .planes = planes,
    .rules = rules,
    .width = ego.width,
    .height = ego.height,
    .horizon = fl_room_get_horizon (room, rules),
  };
  FlPoint start = fl_room_get_start (room);

  if (!fl_walker_find_nearest (&walker, &start))
    return FALSE;
  room->has_start = TRUE;
  room->start = start;
  return TRUE;
}

FlMaxActorWidth
fl_room_measure_max_width (const FlRoom *room,
                           const FlPlanes *planes,
                           const FlRules *rules,
                           int height)
{
  const FlWalker probe = { planes, rules, 1, height, .horizon = fl_room_get_horizon (room, rules) };
  FlMaxActorWidth max_width = { 0 };

  for (int y = 0; y < FL_ROOM_HEIGHT; y++)
    for (int x = 0, n_open = 0, n_wet = 0; x < FL_ROOM_WIDTH; x++)
      {
        const FlStandResult ground = fl_walker_stand (&probe, (FlPoint){ x, y });

        n_open = ground.stop == FL_STOP_NONE ? n_open + 1 : 0;
        n_wet = n_open > 0 && ground.on_water ? n_wet + 1 : 0;
        max_width.on_water = MAX (max_width.on_water, n_wet);
        if (n_open > n_wet)
          max_width.on_land = MAX (max_width.on_land, n_open);
      }
  return max_width;
}
