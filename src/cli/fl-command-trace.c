#include "fl-cli.h"
#include "fl-file.h"
#include "fl-framing.h"
#include "fl-notes.h"
#include "fl-png.h"
#include "fl-room-image.h"
#include "fl-trace.h"

#include <glib/gi18n.h>

typedef enum
{
  FIT_FILL,
  FIT_WHOLE,
  FIT_STRETCH,
} Fit;

typedef struct
{
  const char *image, *hints, *output; /* paths; that of the hints may be NULL */
  Fit fit;
  FlTraceSettings settings;
  gboolean force;
} Request;

static FlScan *
load_scan (const char *path, Fit fit, GError **error)
{
  g_autoptr (GBytes) file = fl_file_read (path, error);
  g_autoptr (FlPhoto) photo = NULL;
  FlQuad quad;

  if (file == NULL)
    return NULL;
  photo = fl_photo_new (file, NULL, error);
  if (photo == NULL)
    {
      fl_error_prefix_path (path, error);
      return NULL;
    }
  quad = fit == FIT_FILL    ? fl_photo_get_fill (photo)
         : fit == FIT_WHOLE ? fl_photo_get_whole (photo, FL_ROOM_ASPECT)
                            : fl_quad_from_box (0, 0, 1, 1);
  return fl_photo_scan (photo, &quad, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);
}

static FlImage *
load_hints (const char *path, GError **error)
{
  g_autoptr (GBytes) file = fl_file_read (path, error);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  FlImage *hints;

  if (file == NULL)
    return NULL;
  hints = fl_room_image_decode (file, FL_LAYER_VISUAL, notes, error);
  if (hints == NULL)
    fl_error_prefix_path (path, error);
  fl_cli_say_notes (path, notes);
  return hints;
}

static gboolean
trace (const Request *request, GError **error)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlImage) hints = NULL;
  g_autoptr (FlScan) scan = NULL;
  g_autoptr (FlTracing) tracing = NULL;
  guint8 colours[FL_ROOM_PIXELS];

  if ((!request->force && !fl_file_check_absent (request->output, error)) ||
      (request->hints != NULL && (hints = load_hints (request->hints, error)) == NULL) ||
      (scan = load_scan (request->image, request->fit, error)) == NULL)
    return FALSE;
  tracing = fl_tracing_new (scan, &request->settings);
  fl_tracing_draw (tracing, hints != NULL ? hints->pixels : NULL, colours);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (colours[i] == FL_CLEAR)
      colours[i] = FL_BLANK_COLOUR;
  if (!fl_png_save (request->output, colours, FL_ROOM_WIDTH, FL_ROOM_HEIGHT, notes, error))
    return FALSE;
  fl_cli_say_notes (request->image, notes);
  return TRUE;
}

static int
run (const FlCliCommand *command, char **argv)
{
  /* In the order of FlTraceMode and of Fit. */
  static const char *const modes[] = { "lines", "colour", NULL };
  static const char *const fits[] = { "fill", "whole", "stretch", NULL };
  g_autofree char *mode_name = NULL, *fit_name = NULL, *hints = NULL, *output = NULL;
  gboolean flat = FALSE, force = FALSE;
  const GOptionEntry options[] = {
    { "mode", 0, 0, G_OPTION_ARG_STRING, &mode_name, N_ ("What to find in the image"),
      "lines|colour" },
    { "fit", 0, 0, G_OPTION_ARG_STRING, &fit_name, N_ ("How the image is fitted to the room"),
      "fill|whole|stretch" },
    { "hints", 0, 0, G_OPTION_ARG_FILENAME, &hints, N_ ("Colour it by the scribbles in this image"),
      N_ ("FILE") },
    { "flat", 0, 0, G_OPTION_ARG_NONE, &flat, N_ ("Leave out small details and outlines"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The PNG file to write"), N_ ("FILE") },
    FL_CLI_FORCE_OPTION (&force),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  g_autoptr (GError) error = NULL;
  Request request;
  int mode, fit = FIT_FILL;

  if (!fl_cli_parse (command, argv, options, &arguments) ||
      (mode = fl_cli_choose ("--mode", mode_name, modes)) < 0 ||
      (fit_name != NULL && (fit = fl_cli_choose ("--fit", fit_name, fits)) < 0) ||
      !fl_cli_check_output (output))
    return FL_EXIT_BAD_INPUT;
  request = (Request){
    arguments.paths[0], hints, output, fit, fl_trace_settings_get_default (mode), force,
  };
  request.settings.flat = flat;
  return trace (&request, &error) ? FL_EXIT_DONE : fl_cli_report (error);
}

const FlCliCommand fl_command_trace = {
  .name = "trace",
  .usage = N_ ("IMAGE --mode lines|colour [--fit fill|whole|stretch] [--hints FILE.png] [--flat] "
               "-o FILE.png"),
  .summary = N_ ("Turn a drawing or a photograph into a room’s picture"),
  .run = run,
};
