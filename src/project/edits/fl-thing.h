#pragma once

#include "fl-project.h"
#include "fl-view.h"

typedef enum
{
  FL_THING_ROOM,
  FL_THING_DOOR,
  FL_THING_REGION,
  FL_THING_ACTOR,
} FlThingKind;

#define FL_N_THING_KINDS 4

/* Names something that can be selected in a room, across versions of the project. */
typedef struct
{
  FlThingKind kind;
  int room;    /* its number */
  guint index; /* in the room's doors or regions, or in the project's actors */
} FlThing;

gboolean fl_thing_equal (FlThing a, FlThing b);
/* Of FlThing, bottom first: the room, its regions, doors and actors, and actors in no room. */
GArray *fl_thing_list (const FlProject *project, int room);
/* Its node, or NULL if it is not in that list. */
gconstpointer fl_thing_get (FlThing self, const FlProject *project);
/* The pixels that it covers; empty for the room itself and for an actor in no room. */
FlRect fl_thing_get_area (FlThing self, const FlProject *project);

/* Just outside the door that leads from @target back to room @from, or else at its start. */
FlPoint fl_thing_guess_arrival (const FlProject *project, int from, const FlRoom *target);

/* The rest change a draft. */
void fl_thing_put (FlThing self, FlProject *project, gconstpointer node);
/* Keeps it inside the room. An actor keeps its size. */
void fl_thing_set_area (FlThing self, FlProject *project, FlRect area);
void fl_thing_remove (FlThing self, FlProject *project);
/* Adds a door or a region, or returns the room itself if that has as many as it can hold. */
FlThing fl_thing_add (FlThingKind kind, FlProject *project, int room, FlRect area);

/* How sprite @number looks at rest: a view whose first cel is @cel. NULL if it has no cel. */
FlView *fl_thing_decode_sprite (const FlProject *project, int number, const FlCel **cel);
/* The area of that cel when it stands at @position, moved inside the room. */
FlRect fl_thing_get_figure (const FlProject *project, int sprite, FlPoint position);

static inline FlPoint
fl_figure_get_position (FlRect figure)
{
  return (FlPoint){ figure.x, figure.y + figure.height - 1 };
}
/* Whether only an actor that ignores the horizon can be at @position in that room. */
gboolean fl_thing_is_above_horizon (const FlProject *project, int room, FlPoint position);
