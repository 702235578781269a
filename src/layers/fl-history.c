#include "fl-history.h"

typedef struct
{
  gconstpointer root;
  char *label; /* of the step that led here; NULL for the first version */
} Version;

struct _FlHistory
{
  GArray *versions;
  guint current;
};

static void
version_clear (gpointer data)
{
  Version *version = data;

  fl_node_unref (version->root);
  g_free (version->label);
}

static Version *
get_version (const FlHistory *self, guint index)
{
  return &g_array_index (self->versions, Version, index);
}

static void
append_version (FlHistory *self, gconstpointer root, const char *label)
{
  Version version = { fl_node_ref (root), g_strdup (label) };

  self->current = self->versions->len;
  g_array_append_val (self->versions, version);
}

FlHistory *
fl_history_new (gconstpointer root)
{
  FlHistory *self = g_new0 (FlHistory, 1);

  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  g_array_set_clear_func (self->versions, version_clear);
  append_version (self, root, NULL);
  return self;
}

void
fl_history_free (FlHistory *self)
{
  g_array_unref (self->versions);
  g_free (self);
}

gconstpointer
fl_history_get (const FlHistory *self)
{
  return get_version (self, self->current)->root;
}

gboolean
fl_history_commit (FlHistory *self, gconstpointer root, const char *label)
{
  if (fl_node_equal (root, fl_history_get (self)))
    return FALSE;
  g_array_set_size (self->versions, self->current + 1);
  append_version (self, root, label);
  return TRUE;
}

void
fl_history_amend (FlHistory *self, gconstpointer root)
{
  g_return_if_fail (self->current > 0);

  fl_node_set (&get_version (self, self->current)->root, root);
  g_array_set_size (self->versions, self->current + 1);
}

const char *
fl_history_get_undo_label (const FlHistory *self)
{
  return get_version (self, self->current)->label;
}

const char *
fl_history_get_redo_label (const FlHistory *self)
{
  return self->current + 1 < self->versions->len ? get_version (self, self->current + 1)->label
                                                 : NULL;
}

gboolean
fl_history_undo (FlHistory *self)
{
  if (self->current == 0)
    return FALSE;
  self->current--;
  return TRUE;
}

gboolean
fl_history_redo (FlHistory *self)
{
  if (self->current + 1 == self->versions->len)
    return FALSE;
  self->current++;
  return TRUE;
}
