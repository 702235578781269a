#include "fl-bench-room.h"
#include "fl-bench.h"
#include "fl-builder.h"
#include "fl-engine.h"
#include "fl-input.h"

enum
{
  N_STROKES = 40,
  SAMPLES_IN_STROKE = 100,
};

/* What the editor chains together behind the pen, without the widgets. */
typedef struct
{
  FlProject *project;
  FlDrawingEditor *drawing_editor;
  FlBuilder *builder;
  FlEngine *engine;
  FlPlanes planes;
} Chain;

static void
on_drawn (Chain *chain)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (FlResourceId));

  fl_node_set (&fl_project_edit_room (fl_node_edit (&chain->project), 1)->drawing,
               fl_drawing_editor_get_drawing (chain->drawing_editor));
  fl_renderer_get_planes (fl_drawing_editor_get_renderer (chain->drawing_editor), &chain->planes);
  fl_builder_update (chain->builder, chain->project, changed, NULL);
  for (guint i = 0; i < changed->len; i++)
    {
      const FlResourceId id = g_array_index (changed, FlResourceId, i);

      fl_engine_reload (chain->engine, id.kind, id.number, NULL);
    }
  fl_engine_step_ego_aside (chain->engine);
  fl_engine_get_frame (chain->engine);
}

static void
time_stroke (Chain *chain, GRand *random, GArray *times)
{
  FlSample sample = { .x = g_rand_double_range (random, 0, FL_ROOM_WIDTH), .y = 84, .pressure = 1 };

  for (int i = 0; i <= SAMPLES_IN_STROKE; i++)
    {
      double milliseconds;

      sample.x = fabs (fmod (sample.x + g_rand_double_range (random, 1, 3), FL_ROOM_WIDTH));
      sample.y = 84 + 80 * sin (i * 0.07);
      milliseconds = -1000 * fl_bench_get_cpu_time ();
      if (i == 0)
        fl_drawing_editor_press (chain->drawing_editor, &sample, FL_BUTTON_PRIMARY, 1);
      else if (i < SAMPLES_IN_STROKE)
        fl_drawing_editor_move (chain->drawing_editor, &sample, 1);
      else
        fl_drawing_editor_release (chain->drawing_editor, &sample);
      milliseconds += 1000 * fl_bench_get_cpu_time ();
      g_array_append_val (times, milliseconds);
    }
}

static int
bench_stroke (char **files)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (FlDrawingEditor) drawing_editor = fl_drawing_editor_new ();
  g_autoptr (FlBuilder) builder = fl_builder_new ();
  g_autofree Chain *chain = g_new0 (Chain, 1);

  chain->project = fl_bench_new_crowded_project (random);
  chain->drawing_editor = drawing_editor;
  chain->builder = builder;
  fl_builder_update (builder, chain->project, NULL, NULL);
  chain->engine = fl_engine_new (fl_builder_get_game (builder), 0, NULL);
  fl_drawing_editor_set_drawing (drawing_editor, fl_project_get_room (chain->project, 1)->drawing,
                                 fl_project_get_rules (chain->project));
  g_object_set (drawing_editor, "write-visual", TRUE, "write-priority", TRUE, "write-control", TRUE,
                "size", 4, NULL);
  g_signal_connect_swapped (drawing_editor, "drawn", G_CALLBACK (on_drawn), chain);
  g_signal_connect_swapped (drawing_editor, "committed", G_CALLBACK (on_drawn), chain);

  for (int i = 0; i < N_STROKES; i++)
    {
      /* Every other stroke is on the background, beneath all the rest. */
      const FlObject *object =
          fl_object_at (fl_drawing_editor_get_drawing (drawing_editor)->objects, i % 2 * i);

      fl_drawing_editor_set_object (drawing_editor, object->id);
      time_stroke (chain, random, times);
    }
  g_print ("%u samples: median %.3f ms, slowest %.3f ms\n", times->len,
           fl_bench_get_percentile (times, 0.5), fl_bench_get_percentile (times, 1));
  g_print ("%.3f ms from sample to layers and preview frame, at the 99th percentile\n",
           fl_bench_get_percentile (times, 0.99));
  fl_engine_free (chain->engine);
  fl_node_unref (chain->project);
  return 0;
}

FL_BENCH ("stroke", "painting in a room of 50 objects and 5,000 shapes", bench_stroke)
