#include "fl-unit.h"

#include "fl-resolver.h"

typedef struct
{
  FlSyntax *syntax;
  FlDiagnostics *diagnostics; /* all but the parser's */
  FlSummary *summary;
  gboolean overflowed;
} Version;

struct _FlUnit
{
  Version latest;
  Version good; /* empty unless the latest has errors, or has not run yet */
  gboolean latest_has_run;
};

static void
clear_resolution (Version *version)
{
  g_clear_pointer (&version->diagnostics, fl_diagnostics_free);
  g_clear_pointer (&version->summary, fl_summary_unref);
  version->overflowed = FALSE;
}

static void
clear_version (Version *version)
{
  clear_resolution (version);
  g_clear_pointer (&version->syntax, fl_syntax_free);
}

FlUnit *
fl_unit_new (void)
{
  return g_new0 (FlUnit, 1);
}

void
fl_unit_free (FlUnit *self)
{
  clear_version (&self->latest);
  clear_version (&self->good);
  g_free (self);
}

static void
resolve (Version *version, const FlRoom *room, const FlNames *names, FlVocabulary *vocabulary)
{
  if (version->syntax == NULL)
    return;
  clear_resolution (version);
  version->diagnostics = fl_diagnostics_new (version->syntax->source);
  version->summary =
      fl_syntax_resolve (version->syntax, room, names, vocabulary, version->diagnostics);
}

void
fl_unit_update (FlUnit *self,
                const char *source,
                const FlRoom *room,
                const FlNames *names,
                FlVocabulary *vocabulary)
{
  if (self->latest.syntax == NULL || !g_str_equal (self->latest.syntax->source, source))
    {
      if (self->latest_has_run)
        self->good = self->latest;
      else
        clear_version (&self->latest);
      self->latest = (Version){ .syntax = fl_syntax_parse (source) };
      self->latest_has_run = FALSE;
    }
  resolve (&self->latest, room, names, vocabulary);
  resolve (&self->good, room, names, vocabulary);
}

static gboolean
has_errors (const FlUnit *self)
{
  return self->latest.syntax->diagnostics->n_errors + self->latest.diagnostics->n_errors > 0;
}

/* With no good version to fall back on, the statements that are in order run. */
static gboolean
runs_latest (const FlUnit *self)
{
  return !has_errors (self) || self->good.syntax == NULL;
}

const FlSummary *
fl_unit_get_summary (const FlUnit *self)
{
  const Version *version = runs_latest (self) ? &self->latest : &self->good;

  return version->overflowed ? NULL : version->summary;
}

GBytes *
fl_unit_generate (FlUnit *self, FlGenerator *generator, const FlRoom *room)
{
  Version *version = runs_latest (self) ? &self->latest : &self->good;
  g_autoptr (GError) error = NULL;
  GBytes *logic = NULL;

  if (room != NULL)
    fl_generate_room_logic (generator, room);
  if (version->overflowed ||
      fl_generate_statements (generator, version->syntax, room, version->diagnostics))
    logic = fl_assembler_finish (generator->code, &error);
  if (logic != NULL && generator->limit_error == NULL)
    return logic;

  if (error != NULL || logic != NULL)
    fl_diagnostics_error (version->diagnostics, (FlSpan){ 0 }, "%s",
                          error != NULL ? error->message : generator->limit_error);
  g_bytes_unref (logic);
  version->overflowed = TRUE;
  return NULL;
}

gboolean
fl_unit_overflowed (const FlUnit *self)
{
  return self->latest.overflowed;
}

FlUnitResult
fl_unit_commit (FlUnit *self, const char *source)
{
  FlUnitResult result = { .diagnostics = fl_diagnostics_new (source) };

  fl_diagnostics_merge (result.diagnostics, self->latest.syntax->diagnostics);
  fl_diagnostics_merge (result.diagnostics, self->latest.diagnostics);
  if (has_errors (self))
    return result;
  clear_version (&self->good);
  self->latest_has_run = TRUE;
  result.summary = fl_summary_ref (self->latest.summary);
  return result;
}
