#include "fl-agi-merge.h"

#include "fl-error.h"
#include "fl-json.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

#define ABSENT "none"

enum
{
  MAX_NAMED = 6, /* resources in one sentence */
};

struct _FlMerge
{
  const char *id;
  FlGame *imported;
  const FlGame *edited;
  GKeyFile *ledger;
};

FlMerge *
fl_merge_new (const FlAgiSource *source, const FlGame *edited, GBytes *ledger, GError **error)
{
  g_autoptr (FlGame) imported = fl_game_unpack (source->game, error);
  g_autofree char *text = ledger != NULL ? fl_text_decode (ledger, NULL) : NULL;
  FlMerge *self;

  if (imported == NULL)
    return NULL;
  if (fl_game_get_rules (imported)->id != fl_game_get_rules (edited)->id)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("The game follows the %s rules, so the project must follow them too"),
                   fl_rules_names[fl_game_get_rules (imported)->id]);
      return NULL;
    }
  self = g_new (FlMerge, 1);
  *self = (FlMerge){ source->id, g_steal_pointer (&imported), edited, g_key_file_new () };
  /* Without its ledger, a merge errs towards keeping what the folder has. */
  if (text != NULL)
    g_key_file_load_from_data (self->ledger, text, strlen (text), G_KEY_FILE_NONE, NULL);
  return self;
}

void
fl_merge_free (FlMerge *self)
{
  fl_game_unref (self->imported);
  g_key_file_unref (self->ledger);
  g_free (self);
}

static char *
hash_resource (const FlGame *game, FlResourceKind kind, guint8 number)
{
  GBytes *resource = fl_game_get_resource (game, kind, number);

  return resource != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, resource)
                          : g_strdup (ABSENT);
}

gboolean
fl_game_resembles (const FlGame *game, const FlGame *other)
{
  guint n_resources = 0, n_same = 0;

  /* Logics say little: compiling a game again changes them all, and templates share theirs. */
  for (FlResourceKind kind = FL_RESOURCE_PICTURE; kind <= FL_RESOURCE_VIEW; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        GBytes *before = fl_game_get_resource (game, kind, number);
        GBytes *now = fl_game_get_resource (other, kind, number);

        n_resources += before != NULL;
        n_same += before != NULL && now != NULL && g_bytes_equal (before, now);
      }
  return n_same > 0 && 2 * n_same >= n_resources;
}

gboolean
fl_merge_recognises (const FlMerge *self, const FlGame *present)
{
  return g_key_file_has_group (self->ledger, self->id) ||
         fl_game_resembles (self->imported, present);
}

typedef struct
{
  gboolean replaced;
  gboolean foreign; /* another tool had changed it */
} Outcome;

static Outcome
merge_resource (FlMerge *self, FlGame *present, FlResourceKind kind, guint8 number)
{
  const gboolean is_editable = kind == FL_RESOURCE_PICTURE || kind == FL_RESOURCE_VIEW;
  g_autofree char *key =
      g_strdup_printf ("%s-%d", kind == FL_RESOURCE_PICTURE ? "picture" : "view", number);
  g_autofree char *written =
      is_editable ? g_key_file_get_string (self->ledger, self->id, key, NULL) : NULL;
  g_autofree char *base = hash_resource (self->imported, kind, number);
  g_autofree char *theirs = hash_resource (present, kind, number);
  g_autofree char *ours = hash_resource (is_editable ? self->edited : self->imported, kind, number);
  const char *known = written != NULL ? written : base;
  /* If the folder has the imported version again, a backup was put back. */
  const gboolean is_restored = g_str_equal (theirs, base);
  const Outcome outcome = {
    .replaced = !g_str_equal (ours, theirs) && (is_restored || !g_str_equal (ours, known)),
    .foreign = !g_str_equal (ours, theirs) && !is_restored && !g_str_equal (theirs, known),
  };

  if (outcome.replaced)
    fl_game_set_resource (present, kind, number, fl_game_get_resource (self->edited, kind, number));
  if (!g_str_equal (ours, base))
    g_key_file_set_string (self->ledger, self->id, key, ours);
  else if (written != NULL)
    g_key_file_remove_key (self->ledger, self->id, key, NULL);
  return outcome;
}

static void
note_foreign_work (const GPtrArray *kept, const GPtrArray *lost, GPtrArray *notes)
{
  g_autofree char *kept_names = fl_notes_list_names (kept, MAX_NAMED);
  g_autofree char *lost_names = fl_notes_list_names (lost, MAX_NAMED);

  if (kept->len > 0)
    fl_notes_add (notes,
                  _ ("Another tool has changed the game since it was "
                     "opened, and its work is kept: %s."),
                  kept_names);
  if (lost->len > 0)
    fl_notes_add (notes,
                  _ ("Another tool has changed what was also edited "
                     "here, and its version is now in the backup: %s."),
                  lost_names);
}

char *
fl_merge_apply (FlMerge *self, FlGame *present, GPtrArray *notes)
{
  g_autoptr (GPtrArray) replaced = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) lost = g_ptr_array_new_with_free_func (g_free);

  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        const Outcome outcome = merge_resource (self, present, kind, number);

        if (outcome.replaced)
          g_ptr_array_add (replaced, fl_resource_describe (kind, number));
        if (outcome.foreign)
          g_ptr_array_add (outcome.replaced ? lost : kept, fl_resource_describe (kind, number));
      }
  note_foreign_work (kept, lost, notes);
  return replaced->len > 0 ? fl_notes_list_names (replaced, MAX_NAMED) : NULL;
}

GBytes *
fl_merge_dup_ledger (const FlMerge *self)
{
  gsize size;
  char *text = g_key_file_to_data (self->ledger, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

  return size > 0 ? g_steal_pointer (&bytes) : NULL;
}
