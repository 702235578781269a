#include "fl-agi-edits.h"

#include "fl-notes.h"

enum
{
  MAX_NAMED = 12, /* resources in one sentence */
};

typedef struct
{
  gboolean is_written;
  gboolean is_foreign; /* another tool had changed it */
} Outcome;

static Outcome
apply_edit (FlWriteBackLogKey key, const FlGame *edited, FlGame *present, FlWriteBackLog *ledger)
{
  const gboolean is_editable = key.kind == FL_RESOURCE_PICTURE || key.kind == FL_RESOURCE_VIEW ||
                               key.kind == FL_RESOURCE_SOUND;
  GBytes *ours = is_editable ? fl_game_get_resource (edited, key.kind, key.number) : key.base;
  GBytes *theirs = fl_game_get_resource (present, key.kind, key.number);
  const gboolean differs = !fl_resource_equal (ours, theirs);
  /* If the folder has the imported version again, a backup was put back. */
  const gboolean is_restored = fl_resource_equal (theirs, key.base);
  const Outcome outcome = {
    .is_written = differs && (is_restored || !fl_write_back_log_expects (ledger, key, ours)),
    .is_foreign = differs && !is_restored && !fl_write_back_log_expects (ledger, key, theirs),
  };

  if (outcome.is_written)
    fl_game_set_resource (present, key.kind, key.number, ours);
  if (is_editable)
    fl_write_back_log_record (ledger, key, ours);
  return outcome;
}

char *
fl_agi_list_resources (const GPtrArray *names)
{
  g_return_val_if_fail (names != NULL, NULL);
  return names->len > 0 ? fl_notes_list_names (names, MAX_NAMED) : NULL;
}

FlWriteBackResult
fl_agi_edits_apply (const FlGame *imported,
                    const FlGame *edited,
                    FlGame *present,
                    FlWriteBackLog *ledger)
{
  g_autoptr (GPtrArray) written = fl_notes_new (), kept = fl_notes_new ();
  g_autoptr (GPtrArray) overruled = fl_notes_new ();

  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        const FlWriteBackLogKey key = { kind, number,
                                        fl_game_get_resource (imported, kind, number) };
        const Outcome outcome = apply_edit (key, edited, present, ledger);

        if (outcome.is_written)
          g_ptr_array_add (written, fl_resource_describe (kind, number));
        if (outcome.is_foreign)
          g_ptr_array_add (outcome.is_written ? overruled : kept,
                           fl_resource_describe (kind, number));
      }
  return (FlWriteBackResult){ fl_agi_list_resources (written), fl_agi_list_resources (kept),
                              fl_agi_list_resources (overruled) };
}

void
fl_agi_edits_clear (FlWriteBackResult *self)
{
  g_clear_pointer (&self->written, g_free);
  g_clear_pointer (&self->kept, g_free);
  g_clear_pointer (&self->overruled, g_free);
}
