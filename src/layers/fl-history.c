#include "fl-history.h"

#include "fl-delta.h"

enum
{
  N_WHOLE = 16, /* versions on each side of the current one that are kept as they were given */
};

/* It has a root or else a delta, whose base is its neighbour on the side of the current version. */
typedef struct
{
  gconstpointer root;
  FlDelta *delta;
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
  g_clear_pointer (&version->delta, fl_delta_free);
  g_free (version->label);
}

static Version *
get_version (const FlHistory *self, guint index)
{
  return &g_array_index (self->versions, Version, index);
}

/* The first version stays whole, as it usually is the saved one, which is held anyway. */
static void
pack (FlHistory *self, gint64 index, int toward_current)
{
  Version *version = index > 0 && index < self->versions->len ? get_version (self, index) : NULL;

  if (version == NULL || version->root == NULL)
    return;
  version->delta = fl_delta_new (version[toward_current].root, version->root);
  fl_node_set (&version->root, NULL);
}

static void
unpack (FlHistory *self, gint64 index, int toward_current)
{
  Version *version = index > 0 && index < self->versions->len ? get_version (self, index) : NULL;

  if (version == NULL || version->root != NULL)
    return;
  version->root = fl_delta_apply (version->delta, version[toward_current].root);
  g_clear_pointer (&version->delta, fl_delta_free);
}

/* @direction is 1 or -1. */
static void
move (FlHistory *self, int direction)
{
  const gint64 reach = (gint64) direction * N_WHOLE;

  pack (self, self->current - reach, direction);
  self->current += direction;
  unpack (self, self->current + reach, -direction);
}

static void
append_version (FlHistory *self, gconstpointer root, const char *label)
{
  Version version = { .root = fl_node_ref (root), .label = g_strdup (label) };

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
  g_return_val_if_fail (self != NULL, NULL);
  return get_version (self, self->current)->root;
}

gboolean
fl_history_commit (FlHistory *self, gconstpointer root, const char *label)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (fl_node_equal (root, fl_history_get (self)))
    return FALSE;
  g_array_set_size (self->versions, self->current + 1);
  append_version (self, root, label);
  move (self, 1);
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
  g_return_val_if_fail (self != NULL, NULL);
  return get_version (self, self->current)->label;
}

const char *
fl_history_get_redo_label (const FlHistory *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->current + 1 < self->versions->len ? get_version (self, self->current + 1)->label
                                                 : NULL;
}

gboolean
fl_history_undo (FlHistory *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->current == 0)
    return FALSE;
  move (self, -1);
  return TRUE;
}

gboolean
fl_history_redo (FlHistory *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->current + 1 == self->versions->len)
    return FALSE;
  move (self, 1);
  return TRUE;
}
