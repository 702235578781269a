#include "fl-route-walker.h"

#include "fl-route.h"

struct _FlRouteWalker
{
  GObject parent_instance;
  FlLiveGame *game;
  FlPlayback *playback; /* the game's */
  GArray *route;        /* NULL unless ego is on its way */
  guint index;          /* of the position that ego has reached */
};

G_DEFINE_FINAL_TYPE (FlRouteWalker, fl_route_walker, G_TYPE_OBJECT)

static void
give_up (FlRouteWalker *self)
{
  g_clear_pointer (&self->route, g_array_unref);
}

static void
halt (FlRouteWalker *self)
{
  if (self->route != NULL && fl_playback_is_alive (self->playback))
    fl_engine_steer (fl_playback_get_engine (self->playback), FL_DIRECTION_NONE);
  give_up (self);
}

/* The checks take gates as open and see no actors, so ego is lifted past any that stop it. */
static void
set_off (FlRouteWalker *self)
{
  FlEngine *engine = fl_playback_get_engine (self->playback);
  const FlPoint position = fl_route_get (self->route, self->index);
  FlActorState ego;

  if (!fl_live_game_get_ego (self->game, &ego))
    {
      halt (self);
      return;
    }
  fl_engine_close_message (engine);
  if (!fl_point_equal (ego.position, position))
    fl_engine_place_ego (engine, position);
  if (self->index + 1 < self->route->len)
    fl_engine_steer (engine, fl_route_get_direction (self->route, self->index));
  else
    halt (self);
}

static void
on_ticked (FlRouteWalker *self)
{
  if (self->route == NULL)
    return;
  self->index++;
  set_off (self);
}

void
fl_route_walker_walk (FlRouteWalker *self, GArray *route)
{
  g_autoptr (GArray) kept = g_array_ref (route);
  FlActorState ego;

  g_return_if_fail (FL_IS_ROUTE_WALKER (self));

  if (!fl_live_game_get_ego (self->game, &ego))
    g_object_set (self->game, "real-game", FALSE, NULL);
  fl_live_game_visit (self->game);
  fl_live_game_place_ego (self->game, fl_route_get (route, 0));
  if (!fl_playback_is_alive (self->playback))
    return;
  give_up (self);
  self->route = g_steal_pointer (&kept);
  self->index = 0;
  set_off (self);
  g_object_set (self->playback, "paused", FALSE, NULL);
  fl_playback_wake (self->playback);
}

static void
fl_route_walker_finalize (GObject *object)
{
  give_up (FL_ROUTE_WALKER (object));
  g_object_unref (FL_ROUTE_WALKER (object)->game);
  G_OBJECT_CLASS (fl_route_walker_parent_class)->finalize (object);
}

static void
fl_route_walker_class_init (FlRouteWalkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_route_walker_finalize;
}

static void
fl_route_walker_init (FlRouteWalker *self)
{
}

FlRouteWalker *
fl_route_walker_new (FlLiveGame *game)
{
  FlRouteWalker *self = g_object_new (FL_TYPE_ROUTE_WALKER, NULL);

  g_return_val_if_fail (FL_IS_LIVE_GAME (game), NULL);

  self->game = g_object_ref (game);
  self->playback = fl_live_game_get_playback (game);
  g_signal_connect_object (self->playback, "ticked", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "steered", G_CALLBACK (give_up), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "key-pressed", G_CALLBACK (halt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (halt), self, G_CONNECT_SWAPPED);
  return self;
}
