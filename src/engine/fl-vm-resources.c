/* The engine's decoded copies of the game's resources, and changes to them. */

#include "scene/fl-vm-scene.h"

static void
set_missing_error (GError **error, FlResourceKind kind, guint8 number)
{
  g_autofree char *name = fl_resource_describe (kind, number);

  g_set_error (error, FL_ERROR, FL_ERROR_GAME, _ ("%s is missing"), name);
}

static void
name_in_error (GError **error, FlResourceKind kind, guint8 number)
{
  g_autofree char *name = fl_resource_describe (kind, number);

  g_prefix_error (error, "%s: ", name);
}

static gpointer
decode (FlEngine *self, FlResourceKind kind, guint8 number, GError **error)
{
  GBytes *bytes = fl_game_get_resource (self->game, kind, number);
  gpointer decoded;

  if (bytes == NULL)
    {
      set_missing_error (error, kind, number);
      return NULL;
    }
  if (kind == FL_RESOURCE_LOGIC)
    decoded = fl_logic_decode (bytes, error);
  else if (kind == FL_RESOURCE_VIEW)
    decoded = fl_view_decode (bytes, error);
  else if (kind == FL_RESOURCE_WORDS)
    decoded = fl_words_decode (bytes, error);
  else
    decoded = fl_items_decode (bytes, error);
  if (decoded == NULL)
    name_in_error (error, kind, number);
  return decoded;
}

const FlLogic *
fl_vm_load_logic (FlEngine *self, guint8 number, GError **error)
{
  if (self->logics[number] == NULL)
    self->logics[number] = decode (self, FL_RESOURCE_LOGIC, number, error);
  return self->logics[number];
}

const FlView *
fl_vm_load_view (FlEngine *self, guint8 number, GError **error)
{
  if (self->views[number] == NULL)
    self->views[number] = decode (self, FL_RESOURCE_VIEW, number, error);
  return self->views[number];
}

const FlLogic *
fl_vm_need_logic (FlEngine *self, guint8 number)
{
  g_autoptr (GError) error = NULL;

  if (fl_vm_load_logic (self, number, &error) == NULL)
    fl_vm_fault (self, "%s", error->message);
  return self->logics[number];
}

const FlView *
fl_vm_need_view (FlEngine *self, guint8 number)
{
  g_autoptr (GError) error = NULL;

  if (fl_vm_load_view (self, number, &error) == NULL)
    fl_vm_fault (self, "%s", error->message);
  return self->views[number];
}

const char *
fl_vm_get_message (const FlEngine *self, guint8 number)
{
  const char *message =
      self->depth > 0 ? fl_logic_get_message (self->frames[self->depth - 1].logic, number) : NULL;

  return message != NULL ? message : "";
}

const char *
fl_vm_get_item_name (const FlEngine *self, guint8 number)
{
  GArray *entries = self->items->entries;

  return number < entries->len ? g_array_index (entries, FlItemEntry, number).name : NULL;
}

static gboolean
is_drawn_into_room (const FlEngine *self, FlResourceKind kind, guint8 number)
{
  for (guint i = 0; i < self->drawings->len; i++)
    {
      const FlVmDrawing *drawing = &g_array_index (self->drawings, FlVmDrawing, i);

      if (drawing->number == number &&
          (drawing->kind == FL_VM_DRAWING_CEL) == (kind == FL_RESOURCE_VIEW))
        return TRUE;
    }
  return FALSE;
}

static void
replace_logic (FlEngine *self, guint8 number, FlLogic *logic)
{
  if (self->depth == 0)
    g_ptr_array_set_size (self->replaced_logics, 0);
  if (self->logics[number] != NULL)
    g_ptr_array_add (self->replaced_logics, self->logics[number]);
  self->logics[number] = logic;
  self->state.wide.scan_starts[number] = 0;
}

static void
replace_view (FlEngine *self, guint8 number, FlView *view)
{
  g_clear_pointer (&self->views[number], fl_view_free);
  self->views[number] = view;
  fl_vm_compositor_forget_cels (&self->compositor);
  for (int i = 0; i <= self->state.last_actor && view != NULL; i++)
    if (self->state.actors[i].has_view && self->state.actors[i].view == number)
      fl_vm_set_view (self, &self->state.actors[i], number);
  if (is_drawn_into_room (self, FL_RESOURCE_VIEW, number))
    fl_vm_replay_drawings (self);
  else
    fl_vm_redraw_actors (self);
}

static void
replace_words (FlEngine *self, GArray *words)
{
  g_array_unref (self->words);
  self->words = words != NULL ? words : fl_words_new ();
}

/* Items that the player has not moved go to their new starting places. */
static void
replace_items (FlEngine *self, FlItems *items)
{
  g_autoptr (FlItems) old = self->items;

  self->items = items != NULL ? items : fl_items_new (0);
  for (guint i = 0; i < self->items->entries->len; i++)
    if (i >= old->entries->len ||
        self->state.item_rooms[i] == g_array_index (old->entries, FlItemEntry, i).room)
      self->state.item_rooms[i] = g_array_index (self->items->entries, FlItemEntry, i).room;
}

gboolean
fl_engine_reload (FlEngine *self, FlResourceKind kind, guint8 number, GError **error)
{
  gpointer decoded = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  self->quiet_cycles = 0;
  if (kind == FL_RESOURCE_PICTURE && is_drawn_into_room (self, kind, number))
    fl_vm_replay_drawings (self);
  if (kind == FL_RESOURCE_PICTURE || kind == FL_RESOURCE_SOUND)
    return TRUE;

  if (fl_game_get_resource (self->game, kind, number) != NULL)
    {
      decoded = decode (self, kind, number, error);
      if (decoded == NULL)
        return FALSE;
    }
  if (kind == FL_RESOURCE_LOGIC)
    replace_logic (self, number, decoded);
  else if (kind == FL_RESOURCE_VIEW)
    replace_view (self, number, decoded);
  else if (kind == FL_RESOURCE_WORDS)
    replace_words (self, decoded);
  else
    replace_items (self, decoded);
  return TRUE;
}
