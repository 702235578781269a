#include "fl-vm-text.h"

/* A message may insert itself, so both what comes out and the number of insertions are limited. */
enum
{
  MAX_LENGTH = 2000,
  MAX_INSERTIONS = 200,
  MAX_DIGITS = 10,
};

typedef struct
{
  FlEngine *engine;
  GString *out;
  int n_insertions;
} Expansion;

static guint
read_number (const char **at)
{
  guint number = 0;

  for (; g_ascii_isdigit (**at); (*at)++)
    number = MIN (number * 10 + g_ascii_digit_value (**at), G_MAXUINT16);
  return number;
}

/* Returns NULL if the code stands for nothing. */
static const char *
look_up (FlEngine *self, char letter, guint number)
{
  const FlVmState *state = &self->state;

  if (number > G_MAXUINT8)
    return NULL;
  switch (letter)
    {
    case 'm':
      return fl_vm_get_message (self, number);
    case 'g':
      return self->logics[0] != NULL ? fl_logic_get_message (self->logics[0], number) : NULL;
    case 's':
      return number < FL_N_STRINGS ? state->setup.strings[number] : NULL;
    case 'w':
      return number >= 1 && number <= state->n_words ? state->words[number - 1] : NULL;
    case 'o':
      return fl_vm_get_item_name (self, state->variables[number]);
    default:
      return NULL;
    }
}

static void expand (Expansion *self, const char *text);

/* @at is on the code's letter. Returns what follows the code. */
static const char *
expand_code (Expansion *self, const char *at)
{
  const char letter = *at++;
  const guint number = read_number (&at);
  const char *inserted = look_up (self->engine, letter, number);

  if (letter == 'v')
    {
      guint digits = 0;

      if (*at == '|')
        {
          at++;
          digits = read_number (&at);
        }
      g_string_append_printf (self->out, "%0*d", (int) MIN (digits, MAX_DIGITS),
                              fl_vm_read_variable (self->engine, number));
    }
  else if (inserted != NULL && self->n_insertions++ < MAX_INSERTIONS)
    expand (self, inserted);
  return at;
}

static void
expand (Expansion *self, const char *text)
{
  while (*text != '\0' && self->out->len < MAX_LENGTH)
    {
      self->engine->work++;
      if (text[0] == '%' && text[1] != '\0' && strchr ("vmgswo", text[1]) != NULL)
        text = expand_code (self, text + 1);
      else if (text[0] == '\b')
        {
          g_string_truncate (self->out, MAX (self->out->len, 1) - 1);
          text++;
        }
      else
        {
          text += text[0] == '\\' && text[1] != '\0';
          g_string_append_c (self->out, *text++);
        }
    }
}

char *
fl_vm_expand (FlEngine *self, const char *text)
{
  Expansion expansion = { self, g_string_new (NULL), 0 };

  expand (&expansion, text);
  return g_string_free (expansion.out, FALSE);
}
