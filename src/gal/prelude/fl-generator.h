#pragma once

#include "fl-engine.h"
#include "fl-names.h"
#include "fl-operand.h"
#include "fl-register-allocator.h"
#include "fl-registers.h"
#include "fl-summary.h"
#include "fl-vocabulary.h"

/* The widest actors that have somewhere to stand in a room, if they keep to land or to water. */
typedef struct
{
  guint8 on_land, on_water;
} FlMaxActorWidth;

/* The flag that is set while the condition of a WHEN holds. */
typedef struct
{
  guint8 flag;
  guint32 condition; /* from fl_condition_hash() */
} FlWhen;

/* Saved games identify a register by its key up to this mark, and drop it if that is empty. */
#define FL_KEY_UNSAVED "|"
/* The beginnings of keys whose values are more than numbers. */
#define FL_KEY_ROOM_OF_ACTOR "room of actor "
#define FL_KEY_SIGNAL "signal "

/* What it takes to write one logic. */
typedef struct
{
  const FlProject *project;
  const FlNames *names;
  const FlSummary *summary;          /* of the whole game */
  const FlSpriteExtent *extents;     /* by sprite number */
  const FlMaxActorWidth *max_widths; /* by room number */
  FlVocabulary *vocabulary;
  FlRegisterAllocator *variables, *flags;
  guint8 revision;

  guint8 logic;
  FlAssembler *code;
  GArray *whens;           /* of FlWhen; gets those of this logic */
  guint n_temporaries;     /* in use; restore it to give them back */
  const char *limit_error; /* says what ran out, which makes the code useless; else NULL */
} FlGenerator;

/* A logic's own names are their own keys, so any other key has a space in it. */
guint8 fl_generator_get_variable (FlGenerator *self, const char *key_format, ...)
    G_GNUC_PRINTF (2, 3);
guint8 fl_generator_get_flag (FlGenerator *self, const char *key_format, ...) G_GNUC_PRINTF (2, 3);
/*
 * A flag that AGI sets at the end of a motion or animation; @index is below 3. AGI saves its number
 * with the actor, so for the first 32 actors that number is the same in every build.
 */
guint8 fl_generator_get_signal (FlGenerator *self, guint8 actor, guint index);
/* A variable for part of one statement. */
guint8 fl_generator_take_temporary (FlGenerator *self);

/* @message is in the game's character set, and may have AGI's codes. */
void fl_emit_print (FlGenerator *self, const char *message);

/* The rows below the room in which DISPLAY writes. */
enum
{
  FL_LAST_TEXT_ROW = 24,
};
int fl_generator_get_first_text_row (const FlGenerator *self);
void fl_emit_clear_text (FlGenerator *self);
