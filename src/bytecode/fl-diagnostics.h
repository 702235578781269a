#pragma once

#include <glib.h>

#define FL_BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum
{
  FL_MAX_DIAGNOSTICS = 100, /* for one logic; the rest are dropped */
};

/* Bytes of a logic's source, from @start up to @end. */
typedef struct
{
  guint start, end;
} FlSpan;

typedef struct
{
  gboolean is_error; /* else a warning */
  FlSpan span;
  int line, column; /* from 1, in characters */
  char *message;    /* the cause and a likely fix; translated */
} FlDiagnostic;

/* What is wrong with one logic. */
typedef struct
{
  const char *source; /* must outlive this */
  GArray *entries;    /* of FlDiagnostic */
  guint n_errors;     /* those that were dropped included */
} FlDiagnostics;

FlDiagnostics *fl_diagnostics_new (const char *source);
void fl_diagnostics_free (FlDiagnostics *self);

void fl_diagnostics_add_valist (FlDiagnostics *self,
                                gboolean is_error,
                                FlSpan span,
                                const char *format,
                                va_list arguments) G_GNUC_PRINTF (4, 0);
void fl_diagnostics_error (FlDiagnostics *self, FlSpan span, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void fl_diagnostics_warn (FlDiagnostics *self, FlSpan span, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Adds copies of the entries of @other (nullable), and puts all in the order of the source. */
void fl_diagnostics_merge (FlDiagnostics *self, const FlDiagnostics *other);
/* The source's text at @span as it was typed, cut short if it is too long to quote. */
char *fl_diagnostics_quote (const FlDiagnostics *self, FlSpan span);

static inline const FlDiagnostic *
fl_diagnostics_get (const FlDiagnostics *self, guint index)
{
  return &g_array_index (self->entries, FlDiagnostic, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDiagnostics, fl_diagnostics_free)
