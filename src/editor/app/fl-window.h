#pragma once

#include "fl-rules.h"

#include <adwaita.h>

/* The editor's window, laid out in window.ui. It is the FlShell of its pages. */
#define FL_TYPE_WINDOW (fl_window_get_type ())
G_DECLARE_FINAL_TYPE (FlWindow, fl_window, FL, WINDOW, AdwApplicationWindow)

typedef struct
{
  GFile *file;          /* to open; nullable */
  const FlRules *rules; /* for that, if it does not say; nullable */
  gboolean sample;      /* to open the sample game, if there is no file */
} FlLaunch;

/* Makes a window, and shows it once the work has been read. */
void fl_window_launch (GtkApplication *application, const FlLaunch *launch);
