#pragma once

/* What the MIDI reader, importer and writer share. */

#include "fl-midi.h"

enum
{
  FL_MIDI_NOTE_OFF = 0x80,
  FL_MIDI_NOTE_ON = 0x90,
  FL_MIDI_CONTROL = 0xB0,
  FL_MIDI_PROGRAM = 0xC0,
  FL_MIDI_PRESSURE = 0xD0,
  FL_MIDI_BEND = 0xE0,
  FL_MIDI_SYSEX = 0xF0,
  FL_MIDI_ESCAPE = 0xF7,
  FL_MIDI_META = 0xFF,

  FL_MIDI_META_NAME = 0x03,
  FL_MIDI_META_END = 0x2F,
  FL_MIDI_META_TEMPO = 0x51,
  FL_MIDI_META_METER = 0x58,

  FL_MIDI_HEADER_SIZE = 6,
  FL_MIDI_N_CHANNELS = 16,
  FL_MIDI_DRUM_CHANNEL = 9,
  FL_MIDI_MAX_DATA = 127,
  FL_MIDI_NO_BEND = 0x2000,
  FL_MIDI_BEND_PER_SEMITONE = 0x1000, /* in General MIDI's default range */
};

/* The General MIDI drum that stands for each noise: toms for buzzes, then hi-hat, snare, bass drum
 * and splash. */
static const guint8 fl_midi_drum_keys[FL_N_NOISES] = { 50, 47, 43, 41, 42, 38, 36, 55 };
