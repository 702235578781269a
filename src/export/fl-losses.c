#include "fl-losses.h"

#include "fl-notes.h"
#include "fl-pcjr.h"
#include "fl-renderer.h"
#include "fl-warnings.h"
#include "fl-write-back-losses.h"

#include <glib/gi18n.h>

enum
{
  MAX_NAMED_ROOMS = 3,
};

typedef enum
{
  LOSS_FAR_BANDS,
  LOSS_DEPTH_UNDER_LINES,
  LOSS_COVERED_WATER,
  LOSS_DEPTH_UNDER_WALLS,
  LOSS_GATES,
  LOSS_TRIGGERS,
  LOSS_WATER,
  LOSS_ALL_BUT_ART,
  LOSS_SHAPES,
  LOSS_SETUP,
  LOSS_CAST,
  N_LOSSES,
} Loss;

/* How much is lost of each kind: pixels, or 1 for the kinds that are not pixels. */
typedef struct
{
  guint of[N_LOSSES];
} Tally;

static void
count_agi_losses (const FlPlanes *planes, Tally *tally)
{
  const FlRules *agi = fl_rules_get (FL_RULES_AGI);
  g_autofree FlPlanes *kept = g_memdup2 (planes, sizeof *planes);

  fl_planes_flatten (kept, agi);
  fl_planes_separate (kept, agi);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const guint8 priority = planes->layer[FL_LAYER_PRIORITY][i];

      /* Priority 1 hides nobody, and neither does the 4 that it becomes. */
      tally->of[LOSS_FAR_BANDS] += priority > 1 && priority < agi->blank_priority;
      tally->of[LOSS_DEPTH_UNDER_LINES] +=
          kept->layer[FL_LAYER_PRIORITY][i] != MAX (priority, agi->blank_priority);
      tally->of[LOSS_COVERED_WATER] +=
          kept->layer[FL_LAYER_CONTROL][i] != planes->layer[FL_LAYER_CONTROL][i];
    }
}

static void
count_pcjr_losses (const FlPlanes *planes, const FlRules *rules, Tally *tally)
{
  g_autoptr (GBytes) bytes = fl_pcjr_encode (planes);
  g_autofree FlPlanes *kept = g_new (FlPlanes, 1);

  fl_pcjr_decode (bytes, rules, kept, NULL);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const guint8 control = planes->layer[FL_LAYER_CONTROL][i];

      tally->of[LOSS_DEPTH_UNDER_WALLS] +=
          kept->layer[FL_LAYER_PRIORITY][i] != planes->layer[FL_LAYER_PRIORITY][i];
      tally->of[LOSS_GATES] += control == FL_CONTROL_GATE;
      tally->of[LOSS_TRIGGERS] += control == FL_CONTROL_TRIGGER;
      tally->of[LOSS_WATER] += control == FL_CONTROL_WATER;
    }
}

static gboolean
has_editable_shapes (const FlDrawing *drawing)
{
  const FlObject *background = fl_drawing_get_background (drawing);

  for (guint i = 0; i < background->shapes->len; i++)
    if (fl_shape_at (background->shapes, i)->points != NULL)
      return TRUE;
  return drawing->objects->len > 1;
}

static gboolean
has_setup (const FlRoom *room)
{
  return room->has_start || room->horizon != FL_HORIZON_BY_RULES || room->doors->len > 0 ||
         room->regions->len > 0 || *room->logic != '\0';
}

static gboolean
has_cast (const FlProject *project, const FlRoom *room)
{
  for (guint i = 0; i < project->actors->len; i++)
    if (fl_actor_at (project->actors, i)->room == room->number)
      return TRUE;
  for (guint i = 0; i < project->items->len; i++)
    if (fl_item_at (project->items, i)->room == room->number)
      return TRUE;
  return FALSE;
}

static Tally
count_losses (const FlProject *project, const FlRoom *room, FlFormat format)
{
  const FlRules *rules = fl_project_get_rules (project);
  const gboolean flattens = format == FL_FORMAT_AGI || format == FL_FORMAT_PICTURE ||
                            format == FL_FORMAT_AGI_PNG ||
                            (format == FL_FORMAT_GAME && rules->control_shares_priority);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  Tally tally = { { 0 } };

  tally.of[LOSS_ALL_BUT_ART] = fl_format_is_for_sharing (format);
  tally.of[LOSS_CAST] = !fl_format_holds_game (format) && !fl_format_is_for_sharing (format) &&
                        has_cast (project, room);
  if (format == FL_FORMAT_ROOM || fl_format_is_for_sharing (format))
    return tally;
  if (flattens || format == FL_FORMAT_PCJR)
    fl_drawing_render (room->drawing, rules, planes);
  if (flattens)
    count_agi_losses (planes, &tally);
  if (format == FL_FORMAT_PCJR)
    count_pcjr_losses (planes, rules, &tally);
  if (!fl_format_holds_game (format))
    {
      tally.of[LOSS_SHAPES] = has_editable_shapes (room->drawing);
      tally.of[LOSS_SETUP] = has_setup (room);
    }
  return tally;
}

static char *
describe (Loss loss, guint n)
{
  switch (loss)
    {
    case LOSS_FAR_BANDS:
      return g_strdup_printf (
          ngettext ("AGI has no bands 2 and 3: %u pixel becomes priority 4 and hides nobody.",
                    "AGI has no bands 2 and 3: %u pixels become priority 4 and hide nobody.", n),
          n);
    case LOSS_DEPTH_UNDER_LINES:
      return g_strdup_printf (ngettext ("AGI has no depth under a wall, gate or trigger: %u pixel "
                                        "takes the depth of what lies below it.",
                                        "AGI has no depth under a wall, gate or trigger: %u pixels "
                                        "take the depth of what lies below them.",
                                        n),
                              n);
    case LOSS_COVERED_WATER:
      return g_strdup_printf (
          ngettext ("AGI has no water under a priority above 4: %u pixel becomes dry.",
                    "AGI has no water under a priority above 4: %u pixels become dry.", n),
          n);
    case LOSS_DEPTH_UNDER_WALLS:
      return g_strdup_printf (
          ngettext ("PCjr has no depth under a wall: %u pixel loses its priority.",
                    "PCjr has no depth under a wall: %u pixels lose their priority.", n),
          n);
    case LOSS_GATES:
      return g_strdup_printf (ngettext ("PCjr has no gates: %u pixel becomes wall.",
                                        "PCjr has no gates: %u pixels become wall.", n),
                              n);
    case LOSS_TRIGGERS:
      return g_strdup_printf (ngettext ("PCjr has no triggers: %u pixel becomes plain ground.",
                                        "PCjr has no triggers: %u pixels become plain ground.", n),
                              n);
    case LOSS_WATER:
      return g_strdup_printf (ngettext ("PCjr has no water: %u pixel becomes dry.",
                                        "PCjr has no water: %u pixels become dry.", n),
                              n);
    case LOSS_ALL_BUT_ART:
      return g_strdup (_ ("Priority and control are left out."));
    case LOSS_SHAPES:
      return g_strdup (_ ("Objects and shapes are merged into one picture."));
    case LOSS_CAST:
      return g_strdup (_ ("Actors and items are left out."));
    default:
      return g_strdup (_ ("The start point, horizon, doors, regions and logic are left out."));
    }
}

/* Follows @sentence with the first few of the rooms that it is about. */
static char *
name_rooms (const char *sentence, const FlProject *project, const Tally *tallies, Loss loss)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *listed = NULL;

  for (guint i = 0; i < project->rooms->len; i++)
    if (tallies[i].of[loss] > 0)
      g_ptr_array_add (names, (char *) fl_room_at (project->rooms, i)->name);
  listed = fl_notes_list_names (names, MAX_NAMED_ROOMS);
  /* Translators: a whole sentence, a number of rooms, and their names. */
  return g_strdup_printf (ngettext ("%s (%u room: %s)", "%s (%u rooms: %s)", names->len), sentence,
                          names->len, listed);
}

static void
name_objects_left_out (const FlRoom *room, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *listed = NULL;

  for (guint i = 0; i < room->drawing->objects->len; i++)
    {
      const FlObject *object = fl_object_at (room->drawing->objects, i);

      if (object->left_out)
        g_ptr_array_add (names, (char *) object->name);
    }
  if (names->len == 0)
    return;
  listed = fl_notes_list_names (names, names->len);
  fl_notes_add (notes,
                ngettext ("Room “%s”: %u object is left out of the game: %s.",
                          "Room “%s”: %u objects are left out of the game: %s.", names->len),
                room->name, names->len, listed);
}

static void
add_warnings (const FlProject *project, GPtrArray *notes)
{
  g_autoptr (GPtrArray) warnings = fl_warnings_list (project);

  for (guint i = 0; i < warnings->len; i++)
    fl_notes_add (notes, "%s", ((const FlWarning *) warnings->pdata[i])->text);
}

void
fl_losses_list (const FlProject *project, const FlRoom *room, FlFormat format, GPtrArray *notes)
{
  g_return_if_fail (project != NULL);

  const guint n_rooms = room != NULL ? 1 : project->rooms->len;
  g_autofree Tally *tallies = g_new (Tally, n_rooms);

  for (guint i = 0; i < n_rooms; i++)
    tallies[i] =
        count_losses (project, room != NULL ? room : fl_room_at (project->rooms, i), format);
  if (project->source != NULL && fl_format_holds_game (format))
    fl_write_back_losses_list (project, format, notes);
  for (Loss loss = 0; loss < N_LOSSES; loss++)
    {
      g_autofree char *sentence = NULL;
      guint total = 0;

      for (guint i = 0; i < n_rooms; i++)
        total += tallies[i].of[loss];
      if (total == 0)
        continue;
      sentence = describe (loss, total);
      g_ptr_array_add (notes, n_rooms > 1 ? name_rooms (sentence, project, tallies, loss)
                                          : g_steal_pointer (&sentence));
    }
  for (guint i = 0; i < n_rooms && format != FL_FORMAT_ROOM; i++)
    name_objects_left_out (room != NULL ? room : fl_room_at (project->rooms, i), notes);
  if (fl_format_holds_game (format))
    add_warnings (project, notes);
}
