#include "fl-music.h"

enum
{
  MAX_CUES = 12,
  MIN_CUE_SECONDS = 2, /* between two */
  LAST_CUE_SECOND = 250,
  /* AGI cannot unload a sound, so all the cues of a piece may be in its heap at once. */
  HEAP_BUDGET = 6000,
};

static GPtrArray *
list_music (const FlProject *project)
{
  GPtrArray *sounds = g_ptr_array_new ();

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const int id = fl_room_at (project->rooms, i)->music;
      const FlSound *sound = id != FL_NO_SOUND ? fl_project_get_sound (project, id) : NULL;

      if (sound != NULL && sound->length > 0 && !g_ptr_array_find (sounds, sound, NULL))
        g_ptr_array_add (sounds, (gpointer) sound);
    }
  return sounds;
}

/* A note takes about as many bytes as characters, and the average cue has half the notes. */
static int
count_affordable_cues (const FlSound *sound)
{
  gsize size = 1;

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    size += strlen (sound->voices[voice]);
  return (int) MIN ((gsize) 2 * HEAP_BUDGET / size, MAX_CUES);
}

static int
get_second (const FlSound *sound, int step)
{
  const gint64 tick = fl_sound_step_to_tick (sound, step) + FL_TICKS_PER_SECOND / 2;

  return (int) MIN (tick / FL_TICKS_PER_SECOND, LAST_CUE_SECOND);
}

/* The start and the loop's start, and up to @n_cues in all at the starts of bars. */
static void
add_cues (GArray *cues, const FlSound *sound, int n_cues)
{
  const int bar = sound->steps_per_beat * sound->beats_per_bar;
  FlMusicCue cue = { .sound = sound };
  int loop_start, end, n_spread, stride;

  fl_sound_get_loop (sound, &loop_start, &end);
  cue.starts_loop = loop_start == 0;
  g_array_append_val (cues, cue);
  n_spread = MAX (n_cues - (loop_start > 0), 1);
  stride = ((end - 1) / bar / n_spread + 1) * bar;
  for (gint64 next = stride; cue.step < loop_start || next < end;)
    {
      const gboolean starts_loop = cue.step < loop_start && next >= loop_start;
      const int step = starts_loop ? loop_start : (int) next;
      const int second = get_second (sound, step);

      next += next == step ? stride : 0;
      if (!starts_loop && second < cue.second + MIN_CUE_SECONDS)
        continue;
      cue = (FlMusicCue){ sound, step, MAX (second, cue.second + 1), starts_loop, 0, 0 };
      g_array_append_val (cues, cue);
    }
}

GArray *
fl_music_list_cues (const FlProject *project)
{
  g_autoptr (GPtrArray) music = NULL;
  FlResourceNumbers taken = { { FALSE } };
  GArray *cues;
  int number = 1, n_free = G_MAXUINT8;

  g_return_val_if_fail (project != NULL, NULL);

  music = list_music (project);
  cues = g_array_new (FALSE, FALSE, sizeof (FlMusicCue));
  for (guint i = 0; i < project->sounds->len; i++, n_free--)
    taken.has[fl_sound_at (project->sounds, i)->number] = TRUE;
  for (guint i = 0; i < music->len; i++)
    {
      const FlSound *sound = music->pdata[i];
      const int share = n_free / (int) (music->len - i), affordable = count_affordable_cues (sound);
      const guint first = cues->len;

      if (share < 2)
        {
          g_array_append_vals (cues, &(FlMusicCue){ sound, 0, 0, TRUE, sound->number, 0 }, 1);
          continue;
        }
      add_cues (cues, sound, MIN (share, affordable));
      for (guint j = first; j < cues->len; j++, n_free--)
        {
          while (taken.has[number])
            number++;
          g_array_index (cues, FlMusicCue, j).number = number++;
          g_array_index (cues, FlMusicCue, j).mark = g_array_index (cues, FlMusicCue, first).number;
        }
    }
  return cues;
}

GBytes *
fl_music_cue_encode (const FlMusicCue *self, GError **error)
{
  g_autoptr (GBytes) resource = NULL;
  int loop_start, end;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->mark == 0)
    return fl_sound_encode (self->sound, error);
  fl_sound_get_loop (self->sound, &loop_start, &end);
  resource = fl_sound_encode_range (self->sound, self->step, end, error);
  return resource != NULL ? fl_tracks_mark_music (resource, self->mark) : NULL;
}
