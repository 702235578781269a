#include "fl-vm-logic.h"
#include "text/fl-vm-text.h"

/* Whether the part of the foot-line from @left to @right, counted from its start, is in the box. */
static gboolean
is_in_box (const FlVmCall *call, int left, int right)
{
  const FlVmActor *actor = call->actor;
  const guint8 *box = &call->values[1];

  return actor->x + left >= box[0] && actor->y >= box[1] && actor->x + right <= box[2] &&
         actor->y <= box[3];
}

static gboolean
test_position (const FlVmCall *call)
{
  const int width = call->actor->width;

  switch (call->opcode)
    {
    case FL_TEST_OBJ_IN_BOX:
      return is_in_box (call, 0, width - 1);
    case FL_TEST_CENTER_POSN:
      return is_in_box (call, width / 2, width / 2);
    case FL_TEST_RIGHT_POSN:
      return is_in_box (call, width - 1, width - 1);
    default:
      return is_in_box (call, 0, 0);
    }
}

static gboolean
have_key (FlEngine *self)
{
  guint8 *variable = &self->state.variables[FL_VAR_KEY];
  FlKey key;

  if (*variable != 0)
    return TRUE;
  key = fl_vm_take_key (self);
  *variable = key & 0xFF;
  self->polled_key |= key == 0;
  return key != 0;
}

static gboolean
compare_strings (FlEngine *self, const FlVmCall *call)
{
  static const char ignored[] = " \t.,;:'!-";
  const char *a = fl_vm_need_string (self, call->values[0]);
  const char *b = fl_vm_need_string (self, call->values[1]);

  for (; a != NULL && b != NULL; a++, b++)
    {
      a += strspn (a, ignored);
      b += strspn (b, ignored);
      if (*a == '\0' || g_ascii_tolower (*a) != g_ascii_tolower (*b))
        return *a == *b;
    }
  return FALSE;
}

static gboolean
said (FlVmState *state, const guint8 *arguments)
{
  const guint n_groups = arguments[0];
  guint i;

  if (!state->flags[FL_FLAG_SENTENCE_ENTERED] || state->flags[FL_FLAG_SENTENCE_MATCHED])
    return FALSE;
  for (i = 0; i < n_groups; i++)
    {
      const guint16 group = fl_said_get_group (arguments, i);

      if (group == FL_GROUP_REST_OF_LINE)
        break;
      if (i == state->n_words ||
          (group != FL_GROUP_ANY_WORD && group != state->wide.word_groups[i]))
        return FALSE;
    }
  state->flags[FL_FLAG_SENTENCE_MATCHED] = i < n_groups || i == state->n_words;
  return state->flags[FL_FLAG_SENTENCE_MATCHED];
}

gboolean
fl_vm_test (FlEngine *self, const FlVmCall *call)
{
  const guint8 a = call->values[0], b = call->values[1];

  if (call->actor != NULL)
    return test_position (call);

  switch (call->opcode)
    {
    case FL_TEST_EQUALN:
    case FL_TEST_EQUALV:
      return a == b;
    case FL_TEST_LESSN:
    case FL_TEST_LESSV:
      return a < b;
    case FL_TEST_GREATERN:
    case FL_TEST_GREATERV:
      return a > b;
    case FL_TEST_ISSET:
    case FL_TEST_ISSETV:
      return self->state.flags[a] != 0;
    case FL_TEST_HAS:
      return self->state.item_rooms[a] == FL_ITEM_CARRIED;
    case FL_TEST_OBJ_IN_ROOM:
      return self->state.item_rooms[a] == b;
    case FL_TEST_CONTROLLER:
      return self->controllers[a];
    case FL_TEST_HAVE_KEY:
      return have_key (self);
    case FL_TEST_SAID:
      return said (&self->state, call->bytes);
    case FL_TEST_COMPARE_STRINGS:
      return compare_strings (self, call);
    default:
      return FALSE; /* there is no mouse to be moving by */
    }
}
