#include "fl-references.h"

#include "fl-start-state.h"

gboolean
fl_field_is_reference (const FlField *field, const FlNode *node)
{
  g_return_val_if_fail (field != NULL, FALSE);

  if (node->type == &fl_saved_value_type && ((const FlSavedValue *) node)->kind != FL_VALUE_ITEM)
    return FALSE;
  return field->holds == FL_HOLDS_ROOM || field->holds == FL_HOLDS_SPRITE;
}

static FlNode *
ensure_copy (const FlNode *node, FlNode **copy)
{
  if (*copy == NULL)
    *copy = fl_node_copy (node);
  return *copy;
}

/* Changes go to *@draft, which is made from @node on the first of them if it is NULL. */
static void
map_node (const FlNode *node, FlNode **draft, FlReferenceFunc func, gpointer data)
{
  for (const FlField *field = node->type->fields; field->name != NULL; field++)
    if (fl_field_is_reference (field, node))
      {
        const int value = G_STRUCT_MEMBER (int, node, field->offset);
        const int mapped = func (node, field, value, data);

        if (mapped != value)
          G_STRUCT_MEMBER (int, ensure_copy (node, draft), field->offset) = mapped;
      }
    else if (field->kind == FL_FIELD_LIST)
      {
        const GPtrArray *list = G_STRUCT_MEMBER (GPtrArray *, node, field->offset);

        for (guint i = 0; i < list->len; i++)
          {
            FlNode *entry = NULL;

            map_node (fl_list_get (list, i), &entry, func, data);
            if (entry != NULL)
              fl_node_set (&G_STRUCT_MEMBER (GPtrArray *, ensure_copy (node, draft), field->offset)
                                ->pdata[i],
                           entry);
            fl_node_unref (entry);
          }
      }
}

void
fl_node_map_references (gpointer node, FlReferenceFunc func, gpointer data)
{
  FlNode *draft = node;

  g_return_if_fail (node != NULL && func != NULL);

  map_node (node, &draft, func, data);
}

guint32
fl_text_hash (const char *text, gsize length)
{
  guint32 hash = 0;

  g_return_val_if_fail (text != NULL, 0);

  for (gsize i = 0; i < length; i++)
    hash = hash * 33 + (guchar) text[i];
  return hash;
}
