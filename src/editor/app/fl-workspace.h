#pragma once

#include "fl-window.h"

/*
 * The editor's window with everything in it, and its life: what it shows first, its title, main
 * menu and size, and closing. It lasts as long as the window.
 */
#define FL_TYPE_WORKSPACE (fl_workspace_get_type ())
G_DECLARE_FINAL_TYPE (FlWorkspace, fl_workspace, FL, WORKSPACE, GObject)

typedef struct
{
  GFile *file;          /* to open; nullable */
  const FlRules *rules; /* for that, if it does not say; nullable */
  gboolean sample;      /* with no file, whether to open the sample rather than offer a choice */
} FlLaunch;

/* The window appears as soon as there is something to show in it. */
void fl_workspace_launch (GtkApplication *application, const FlLaunch *launch);
