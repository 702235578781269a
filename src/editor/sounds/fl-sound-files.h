#pragma once

#include "fl-sound-editor.h"

#include <gtk/gtk.h>

/* Adds the actions that import and export sounds, for as long as it lives. @page owns it. */
#define FL_TYPE_SOUND_FILES (fl_sound_files_get_type ())
G_DECLARE_FINAL_TYPE (FlSoundFiles, fl_sound_files, FL, SOUND_FILES, GObject)

FlSoundFiles *fl_sound_files_new (GtkWidget *page, GActionMap *actions, FlSoundEditor *editor);
