#include "fl-watch.h"

#include "fl-charset.h"
#include "fl-error.h"
#include "fl-items.h"

#include <glib/gi18n-lib.h>

static void
clear_watch (gpointer watch)
{
  g_free (((FlWatch *) watch)->name);
}

/* Takes @name. */
static void
add (GArray *watches, FlValueKind kind, guint8 number, char *name)
{
  g_array_append_vals (watches, &(FlWatch){ .kind = kind, .number = number, .name = name }, 1);
}

/* Returns NULL for an imported game's items, and for item 0, which is never used. */
static const FlItem *
get_item (const FlBuilder *builder, guint number)
{
  const FlProgram *program = fl_builder_get_program (builder);

  return program != NULL && number > 0 && number <= program->project->items->len
             ? fl_item_at (program->project->items, number - 1)
             : NULL;
}

static void
add_items (GArray *watches, const FlBuilder *builder)
{
  GBytes *resource = fl_game_get_resource (fl_builder_get_game (builder), FL_RESOURCE_ITEMS, 0);
  g_autoptr (FlItems) items = resource != NULL ? fl_items_decode (resource, NULL) : NULL;

  for (guint i = 0; items != NULL && i < items->entries->len; i++)
    {
      const FlItemEntry *item = &g_array_index (items->entries, FlItemEntry, i);
      const FlItem *source = get_item (builder, i);

      if (source == NULL && g_str_equal (item->name, "?"))
        continue;
      add (watches, FL_VALUE_ITEM, i,
           source != NULL ? g_strdup (source->name) : fl_charset_decode (item->name));
      g_array_index (watches, FlWatch, watches->len - 1).home =
          item->room != FL_ITEM_CARRIED ? item->room : FL_ITEM_NOWHERE;
    }
}

GArray *
fl_watches_new (const FlBuilder *builder)
{
  g_autoptr (GArray) variables = fl_builder_list_variables (builder);
  GArray *watches = g_array_new (FALSE, FALSE, sizeof (FlWatch));

  g_array_set_clear_func (watches, clear_watch);
  add_items (watches, builder);
  add (watches, FL_VALUE_VARIABLE, FL_VAR_SCORE, g_strdup ("SCORE"));
  for (guint i = 0; i < variables->len; i++)
    {
      const FlVariable *variable = &g_array_index (variables, FlVariable, i);

      add (watches, variable->is_flag ? FL_VALUE_FLAG : FL_VALUE_VARIABLE, variable->number,
           g_strdup (variable->name));
    }
  if (!fl_builder_runs_imported_logic (builder))
    return watches;

  for (int number = 0; number < FL_N_VARIABLES; number++)
    add (watches, FL_VALUE_VARIABLE, number, g_strdup_printf ("v%d", number));
  for (int number = 0; number < FL_N_FLAGS; number++)
    add (watches, FL_VALUE_FLAG, number, g_strdup_printf ("f%d", number));
  return watches;
}

guint8
fl_watch_get (const FlWatch *self, const FlEngine *engine)
{
  g_return_val_if_fail (self != NULL, 0);

  if (self->kind == FL_VALUE_ITEM)
    return fl_engine_get_item_room (engine, self->number);
  return self->kind == FL_VALUE_FLAG ? fl_engine_get_flag (engine, self->number)
                                     : fl_engine_get_variable (engine, self->number);
}

void
fl_watch_set (const FlWatch *self, FlEngine *engine, guint8 value)
{
  g_return_if_fail (self != NULL);

  if (self->kind == FL_VALUE_ITEM)
    fl_engine_set_item_room (engine, self->number, value);
  else if (self->kind == FL_VALUE_FLAG)
    fl_engine_set_flag (engine, self->number, value);
  else
    fl_engine_set_variable (engine, self->number, value);
}

static int
get_item_id (const FlWatch *self, const FlBuilder *builder)
{
  const FlItem *item = self->kind == FL_VALUE_ITEM ? get_item (builder, self->number) : NULL;

  return item != NULL ? item->id : 0;
}

FlStartState *
fl_start_state_capture (const char *name, const FlBuilder *builder, const FlEngine *engine)
{
  FlStartState *self = fl_node_new (&fl_start_state_type);
  g_autoptr (GArray) watches = fl_watches_new (builder);
  FlActorState ego;

  fl_node_set_string (&self->name, name);
  if (fl_builder_runs_imported_logic (builder))
    {
      self->saved_game = fl_engine_save (engine);
      return self;
    }

  fl_engine_get_actor (engine, FL_EGO, &ego);
  self->room = fl_engine_get_room (engine);
  self->position = ego.position;
  for (guint i = 0; i < watches->len; i++)
    {
      const FlWatch *watch = &g_array_index (watches, FlWatch, i);
      FlSavedValue *saved = fl_node_new (&fl_saved_value_type);

      saved->kind = watch->kind;
      saved->item = get_item_id (watch, builder);
      fl_node_set_string (&saved->name, watch->name);
      saved->value = fl_watch_get (watch, engine);
      g_ptr_array_add (self->values, saved);
    }
  return self;
}

/* An edit to the logic may have turned a flag into a variable, or back. */
static gboolean
is_same (const FlWatch *watch, int item, const FlSavedValue *saved)
{
  g_autofree char *name = NULL, *saved_name = NULL;

  if ((watch->kind == FL_VALUE_ITEM) != (saved->kind == FL_VALUE_ITEM))
    return FALSE;
  if (watch->kind != FL_VALUE_ITEM)
    return g_str_equal (watch->name, saved->name);
  if (saved->item != 0)
    return item == saved->item;
  name = fl_charset_encode_lossy (watch->name);
  saved_name = fl_charset_encode_lossy (saved->name);
  return g_str_equal (name, saved_name);
}

/* Each value is used once, so that items which are shown alike get theirs in order. */
static void
set_values (const FlStartState *self,
            const FlBuilder *builder,
            const GArray *watches,
            FlEngine *engine)
{
  g_autofree gboolean *is_used = g_new0 (gboolean, self->values->len);

  for (guint i = 0; i < watches->len; i++)
    for (guint j = 0; j < self->values->len; j++)
      {
        const FlWatch *watch = &g_array_index (watches, FlWatch, i);
        const FlSavedValue *saved = fl_saved_value_at (self->values, j);

        if (is_used[j] || !is_same (watch, get_item_id (watch, builder), saved))
          continue;
        fl_watch_set (watch, engine, saved->value);
        is_used[j] = TRUE;
        break;
      }
}

gboolean
fl_start_state_apply (const FlStartState *self,
                      const FlBuilder *builder,
                      FlEngine *engine,
                      GError **error)
{
  g_autoptr (GArray) watches = fl_watches_new (builder);

  g_return_val_if_fail (self != NULL, FALSE);

  if (self->saved_game != NULL)
    return fl_engine_restore (engine, self->saved_game, error);
  if (fl_game_get_resource (fl_builder_get_game (builder), FL_RESOURCE_LOGIC, self->room) == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("Room %d no longer exists"), self->room);
      return FALSE;
    }

  /* The room's logic must see the values as ego enters, and must not count that entry. */
  set_values (self, builder, watches, engine);
  if (!fl_engine_enter_room (engine, self->room, error))
    return FALSE;
  fl_engine_close_message (engine);
  set_values (self, builder, watches, engine);
  fl_engine_place_ego (engine, self->position);
  fl_engine_step_ego_aside (engine);
  return TRUE;
}
