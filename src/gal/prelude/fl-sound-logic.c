#include "fl-sound-logic.h"

#include "fl-music.h"

enum
{
  KEY_F2 = 0x3C00,
  CONTROLLER_SOUND = 30, /* past those of the standard answers */
  SECONDS_PER_MINUTE = 60,
};

/* The variables that hold a sound's number have 0 for none. */
typedef struct
{
  guint8 effect;           /* the one that is playing */
  guint8 ending, finished; /* an effect is in the first for a cycle, and then in the second */
  guint8 wanted, music;    /* the room's music, and the one that was last started */
  guint8 second, clock;    /* how far the music has got, and the clock's seconds at that time */
  guint8 ended;            /* the flag that AGI sets */
  guint8 interrupted;      /* a flag: the music is to go on, and not to repeat */
  guint8 is_new;           /* a flag: the effect began in the last cycle */
} Registers;

static gboolean
has_sounds (const FlGenerator *self)
{
  return self->project->sounds->len > 0;
}

static Registers
get_registers (FlGenerator *self)
{
  Registers registers;

  registers.effect = fl_generator_get_variable (self, "sound playing");
  registers.ending = fl_generator_get_variable (self, "sound ending");
  registers.finished = fl_generator_get_variable (self, "sound finished");
  registers.wanted = fl_generator_get_variable (self, "music wanted");
  registers.music = fl_generator_get_variable (self, "music playing");
  registers.second = fl_generator_get_variable (self, "music second");
  registers.clock = fl_generator_get_variable (self, "music clock");
  registers.ended = fl_generator_get_flag (self, FL_KEY_SOUND_ENDED);
  registers.interrupted = fl_generator_get_flag (self, "music interrupted");
  registers.is_new = fl_generator_get_flag (self, "sound is new");
  return registers;
}

static void
emit_sound (FlGenerator *self, guint8 number)
{
  FL_EMIT (self->code, LOAD_SOUND, number);
  FL_EMIT (self->code, SOUND, number, get_registers (self).ended);
}

void
fl_emit_set_up_sound_key (FlGenerator *self)
{
  if (has_sounds (self))
    FL_EMIT (self->code, SET_KEY, 0, KEY_F2 >> 8, CONTROLLER_SOUND);
}

void
fl_emit_choose_music (FlGenerator *self, const FlRoom *room)
{
  const FlSound *sound = fl_project_get_sound (self->project, room->music);

  if (has_sounds (self))
    FL_EMIT (self->code, ASSIGNN, get_registers (self).wanted,
             sound != NULL && sound->length > 0 ? sound->number : 0);
}

static void
start_nearest_cue (FlGenerator *self, const FlMusicCue *cues, guint n_cues)
{
  FlAssembler *code = self->code;
  const Registers registers = get_registers (self);
  const FlLabel done = fl_assembler_new_label (code);

  for (guint i = 0; i < n_cues; i++)
    if (cues[i].starts_loop)
      FL_IF (code, FL_IS_NOT (ISSET, registers.interrupted))
        {
          FL_EMIT (code, ASSIGNN, registers.second, cues[i].second);
        }
  for (guint i = 0; i < n_cues; i++)
    FL_IF (code, i + 1 < n_cues ? FL_IS (LESSN, registers.second,
                                         (cues[i].second + cues[i + 1].second + 1) / 2)
                                : fl_test_op_new_constant (TRUE))
      {
        emit_sound (self, cues[i].number);
        FL_EMIT (code, ASSIGNN, registers.second, cues[i].second);
        fl_assembler_jump (code, done);
      }
  fl_assembler_bind (code, done);
  FL_EMIT (code, RESET, registers.interrupted);
}

void
fl_emit_start_music (FlGenerator *self, const FlRoom *room)
{
  const FlSound *sound = fl_project_get_sound (self->project, room->music);
  g_autoptr (GArray) cues = sound != NULL ? fl_music_list_cues (self->project) : NULL;

  for (guint i = cues != NULL ? cues->len : 0; i-- > 0;)
    if (g_array_index (cues, FlMusicCue, i).sound != sound)
      g_array_remove_index (cues, i);
  if (cues != NULL && cues->len > 0)
    FL_IF (self->code, FL_IS (EQUALN, FL_VAR_PHASE, FL_PHASE_MUSIC))
      {
        start_nearest_cue (self, (const FlMusicCue *) cues->data, cues->len);
      }
}

/* A new room stops every sound, so one that was played on the way out is played again. */
static void
replay_effect (FlGenerator *self, Registers registers)
{
  for (guint i = 0; i < self->project->sounds->len; i++)
    {
      const guint8 number = fl_sound_at (self->project->sounds, i)->number;

      FL_IF (self->code, FL_IS (EQUALN, registers.effect, number))
        {
          emit_sound (self, number);
        }
    }
}

/* By the game's clock, which unlike the cycles goes on while a window is open. */
static void
time_music (FlAssembler *code, Registers registers)
{
  FL_EMIT (code, ASSIGNV, FL_VAR_SCRATCH_2, FL_VAR_SECONDS);
  FL_IF (code, FL_IS (LESSV, FL_VAR_SCRATCH_2, registers.clock))
    {
      FL_EMIT (code, ADDN, FL_VAR_SCRATCH_2, SECONDS_PER_MINUTE);
    }
  FL_EMIT (code, SUBV, FL_VAR_SCRATCH_2, registers.clock);
  FL_EMIT (code, ASSIGNV, registers.clock, FL_VAR_SECONDS);
  FL_IF (code, FL_IS_NOT (ISSET, registers.interrupted))
    {
      fl_emit_add (code, registers.second, FL_VARIABLE (FL_VAR_SCRATCH_2));
    }
}

void
fl_emit_sound_before_statements (FlGenerator *self)
{
  FlAssembler *code = self->code;
  Registers registers;

  if (!has_sounds (self))
    return;
  registers = get_registers (self);
  FL_IF (code, FL_IS (GREATERN, registers.music, 0), FL_IS (ISSET, FL_FLAG_SOUND_ON))
    {
      time_music (code, registers);
    }
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, SET, registers.interrupted);
      FL_IF (code, FL_IS (ISSET, registers.is_new))
        {
          replay_effect (self, registers);
        }
    }
  FL_EMIT (code, RESET, registers.is_new);
  FL_EMIT (code, ASSIGNV, registers.finished, registers.ending);
  FL_EMIT (code, ASSIGNN, registers.ending, 0);
  FL_IF (code, FL_IS (ISSET, registers.ended))
    {
      FL_EMIT (code, ASSIGNV, registers.ending, registers.effect);
      FL_EMIT (code, ASSIGNN, registers.effect, 0);
    }
}

static void
change_music (FlAssembler *code, Registers registers)
{
  FL_EMIT (code, ASSIGNV, registers.music, registers.wanted);
  FL_EMIT (code, ASSIGNN, registers.second, 0);
  FL_EMIT (code, SET, registers.interrupted);
  FL_IF (code, FL_IS (EQUALN, registers.effect, 0))
    {
      FL_EMIT (code, STOP_SOUND);
    }
}

FlTestOp
fl_emit_sound_after_statements (FlGenerator *self)
{
  FlAssembler *code = self->code;
  const Registers registers = get_registers (self);

  FL_IF (code, FL_IS (CONTROLLER, CONTROLLER_SOUND))
    {
      FL_EMIT (code, TOGGLE, FL_FLAG_SOUND_ON);
      FL_EMIT (code, STOP_SOUND);
      FL_EMIT (code, SET, registers.interrupted);
    }
  FL_IF (code, FL_IS_NOT (EQUALV, registers.wanted, registers.music))
    {
      change_music (code, registers);
    }
  FL_IF (code, FL_IS (ISSET, registers.ended))
    {
      FL_EMIT (code, RESET, registers.is_new); /* it has played out behind a window */
    }
  FL_EMIT (code, RESET, FL_FLAG_SCRATCH);
  FL_IF (code, FL_IS (GREATERN, registers.music, 0), FL_IS (EQUALN, registers.effect, 0),
         FL_IS (ISSET, FL_FLAG_SOUND_ON))
    {
      FL_IF_ANY (code, FL_IS (ISSET, registers.ended), FL_IS (ISSET, registers.interrupted))
        {
          FL_EMIT (code, ASSIGNV, registers.clock, FL_VAR_SECONDS);
          FL_EMIT (code, SET, FL_FLAG_SCRATCH);
        }
    }
  return FL_IS (ISSET, FL_FLAG_SCRATCH);
}

void
fl_emit_play_sound (FlGenerator *self, guint8 number)
{
  FlAssembler *code = self->code;
  const Registers registers = get_registers (self);

  FL_IF (code, FL_IS (GREATERN, registers.effect, 0))
    {
      FL_EMIT (code, ASSIGNV, registers.ending, registers.effect);
    }
  FL_EMIT (code, ASSIGNN, registers.effect, number);
  FL_EMIT (code, SET, registers.interrupted);
  FL_EMIT (code, SET, registers.is_new);
  emit_sound (self, number);
}

void
fl_emit_stop_sound (FlGenerator *self)
{
  if (has_sounds (self))
    FL_IF (self->code, FL_IS (GREATERN, get_registers (self).effect, 0))
      {
        FL_EMIT (self->code, STOP_SOUND);
      }
}

void
fl_emit_stop_music (FlGenerator *self)
{
  if (!has_sounds (self))
    return;
  FL_EMIT (self->code, ASSIGNN, get_registers (self).wanted, 0);
  change_music (self->code, get_registers (self)); /* at once, since a window may open next */
}

FlTestOp
fl_test_op_sound_playing (FlGenerator *self, guint8 number)
{
  return FL_IS (EQUALN, get_registers (self).effect, number);
}

FlTestOp
fl_test_op_sound_finished (FlGenerator *self, guint8 number)
{
  return FL_IS (EQUALN, get_registers (self).finished, number);
}
