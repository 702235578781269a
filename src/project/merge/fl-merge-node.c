#include "fl-merger.h"
#include "fl-sound.h"

#define POINTER(node, field) G_STRUCT_MEMBER (gpointer, node, (field)->offset)

typedef struct
{
  gconstpointer base, ours, theirs;
} Versions;

static char *
merge_logic_field (const FlMerger *self, const char *base, const char *ours, const char *theirs)
{
  g_autofree char *text = fl_merge_logic (self, base, ours, theirs);

  return g_ref_string_new (text);
}

static gboolean
merge_list_field (const FlMerger *self, gpointer draft, const FlField *field, Versions lists)
{
  g_autoptr (GPtrArray) list = fl_merge_lists (self, lists.base, lists.ours, lists.theirs);

  if (list->len > (guint) field->max)
    return FALSE;
  fl_field_take (draft, field, g_steal_pointer (&list));
  return TRUE;
}

static gboolean
merge_voice_field (FlSound *draft, const FlField *field, Versions sounds)
{
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    if (G_STRUCT_MEMBER_P (draft, field->offset) == &draft->voices[voice])
      {
        g_autofree char *text =
            fl_merge_voice (voice, POINTER (sounds.base, field), POINTER (sounds.ours, field),
                            POINTER (sounds.theirs, field));

        if (text != NULL)
          fl_node_set_string (&draft->voices[voice], text);
        return text != NULL;
      }
  return FALSE;
}

/* Returns FALSE if the field's value has no parts to merge. */
static gboolean
merge_parts (const FlMerger *self, gpointer draft, const FlField *field, Versions nodes)
{
  Versions values;
  gpointer value;

  if (((FlNode *) draft)->type == &fl_sound_type)
    return merge_voice_field (draft, field, nodes);
  if (field->kind != FL_FIELD_LOGIC && field->kind != FL_FIELD_VIEW &&
      field->kind != FL_FIELD_NODE && field->kind != FL_FIELD_LIST)
    return FALSE;
  values = (Versions){ POINTER (nodes.base, field), POINTER (nodes.ours, field),
                       POINTER (nodes.theirs, field) };
  if (field->kind == FL_FIELD_LIST)
    return merge_list_field (self, draft, field, values);
  if (field->kind == FL_FIELD_NODE)
    value = fl_merge_nodes (self, values.base, values.ours, values.theirs);
  else if (field->kind == FL_FIELD_LOGIC)
    value = merge_logic_field (self, values.base, values.ours, values.theirs);
  else if ((value = fl_merge_views (self, (GBytes *) values.base, (GBytes *) values.ours,
                                    (GBytes *) values.theirs)) == NULL)
    return FALSE;
  fl_field_take (draft, field, value);
  return TRUE;
}

static void
merge_field (const FlMerger *self, gpointer draft, const FlField *field, Versions nodes)
{
  if (fl_field_equal (nodes.theirs, nodes.base, field) ||
      fl_field_equal (nodes.theirs, nodes.ours, field))
    return;
  if (fl_field_equal (nodes.ours, nodes.base, field))
    fl_field_copy (draft, nodes.theirs, field);
  else if (!merge_parts (self, draft, field, nodes))
    {
      fl_merger_report_field (self, field);
      fl_field_copy (draft, fl_merger_choose (self, nodes.ours, nodes.theirs), field);
    }
}

static gpointer
merge_fields (const FlMerger *self, gconstpointer base, gconstpointer ours, gconstpointer theirs)
{
  FlNode *draft = fl_node_copy (ours);

  for (const FlField *field = draft->type->fields; field->name != NULL; field++)
    merge_field (self, draft, field, (Versions){ base, ours, theirs });
  return draft;
}

/* Reports the whole node as a conflict, and returns the preferred version. */
static gpointer
give_up (const FlMerger *self, gconstpointer ours, gconstpointer theirs)
{
  g_autofree char *place = fl_merger_dup_location (self);

  fl_merger_report (self, "%s", place);
  return fl_node_ref (fl_merger_choose (self, ours, theirs));
}

static gboolean
is_paint_or_nothing (const FlShape *shape)
{
  return shape == NULL || (shape->node.type == &fl_shape_type && shape->kind == FL_SHAPE_PATCH);
}

static const FlPatch *
get_patch (const FlShape *shape)
{
  return shape != NULL ? shape->patch : NULL;
}

/* A shape of paint comes with its first pixel, and goes with its last. */
static FlShape *
merge_paint (const FlMerger *self, Versions shapes)
{
  g_autoptr (FlPatch) patch = fl_merge_patches (self, get_patch (shapes.base),
                                                get_patch (shapes.ours), get_patch (shapes.theirs));

  return patch != NULL ? fl_shape_new_patch (patch) : NULL;
}

static FlObject *
copy_moved (const FlObject *object, FlPoint offset)
{
  FlObject *moved = fl_object_copy (object);

  if (offset.x != 0 || offset.y != 0)
    fl_object_move (moved, offset);
  return moved;
}

/* How far @object has moved, if that is all that has happened to its shapes. */
static FlPoint
find_move (const FlObject *base, const FlObject *object)
{
  const FlRect from = fl_object_get_bounds (base), to = fl_object_get_bounds (object);
  const FlPoint offset = { to.x - from.x, to.y - from.y };
  g_autoptr (FlObject) moved = copy_moved (base, offset);
  gboolean is_move = base->shapes->len == object->shapes->len;

  for (guint i = 0; is_move && i < object->shapes->len; i++)
    is_move = fl_node_equal (moved->shapes->pdata[i], object->shapes->pdata[i]);
  return is_move ? offset : (FlPoint){ 0 };
}

/* What one side draws on an object goes with it to where the other side moved it. */
static FlObject *
merge_objects (const FlMerger *self, Versions objects)
{
  const FlPoint our_move = find_move (objects.base, objects.ours);
  const FlPoint their_move = find_move (objects.base, objects.theirs);
  const gboolean we_moved = !fl_point_equal (our_move, (FlPoint){ 0 });
  const gboolean they_moved = !fl_point_equal (their_move, (FlPoint){ 0 });
  const gboolean keeps_ours = we_moved && (!they_moved || self->prefer == FL_PREFER_OURS);
  const FlPoint move = keeps_ours ? our_move : their_move;
  g_autoptr (FlObject) base = copy_moved (objects.base, move);
  g_autoptr (FlObject) ours =
      copy_moved (objects.ours, (FlPoint){ move.x - our_move.x, move.y - our_move.y });
  g_autoptr (FlObject) theirs =
      copy_moved (objects.theirs, (FlPoint){ move.x - their_move.x, move.y - their_move.y });

  if (we_moved && they_moved && !fl_point_equal (our_move, their_move))
    fl_merger_report_field (self, &(FlField){ .name = "position" });
  return merge_fields (self, base, ours, theirs);
}

static gpointer
merge_changed_nodes (const FlMerger *self, Versions nodes)
{
  const FlNodeType *type = self->node->type;
  FlNode *draft = type == &fl_object_type
                      ? (gpointer) merge_objects (self, nodes)
                      : merge_fields (self, nodes.base, nodes.ours, nodes.theirs);

  /* A project's clashes are settled afterwards, and a room that is only listed has no drawing. */
  if (type == &fl_project_type || type == &fl_room_type || type->validate == NULL ||
      type->validate (draft, NULL))
    return draft;
  fl_node_unref (draft);
  return give_up (self, nodes.ours, nodes.theirs);
}

/* Steps of different sizes cannot be compared. */
static gboolean
have_different_grids (const FlSound *ours, const FlSound *theirs)
{
  return ours != NULL && theirs != NULL && ours->node.type == &fl_sound_type &&
         ours->steps_per_beat != theirs->steps_per_beat;
}

gpointer
fl_merge_nodes (const FlMerger *parent,
                gconstpointer base,
                gconstpointer ours,
                gconstpointer theirs)
{
  const FlMerger self = fl_merger_enter (parent, base != NULL ? base : ours);

  if (fl_node_equal (theirs, base) || fl_node_equal (theirs, ours))
    return fl_node_ref (ours);
  if (fl_node_equal (ours, base))
    return fl_node_ref (theirs);
  if (is_paint_or_nothing (base) && is_paint_or_nothing (ours) && is_paint_or_nothing (theirs))
    return merge_paint (&self, (Versions){ base, ours, theirs });
  if (base == NULL || have_different_grids (ours, theirs))
    return give_up (&self, ours, theirs);
  if (ours != NULL && theirs != NULL)
    return merge_changed_nodes (&self, (Versions){ base, ours, theirs });
  fl_merger_report_removal (&self);
  return fl_node_ref (fl_merger_choose (&self, ours, theirs));
}

gpointer
fl_node_merge (gconstpointer base,
               gconstpointer ours,
               gconstpointer theirs,
               FlPrefer prefer,
               GPtrArray *conflicts)
{
  FlNode *merged, *shared;

  g_return_val_if_fail (ours != NULL && theirs != NULL && conflicts != NULL, NULL);

  merged =
      fl_merge_nodes (&(FlMerger){ .prefer = prefer, .conflicts = conflicts }, base, ours, theirs);
  shared = fl_node_share (merged, ours);
  fl_node_unref (merged);
  return shared;
}

gpointer
fl_node_copy_with_new_id (gconstpointer node)
{
  FlNode *draft = fl_node_copy (node);

  G_STRUCT_MEMBER (int, draft, fl_node_type_find_field (draft->type, FL_HOLDS_ID)->offset) =
      fl_id_new ();
  return draft;
}

static void
share_entries (GPtrArray *list, const GPtrArray *previous)
{
  g_autofree int *origins = fl_list_match (previous, list);

  for (guint i = 0; i < list->len; i++)
    if (origins[i] >= 0)
      {
        gpointer shared = fl_node_share (list->pdata[i], previous->pdata[origins[i]]);

        fl_node_unref (list->pdata[i]);
        list->pdata[i] = shared;
      }
}

gpointer
fl_node_share (gconstpointer node, gconstpointer previous)
{
  FlNode *draft;

  if (node == NULL || previous == NULL)
    return fl_node_ref (node);
  if (fl_node_equal (node, previous))
    return fl_node_ref (previous);
  draft = fl_node_copy (node);
  for (const FlField *field = draft->type->fields; field->name != NULL; field++)
    if (fl_field_equal (draft, previous, field))
      fl_field_copy (draft, previous, field);
    else if (field->kind == FL_FIELD_NODE)
      fl_field_take (draft, field,
                     fl_node_share (POINTER (draft, field), POINTER (previous, field)));
    else if (field->kind == FL_FIELD_LIST)
      share_entries (POINTER (draft, field), POINTER (previous, field));
  return draft;
}
