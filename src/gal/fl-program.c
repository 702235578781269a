#include "fl-program.h"

#include <glib/gi18n-lib.h>

FlProgram *
fl_program_new (const FlProject *project)
{
  FlProgram *self = g_atomic_rc_box_new0 (FlProgram);

  self->project = fl_node_ref (project);
  return self;
}

const FlProgram *
fl_program_ref (const FlProgram *self)
{
  return g_atomic_rc_box_acquire ((FlProgram *) self);
}

static void
clear_result (FlUnitResult *result)
{
  g_clear_pointer (&result->diagnostics, fl_diagnostics_free);
  g_clear_pointer (&result->summary, fl_summary_unref);
}

static void
clear_program (gpointer data)
{
  FlProgram *self = data;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      g_bytes_unref (self->logics[number]);
      clear_result (&self->rooms[number]);
    }
  clear_result (&self->game);
  g_bytes_unref (self->words);
  g_bytes_unref (self->items);
  g_bytes_unref (self->symbols);
  g_array_unref (self->variables);
  g_hash_table_unref (self->word_problems);
  fl_summary_unref (self->summary);
  fl_names_unref (self->names);
  fl_node_unref (self->project);
}

void
fl_program_unref (const FlProgram *self)
{
  g_atomic_rc_box_release_full ((FlProgram *) self, clear_program);
}

static const FlUnitResult *
get_result (const FlProgram *self, const FlRoom *room)
{
  return room != NULL ? &self->rooms[room->number] : &self->game;
}

gboolean
fl_program_has_errors (const FlProgram *self, const FlRoom *room)
{
  const FlDiagnostics *diagnostics = get_result (self, room)->diagnostics;

  return diagnostics != NULL && diagnostics->n_errors > 0;
}

FlDiagnostics *
fl_program_diagnose (const FlProgram *self, const FlRoom *room)
{
  const FlUnitResult *result = get_result (self, room);
  FlDiagnostics *all =
      fl_diagnostics_new (result->diagnostics != NULL ? result->diagnostics->source : "");

  if (result->summary != NULL)
    fl_summary_warn (result->summary, self->summary, all);
  fl_diagnostics_merge (all, result->diagnostics);
  return all;
}

static gboolean
check_logic (const FlProgram *self, const FlRoom *room, GError **error)
{
  const FlDiagnostic *first;

  if (!fl_program_has_errors (self, room))
    return TRUE;
  first = fl_diagnostics_get (get_result (self, room)->diagnostics, 0);
  while (!first->is_error)
    first++;
  if (room != NULL)
    g_set_error (error, FL_LOGIC_ERROR, room->number,
                 _ ("Logic of room “%s”: line %d, column %d: %s"), room->name, first->line,
                 first->column, first->message);
  else
    g_set_error (error, FL_LOGIC_ERROR, 0, _ ("Logic of the game: line %d, column %d: %s"),
                 first->line, first->column, first->message);
  return FALSE;
}

gboolean
fl_program_check (const FlProgram *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->project->rooms->len; i++)
    if (!check_logic (self, fl_room_at (self->project->rooms, i), error))
      return FALSE;
  return check_logic (self, NULL, error);
}
