#include "fl-bench.h"
#include "fl-test-game.h"

enum
{
  N_ACTORS = 16,
  N_CYCLES = 200000,
  N_ROUNDS = 5,
};

/* Scenery to pass behind, walls to meet, and actors of a hero's size who animate as they wander. */
static FlGame *
make_game (FlRulesId rules)
{
  g_autoptr (GString) source = g_string_new (
      "view 0 4 6 8 32 "
      "picture 1 {"
      "  priority 9 at 20 40 30 68  priority 12 at 100 80 40 64"
      "  control 0 at 20 107 30 1  control 0 at 100 143 40 1  control 3 at 60 140 30 20"
      "}"
      "logic 1 { if (isset(f5)) {");

  for (int i = 0; i < N_ACTORS; i++)
    g_string_append_printf (source, "actor(o%d, %d, %d, 0); wander(o%d);", i, 9 * i, 45 + 7 * i, i);
  g_string_append (source, "}");
  /* A wanderer may choose to stand, so the logic sends it on. */
  for (int i = 0; i < N_ACTORS; i++)
    g_string_append_printf (
        source,
        "get.dir(o%d, v50); if (equaln(v50, 0)) { random(1, 8, v50); set.dir(o%d, v50); %s }", i, i,
        i == FL_EGO ? "assignv(v6, v50);" : "");
  g_string_append (source, "}");
  return fl_test_game_new (rules, source->str);
}

static double
measure_share_moving (FlGame *game)
{
  g_autoptr (FlEngine) engine = fl_test_start_game (game);
  FlPoint before[N_ACTORS] = { { 0 } };
  const int n_cycles = N_CYCLES / 10;
  int n_moves = 0;

  for (int cycle = 0; cycle < n_cycles; cycle++)
    {
      fl_test_tick (engine, 1);
      for (int i = 0; i < N_ACTORS; i++)
        {
          const FlPoint position = fl_test_get_actor (engine, i).position;

          n_moves += !fl_point_equal (position, before[i]);
          before[i] = position;
        }
    }
  return (double) n_moves / n_cycles / N_ACTORS;
}

static double
measure_rate (FlRulesId rules)
{
  g_autoptr (FlGame) game = make_game (rules);
  g_autoptr (FlEngine) engine = fl_test_start_game (game);
  g_autoptr (GArray) rates = g_array_new (FALSE, FALSE, sizeof (double));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      const double start = fl_bench_get_cpu_time ();
      double rate;

      fl_test_tick (engine, N_CYCLES);
      rate = N_CYCLES / (fl_bench_get_cpu_time () - start);
      g_array_append_val (rates, rate);
    }
  g_print ("%s rules: %.0f cycles a second; %.0f%% of steps get somewhere\n", fl_rules_names[rules],
           fl_bench_get_percentile (rates, 0.5), 100 * measure_share_moving (game));
  return fl_bench_get_percentile (rates, 0.5);
}

static int
bench_engine (char **files)
{
  const double own = measure_rate (FL_RULES_FOOTLINE), agi = measure_rate (FL_RULES_AGI);

  g_print ("%.0f cycles a second with %d moving actors, under the slower rules\n", MIN (own, agi),
           N_ACTORS);
  return 0;
}

FL_BENCH ("engine", "Cycles a second with 16 moving actors, drawn but not shown", bench_engine)
