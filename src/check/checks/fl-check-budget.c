/* over-budget */
#include "fl-check-context.h"
#include "fl-export.h"
#include "fl-heap.h"

#include <glib/gi18n.h>

enum
{
  KIBIBYTE = 1024,
};

static void
check_actors (FlCheckContext *self)
{
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  const guint limit = self->project->actor_limit;
  FlFinding *finding;

  for (guint i = 0; i < self->project->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (self->project->actors, i);

      if (actor->room == self->room->number && actor->room != 0)
        g_array_append_val (positions, actor->position);
    }
  if (positions->len < limit)
    return;

  finding = fl_check_context_report (
      self, FL_FINDING_OVER_BUDGET, g_array_index (positions, FlPoint, limit - 1),
      _ ("This room has %u actors, counting ego, and the project’s limit is %u; "
         "move some out, or raise the limit."),
      positions->len + 1, limit);
  for (guint i = 0; i < positions->len; i++)
    fl_finding_mark (finding,
                     fl_check_context_get_foot_line (self, g_array_index (positions, FlPoint, i)));
}

static gsize
estimate_heap (const FlCheckContext *self, gsize picture_size)
{
  return fl_estimate_heap (self->project, self->game, self->room, picture_size);
}

/* Encoding takes far longer than all the checks, so it is done only where it could matter. */
static gsize
measure_picture (const FlCheckContext *self)
{
  const FlExportOptions options = { .format = FL_FORMAT_AGI };
  const gsize guess = fl_estimate_picture_size (self->terrain->shipped);
  g_autoptr (GBytes) picture = NULL;

  if (fl_drawing_is_bare_picture (self->room->drawing))
    return g_bytes_get_size (fl_drawing_get_picture (self->room->drawing)->picture);
  if (estimate_heap (self, guess) <= FL_DOS_HEAP_SIZE)
    return 0;
  picture = fl_export_picture (self->project, self->room, &options, NULL);
  return picture != NULL ? g_bytes_get_size (picture) : FL_MAX_RESOURCE_SIZE;
}

static void
check_heap (FlCheckContext *self)
{
  const gsize needed = estimate_heap (self, measure_picture (self));
  const FlPoint middle = { FL_ROOM_WIDTH / 2, FL_ROOM_HEIGHT / 2 };
  FlFinding *finding;

  if (needed <= FL_DOS_HEAP_SIZE)
    return;
  finding = fl_check_context_report (
      self, FL_FINDING_OVER_BUDGET, middle,
      estimate_heap (self, 0) > FL_DOS_HEAP_SIZE
          ? _ ("This room needs about %u KiB of the DOS interpreter’s %u KiB "
               "heap; use fewer or smaller sprites, or less logic.")
          : _ ("This room needs about %u KiB of the DOS interpreter’s %u KiB "
               "heap; take scattered pixels out of its picture."),
      (guint) ((needed + KIBIBYTE - 1) / KIBIBYTE), FL_DOS_HEAP_SIZE / KIBIBYTE);
  finding->area = FL_ROOM_RECT;
}

void
fl_check_budget (FlCheckContext *self)
{
  check_actors (self);
  check_heap (self);
}
