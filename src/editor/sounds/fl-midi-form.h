#pragma once

#include "fl-midi.h"

#include <gtk/gtk.h>

/* Chooses a part of a MIDI file for each voice, and says what that choice leaves out. */
#define FL_TYPE_MIDI_FORM (fl_midi_form_get_type ())
G_DECLARE_FINAL_TYPE (FlMidiForm, fl_midi_form, FL, MIDI_FORM, GtkGrid)

/* Takes @midi. */
FlMidiForm *fl_midi_form_new (FlMidi *midi, const char *name);
const FlSound *fl_midi_form_get_sound (FlMidiForm *self);
