/* Puts conflicts into words. */

#include "fl-dismissal.h"
#include "fl-merger.h"
#include "fl-sound.h"
#include "fl-start-state.h"
#include "fl-world.h"

#include <glib/gi18n.h>

#define REMOVAL N_ ("%s, which one side deleted")

/* By the start of a field's name in files. */
static const struct
{
  const char *prefix, *words;
} field_words[] = {
  /* Translators: each of these fills the first gap of "%s of %s", as in "the name of room “Yard”"
   */
  { "name", N_ ("the name") },
  { "title", N_ ("the title") },
  { "number", N_ ("the number") },
  { "rules", N_ ("the rules") },
  { "first-room", N_ ("the first room") },
  { "map-", N_ ("the map") },
  { "start", N_ ("the start point") },
  { "horizon", N_ ("the horizon") },
  { "cell", N_ ("the place on the map") },
  { "exit-top", N_ ("the top exit") },
  { "exit-right", N_ ("the right exit") },
  { "exit-bottom", N_ ("the bottom exit") },
  { "exit-left", N_ ("the left exit") },
  { "area", N_ ("the area") },
  { "target", N_ ("the destination") },
  { "arrival", N_ ("the arrival point") },
  { "position", N_ ("the position") },
  { "points", N_ ("the position") },
  { "room", N_ ("the room") },
  { "sprite", N_ ("the sprite") },
  { "behaviour", N_ ("the behaviour") },
  { "depth", N_ ("the depth") },
  { "priority", N_ ("the priority") },
  { "baseline", N_ ("the baseline") },
  { "line-width", N_ ("the line width") },
  { "text", N_ ("the text") },
  { "font", N_ ("the font") },
  { "vanishing-points", N_ ("the perspective") },
  { "ground", N_ ("the ground") },
  { "sorted-by-depth", N_ ("the order of depth") },
  { "ink", N_ ("the outline") },
  { "fill", N_ ("the fill") },
  { "picture", N_ ("the imported picture") },
  { "image", N_ ("the file") },
  { "view", N_ ("the cels") },
  { "music", N_ ("the music") },
  { "tempo", N_ ("the tempo") },
  { "length", N_ ("the length") },
  { "loop-", N_ ("the loop") },
  { "voice-1", N_ ("voice 1") },
  { "voice-2", N_ ("voice 2") },
  { "voice-3", N_ ("voice 3") },
  { "voice-4", N_ ("the noise") },
  { "words", N_ ("the list") },
};

/* Returns NULL for a node that users do not tell from its parent. */
static char *
describe (const FlNode *node)
{
  const FlNodeType *type = node->type;

  if (type == &fl_room_type)
    return g_strdup_printf (_ ("room “%s”"), fl_node_get_name (node));
  if (type == &fl_object_type)
    return g_strdup_printf (_ ("object “%s”"), fl_node_get_name (node));
  if (type == &fl_sprite_type)
    return g_strdup_printf (_ ("sprite “%s”"), fl_node_get_name (node));
  if (type == &fl_sound_type)
    return g_strdup_printf (_ ("sound “%s”"), fl_node_get_name (node));
  if (type == &fl_actor_type)
    return g_strdup_printf (_ ("actor “%s”"), fl_node_get_name (node));
  if (type == &fl_item_type)
    return g_strdup_printf (_ ("item “%s”"), fl_node_get_name (node));
  if (type == &fl_door_type)
    return g_strdup_printf (_ ("door “%s”"), fl_node_get_name (node));
  if (type == &fl_region_type)
    return g_strdup_printf (_ ("region “%s”"), fl_node_get_name (node));
  if (type == &fl_start_state_type)
    return g_strdup_printf (_ ("starting state “%s”"), fl_node_get_name (node));
  if (type == &fl_saved_value_type)
    return g_strdup_printf (_ ("“%s”"), fl_node_get_name (node));
  if (type == &fl_synonyms_type)
    return g_strdup_printf (_ ("the synonyms “%s”"), ((const FlSynonyms *) node)->words);
  if (type == &fl_shape_type && ((const FlShape *) node)->kind < FL_SHAPE_PATCH)
    return g_strdup (_ ("a shape"));
  if (type == &fl_underlay_type)
    return g_strdup (_ ("the traced image"));
  if (type == &fl_scribble_type)
    return g_strdup (_ ("a scribble"));
  if (type == &fl_unread_logic_type)
    return g_strdup (_ ("the logic"));
  if (type == &fl_link_type)
    return g_strdup (_ ("a linked image"));
  if (type == &fl_dismissal_type)
    return g_strdup (_ ("a dismissed finding"));
  return type == &fl_agi_source_type ? g_strdup (_ ("the imported game")) : NULL;
}

char *
fl_merger_dup_location (const FlMerger *self)
{
  g_autofree char *place = NULL;

  for (; self->parent != NULL; self = self->parent)
    {
      g_autofree char *outer = describe (self->node), *inner = g_steal_pointer (&place);

      if (inner != NULL && outer != NULL)
        /* Translators: as in "object “Tree” in room “Yard”" */
        place = g_strdup_printf (_ ("%s in %s"), inner, outer);
      else
        place = g_strdup (inner != NULL ? inner : outer);
    }
  return g_strdup (place != NULL ? place : _ ("the game"));
}

void
fl_merger_report (const FlMerger *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (self->conflicts, text, g_str_equal, NULL))
    g_ptr_array_add (self->conflicts, g_steal_pointer (&text));
}

void
fl_merger_report_field (const FlMerger *self, const FlField *field)
{
  g_autofree char *place = fl_merger_dup_location (self);

  for (guint i = 0; i < G_N_ELEMENTS (field_words); i++)
    if (g_str_has_prefix (field->name, field_words[i].prefix))
      {
        /* Translators: as in "the name of room “Yard”" */
        fl_merger_report (self, _ ("%s of %s"), _ (field_words[i].words), place);
        return;
      }
  fl_merger_report (self, _ ("the setting “%s” of %s"), field->name, place);
}

void
fl_merger_report_removal (const FlMerger *self)
{
  g_autofree char *place = fl_merger_dup_location (self);

  fl_merger_report (self, _ (REMOVAL), place);
}

char *
fl_node_describe_removal (gconstpointer node)
{
  g_autofree char *name = describe (node);

  g_return_val_if_fail (name != NULL, NULL);

  return g_strdup_printf (_ (REMOVAL), name);
}
