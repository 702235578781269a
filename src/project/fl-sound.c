#include "fl-sound.h"

#include "fl-voice-text.h"

static const char *const scale_nicks[] = { "chromatic",        "major", "minor", "major-pentatonic",
                                           "minor-pentatonic", "blues", NULL };

static const FlField fields[] = {
  FL_ID_FIELD (FlSound),
  FL_FIELD (FlSound, number, "number", INT, .max = G_MAXUINT8, .holds = FL_HOLDS_NUMBER),
  FL_FIELD (FlSound, name, "name", STRING),
  FL_FIELD (FlSound, tempo, "tempo", INT, .min = FL_MIN_TEMPO, .max = FL_MAX_TEMPO, .initial = 120),
  FL_FIELD (FlSound,
            steps_per_beat,
            "steps-per-beat",
            INT,
            .min = 1,
            .max = FL_MAX_STEPS_PER_BEAT,
            .initial = 4),
  FL_FIELD (FlSound,
            beats_per_bar,
            "beats-per-bar",
            INT,
            .min = 1,
            .max = FL_MAX_BEATS_PER_BAR,
            .initial = 4),
  FL_FIELD (FlSound, length, "length", INT, .max = FL_MAX_STEPS, .initial = 64),
  FL_FIELD (FlSound, loop_start, "loop-start", INT, .max = FL_MAX_STEPS),
  FL_FIELD (FlSound, loop_end, "loop-end", INT, .max = FL_MAX_STEPS),
  FL_FIELD (FlSound, key, "key", INT, .max = 11),
  FL_FIELD (FlSound, scale, "scale", ENUM, .nicks = scale_nicks),
  FL_FIELD (FlSound, voices[0], "voice-1", STRING),
  FL_FIELD (FlSound, voices[1], "voice-2", STRING),
  FL_FIELD (FlSound, voices[2], "voice-3", STRING),
  FL_FIELD (FlSound, voices[FL_NOISE_VOICE], "voice-4", STRING),
  FL_FIELD (FlSound, original, "original", BYTES),
  { 0 },
};

static gboolean
validate (gconstpointer node, GError **error)
{
  const FlSound *self = node;

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      g_autoptr (GArray) notes = fl_voice_parse (self->voices[voice], voice, error);

      if (notes == NULL)
        return FALSE;
    }
  return self->original == NULL || fl_check_resource_size (self->original, error);
}

const FlNodeType fl_sound_type = { sizeof (FlSound), fields, validate };

FlSound *
fl_sound_new (const char *name)
{
  FlSound *self;

  g_return_val_if_fail (name != NULL, NULL);

  self = fl_node_new (&fl_sound_type);
  self->id = fl_id_new ();
  fl_node_set_string (&self->name, name);
  return self;
}

GArray *
fl_sound_dup_notes (const FlSound *self, int voice)
{
  g_return_val_if_fail (self != NULL && voice >= 0 && voice < FL_N_VOICES, NULL);

  return fl_voice_parse (self->voices[voice], voice, NULL);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  const int first = ((const FlSoundNote *) a)->start, second = ((const FlSoundNote *) b)->start;

  return (first > second) - (first < second);
}

void
fl_sound_set_notes (FlSound *self, int voice, const GArray *notes)
{
  g_autoptr (GArray) sorted = NULL;
  g_autofree char *text = NULL;
  guint n_kept = 0;

  g_return_if_fail (self != NULL && voice >= 0 && voice < FL_N_VOICES && notes != NULL);

  sorted = g_array_copy ((GArray *) notes);
  g_array_sort (sorted, compare_starts);
  for (guint i = 0; i < sorted->len; i++)
    {
      FlSoundNote note = g_array_index (sorted, FlSoundNote, i);
      const int next =
          i + 1 < sorted->len ? g_array_index (sorted, FlSoundNote, i + 1).start : FL_MAX_STEPS;

      if (note.start < 0)
        continue;
      note.length = MIN (note.length, MIN (next, FL_MAX_STEPS) - note.start);
      note.pitch = voice == FL_NOISE_VOICE ? CLAMP (note.pitch, 0, FL_N_NOISES - 1)
                                           : CLAMP (note.pitch, FL_MIN_PITCH, FL_MAX_PITCH);
      note.volume = CLAMP (note.volume, 0, FL_MAX_VOLUME);
      note.divisor = CLAMP (note.divisor, 0, FL_MAX_DIVISOR);
      if (note.length > 0)
        g_array_index (sorted, FlSoundNote, n_kept++) = note;
    }
  g_array_set_size (sorted, n_kept);
  text = fl_voice_print (sorted, voice);
  fl_node_set_string (&self->voices[voice], text);
}

gint64
fl_sound_step_to_tick (const FlSound *self, int step)
{
  gint64 steps_per_minute;

  g_return_val_if_fail (self != NULL, 0);

  steps_per_minute = (gint64) self->tempo * self->steps_per_beat;
  return ((gint64) step * 60 * FL_TICKS_PER_SECOND + steps_per_minute / 2) / steps_per_minute;
}

void
fl_sound_get_loop (const FlSound *self, int *start, int *end)
{
  g_return_if_fail (self != NULL && start != NULL && end != NULL);

  *end = self->loop_end > 0 ? MIN (self->loop_end, self->length) : self->length;
  *start = self->loop_start < *end ? self->loop_start : 0;
}

static gboolean
find_sound (const FlProject *self, int id, guint *index)
{
  for (*index = 0; *index < self->sounds->len; (*index)++)
    if (fl_node_get_id (fl_sound_at (self->sounds, *index)) == id)
      return TRUE;
  return FALSE;
}

const FlSound *
fl_project_get_sound (const FlProject *self, int id)
{
  guint index;

  g_return_val_if_fail (self != NULL, NULL);

  return find_sound (self, id, &index) ? fl_sound_at (self->sounds, index) : NULL;
}

FlSound *
fl_project_edit_sound (FlProject *self, int id)
{
  guint index;

  g_return_val_if_fail (self != NULL, NULL);

  return find_sound (self, id, &index) ? fl_sound_edit_at (self->sounds, index) : NULL;
}

const FlSound *
fl_project_get_sound_by_number (const FlProject *self, int number)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->sounds->len; i++)
    if (fl_sound_at (self->sounds, i)->number == number)
      return fl_sound_at (self->sounds, i);
  return NULL;
}

int
fl_project_get_free_sound_number (const FlProject *self)
{
  FlResourceNumbers taken;

  g_return_val_if_fail (self != NULL, FL_NO_SOUND);

  taken = fl_agi_source_list (self->source, FL_RESOURCE_SOUND);
  for (guint i = 0; i < self->sounds->len; i++)
    taken.has[fl_sound_at (self->sounds, i)->number] = TRUE;
  /* An export keeps its symbols in sound 0. */
  for (int number = 1; number < FL_N_RESOURCE_NUMBERS; number++)
    if (!taken.has[number])
      return number;
  return FL_NO_SOUND;
}

FlSound *
fl_project_add_sound (FlProject *self, const FlSound *sound)
{
  const int number = fl_project_get_free_sound_number (self);
  FlSound *copy;

  g_return_val_if_fail (sound != NULL, NULL);

  if (number == FL_NO_SOUND)
    return NULL;
  copy = fl_sound_copy (sound);
  copy->id = fl_id_new ();
  copy->number = number;
  g_ptr_array_add (self->sounds, copy);
  return copy;
}

void
fl_project_remove_sound (FlProject *self, int id)
{
  guint index;

  g_return_if_fail (self != NULL);

  if (find_sound (self, id, &index))
    g_ptr_array_remove_index (self->sounds, index);
  for (guint i = 0; i < self->rooms->len; i++)
    if (fl_room_at (self->rooms, i)->music == id)
      fl_room_edit_at (self->rooms, i)->music = FL_NO_SOUND;
}
