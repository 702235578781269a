#include "fl-finding.h"

#include "fl-dismissal.h"

static const struct
{
  const char *name;
  FlSeverity severity;
} kinds[] = {
  [FL_FINDING_STUCK_ARRIVAL] = { "stuck-arrival", FL_SEVERITY_ERROR },
  [FL_FINDING_UNREACHABLE] = { "unreachable", FL_SEVERITY_ERROR },
  [FL_FINDING_OVER_BUDGET] = { "over-budget", FL_SEVERITY_ERROR },
  [FL_FINDING_WALL_GAP] = { "wall-gap", FL_SEVERITY_WARNING },
  [FL_FINDING_HIDES_IN_FRONT] = { "hides-in-front", FL_SEVERITY_WARNING },
  [FL_FINDING_DEPTH_POP] = { "depth-pop", FL_SEVERITY_WARNING },
  [FL_FINDING_WALK_THROUGH] = { "walk-through", FL_SEVERITY_WARNING },
  [FL_FINDING_DEAD_EDGE] = { "dead-edge", FL_SEVERITY_WARNING },
  [FL_FINDING_SKIPPABLE_TRIGGER] = { "skippable-trigger", FL_SEVERITY_WARNING },
  [FL_FINDING_HIDDEN_EGO] = { "hidden-ego", FL_SEVERITY_NOTE },
  [FL_FINDING_AGI_DIFFERENCE] = { "agi-difference", FL_SEVERITY_NOTE },
};

const char *
fl_finding_kind_get_name (FlFindingKind kind)
{
  return kinds[kind].name;
}

FlSeverity
fl_finding_kind_get_severity (FlFindingKind kind)
{
  return kinds[kind].severity;
}

const char *
fl_severity_get_name (FlSeverity severity)
{
  static const char *const names[] = { "error", "warning", "note" };

  return names[severity];
}

FlFinding *
fl_finding_new (FlFindingKind kind, int room, FlPoint position, char *message)
{
  FlFinding *self = g_new (FlFinding, 1);

  *self = (FlFinding){ kind, room, position, message,
                       .pixels = g_array_new (FALSE, FALSE, sizeof (FlPoint)) };
  return self;
}

void
fl_finding_free (FlFinding *self)
{
  g_free (self->message);
  g_array_unref (self->pixels);
  g_clear_pointer (&self->route, g_array_unref);
  fl_quick_fix_clear (&self->fix);
  g_free (self);
}

void
fl_finding_mark (FlFinding *self, FlRect pixels)
{
  pixels = fl_rect_intersect (pixels, FL_ROOM_RECT);
  self->area = fl_rect_union (self->area, pixels);
  for (int y = pixels.y; y < pixels.y + pixels.height; y++)
    for (int x = pixels.x; x < pixels.x + pixels.width; x++)
      g_array_append_vals (self->pixels, &(FlPoint){ x, y }, 1);
}

/* A fault may grow or shrink a little with nearby edits, and is still the one that was meant. */
static gboolean
areas_match (FlRect a, FlRect b)
{
  const FlRect common = fl_rect_intersect (a, b);

  return 2 * common.width * common.height >= MAX (a.width * a.height, b.width * b.height);
}

gboolean
fl_finding_matches (const FlFinding *self, const FlFinding *other)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->kind == other->kind && areas_match (self->area, other->area);
}

static int
find_dismissal (const FlFinding *self, const FlRoom *room)
{
  for (guint i = 0; i < room->dismissals->len; i++)
    {
      const FlDismissal *dismissal = fl_dismissal_at (room->dismissals, i);

      if (areas_match (self->area, dismissal->area) &&
          g_str_equal (dismissal->kind, kinds[self->kind].name))
        return i;
    }
  return -1;
}

gboolean
fl_finding_is_dismissed_in (const FlFinding *self, const FlRoom *room)
{
  return find_dismissal (self, room) >= 0;
}

FlRoom *
fl_finding_set_dismissed (const FlFinding *self, const FlRoom *room, gboolean dismissed)
{
  FlRoom *draft = fl_room_copy (room);

  g_return_val_if_fail (self != NULL, NULL);

  for (int index; (index = find_dismissal (self, draft)) >= 0;)
    g_ptr_array_remove_index (draft->dismissals, index);
  if (dismissed)
    {
      FlDismissal *dismissal = fl_node_new (&fl_dismissal_type);

      fl_node_set_string (&dismissal->kind, kinds[self->kind].name);
      dismissal->area = self->area;
      g_ptr_array_add (draft->dismissals, dismissal);
    }
  return draft;
}
