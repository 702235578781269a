#pragma once

#include "fl-sound.h"

/*
 * AGI can only play a sound from its start, once, and stops it at every new room. So a room's music
 * becomes several resources, each of which runs from a cue point to the end of the loop.
 */
typedef struct
{
  const FlSound *sound;
  int step;
  guint8 second; /* about when that is; each of a sound's cues has a later one */
  gboolean starts_loop;
  guint8 number; /* of its resource: the sound's own, if no other is free */
  guint8 mark;   /* see fl_tracks_mark_music(); 0 if it has the sound's own number */
} FlMusicCue;

/* An array of FlMusicCue for all rooms' music, with each sound's together and in order. */
GArray *fl_music_list_cues (const FlProject *project);
GBytes *fl_music_cue_encode (const FlMusicCue *self, GError **error);
