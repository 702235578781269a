#include "fl-bench.h"
#include "fl-farm.h"

enum
{
  N_ROOMS = 80,
  N_STATEMENTS = 180,
  N_EDITS = 200,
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

/* From the new text to the end of the first cycle that runs it, in milliseconds of CPU. */
static double
time_edit (FlFarm *farm, const char *statement, int score)
{
  g_autofree char *last = g_strdup_printf ("%s ASSIGN SCORE %d.", statement, score);
  g_autofree char *logic = write_logic (FARM_MEADOW, last);
  const double start = fl_bench_get_cpu_time ();

  fl_farm_set_logic (farm, FARM_MEADOW, logic);
  fl_farm_play (farm, "wait 1");
  if (fl_engine_get_score (farm->engine) != score)
    g_error ("The edit did not reach the game");
  return (fl_bench_get_cpu_time () - start) * 1000;
}

static int
run (char **files)
{
  g_autoptr (FlFarm) farm = fl_farm_new ("");
  g_autoptr (GArray) local = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) global = g_array_new (FALSE, FALSE, sizeof (double));
  double start;

  for (int number = 1; number <= N_ROOMS; number++)
    {
      g_autofree char *logic = write_logic (number, "IF ENTERED THEN ADD 1 TO visits.");
      g_autoptr (FlRoom) room = fl_room_new ("", NULL);

      room->number = number;
      fl_node_set_string (&room->logic, logic);
      fl_project_put_room (farm->project, room);
    }
  start = fl_bench_get_cpu_time ();
  fl_farm_get_engine (farm);
  g_print ("%.1f ms to compile all %d rooms\n", (fl_bench_get_cpu_time () - start) * 1000, N_ROOMS);

  for (int i = 0; i < N_EDITS; i++)
    g_array_append_vals (local, &(double){ time_edit (farm, "", i) }, 1);
  for (int i = 0; i < N_EDITS / 10; i++)
    g_array_append_vals (global, &(double){ time_edit (farm, i % 2 ? "" : "ADD 1 TO seen-0.", i) },
                         1);
  g_print ("%.1f ms at most for an edit that turns a flag of every room into a variable\n",
           fl_bench_get_percentile (global, 1));
  g_print (
      "%.1f ms at the 99th percentile for an edit to one room of %d, with %d statements each\n",
      fl_bench_get_percentile (local, 0.99), N_ROOMS, N_STATEMENTS);
  return 0;
}

FL_BENCH ("logic", "ms from an edit of one room's logic to the running game", run)
