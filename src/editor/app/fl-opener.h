#pragma once

#include "fl-saver.h"

/*
 * Brings other work into a window. It is read on another thread, and the present work is given up
 * only once that has succeeded. Adds win.new, win.open, win.open-sample, win.open-agi,
 * win.new-from-image, win.reload and win.open-path (a path or URI), and takes dropped files.
 *
 * Signals:
 *   read ()    an attempt has ended: the work is open, or a dialog is about to say why not
 */
#define FL_TYPE_OPENER (fl_opener_get_type ())
G_DECLARE_FINAL_TYPE (FlOpener, fl_opener, FL, OPENER, GObject)

FlOpener *fl_opener_new (FlShell *shell, FlSaver *saver);

/* @rules (nullable) are for files that do not say. */
void fl_opener_open (FlOpener *self, GFile *file, const FlRules *rules);
/* Gives up whatever is being read. */
void fl_opener_cancel (FlOpener *self);
