#include "fl-bench-room.h"
#include "fl-bench.h"
#include "fl-input.h"
#include "fl-selection.h"
#include "fl-styling.h"
#include "fl-transforming.h"
#include "fl-typing.h"

enum
{
  N_PLACES = 30,
  N_SCRIBBLE_SAMPLES = 1000, /* five seconds of a pen */
};

typedef struct
{
  FlDrawingEditor *drawing_editor;
  FlSample pointer;
  double started, slowest; /* in seconds */
} Trial;

static void
start (Trial *trial)
{
  trial->started = fl_bench_get_cpu_time ();
}

static void
stop (Trial *trial)
{
  const double seconds = fl_bench_get_cpu_time () - trial->started;

  trial->slowest = MAX (trial->slowest, seconds);
}

static void
click (Trial *trial)
{
  start (trial);
  fl_drawing_editor_press (trial->drawing_editor, &trial->pointer, FL_BUTTON_PRIMARY, 1);
  fl_drawing_editor_release (trial->drawing_editor, &trial->pointer);
  stop (trial);
}

/* The control layer has the widest areas. */
static void
fill_all_layers (Trial *trial)
{
  trial->pointer.layer = FL_LAYER_CONTROL;
  g_object_set (trial->drawing_editor, "write-visual", TRUE, "write-priority", TRUE,
                "write-control", TRUE, "gap", FL_MAX_GAP, "stop-at-colours", FALSE, NULL);
  click (trial);
}

static void
replace_colour (Trial *trial)
{
  g_object_set (trial->drawing_editor, "everywhere", TRUE, NULL);
  click (trial);
}

static void
scribble (Trial *trial)
{
  fl_drawing_editor_press (trial->drawing_editor, &trial->pointer, FL_BUTTON_PRIMARY, 1);
  for (int i = 0; i < N_SCRIBBLE_SAMPLES; i++)
    {
      trial->pointer.x = FL_ROOM_WIDTH * (1 + sin (i * 0.031)) / 2;
      trial->pointer.y = FL_ROOM_HEIGHT * (1 + sin (i * 0.047)) / 2;
      start (trial);
      fl_drawing_editor_move (trial->drawing_editor, &trial->pointer, 1);
      stop (trial);
    }
  start (trial);
  fl_drawing_editor_release (trial->drawing_editor, &trial->pointer);
  stop (trial);
}

static void
scribble_mirrored (Trial *trial)
{
  g_object_set (trial->drawing_editor, "mirror", FL_MIRROR_BOTH, "size", FL_MAX_BRUSH_SIZE,
                "line-width", FL_MAX_LINE_WIDTH, "fill-and-outline", TRUE, NULL);
  scribble (trial);
}

static void
scribble_over_all (Trial *trial)
{
  fl_drawing_editor_select_all (trial->drawing_editor);
  scribble (trial);
}

static void
stamp_all (Trial *trial)
{
  fl_drawing_editor_select_all (trial->drawing_editor);
  fl_drawing_editor_make_brush (trial->drawing_editor);
  scribble (trial);
}

static void
type_text (Trial *trial)
{
  g_autofree char *text = g_strnfill (FL_MAX_TEXT_LENGTH, 'W');

  click (trial);
  start (trial);
  fl_drawing_editor_type (trial->drawing_editor, text);
  stop (trial);
}

static void
outline (Trial *trial)
{
  start (trial);
  fl_drawing_editor_outline (trial->drawing_editor);
  stop (trial);
}

static void
copy_and_paste (Trial *trial)
{
  g_autoptr (FlSurface) pixels = NULL;

  start (trial);
  fl_drawing_editor_select_all (trial->drawing_editor);
  pixels = fl_drawing_editor_copy_pixels (trial->drawing_editor);
  fl_drawing_editor_paste_pixels (trial->drawing_editor, pixels);
  stop (trial);
}

static void
make_object (Trial *trial)
{
  start (trial);
  fl_drawing_editor_select_all (trial->drawing_editor);
  fl_drawing_editor_make_object (trial->drawing_editor);
  stop (trial);
}

static void
rotate (Trial *trial)
{
  start (trial);
  fl_drawing_editor_rotate (trial->drawing_editor, 30);
  stop (trial);
}

static void
rotate_object (Trial *trial)
{
  click (trial);
  rotate (trial);
}

static void
rotate_all (Trial *trial)
{
  fl_drawing_editor_select_all (trial->drawing_editor);
  rotate (trial);
}

typedef struct
{
  const char *name;
  void (*use) (Trial *trial);
  FlToolId tool;
  int n_trials;
} Job;

static double
find_slowest (const Job *job, const FlProject *project, GRand *random)
{
  Trial trial = { .pointer = { .pressure = FL_NO_PRESSURE, .reach = 6 } };

  for (int i = 0; i < job->n_trials; i++)
    {
      g_autoptr (FlDrawingEditor) drawing_editor = fl_drawing_editor_new ();

      fl_drawing_editor_set_drawing (drawing_editor, fl_project_get_room (project, 1)->drawing,
                                     fl_project_get_rules (project));
      fl_drawing_editor_set_tool (drawing_editor, job->tool);
      trial.drawing_editor = drawing_editor;
      trial.pointer.x = g_rand_int_range (random, 0, FL_ROOM_WIDTH);
      trial.pointer.y = g_rand_int_range (random, 0, FL_ROOM_HEIGHT);
      job->use (&trial);
    }
  return 1000 * trial.slowest;
}

static int
bench_tools (char **files)
{
  static const Job jobs[] = {
    { "filling most of the room on all layers", fill_all_layers, FL_TOOL_BUCKET, N_PLACES },
    { "replacing a colour", replace_colour, FL_TOOL_BUCKET, N_PLACES },
    { "magic wand", click, FL_TOOL_WAND, N_PLACES },
    { "choosing a shape", click, FL_TOOL_POINTS, N_PLACES },
    { "a sample of a long lasso", scribble, FL_TOOL_LASSO, 1 },
    { "a sample of a long trace", scribble, FL_TOOL_TRACE, 1 },
    { "a sample of a wide mirrored pencil", scribble_mirrored, FL_TOOL_PENCIL, 1 },
    { "a sample of a wide mirrored scatter brush", scribble_mirrored, FL_TOOL_SCATTER, 1 },
    { "a sample of a wide mirrored curve", scribble_mirrored, FL_TOOL_CURVE, 1 },
    { "a sample of a gradient over all", scribble_over_all, FL_TOOL_GRADIENT, 1 },
    { "a sample of a room-sized custom brush", stamp_all, FL_TOOL_MARQUEE, 1 },
    { "typing the longest text", type_text, FL_TOOL_TEXT, 1 },
    { "outlining an object", outline, FL_TOOL_MOVE, 1 },
    { "copying and pasting all", copy_and_paste, FL_TOOL_MARQUEE, 1 },
    { "rotating an object", rotate_object, FL_TOOL_MOVE, N_PLACES },
    { "rotating all", rotate_all, FL_TOOL_MOVE, 1 },
    { "making an object of all", make_object, FL_TOOL_MARQUEE, 1 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlProject) project = fl_bench_new_crowded_project (random);
  double slowest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      const double milliseconds = find_slowest (&jobs[i], project, random);

      g_print ("%5.1f ms  %s\n", milliseconds, jobs[i].name);
      slowest = MAX (slowest, milliseconds);
    }
  g_print ("%.1f ms for the slowest use of a tool\n", slowest);
  return 0;
}

FL_BENCH ("tools", "the slower tools in a room of 50 objects and 5,000 shapes", bench_tools)
