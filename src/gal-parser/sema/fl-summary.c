#include "fl-summary.h"

#include <glib/gi18n-lib.h>

#include "fl-spelling.h"

#define WRITES (FL_USE_SET | FL_USE_COUNTED | FL_USE_STARTED)

FlSummary *
fl_summary_new (void)
{
  FlSummary *self = g_atomic_rc_box_new0 (FlSummary);

  self->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->mentions = g_array_new (FALSE, FALSE, sizeof (FlMention));
  self->commands = g_array_new (FALSE, FALSE, sizeof (FlActorCommand));
  return self;
}

const FlSummary *
fl_summary_ref (const FlSummary *self)
{
  return g_atomic_rc_box_acquire ((FlSummary *) self);
}

static void
clear_summary (gpointer data)
{
  FlSummary *self = data;

  g_hash_table_unref (self->names);
  g_hash_table_unref (self->words);
  g_array_unref (self->mentions);
  g_array_unref (self->commands);
}

void
fl_summary_unref (const FlSummary *self)
{
  g_atomic_rc_box_release_full ((FlSummary *) self, clear_summary);
}

FlUsage *
fl_summary_add_use (FlSummary *self, const char *name, FlUse uses, FlSpan span)
{
  FlUsage *usage = g_hash_table_lookup (self->names, name);

  if (usage == NULL)
    {
      usage = g_new0 (FlUsage, 1);
      g_hash_table_insert (self->names, g_strdup (name), usage);
    }
  if (!(usage->uses & (FL_USE_READ | FL_USE_TIMED)))
    usage->first_read = span;
  if (!(usage->uses & WRITES))
    usage->first_set = span;
  usage->uses |= uses;
  return usage;
}

void
fl_summary_merge (FlSummary *self, const FlSummary *other)
{
  GHashTableIter iter;
  gpointer key, value;

  g_return_if_fail (self != NULL);

  for (g_hash_table_iter_init (&iter, other->names); g_hash_table_iter_next (&iter, &key, &value);)
    {
      const FlUsage *theirs = value;
      FlUsage *ours = fl_summary_add_use (self, key, theirs->uses, theirs->first_read);

      ours->award = MAX (ours->award, theirs->award);
    }
  for (g_hash_table_iter_init (&iter, other->words); g_hash_table_iter_next (&iter, &key, NULL);)
    if (!g_hash_table_contains (self->words, key))
      g_hash_table_add (self->words, g_strdup (key));
  for (guint i = 0; i < G_N_ELEMENTS (self->actor_uses); i++)
    self->actor_uses[i] |= other->actor_uses[i];
  self->assigns_max_score |= other->assigns_max_score;
}

FlUse
fl_summary_get_uses (const FlSummary *self, const char *name)
{
  g_return_val_if_fail (self != NULL, 0);

  const FlUsage *usage = g_hash_table_lookup (self->names, name);

  return usage != NULL ? usage->uses : 0;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
fl_summary_list (const FlSummary *self, FlUse uses)
{
  GPtrArray *names = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer name, usage;

  g_return_val_if_fail (self != NULL, NULL);

  for (g_hash_table_iter_init (&iter, self->names); g_hash_table_iter_next (&iter, &name, &usage);)
    if (((const FlUsage *) usage)->uses & uses)
      g_ptr_array_add (names, name);
  g_ptr_array_sort (names, compare_names);
  return names;
}

guint
fl_summary_sum_awards (const FlSummary *self)
{
  GHashTableIter iter;
  gpointer usage;
  guint sum = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (g_hash_table_iter_init (&iter, self->names); g_hash_table_iter_next (&iter, NULL, &usage);)
    sum += ((const FlUsage *) usage)->award;
  return sum;
}

gboolean
fl_summary_equal (const FlSummary *self, const FlSummary *other)
{
  GHashTableIter iter;
  gpointer key, value;

  g_return_val_if_fail (self != NULL, FALSE);

  for (g_hash_table_iter_init (&iter, self->names); g_hash_table_iter_next (&iter, &key, &value);)
    {
      const FlUsage *ours = value, *theirs = g_hash_table_lookup (other->names, key);

      if (theirs == NULL || ours->uses != theirs->uses || ours->award != theirs->award)
        return FALSE;
    }
  for (g_hash_table_iter_init (&iter, self->words); g_hash_table_iter_next (&iter, &key, NULL);)
    if (!g_hash_table_contains (other->words, key))
      return FALSE;
  return g_hash_table_size (self->names) == g_hash_table_size (other->names) &&
         g_hash_table_size (self->words) == g_hash_table_size (other->words) &&
         memcmp (self->actor_uses, other->actor_uses, sizeof self->actor_uses) == 0 &&
         self->assigns_max_score == other->assigns_max_score;
}

gboolean
fl_summary_agree (const FlSummary *self, const FlSummary *before)
{
  GHashTableIter iter;
  gpointer name, usage;

  g_return_val_if_fail (self != NULL, FALSE);

  for (g_hash_table_iter_init (&iter, self->names); g_hash_table_iter_next (&iter, &name, &usage);)
    {
      const FlUse earlier = fl_summary_get_uses (before, name);

      if (earlier != 0 && (earlier ^ ((const FlUsage *) usage)->uses) & FL_USE_COUNTED)
        return FALSE;
    }
  return memcmp (self->actor_uses, before->actor_uses, sizeof self->actor_uses) == 0;
}

static void
warn_of_unset (const char *name, FlSpan span, const GPtrArray *known, FlDiagnostics *diagnostics)
{
  g_autofree char *typed = fl_diagnostics_quote (diagnostics, span);
  FlSpelling spelling = { .word = name };

  for (guint i = 0; i < known->len; i++)
    fl_spelling_consider (&spelling, known->pdata[i]);
  if (spelling.best == NULL)
    fl_spelling_consider_keys (&spelling, fl_keywords_get ());

  if (spelling.best != NULL)
    fl_diagnostics_warn (diagnostics, span, _ ("“%s” is read but never set. Did you mean “%s”?"),
                         typed, spelling.best);
  else if (strchr (name, '-') != NULL && g_ascii_isdigit (strrchr (name, '-')[1]))
    fl_diagnostics_warn (diagnostics, span,
                         _ ("“%s” is read but never set. To subtract, put spaces round the minus."),
                         typed);
  else
    fl_diagnostics_warn (diagnostics, span,
                         _ ("“%s” is read but never set, so it is always 0. SET or ASSIGN it."),
                         typed);
}

static void
warn_of_unread (const FlSummary *self, const FlSummary *whole, FlDiagnostics *diagnostics)
{
  g_autoptr (GPtrArray) written = fl_summary_list (self, WRITES);

  for (guint i = 0; i < written->len; i++)
    {
      const FlUsage *usage = g_hash_table_lookup (self->names, written->pdata[i]);
      const FlUse uses = fl_summary_get_uses (whole, written->pdata[i]);
      g_autofree char *typed = NULL;

      if (uses & (FL_USE_READ | FL_USE_TIMED | FL_USE_AWARDED))
        continue;
      typed = fl_diagnostics_quote (diagnostics, usage->first_set);
      fl_diagnostics_warn (diagnostics, usage->first_set,
                           usage->uses & FL_USE_STARTED
                               ? _ ("The timer “%s” is started but never read. Test it with DONE "
                                    "or RUNNING.")
                               : _ ("“%s” is set but never read, so it has no effect. Check its "
                                    "spelling, or use it in a condition."),
                           typed);
    }
}

void
fl_summary_warn (const FlSummary *self, const FlSummary *whole, FlDiagnostics *diagnostics)
{
  g_return_if_fail (self != NULL);

  g_autoptr (GPtrArray) read = fl_summary_list (self, FL_USE_READ | FL_USE_TIMED);
  g_autoptr (GPtrArray) known = fl_summary_list (whole, FL_USE_SET | FL_USE_COUNTED);

  for (guint i = 0; i < read->len && diagnostics->entries->len < FL_MAX_DIAGNOSTICS; i++)
    {
      const char *name = read->pdata[i];
      const FlUsage *usage = g_hash_table_lookup (self->names, name);
      const FlUse uses = fl_summary_get_uses (whole, name);

      if (usage->uses & FL_USE_TIMED && !(uses & FL_USE_STARTED))
        fl_diagnostics_warn (diagnostics, usage->first_read,
                             _ ("The timer “%s” is never started. Add “START %s 5 SECONDS”."), name,
                             name);
      else if (!(usage->uses & FL_USE_READ) || uses & (FL_USE_SET | FL_USE_COUNTED))
        continue;
      else if (uses & FL_USE_STARTED)
        fl_diagnostics_warn (diagnostics, usage->first_read,
                             _ ("“%s” is a timer. Follow it with RUNNING or DONE."), name);
      else
        warn_of_unset (name, usage->first_read, known, diagnostics);
    }
  warn_of_unread (self, whole, diagnostics);
}
