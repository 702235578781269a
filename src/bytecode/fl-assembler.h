#pragma once

#include "fl-logic-opcodes.h"
#include "fl-words.h"

/* Writes one logic resource. Consecutive tests with the same jump target share one AGI "if". */
typedef struct _FlAssembler FlAssembler;

/* A place in the code, which may be jumped to before it is bound. */
typedef guint FlLabel;

/* One test with its arguments. The longest is a "said" of a whole sentence. */
typedef struct
{
  gboolean negated;
  guint8 size;
  guint8 bytes[2 + 2 * FL_MAX_SENTENCE_WORDS];
} FlTestOp;

#define FL_BYTES(...) (const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ })
#define FL_TEST_OPS(...)                                                                           \
  (const FlTestOp[]){ __VA_ARGS__ }, sizeof ((const FlTestOp[]){ __VA_ARGS__ }) / sizeof (FlTestOp)

/* FL_EMIT (code, ASSIGNN, variable, 1); */
#define FL_EMIT(code, action, ...)                                                                 \
  fl_assembler_emit (code, FL_BYTES (FL_ACTION_##action, __VA_ARGS__))
/* FL_IS (EQUALN, variable, 1) */
#define FL_IS(test, ...) fl_test_op_new (FL_BYTES (FL_TEST_##test, __VA_ARGS__))
#define FL_IS_NOT(test, ...) fl_test_op_negate (FL_IS (test, __VA_ARGS__))

/*
 * Each is followed by a block that emits the code to run if all the tests pass, if any does, or
 * if the block just before was skipped. Do not leave such a block with break or return.
 */
#define FL_IF(code, ...)                                                                           \
  for (fl_assembler_begin_if (code, FL_TEST_OPS (__VA_ARGS__), FALSE); fl_assembler_enter (code);)
#define FL_IF_ANY(code, ...)                                                                       \
  for (fl_assembler_begin_if (code, FL_TEST_OPS (__VA_ARGS__), TRUE); fl_assembler_enter (code);)
#define FL_ELSE(code) for (fl_assembler_begin_else (code); fl_assembler_enter (code);)

FlTestOp fl_test_op_new (const guint8 *bytes, gsize size);
FlTestOp fl_test_op_new_said (const guint16 *groups, guint n_groups);
FlTestOp fl_test_op_negate (FlTestOp test);

FlAssembler *fl_assembler_new (void);
void fl_assembler_free (FlAssembler *self);

void fl_assembler_emit (FlAssembler *self, const guint8 *bytes, gsize size);
/* Adds finished code. Its messages must have been added already, under the same numbers. */
void fl_assembler_append (FlAssembler *self, GBytes *code);
/* Returns the number of a message with @text, which is in the game's character set. */
guint8 fl_assembler_add_message (FlAssembler *self, const char *text);
guint fl_assembler_get_n_messages (const FlAssembler *self);
gsize fl_assembler_get_size (const FlAssembler *self);

FlLabel fl_assembler_new_label (FlAssembler *self);
void fl_assembler_bind (FlAssembler *self, FlLabel label);
void fl_assembler_jump (FlAssembler *self, FlLabel label);
/* The code falls through if the test, or any of the tests, passes, and else jumps to @otherwise. */
void fl_assembler_require (FlAssembler *self, FlTestOp test, FlLabel otherwise);
void fl_assembler_require_any (FlAssembler *self,
                               const FlTestOp *tests,
                               guint n_tests,
                               FlLabel otherwise);

/* For FL_IF() and FL_ELSE() only. */
void fl_assembler_begin_if (FlAssembler *self, const FlTestOp *tests, guint n_tests, gboolean any);
void fl_assembler_begin_else (FlAssembler *self);
gboolean fl_assembler_enter (FlAssembler *self);

/* Ends the code and returns the resource. Fails if it is past one of AGI's limits. */
GBytes *fl_assembler_finish (FlAssembler *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlAssembler, fl_assembler_free)
