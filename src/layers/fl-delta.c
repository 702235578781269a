#include "fl-delta.h"

#include <string.h>

#define FIELD(type, node, field) G_STRUCT_MEMBER (type, node, (field)->offset)

/* Part of a list: a whole node, a delta from one of the base's entries, or a run of those. */
typedef struct
{
  guint start, length; /* in the base's list */
  FlNode *node;
  FlDelta *delta;
} Piece;

/* What one field has in common with the base's. The rest of a text is in the remainder. */
typedef struct
{
  const FlField *field;
  union
  {
    FlDelta *child;
    GArray *pieces;
    struct
    {
      guint n_leading, n_trailing; /* bytes */
    };
  };
} Change;

struct _FlDelta
{
  FlNode *remainder; /* the node, less what the changes restore */
  Change *changes;
  guint n_changes;
};

static void
piece_clear (gpointer data)
{
  Piece *piece = data;

  fl_node_unref (piece->node);
  g_clear_pointer (&piece->delta, fl_delta_free);
}

static void
add_run (GArray *pieces, guint start, guint length)
{
  Piece *last = pieces->len > 0 ? &g_array_index (pieces, Piece, pieces->len - 1) : NULL;

  if (last != NULL && last->length > 0 && last->start + last->length == start)
    last->length += length;
  else if (length > 0)
    g_array_append_vals (pieces, &(Piece){ .start = start, .length = length }, 1);
}

/* An entry that @base lacks is taken for an edit of the one that would have come next. */
static void
add_middle (GArray *pieces, const GPtrArray *base, const GPtrArray *list, guint head, guint tail)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  guint next = head;

  for (guint i = head; i < base->len - tail; i++)
    g_hash_table_insert (entries, base->pdata[i], &base->pdata[i]);
  for (guint i = head; i < list->len - tail; i++, next++)
    {
      const gpointer *entry = g_hash_table_lookup (entries, list->pdata[i]);
      Piece piece = { .start = next };

      if (entry != NULL)
        {
          next = entry - base->pdata;
          add_run (pieces, next, 1);
          continue;
        }
      if (next < base->len - tail)
        piece.delta = fl_delta_new (base->pdata[next], list->pdata[i]);
      else
        piece.node = fl_node_ref (list->pdata[i]);
      g_array_append_val (pieces, piece);
    }
}

static GArray *
compare_lists (const GPtrArray *base, const GPtrArray *list)
{
  const guint shorter = MIN (base->len, list->len);
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  guint head = 0, tail = 0;

  g_array_set_clear_func (pieces, piece_clear);
  while (head < shorter && base->pdata[head] == list->pdata[head])
    head++;
  while (head + tail < shorter &&
         base->pdata[base->len - 1 - tail] == list->pdata[list->len - 1 - tail])
    tail++;
  add_run (pieces, 0, head);
  add_middle (pieces, base, list, head, tail);
  add_run (pieces, base->len - tail, tail);
  return pieces;
}

static void
cut_list (Change *change, const GPtrArray *base, GPtrArray **slot)
{
  change->pieces = compare_lists (base, *slot);
  g_clear_pointer (slot, g_ptr_array_unref);
}

static void
cut_text (Change *change, const char *base, const char **slot)
{
  const char *text = *slot;
  const guint base_length = strlen (base), length = strlen (text);
  const guint shorter = MIN (base_length, length);
  g_autofree char *middle = NULL;
  guint head = 0, tail = 0;

  while (head < shorter && base[head] == text[head])
    head++;
  while (head + tail < shorter && base[base_length - 1 - tail] == text[length - 1 - tail])
    tail++;
  change->n_leading = head;
  change->n_trailing = tail;
  middle = g_strndup (text + head, length - head - tail);
  fl_node_set_string (slot, middle);
}

/* Returns FALSE if the field stays whole in @remainder. */
static gboolean
cut_field (Change *change, gconstpointer base, FlNode *remainder)
{
  const FlField *field = change->field;
  gpointer *slot = G_STRUCT_MEMBER_P (remainder, field->offset);
  gconstpointer other;

  if (field->kind != FL_FIELD_LIST && field->kind != FL_FIELD_NODE && field->kind != FL_FIELD_LOGIC)
    return FALSE;
  other = FIELD (gpointer, base, field);
  if (other == NULL || *slot == NULL || other == *slot)
    return FALSE;
  if (field->kind == FL_FIELD_LIST)
    cut_list (change, other, (GPtrArray **) slot);
  else if (field->kind == FL_FIELD_LOGIC)
    cut_text (change, other, (const char **) slot);
  else
    {
      change->child = fl_delta_new (other, *slot);
      fl_node_set (slot, NULL);
    }
  return TRUE;
}

FlDelta *
fl_delta_new (gconstpointer base, gconstpointer node)
{
  const FlNodeType *type = ((const FlNode *) node)->type;
  FlDelta *self;

  g_return_val_if_fail (((const FlNode *) base)->type == type, NULL);

  self = g_new0 (FlDelta, 1);
  self->remainder = fl_node_copy (node);
  for (const FlField *field = type->fields; field->name != NULL; field++)
    {
      Change change = { .field = field };

      if (!cut_field (&change, base, self->remainder))
        continue;
      self->changes = g_renew (Change, self->changes, self->n_changes + 1);
      self->changes[self->n_changes++] = change;
    }
  return self;
}

void
fl_delta_free (FlDelta *self)
{
  for (guint i = 0; i < self->n_changes; i++)
    if (self->changes[i].field->kind == FL_FIELD_LIST)
      g_array_unref (self->changes[i].pieces);
    else if (self->changes[i].field->kind == FL_FIELD_NODE)
      fl_delta_free (self->changes[i].child);
  fl_node_unref (self->remainder);
  g_free (self->changes);
  g_free (self);
}

static GPtrArray *
restore_list (const GArray *pieces, const GPtrArray *base)
{
  GPtrArray *list = g_ptr_array_new_full (base->len, (GDestroyNotify) fl_node_unref);

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);

      if (piece->node != NULL)
        g_ptr_array_add (list, fl_node_ref (piece->node));
      else if (piece->delta != NULL)
        g_ptr_array_add (list, fl_delta_apply (piece->delta, base->pdata[piece->start]));
      for (guint j = 0; j < piece->length; j++)
        g_ptr_array_add (list, fl_node_ref (base->pdata[piece->start + j]));
    }
  return list;
}

static void
restore_text (const Change *change, const char *base, const char **slot)
{
  g_autoptr (GString) text = g_string_new_len (base, change->n_leading);

  g_string_append (text, *slot);
  g_string_append (text, base + strlen (base) - change->n_trailing);
  fl_node_set_string (slot, text->str);
}

gpointer
fl_delta_apply (const FlDelta *self, gconstpointer base)
{
  FlNode *node;

  g_return_val_if_fail (((const FlNode *) base)->type == self->remainder->type, NULL);

  node = fl_node_copy (self->remainder);
  for (guint i = 0; i < self->n_changes; i++)
    {
      const Change *change = &self->changes[i];
      gpointer *slot = G_STRUCT_MEMBER_P (node, change->field->offset);
      gconstpointer other = FIELD (gpointer, base, change->field);

      if (change->field->kind == FL_FIELD_LIST)
        *slot = restore_list (change->pieces, other);
      else if (change->field->kind == FL_FIELD_LOGIC)
        restore_text (change, other, (const char **) slot);
      else
        *slot = fl_delta_apply (change->child, other);
    }
  return node;
}
