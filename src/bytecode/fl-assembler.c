#include "fl-assembler.h"

#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-error.h"
#include "fl-logic.h"

enum
{
  DISTANCE_SIZE = 2,
  IF_ENDING_SIZE = 1 + DISTANCE_SIZE,
};

typedef struct
{
  guint offset; /* of the distance to fill in */
  FlLabel target;
} Jump;

typedef struct
{
  FlLabel end;
  gboolean entered;
} Block;

struct _FlAssembler
{
  GByteArray *code;
  GArray *labels; /* of guint: offsets into the code */
  GArray *jumps;
  GArray *blocks;      /* those that are open, innermost last */
  FlLabel last_block;  /* the end of the one closed last */
  gboolean extendable; /* the code ends with an "if" that may take more tests */
  GPtrArray *messages; /* the first is message 1 */
  GHashTable *numbers; /* of the messages, by their text */
};

FlTestOp
fl_test_op_new (const guint8 *bytes, gsize size)
{
  FlTestOp test = { .size = size };

  g_assert (size == 1U + fl_opcode_get_test (bytes[0])->n_arguments);
  memcpy (test.bytes, bytes, size);
  return test;
}

FlTestOp
fl_test_op_new_said (const guint16 *groups, guint n_groups)
{
  FlTestOp test = { .size = 2, .bytes = { FL_TEST_SAID, n_groups } };

  g_assert (n_groups <= FL_MAX_SENTENCE_WORDS);
  for (guint i = 0; i < n_groups; i++)
    {
      test.bytes[test.size++] = groups[i] & 0xFF;
      test.bytes[test.size++] = groups[i] >> 8;
    }
  return test;
}

FlTestOp
fl_test_op_negate (FlTestOp test)
{
  test.negated = !test.negated;
  return test;
}

FlAssembler *
fl_assembler_new (void)
{
  FlAssembler *self = g_new0 (FlAssembler, 1);

  self->code = g_byte_array_new ();
  self->labels = g_array_new (FALSE, TRUE, sizeof (guint));
  self->jumps = g_array_new (FALSE, FALSE, sizeof (Jump));
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  self->messages = g_ptr_array_new_with_free_func (g_free);
  self->numbers = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
fl_assembler_free (FlAssembler *self)
{
  g_byte_array_unref (self->code);
  g_array_unref (self->labels);
  g_array_unref (self->jumps);
  g_array_unref (self->blocks);
  g_hash_table_unref (self->numbers);
  g_ptr_array_unref (self->messages);
  g_free (self);
}

void
fl_assembler_emit (FlAssembler *self, const guint8 *bytes, gsize size)
{
  g_return_if_fail (self != NULL);

  g_assert (size == 1U + fl_opcode_get_action (bytes[0])->n_arguments);
  g_byte_array_append (self->code, bytes, size);
  self->extendable = FALSE;
}

void
fl_assembler_append (FlAssembler *self, GBytes *code)
{
  g_return_if_fail (code != NULL);

  fl_append_bytes (self->code, code);
  self->extendable = FALSE;
}

guint8
fl_assembler_add_message (FlAssembler *self, const char *text)
{
  g_return_val_if_fail (self != NULL, 0);

  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, text));

  if (number == 0)
    {
      char *copy = g_strdup (text);

      g_ptr_array_add (self->messages, copy);
      number = self->messages->len;
      g_hash_table_insert (self->numbers, copy, GUINT_TO_POINTER (number));
    }
  return number;
}

guint
fl_assembler_get_n_messages (const FlAssembler *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->messages->len;
}

gsize
fl_assembler_get_size (const FlAssembler *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->code->len;
}

FlLabel
fl_assembler_new_label (FlAssembler *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return g_array_set_size (self->labels, self->labels->len + 1)->len - 1;
}

void
fl_assembler_bind (FlAssembler *self, FlLabel label)
{
  g_return_if_fail (self != NULL);

  g_array_index (self->labels, guint, label) = self->code->len;
  self->extendable = FALSE;
}

static void
append_jump (FlAssembler *self, FlCode code, FlLabel target)
{
  const Jump jump = { self->code->len + 1, target };

  fl_append_u8 (self->code, code);
  fl_append_u16 (self->code, 0);
  g_array_append_val (self->jumps, jump);
  self->extendable = code == FL_CODE_IF;
}

void
fl_assembler_jump (FlAssembler *self, FlLabel label)
{
  append_jump (self, FL_CODE_GOTO, label);
}

static void
open_tests (FlAssembler *self, FlLabel otherwise)
{
  if (self->extendable &&
      g_array_index (self->jumps, Jump, self->jumps->len - 1).target == otherwise)
    {
      g_byte_array_set_size (self->code, self->code->len - IF_ENDING_SIZE);
      g_array_set_size (self->jumps, self->jumps->len - 1);
    }
  else
    fl_append_u8 (self->code, FL_CODE_IF);
}

void
fl_assembler_require_any (FlAssembler *self,
                          const FlTestOp *tests,
                          guint n_tests,
                          FlLabel otherwise)
{
  g_return_if_fail (self != NULL);

  if (n_tests == 0)
    {
      fl_assembler_jump (self, otherwise);
      return;
    }
  open_tests (self, otherwise);
  if (n_tests > 1)
    fl_append_u8 (self->code, FL_CODE_OR);
  for (guint i = 0; i < n_tests; i++)
    {
      if (tests[i].negated)
        fl_append_u8 (self->code, FL_CODE_NOT);
      g_byte_array_append (self->code, tests[i].bytes, tests[i].size);
    }
  if (n_tests > 1)
    fl_append_u8 (self->code, FL_CODE_OR);
  append_jump (self, FL_CODE_IF, otherwise);
}

void
fl_assembler_require (FlAssembler *self, FlTestOp test, FlLabel otherwise)
{
  fl_assembler_require_any (self, &test, 1, otherwise);
}

static FlLabel
open_block (FlAssembler *self)
{
  const Block block = { .end = fl_assembler_new_label (self) };

  g_array_append_val (self->blocks, block);
  return block.end;
}

void
fl_assembler_begin_if (FlAssembler *self, const FlTestOp *tests, guint n_tests, gboolean any)
{
  const FlLabel end = open_block (self);

  if (any)
    fl_assembler_require_any (self, tests, n_tests, end);
  else
    for (guint i = 0; i < n_tests; i++)
      fl_assembler_require (self, tests[i], end);
}

void
fl_assembler_begin_else (FlAssembler *self)
{
  fl_assembler_jump (self, open_block (self));
  fl_assembler_bind (self, self->last_block);
}

gboolean
fl_assembler_enter (FlAssembler *self)
{
  Block *block = &g_array_index (self->blocks, Block, self->blocks->len - 1);

  if (!block->entered)
    {
      block->entered = TRUE;
      return TRUE;
    }
  self->last_block = block->end;
  fl_assembler_bind (self, block->end);
  g_array_set_size (self->blocks, self->blocks->len - 1);
  return FALSE;
}

static gboolean
resolve_jumps (FlAssembler *self, GError **error)
{
  for (guint i = 0; i < self->jumps->len; i++)
    {
      const Jump *jump = &g_array_index (self->jumps, Jump, i);
      const int distance =
          g_array_index (self->labels, guint, jump->target) - (jump->offset + DISTANCE_SIZE);

      if (ABS (distance) > G_MAXINT16)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("The logic is too long for AGI"));
          return FALSE;
        }
      fl_patch_u16 (self->code, jump->offset, distance);
    }
  return TRUE;
}

GBytes *
fl_assembler_finish (FlAssembler *self, GError **error)
{
  g_autoptr (GBytes) code = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  FL_EMIT (self, RETURN);
  if (!resolve_jumps (self, error))
    return NULL;
  code = g_bytes_new_static (self->code->data, self->code->len);
  return fl_logic_encode (&(FlLogic){ code, self->messages }, error);
}
