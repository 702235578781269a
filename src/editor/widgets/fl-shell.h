#pragma once

#include "fl-session.h"

#include <adwaita.h>

/* What pages and panels may ask of the window. It is also the GActionMap of their "win" actions. */
#define FL_TYPE_SHELL (fl_shell_get_type ())
G_DECLARE_INTERFACE (FlShell, fl_shell, FL, SHELL, GtkApplicationWindow)

struct _FlShellInterface
{
  GTypeInterface parent_iface;

  FlSession *(*get_session) (FlShell *self);
  void (*add_toast) (FlShell *self, AdwToast *toast);
  gboolean (*merge_disk_changes) (FlShell *self);
};

FlSession *fl_shell_get_session (FlShell *self);
/* Takes the toast. */
void fl_shell_add_toast (FlShell *self, AdwToast *toast);
/* Commits a half-drawn shape or half-typed text. Call it before saving, copying or leaving work. */
void fl_shell_finish_edits (FlShell *self);
/*
 * Finishes the edits and merges those on disk, before the work is exported or run. Returns FALSE if
 * they conflict; the artist is then being asked what to do.
 */
gboolean fl_shell_merge_disk_changes (FlShell *self);

/* @name is that of a GSimpleAction, without "win.". */
void fl_shell_enable (FlShell *self, const char *name, gboolean enabled);
/* Adds the action @name, whose state is the @property of @object. */
void fl_shell_add_property (FlShell *self, const char *name, gpointer object, const char *property);
/* The same, and remembers it as the key @name in a @group of the settings, such as "play". */
void fl_shell_add_setting (
    FlShell *self, const char *group, const char *name, gpointer object, const char *property);
