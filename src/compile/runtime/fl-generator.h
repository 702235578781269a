#pragma once

#include "fl-engine.h"
#include "fl-facts.h"
#include "fl-names.h"
#include "fl-operand.h"
#include "fl-registers.h"
#include "fl-slots.h"
#include "fl-vocabulary.h"

/* The widest actors that have somewhere to stand in a room, if they keep to land or to water. */
typedef struct
{
  guint8 on_land, on_water;
} FlLeeway;

/* What it takes to write one logic. */
typedef struct
{
  const FlProject *project;
  const FlNames *names;
  const FlFacts *facts;          /* of the whole game */
  const FlSpriteExtent *extents; /* by sprite number */
  const FlLeeway *leeways;       /* by room number */
  FlVocabulary *vocabulary;
  FlSlots *variables, *flags;
  guint8 revision;

  guint8 logic;
  FlAssembler *code;
  guint n_temporaries;  /* in use; restore it to give them back */
  const char *shortage; /* says what ran out, which makes the code useless; else NULL */
} FlGenerator;

/* A logic's own names are their own keys, so any other key has a space in it. */
guint8 fl_generator_get_variable (FlGenerator *self, const char *key_format, ...)
    G_GNUC_PRINTF (2, 3);
guint8 fl_generator_get_flag (FlGenerator *self, const char *key_format, ...) G_GNUC_PRINTF (2, 3);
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
