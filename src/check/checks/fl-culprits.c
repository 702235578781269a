/* Names the object that a finding is about, where its check has not. */
#include "fl-check-context.h"
#include "fl-mask.h"

#include <glib/gi18n.h>

enum
{
  MARGIN = 2, /* a gap's own pixels belong to nobody */
};

const FlObject *
fl_check_context_find_object (const FlCheckContext *self, FlLayer layer, FlPoint pixel)
{
  const FlObject *owner = fl_renderer_find_owner (
      fl_reachability_render (self->reachability, self->room), layer, pixel);

  return owner != fl_drawing_get_background (self->room->drawing) ? owner : NULL;
}

/* The object that drew most of @area on @layer; NULL if that is the background. */
static const FlObject *
find_main_object (const FlCheckContext *self, FlLayer layer, FlRect area)
{
  const FlRenderer *renderer = fl_reachability_render (self->reachability, self->room);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const FlObject *best = NULL;
  guint most = 0;

  FL_FOR_EACH_PIXEL (pixel, area)
    {
      const FlObject *owner = fl_renderer_find_owner (renderer, layer, pixel);
      const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, owner)) + 1;

      g_hash_table_insert (counts, (gpointer) owner, GUINT_TO_POINTER (count));
      if (owner != NULL && count > most)
        {
          most = count;
          best = owner;
        }
    }
  return best != fl_drawing_get_background (self->room->drawing) ? best : NULL;
}

static const FlObject *
find_culprit (const FlCheckContext *self, const FlFinding *finding)
{
  const FlPoint at = finding->position;
  const FlRect near = { at.x - MARGIN, at.y - MARGIN, 2 * MARGIN + 1, 2 * MARGIN + 1 };

  switch (finding->kind)
    {
    case FL_FINDING_WALL_GAP:
    case FL_FINDING_SKIPPABLE_TRIGGER:
      return find_main_object (self, FL_LAYER_CONTROL,
                               (FlRect){ near.x - self->cel->width / 2, near.y,
                                         near.width + self->cel->width, near.height });
    case FL_FINDING_STUCK_ARRIVAL:
      return find_main_object (self, FL_LAYER_CONTROL, fl_check_context_get_foot_line (self, at));
    case FL_FINDING_UNREACHABLE:
      return fl_terrain_get_control (self->terrain, at) == FL_CONTROL_TRIGGER
                 ? fl_check_context_find_object (self, FL_LAYER_CONTROL, at)
                 : NULL;
    case FL_FINDING_HIDDEN_EGO:
      return find_main_object (self, FL_LAYER_PRIORITY, fl_check_context_get_ego_rect (self, at));
    case FL_FINDING_DEPTH_POP:
    case FL_FINDING_AGI_DIFFERENCE:
      return find_main_object (self, FL_LAYER_PRIORITY, finding->area);
    default:
      return NULL;
    }
}

void
fl_check_context_name_objects (FlCheckContext *self)
{
  for (guint i = 0; self->room->drawing->objects->len > 1 && i < self->findings->len; i++)
    {
      FlFinding *finding = g_ptr_array_index (self->findings, i);
      g_autofree char *fault = NULL;

      /* The check of bands names its own, so one that it left unnamed is in the background. */
      if (finding->object != NULL || finding->fix.layer == FL_LAYER_PRIORITY)
        continue;
      finding->object = find_culprit (self, finding);
      if (finding->object == NULL)
        continue;
      fault = finding->message;
      /* Translators: a whole sentence that says what is wrong with a room, and an object's name. */
      finding->message =
          g_strdup_printf (_ ("%s The object is “%s”."), fault, finding->object->name);
    }
}
