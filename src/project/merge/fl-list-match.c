/* Works out which entries of two versions of a list are the same thing. */

#include "fl-diff.h"
#include "fl-merger.h"

enum
{
  MAX_LOOKAHEAD = 64, /* among changed entries, so that matching takes linear time */
};

typedef gboolean (*IsVersionFunc) (const FlNode *a, const FlNode *b);

typedef struct
{
  const GPtrArray *base, *list;
  int *origins;      /* by index in @list */
  gboolean *matched; /* by index in @base */
} Matching;

static const FlField *
find_field (const FlNodeType *type, const char *name)
{
  for (const FlField *field = type->fields; field->name != NULL; field++)
    if (g_str_equal (field->name, name))
      return field;
  return NULL;
}

static void
pair (Matching *self, int in_base, int in_list)
{
  self->origins[in_list] = in_base;
  self->matched[in_base] = TRUE;
}

static void
match_by_id (Matching *self)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  gpointer index;

  for (guint i = 0; i < self->base->len; i++)
    g_hash_table_insert (indices, GINT_TO_POINTER (fl_node_get_id (self->base->pdata[i])),
                         GINT_TO_POINTER (i));
  for (guint i = 0; i < self->list->len; i++)
    if (g_hash_table_steal_extended (
            indices, GINT_TO_POINTER (fl_node_get_id (self->list->pdata[i])), NULL, &index))
      pair (self, GPOINTER_TO_INT (index), (int) i);
}

static gboolean
are_equal (const FlNode *a, const FlNode *b)
{
  return fl_node_equal (a, b);
}

static gboolean
have_same_name (const FlNode *a, const FlNode *b)
{
  const FlField *name = find_field (a->type, "name"), *kind = find_field (a->type, "kind");

  return name != NULL && *G_STRUCT_MEMBER (const char *, a, name->offset) != '\0' &&
         fl_field_equal (a, b, name) && (kind == NULL || fl_field_equal (a, b, kind));
}

/* One shape that was moved, reshaped, recoloured or painted on. */
static gboolean
are_alike (const FlNode *a, const FlNode *b)
{
  int n_different = 0;

  for (const FlField *field = a->type->fields; field->name != NULL; field++)
    n_different += !fl_field_equal (a, b, field);
  return a->type == &fl_shape_type && n_different <= 1;
}

static void
match_within (Matching *self, FlHunk hunk, IsVersionFunc is_version)
{
  for (int i = hunk.after.start; i < hunk.after.end; i++)
    {
      int n_tried = 0;

      while (hunk.before.start < hunk.before.end && self->matched[hunk.before.start])
        hunk.before.start++;
      for (int j = hunk.before.start;
           j < hunk.before.end && self->origins[i] < 0 && n_tried < MAX_LOOKAHEAD; j++)
        if (!self->matched[j] &&
            (n_tried++, is_version (self->base->pdata[j], self->list->pdata[i])))
          pair (self, j, i);
    }
}

static void
match_by_sequence (Matching *self)
{
  g_autoptr (GArray) hunks = fl_diff (self->base, self->list, fl_node_equal);
  const FlHunk all = { { 0, (int) self->base->len }, { 0, (int) self->list->len } };
  const FlHunk end = { { all.before.end, all.before.end }, { all.after.end, all.after.end } };
  int in_base = 0, in_list = 0;

  for (guint i = 0; i <= hunks->len; i++)
    {
      const FlHunk hunk = i < hunks->len ? g_array_index (hunks, FlHunk, i) : end;

      while (in_base < hunk.before.start)
        pair (self, in_base++, in_list++);
      in_base = hunk.before.end;
      in_list = hunk.after.end;
    }
  match_within (self, all, are_equal);
  match_within (self, all, have_same_name);
  for (guint i = 0; i < hunks->len; i++)
    match_within (self, g_array_index (hunks, FlHunk, i), are_alike);
}

int *
fl_list_match (const GPtrArray *base, const GPtrArray *list)
{
  g_autofree gboolean *matched = g_new0 (gboolean, base->len + 1);
  Matching matching = { base, list, g_new (int, list->len + 1), matched };

  for (guint i = 0; i < list->len; i++)
    matching.origins[i] = -1;
  if (base->len == 0)
    return matching.origins;
  if (fl_node_get_id (base->pdata[0]) != FL_NO_ID)
    match_by_id (&matching);
  else
    match_by_sequence (&matching);
  return matching.origins;
}
