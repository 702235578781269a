#include "fl-warnings.h"

#include <glib/gi18n-lib.h>

#include "fl-character.h"
#include "fl-charset.h"
#include "fl-compiler.h"
#include "fl-lexer.h"
#include "fl-linter.h"
#include "fl-vocabulary.h"

char *
fl_item_find_problem (const FlItem *item, const FlNames *names)
{
  g_autofree char *word = NULL;
  gunichar missing;

  g_return_val_if_fail (item != NULL && names != NULL, NULL);

  missing = fl_charset_find_missing (item->name);
  if (missing != 0)
    {
      g_autofree char *character = fl_character_describe (missing);
      g_autofree char *encoded = fl_charset_encode_lossy (item->name);
      g_autofree char *shown = fl_charset_decode (encoded);

      /* Translators: the first %s is a character with its Unicode number and name. */
      return g_strdup_printf (_ ("The game’s font has no %s, so the player sees “%s”."), character,
                              shown);
    }
  word = fl_word_from_name (item->name);
  if (*word != '\0' && fl_names_find (names, FL_MEANING_ITEM, word) == FL_NAME_AMBIGUOUS)
    return g_strdup (_ ("Another item has this name."));
  return *item->name != '\0' ? fl_vocabulary_explain_bad_noun (item->name) : NULL;
}

static void
free_warning (gpointer data)
{
  FlWarning *warning = data;

  g_free (warning->message);
  g_free (warning->text);
  g_free (warning);
}

static FlWarning *
add_warning (GPtrArray *warnings, const char *place, const char *message)
{
  FlWarning *warning = g_new0 (FlWarning, 1);

  warning->message = g_strdup (message);
  /* Translators: where something is wrong, and a sentence about it. */
  warning->text = g_strdup_printf (_ ("%s: warning: %s"), place, message);
  g_ptr_array_add (warnings, warning);
  return warning;
}

static void
add_logic (GPtrArray *warnings, FlLinter *linter, const FlProgram *program, const FlRoom *room)
{
  g_autoptr (FlDiagnostics) diagnostics =
      fl_linter_diagnose (linter, program, program->project, room);

  for (guint i = 0; i < diagnostics->entries->len; i++)
    {
      const FlDiagnostic *found = fl_diagnostics_get (diagnostics, i);
      g_autofree char *place = NULL;
      FlWarning *warning;

      if (found->is_error)
        continue;
      place = room != NULL ? g_strdup_printf (_ ("Logic of room “%s”: line %d, column %d"),
                                              room->name, found->line, found->column)
                           : g_strdup_printf (_ ("Logic of the game: line %d, column %d"),
                                              found->line, found->column);
      warning = add_warning (warnings, place, found->message);
      warning->room = room != NULL ? room->number : 0;
      warning->line = found->line;
      warning->column = found->column;
    }
}

static void
add_words (GPtrArray *warnings, const FlProgram *program)
{
  for (guint i = 0; i < program->project->words->len; i++)
    {
      const FlSynonyms *synonyms = fl_synonyms_at (program->project->words, i);
      const char *problem = g_hash_table_lookup (program->word_problems, GUINT_TO_POINTER (i));
      g_autofree char *place = g_strdup_printf (_ ("Words “%s”"), synonyms->words);

      if (problem != NULL)
        add_warning (warnings, place, problem);
    }
}

static void
add_items (GPtrArray *warnings, const FlProgram *program)
{
  for (guint i = 0; i < program->project->items->len; i++)
    {
      const FlItem *item = fl_item_at (program->project->items, i);
      g_autofree char *problem = fl_item_find_problem (item, program->names);
      g_autofree char *place = g_strdup_printf (_ ("Item “%s”"), item->name);

      if (problem != NULL)
        add_warning (warnings, place, problem);
    }
}

GPtrArray *
fl_program_list_warnings (const FlProgram *program)
{
  GPtrArray *warnings = g_ptr_array_new_with_free_func (free_warning);
  g_autoptr (FlLinter) linter = fl_linter_new ();

  if (program == NULL || program->project->source != NULL)
    return warnings;
  for (guint i = 0; i < program->project->rooms->len; i++)
    add_logic (warnings, linter, program, fl_room_at (program->project->rooms, i));
  add_logic (warnings, linter, program, NULL);
  add_words (warnings, program);
  add_items (warnings, program);
  return warnings;
}

GPtrArray *
fl_warnings_list (const FlProject *project)
{
  g_autoptr (FlProgram) program = NULL;

  g_return_val_if_fail (project != NULL, NULL);

  if (project->source == NULL)
    {
      FlCompiler *compiler = fl_compiler_new ();

      program = (FlProgram *) fl_compiler_compile (compiler, project);
      fl_compiler_unref (compiler);
    }
  return fl_program_list_warnings (program);
}
