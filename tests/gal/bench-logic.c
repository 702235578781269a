#include "fl-bench.h"
#include "fl-logic-fixture.h"
#include "fl-renaming.h"

enum
{
  N_STATEMENTS = 180,
  N_EDITS = 20,
};

static char *
write_logic (int room, const char *last_statement)
{
  GString *logic = g_string_new (NULL);

  for (int i = 0; i < N_STATEMENTS - 1; i++)
    {
      const int n = (room * 7 + i) % 150;

      if (i % 3 == 0)
        g_string_append_printf (logic,
                                "IF SAID \"look thing%d\" AND NOT seen-%d THEN SET seen-%d, "
                                "PRINT \"Thing %d of room %d is just what it seems.\".\n",
                                room * 10 + i, n, n, i, room);
      else if (i % 3 == 1)
        g_string_append_printf (logic,
                                "IF seen-%d 1 AND OBJHIT-EDGE 14 AND EDGEOBJ-HIT 1 AND count-%d 0 "
                                "THEN ASSIGN count-%d 11, WANDER 14.\n",
                                n, n, n);
      else
        g_string_append_printf (logic,
                                "IF goat NEAR EGO AND (count-%d > 9 OR HAS carrot) THEN "
                                "ADD count-%d * 2 TO total ELSE CLEAR seen-%d.\n",
                                n, n, n);
    }
  return g_string_free (g_string_append (logic, last_statement), FALSE);
}

/* Seconds of CPU time from the new text to the end of the first cycle that runs it. */
static double
time_edit (FlLogicFixture *farm, const char *statement, int score)
{
  g_autofree char *last = g_strdup_printf ("%s ASSIGN SCORE %d.", statement, score);
  g_autofree char *logic = write_logic (FARM_MEADOW, last);
  const double start = fl_bench_get_cpu_time ();

  fl_logic_fixture_set_logic (farm, FARM_MEADOW, logic);
  fl_logic_fixture_await_logic (farm);
  fl_logic_fixture_play (farm, "wait 1");
  if (fl_engine_get_score (farm->engine) != score)
    g_error ("The edit did not reach the game");
  return fl_bench_get_cpu_time () - start;
}

static void
report (double seconds, const char *what)
{
  g_print ("%.1f ms: %s\n", seconds * 1e3, what);
}

/* Adds @statement and takes it away by turns, and reports the worst. */
static void
time_edits (FlLogicFixture *farm, const char *statement, const char *what)
{
  double worst = 0;

  for (int i = 0; i < N_EDITS; i++)
    {
      const double seconds = time_edit (farm, i % 2 == 0 ? statement : "", i);

      worst = MAX (worst, seconds);
    }
  report (worst, what);
}

static void
time_renaming (FlLogicFixture *farm, int actor, const char *what)
{
  g_autoptr (FlProject) before = fl_node_ref (farm->project);
  FlActor *draft = fl_logic_fixture_edit_actor (farm, actor);
  g_autofree char *old_name = g_strdup (draft->name), *name = g_strconcat ("Old ", old_name, NULL);
  const double start = fl_bench_get_cpu_time ();

  fl_node_set_string (&draft->name, name);
  fl_rename_in_logic (farm->project, before, fl_builder_get_program (farm->builder), old_name, name,
                      NULL);
  report (fl_bench_get_cpu_time () - start, what);
  fl_node_set (&farm->project, before);
}

static void
time_world (int n_rooms)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  double start;

  for (int number = 1; number <= n_rooms; number++)
    {
      g_autofree char *logic = write_logic (number, "IF ENTERED THEN STOP troll.");
      g_autoptr (FlRoom) room = fl_room_new ("", NULL);

      room->number = number;
      fl_node_set_string (&room->logic, logic);
      fl_project_put_room (farm->project, room);
    }
  g_print ("%d rooms of %d statements\n", n_rooms, N_STATEMENTS);
  start = fl_bench_get_cpu_time ();
  farm->defers_logic = TRUE;
  fl_logic_fixture_await_logic (farm);
  fl_logic_fixture_get_engine (farm);
  report (fl_bench_get_cpu_time () - start, "opening");
  time_renaming (farm, FARM_TROLL, "renaming what each room mentions once");
  time_renaming (farm, FARM_GOAT, "renaming what a third of all statements mention");
  time_edits (farm, "ADD 1 TO seen-0.", "an edit that makes every room compile again");
  time_edits (farm, "IF SAID \"novelty\" THEN SET news.", "an edit with a new name and word");
  time_edits (farm, "", "any other edit");
}

static int
run (char **files)
{
  time_world (80);
  time_world (FL_MAX_ROOM_NUMBER - 1);
  return 0;
}

FL_BENCH ("logic", "ms from an edit of one room's logic to the running game, at worst", run)
