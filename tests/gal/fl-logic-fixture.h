#pragma once

#include "fl-builder.h"
#include "fl-engine.h"

/*
 * A small project, and the game that it makes, kept running as the editor's preview keeps it.
 *
 *   Meadow  Paddock     Ego starts in the Meadow at 80,120. Its Pond is at 100,60 to 139,89, and
 *   Moor                a gate runs down column 30 to row 70, with a trigger at 60,60. Its Front
 *                       Door, at 10,100 to 19,105, leads to the Cellar, which is off the map.
 *
 * The Goat stands at 60,150 and the Troll at 120,150. The Carrot, at 40,130, is an actor and an
 * item; the Brass Key lies unseen. All are in the Meadow.
 */
typedef struct
{
  FlProject *project;
  FlBuilder *builder;
  FlEngine *engine;
  gboolean defers_logic; /* until fl_logic_fixture_await_logic(), as the editor does */
} FlLogicFixture;

enum
{
  FARM_GAME,
  FARM_MEADOW,
  FARM_PADDOCK,
  FARM_MOOR,
  FARM_CELLAR,

  FARM_TROLL = 2,
  FARM_CARROT = 3,
  FARM_GOAT = 14,
  FARM_FLAME_SPRITE = 9, /* one loop of three cels */
};

/* With @logic in the Meadow. The game starts when it is first played or looked at. */
FlLogicFixture *fl_logic_fixture_new (const char *logic);
void fl_logic_fixture_free (FlLogicFixture *self);

/* These give drafts. The game takes up the changes when it is next played or looked at. */
FlProject *fl_logic_fixture_edit (FlLogicFixture *self);
FlActor *fl_logic_fixture_edit_actor (FlLogicFixture *self, int number);
void fl_logic_fixture_set_logic (FlLogicFixture *self, int room, const char *logic);
/* Fills @area of the background of the draft @room. */
void fl_logic_fixture_paint (FlRoom *room, FlRect area, FlLayer layer, guint8 value);
/* A sprite of one loop, whose cels are blocks of @width by 6 pixels. */
void fl_logic_fixture_add_sprite (
    FlLogicFixture *self, const char *name, int number, int width, int n_cels);

void fl_logic_fixture_await_logic (FlLogicFixture *self);

/* Returns the message of the first error, or NULL. */
char *fl_logic_fixture_try_update (FlLogicFixture *self);
FlEngine *fl_logic_fixture_get_engine (FlLogicFixture *self);
/* Runs a playtest script whose commands are separated by semicolons. */
void fl_logic_fixture_play (FlLogicFixture *self, const char *script);
/* The value of one of logic's own names. */
int fl_logic_fixture_read (FlLogicFixture *self, const char *name);
gboolean fl_logic_fixture_shows (FlLogicFixture *self, int actor);
FlActorState fl_logic_fixture_get_actor (FlLogicFixture *self, int actor);
/* Each mistake in a logic as "line:column: message", or with "warning: " before the message. */
char *fl_logic_fixture_diagnose (FlLogicFixture *self, int room);

#define fl_assert_at(farm, actor, at_x, at_y)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (fl_logic_fixture_get_actor (farm, actor).position.x, ==, at_x);               \
    g_assert_cmpint (fl_logic_fixture_get_actor (farm, actor).position.y, ==, at_y);               \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLogicFixture, fl_logic_fixture_free)
