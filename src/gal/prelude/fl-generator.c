#include "fl-generator.h"

#include <glib/gi18n-lib.h>

enum
{
  SIGNALS_PER_ACTOR = 3,
};

G_GNUC_PRINTF (3, 0)
static guint8
take_register (FlGenerator *self,
               FlRegisterAllocator *registers,
               const char *key_format,
               va_list arguments)
{
  g_autofree char *key = g_strdup_vprintf (key_format, arguments);
  const int number = fl_register_allocator_take (registers, self->logic, key);

  if (number == FL_NO_REGISTER)
    self->limit_error =
        registers == self->flags
            ? _ ("The game has run out of flags. Use one again that is no longer needed.")
            : _ ("The game has run out of variables. Use flags where 0 and 1 will do.");
  return MAX (number, 0);
}

guint8
fl_generator_get_variable (FlGenerator *self, const char *key_format, ...)
{
  va_list arguments;
  guint8 number;

  va_start (arguments, key_format);
  number = take_register (self, self->variables, key_format, arguments);
  va_end (arguments);
  return number;
}

guint8
fl_generator_get_flag (FlGenerator *self, const char *key_format, ...)
{
  va_list arguments;
  guint8 number;

  va_start (arguments, key_format);
  number = take_register (self, self->flags, key_format, arguments);
  va_end (arguments);
  return number;
}

guint8
fl_generator_get_signal (FlGenerator *self, guint8 actor, guint index)
{
  g_autofree char *key = g_strdup_printf (FL_KEY_SIGNAL "%u of actor %d", index, actor);
  const int fixed = G_MAXUINT8 - SIGNALS_PER_ACTOR * actor - (int) index;

  g_return_val_if_fail (self != NULL, 0);

  if (fixed >= FL_FIRST_FIXED_SIGNAL)
    fl_register_allocator_prefer (self->flags, key, fixed);
  return fl_generator_get_flag (self, "%s", key);
}

guint8
fl_generator_take_temporary (FlGenerator *self)
{
  return fl_generator_get_variable (self, FL_KEY_UNSAVED "temporary %u", self->n_temporaries++);
}

void
fl_emit_print (FlGenerator *self, const char *message)
{
  const guint8 number = fl_assembler_add_message (self->code, message);

  FL_EMIT (self->code, PRINT, number);
}

int
fl_generator_get_first_text_row (const FlGenerator *self)
{
  return FL_LAST_TEXT_ROW - (self->project->status_line ? 1 : 2);
}

void
fl_emit_clear_text (FlGenerator *self)
{
  FL_EMIT (self->code, CLEAR_LINES, fl_generator_get_first_text_row (self), FL_LAST_TEXT_ROW, 0);
}
