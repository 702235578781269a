#include "fl-node.h"

#include "fl-patch.h"
#include "fl-stored-image.h"

#include <string.h>

#define FIELD(type, node, field) G_STRUCT_MEMBER (type, node, (field)->offset)

typedef gpointer (*ShareFunc) (gpointer value);

/* How a field's value is held, which is all that copying and comparing need to know. */
typedef struct
{
  gsize size; /* of a plain value; 0 for a pointer, which has the functions below */
  ShareFunc share;
  GDestroyNotify release;
  GEqualFunc equal;
} Storage;

static int n_alive;

static GPtrArray *
new_list (guint capacity)
{
  return g_ptr_array_new_full (capacity, (GDestroyNotify) fl_node_unref);
}

static gpointer
share_list (gpointer value)
{
  const GPtrArray *list = value;
  GPtrArray *copy = new_list (list->len);

  for (guint i = 0; i < list->len; i++)
    g_ptr_array_add (copy, fl_node_ref (fl_list_get (list, i)));
  return copy;
}

static gboolean
lists_equal (gconstpointer a, gconstpointer b)
{
  const GPtrArray *first = a, *second = b;

  if (first->len != second->len)
    return FALSE;
  for (guint i = 0; i < first->len; i++)
    if (!fl_node_equal (fl_list_get (first, i), fl_list_get (second, i)))
      return FALSE;
  return TRUE;
}

static gboolean
points_equal (gconstpointer a, gconstpointer b)
{
  const GArray *first = a, *second = b;

  return first->len == second->len &&
         (first->len == 0 ||
          memcmp (first->data, second->data, first->len * sizeof (FlPoint)) == 0);
}

#define SHARED(share, release, equal)                                                              \
  {                                                                                                \
    0, (ShareFunc) share, (GDestroyNotify) release, (GEqualFunc) equal                             \
  }

static const Storage storages[] = {
  [FL_FIELD_INT] = { .size = sizeof (int) },
  [FL_FIELD_BOOLEAN] = { .size = sizeof (gboolean) },
  [FL_FIELD_ENUM] = { .size = sizeof (int) },
  [FL_FIELD_DOUBLE] = { .size = sizeof (double) },
  [FL_FIELD_POINT] = { .size = sizeof (FlPoint) },
  [FL_FIELD_RECT] = { .size = sizeof (FlRect) },
  [FL_FIELD_INK] = { .size = sizeof (FlInk) },
  [FL_FIELD_STRING] = SHARED (g_ref_string_acquire, g_ref_string_release, g_str_equal),
  [FL_FIELD_LOGIC] = SHARED (g_ref_string_acquire, g_ref_string_release, g_str_equal),
  [FL_FIELD_POINTS] = SHARED (g_array_ref, g_array_unref, points_equal),
  [FL_FIELD_BYTES] = SHARED (g_bytes_ref, g_bytes_unref, g_bytes_equal),
  [FL_FIELD_VIEW] = SHARED (g_bytes_ref, g_bytes_unref, g_bytes_equal),
  [FL_FIELD_IMAGE] = SHARED (g_bytes_ref, g_bytes_unref, g_bytes_equal),
  [FL_FIELD_PHOTO] = SHARED (fl_stored_image_ref, fl_stored_image_unref, fl_stored_image_equal),
  [FL_FIELD_PATCH] = SHARED (fl_patch_ref, fl_patch_unref, fl_patch_equal),
  [FL_FIELD_NODE] = SHARED (fl_node_ref, fl_node_unref, fl_node_equal),
  [FL_FIELD_LIST] = SHARED (share_list, g_ptr_array_unref, lists_equal),
};

static gboolean
holds_pointer (gconstpointer node, const FlField *field)
{
  return storages[field->kind].size == 0 && FIELD (gpointer, node, field) != NULL;
}

static void
init_field (FlNode *node, const FlField *field)
{
  switch (field->kind)
    {
    case FL_FIELD_INT:
    case FL_FIELD_BOOLEAN:
    case FL_FIELD_ENUM:
      FIELD (int, node, field) = field->initial;
      break;
    case FL_FIELD_DOUBLE:
      FIELD (double, node, field) = field->initial;
      break;
    case FL_FIELD_INK:
      FIELD (FlInk, node, field) = FL_NO_INK;
      break;
    case FL_FIELD_STRING:
    case FL_FIELD_LOGIC:
      FIELD (char *, node, field) = g_ref_string_new ("");
      break;
    case FL_FIELD_LIST:
      FIELD (GPtrArray *, node, field) = new_list (0);
      break;
    default:
      break;
    }
}

static FlNode *
allocate (const FlNodeType *type)
{
  FlNode *node = g_malloc0 (type->size);

  node->type = type;
  g_atomic_ref_count_init (&node->ref_count);
  g_atomic_int_inc (&n_alive);
  return node;
}

int
fl_node_count_alive (void)
{
  return g_atomic_int_get (&n_alive);
}

int
fl_id_new (void)
{
  return g_random_int_range (FL_MIN_RANDOM_ID, FL_MAX_ID + 1);
}

const FlField *
fl_node_type_find_field (const FlNodeType *type, FlFieldMeaning holds)
{
  g_return_val_if_fail (type != NULL, NULL);

  for (const FlField *field = type->fields; field->name != NULL; field++)
    if (field->holds == holds)
      return field;
  return NULL;
}

int
fl_node_get_id (gconstpointer node)
{
  const FlNode *self = node;
  const FlField *id, *number;

  g_return_val_if_fail (node != NULL, FL_NO_ID);

  id = fl_node_type_find_field (self->type, FL_HOLDS_ID);
  number = fl_node_type_find_field (self->type, FL_HOLDS_NUMBER);
  if (number != NULL && (id == NULL || FIELD (int, self, id) == 0))
    return FIELD (int, self, number);
  return id != NULL ? FIELD (int, self, id) : FL_NO_ID;
}

gpointer
fl_node_new (const FlNodeType *type)
{
  g_return_val_if_fail (type != NULL, NULL);

  FlNode *node = allocate (type);

  for (const FlField *field = type->fields; field->name != NULL; field++)
    if (field->holds == FL_HOLDS_ID && fl_node_type_find_field (type, FL_HOLDS_NUMBER) == NULL)
      FIELD (int, node, field) = fl_id_new ();
    else
      init_field (node, field);
  return node;
}

gpointer
fl_node_copy (gconstpointer node)
{
  const FlNode *original = node;
  FlNode *copy = allocate (original->type);

  /* Other threads may be counting references, so the header is not read with the rest. */
  memcpy (copy + 1, original + 1, original->type->size - sizeof (FlNode));
  for (const FlField *field = copy->type->fields; field->name != NULL; field++)
    if (holds_pointer (copy, field))
      FIELD (gpointer, copy, field) = storages[field->kind].share (FIELD (gpointer, copy, field));
  return copy;
}

gpointer
fl_node_ref (gconstpointer node)
{
  FlNode *self = (FlNode *) node;

  if (self != NULL)
    g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
fl_node_unref (gconstpointer node)
{
  FlNode *self = (FlNode *) node;

  if (self == NULL || !g_atomic_ref_count_dec (&self->ref_count))
    return;
  for (const FlField *field = self->type->fields; field->name != NULL; field++)
    if (holds_pointer (self, field))
      storages[field->kind].release (FIELD (gpointer, self, field));
  g_free (self);
  g_atomic_int_add (&n_alive, -1);
}

gboolean
fl_field_equal (gconstpointer a, gconstpointer b, const FlField *field)
{
  const Storage *storage = &storages[field->kind];
  gconstpointer first, second;

  if (storage->size > 0)
    return memcmp (G_STRUCT_MEMBER_P (a, field->offset), G_STRUCT_MEMBER_P (b, field->offset),
                   storage->size) == 0;
  first = FIELD (gpointer, a, field);
  second = FIELD (gpointer, b, field);
  return first == second || (first != NULL && second != NULL && storage->equal (first, second));
}

void
fl_field_copy (gpointer draft, gconstpointer source, const FlField *field)
{
  const Storage *storage = &storages[field->kind];

  if (storage->size > 0)
    memmove (G_STRUCT_MEMBER_P (draft, field->offset), G_STRUCT_MEMBER_P (source, field->offset),
             storage->size);
  else
    fl_field_take (draft, field,
                   holds_pointer (source, field) ? storage->share (FIELD (gpointer, source, field))
                                                 : NULL);
}

void
fl_field_take (gpointer draft, const FlField *field, gpointer value)
{
  g_return_if_fail (storages[field->kind].size == 0);

  if (holds_pointer (draft, field))
    storages[field->kind].release (FIELD (gpointer, draft, field));
  FIELD (gpointer, draft, field) = value;
}

gboolean
fl_node_equal (gconstpointer a, gconstpointer b)
{
  const FlNode *first = a, *second = b;

  if (first == second)
    return TRUE;
  if (first == NULL || second == NULL || first->type != second->type)
    return FALSE;
  for (const FlField *field = first->type->fields; field->name != NULL; field++)
    if (!fl_field_equal (first, second, field))
      return FALSE;
  return TRUE;
}

void
fl_node_set (gpointer slot, gconstpointer node)
{
  gpointer *pointer = slot, previous = *pointer;

  *pointer = fl_node_ref (node);
  fl_node_unref (previous);
}

void
fl_node_set_string (const char **field, const char *text)
{
  char *previous = (char *) *field;

  *field = g_ref_string_new (text);
  g_ref_string_release (previous);
}

gpointer
fl_node_edit (gpointer slot)
{
  gpointer *pointer = slot;
  FlNode *node = *pointer;

  if (!g_atomic_ref_count_compare (&node->ref_count, 1))
    {
      *pointer = fl_node_copy (node);
      fl_node_unref (node);
    }
  return *pointer;
}

void
fl_list_move (GPtrArray *list, guint from, guint to)
{
  g_ptr_array_insert (list, to, g_ptr_array_steal_index (list, from));
}
