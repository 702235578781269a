/* The checks take gates as open, but some games use them as walls and never open them. */
#include "fl-check-context.h"

#include <glib/gi18n.h>

static gboolean
stays_within (const GArray *route, const guint8 *map)
{
  for (guint i = 0; i < route->len; i++)
    if (!map[fl_map_index (fl_route_get (route, i))])
      return FALSE;
  return TRUE;
}

static void
mention_gate (FlFinding *finding)
{
  g_autofree char *fault = finding->message;

  /* Translators: %s is a whole sentence that says what is wrong with a room. */
  finding->message = g_strdup_printf (_ ("%s Ego gets there by a gate, which may be shut."), fault);
  finding->passes_gate = TRUE;
}

void
fl_check_context_mention_gates (FlCheckContext *self)
{
  guint8 before_gates[FL_ROOM_PIXELS];

  if (self->findings->len == 0 ||
      !fl_terrain_find (self->terrain, FL_ROOM_RECT, FL_POSITION_GATE, NULL))
    return;
  fl_terrain_map_reach (self->terrain, FL_POSITION_GATE, before_gates);
  for (guint i = 0; i < self->findings->len; i++)
    {
      FlFinding *finding = g_ptr_array_index (self->findings, i);

      if (fl_finding_kind_get_severity (finding->kind) == FL_SEVERITY_WARNING &&
          !stays_within (finding->route, before_gates))
        mention_gate (finding);
    }
}
