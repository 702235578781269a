/*
 * Keys, menus, and the answers to sentences that no statement has used up. These texts are part of
 * the game, whose bytes must not depend on the editor's language, so they are not translated.
 */

#include "fl-prelude.h"

#include "fl-items.h"
#include "fl-sound-logic.h"

enum
{
  /* A verb's controller has the verb's number. */
  CONTROLLER_REPEAT = FL_N_STANDARD_VERBS,
  CONTROLLER_MENU,
};

static const struct
{
  FlKey key;
  guint8 controller;
} keys[] = {
  { '\t', FL_STANDARD_INVENTORY }, { FL_ENGINE_KEY_ESCAPE, CONTROLLER_MENU },
  { 0x3B00, FL_STANDARD_HELP },    /* F1 */
  { 0x3D00, CONTROLLER_REPEAT },   /* F3 */
  { 0x3F00, FL_STANDARD_SAVE },    /* F5 */
  { 0x4000, FL_STANDARD_JUMP },    /* F6 */
  { 0x4100, FL_STANDARD_RESTORE }, /* F7 */
  { 0x4200, FL_STANDARD_DUCK },    /* F8 */
  { 0x4300, FL_STANDARD_RESTART }, /* F9 */
  { 0x5200, FL_STANDARD_JUMP },    /* Insert */
  { 0x5300, FL_STANDARD_DUCK },    /* Delete */
};

static const struct
{
  const char *menu; /* NULL to stay in the last */
  const char *label;
  FlStandardVerb verb;
} menu_items[] = {
  { "Game", "Help     F1", FL_STANDARD_HELP },
  { NULL, "Save     F5", FL_STANDARD_SAVE },
  { NULL, "Restore  F7", FL_STANDARD_RESTORE },
  { NULL, "Restart  F9", FL_STANDARD_RESTART },
  { NULL, "Quit       ", FL_STANDARD_QUIT },
  { "Action", "Inventory Tab", FL_STANDARD_INVENTORY },
  { NULL, "Jump       F6", FL_STANDARD_JUMP },
  { NULL, "Duck       F8", FL_STANDARD_DUCK },
  { NULL, "Score        ", FL_STANDARD_SCORE },
};

#define CANNOT "You can't do that here."

static guint8
add_message (FlGenerator *self, const char *text)
{
  return fl_assembler_add_message (self->code, text);
}

/* Keys and menus outlast a restart. */
void
fl_emit_set_up_input (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, SET_STRING, FL_STRING_PROMPT, add_message (self, ">"));
  FL_EMIT (code, SET_CURSOR_CHAR, add_message (self, "_"));
  FL_EMIT (code, SET, FL_FLAG_MENU_ALLOWED);
  FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_RESTARTED))
    {
      for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
        FL_EMIT (code, SET_KEY, keys[i].key & 0xFF, keys[i].key >> 8, keys[i].controller);
      fl_emit_set_up_sound_key (self);
      for (guint i = 0; i < G_N_ELEMENTS (menu_items); i++)
        {
          if (menu_items[i].menu != NULL)
            FL_EMIT (code, SET_MENU, add_message (self, menu_items[i].menu));
          FL_EMIT (code, SET_MENU_ITEM, add_message (self, menu_items[i].label),
                   menu_items[i].verb);
        }
      FL_EMIT (code, SUBMIT_MENU);
    }
}

void
fl_emit_name_unknown_word (FlGenerator *self)
{
  FL_IF (self->code, FL_IS (GREATERN, FL_VAR_UNKNOWN_WORD, 0))
    {
      FL_EMIT (self->code, SET, FL_FLAG_SENTENCE_MATCHED);
      for (int place = 1; place <= FL_MAX_SENTENCE_WORDS; place++)
        FL_IF (self->code, FL_IS (EQUALN, FL_VAR_UNKNOWN_WORD, place))
          {
            g_autofree char *text = g_strdup_printf ("I don't know the word \"%%w%d\".", place);

            fl_emit_print (self, text);
          }
    }
}

/* Goes on if the verb's key was pressed, or it was typed; with any words after it, if @rest. */
static FlLabel
require_verb (FlGenerator *self, FlStandardVerb verb, gboolean rest)
{
  const FlGroups *synonyms = fl_vocabulary_get_verb (self->vocabulary, verb);
  const FlLabel otherwise = fl_assembler_new_label (self->code);
  FlTestOp tests[FL_MAX_SENTENCE_WORDS + 1] = { FL_IS (CONTROLLER, verb) };

  for (guint i = 0; i < synonyms->n_groups; i++)
    tests[i + 1] =
        fl_test_op_new_said ((guint16[]){ synonyms->groups[i], FL_GROUP_REST_OF_LINE }, 1 + rest);
  fl_assembler_require_any (self->code, tests, synonyms->n_groups + 1, otherwise);
  return otherwise;
}

/* Prints @text and skips to @done if the test passes. */
static void
refuse_if (FlGenerator *self, FlTestOp test, const char *text, FlLabel done)
{
  FL_IF (self->code, test)
    {
      fl_emit_print (self, text);
      fl_assembler_jump (self->code, done);
    }
}

/* Puts the item that follows the verb in @item, and how far off it is seen in @distance. */
static void
find_item (FlGenerator *self, guint8 item, guint8 distance)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, ASSIGNN, item, FL_NO_ITEM);
  FL_EMIT (code, ASSIGNN, distance, G_MAXUINT8);
  FL_EMIT (code, RESET, FL_FLAG_SENTENCE_MATCHED);
  for (guint number = 1; number <= self->project->items->len; number++)
    {
      const FlGroups *nouns = fl_vocabulary_get_noun (self->vocabulary, number);
      const int actor = fl_names_get_item (self->names, number).actor;

      for (guint i = 0; i < nouns->n_groups; i++)
        FL_IF (code, fl_test_op_new_said ((guint16[]){ FL_GROUP_ANY_WORD, nouns->groups[i] }, 2))
          {
            FL_EMIT (code, ASSIGNN, item, number);
            if (actor != FL_NO_ACTOR)
              FL_EMIT (code, DISTANCE, FL_EGO, actor, distance);
          }
    }
  FL_EMIT (code, SET, FL_FLAG_SENTENCE_MATCHED);
}

static void
take_item (FlGenerator *self, guint8 item, guint8 distance, FlLabel done)
{
  FlAssembler *code = self->code;

  refuse_if (self, FL_IS (EQUALN, item, FL_NO_ITEM), "You can't take that.", done);
  FL_EMIT (code, GET_ROOM_V, item, FL_VAR_SCRATCH);
  refuse_if (self, FL_IS (EQUALN, FL_VAR_SCRATCH, FL_ITEM_CARRIED), "You have it already.", done);
  refuse_if (self, FL_IS_NOT (EQUALV, FL_VAR_SCRATCH, FL_VAR_ROOM), "It is not here.", done);
  FL_IF (code, FL_IS (LESSN, distance, G_MAXUINT8))
    {
      refuse_if (self, FL_IS (GREATERN, distance, FL_NEAR_DISTANCE), "You are not close enough.",
                 done);
    }
  FL_EMIT (code, GET_V, item);
  for (guint number = 1; number <= self->project->items->len; number++)
    if (fl_names_get_item (self->names, number).actor != FL_NO_ACTOR)
      FL_IF (code, FL_IS (EQUALN, item, number))
        {
          fl_emit_take (self, fl_names_get_item (self->names, number));
        }
  fl_emit_print (self, "Taken.");
}

static void
drop_item (FlGenerator *self, guint8 item, FlLabel done)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, GET_ROOM_V, item, FL_VAR_SCRATCH);
  refuse_if (self, FL_IS_NOT (EQUALN, FL_VAR_SCRATCH, FL_ITEM_CARRIED), "You don't have that.",
             done);
  FL_EMIT (code, PUT_V, item, FL_VAR_ROOM);
  for (guint number = 1; number <= self->project->items->len; number++)
    if (fl_names_get_item (self->names, number).actor != FL_NO_ACTOR)
      FL_IF (code, FL_IS (EQUALN, item, number))
        {
          fl_emit_put_at_ego (self, fl_names_get_item (self->names, number).actor);
        }
  fl_emit_print (self, "Dropped.");
}

static void
answer_item_verb (FlGenerator *self, FlStandardVerb verb)
{
  const guint8 item = fl_generator_take_temporary (self);
  const guint8 distance = fl_generator_take_temporary (self);
  const FlLabel done = require_verb (self, verb, TRUE);

  find_item (self, item, distance);
  if (verb == FL_STANDARD_TAKE)
    take_item (self, item, distance, done);
  else
    drop_item (self, item, done);
  fl_assembler_bind (self->code, done);
  self->n_temporaries = 0;
}

/* The key does nothing where the sentence is refused. Ducking again stands ego up. */
static void
answer_jump_or_duck (FlGenerator *self, FlStandardVerb verb, int sprite)
{
  FlAssembler *code = self->code;
  const FlLabel done = require_verb (self, verb, FALSE);

  FL_IF_ANY (code, FL_IS (ISSET, FL_FLAG_LOCKED), FL_IS (ISSET, FL_FLAG_SWIMMING),
             fl_test_op_new_constant (!fl_generator_has_sprite (self, sprite)))
    {
      refuse_if (self, FL_IS_NOT (CONTROLLER, verb), CANNOT, done);
      fl_assembler_jump (code, done);
    }
  if (verb == FL_STANDARD_JUMP)
    fl_emit_jump (self);
  else
    {
      FL_IF (code, FL_IS (ISSET, FL_FLAG_DUCKING))
        {
          FL_EMIT (code, RESET, FL_FLAG_DUCKING);
          fl_assembler_jump (code, done);
        }
      fl_emit_duck (self);
    }
  fl_assembler_bind (code, done);
}

static void
answer_with_action (FlGenerator *self, FlStandardVerb verb, const guint8 *action, gsize size)
{
  const FlLabel done = require_verb (self, verb, verb == FL_STANDARD_LOOK);

  fl_assembler_emit (self->code, action, size);
  fl_assembler_bind (self->code, done);
}

static void
answer_with_text (FlGenerator *self, FlStandardVerb verb, const char *text)
{
  const guint8 message = add_message (self, text);

  answer_with_action (self, verb, FL_BYTES (FL_ACTION_PRINT, message));
}

static void
answer_at_any_time (FlGenerator *self)
{
  FlAssembler *code = self->code;

  answer_with_action (self, FL_STANDARD_INVENTORY, FL_BYTES (FL_ACTION_STATUS));
  answer_with_action (self, FL_STANDARD_RESTORE, FL_BYTES (FL_ACTION_RESTORE_GAME));
  answer_with_action (self, FL_STANDARD_RESTART, FL_BYTES (FL_ACTION_RESTART_GAME));
  answer_with_action (self, FL_STANDARD_QUIT, FL_BYTES (FL_ACTION_QUIT, 0));
  answer_with_text (self, FL_STANDARD_SCORE, "You have %v3 of %v7 points.");
  answer_with_text (self, FL_STANDARD_HELP,
                    "Walk with the arrow keys. Type what you want to do, such as \"look\" or "
                    "\"take stone\".\n\nTab  Inventory\nF3   Repeat\nF5   Save\nF6   Jump\n"
                    "F7   Restore\nF8   Duck\nF9   Restart\nEsc  Menu");
  FL_IF (code, FL_IS (CONTROLLER, CONTROLLER_REPEAT))
    {
      FL_EMIT (code, ECHO_LINE);
    }
  FL_IF (code, FL_IS (CONTROLLER, CONTROLLER_MENU))
    {
      FL_EMIT (code, MENU_INPUT);
    }
}

static void
answer_the_rest (FlGenerator *self, const char *text)
{
  FL_IF (self->code, FL_IS (ISSET, FL_FLAG_SENTENCE_ENTERED),
         FL_IS_NOT (ISSET, FL_FLAG_SENTENCE_MATCHED))
    {
      fl_emit_print (self, text);
    }
}

void
fl_emit_answers (FlGenerator *self)
{
  answer_at_any_time (self);
  FL_IF (self->code, FL_IS (ISSET, FL_FLAG_ENDED))
    {
      answer_the_rest (self, "The game is over. You can restore or restart.");
    }
  FL_ELSE (self->code)
    {
      answer_item_verb (self, FL_STANDARD_TAKE);
      answer_item_verb (self, FL_STANDARD_DROP);
      answer_jump_or_duck (self, FL_STANDARD_JUMP, self->project->jump_sprite);
      answer_jump_or_duck (self, FL_STANDARD_DUCK, self->project->duck_sprite);
      answer_with_text (self, FL_STANDARD_LOOK, "You see nothing special.");
      answer_with_action (self, FL_STANDARD_SAVE, FL_BYTES (FL_ACTION_SAVE_GAME));
      answer_the_rest (self, CANNOT);
    }
}

void
fl_emit_end_game (FlGenerator *self)
{
  FL_EMIT (self->code, SET, FL_FLAG_ENDED);
  FL_EMIT (self->code, STOP_MOTION, FL_EGO);
  if (self->project->status_line)
    FL_EMIT (self->code, STATUS_LINE_ON); /* so that the last words show with the final score */
  fl_emit_clear_text (self);
  FL_EMIT (self->code, DISPLAY, FL_LAST_TEXT_ROW, 0,
           add_message (self, "The end. F7 restores and F9 restarts."));
}
