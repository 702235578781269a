#include "fl-document.h"

#include "fl-error.h"
#include "fl-references.h"
#include "fl-rows.h"

#include <glib/gi18n.h>
#include <math.h>

static const FlDocumentKind kinds[] = {
  { &fl_project_type, "footline-project", NULL, ".footline" },
  { &fl_room_type, "footline-room", "rooms", ".room" },
  { &fl_sprite_type, "footline-sprite", "sprites", ".sprite" },
};

const FlDocumentKind *
fl_document_kind_find (const FlNodeType *type)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].type == type)
      return &kinds[i];
  return NULL;
}

const FlDocumentKind *
fl_document_kind_find_by_format (const char *format)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_strcmp0 (kinds[i].format, format) == 0)
      return &kinds[i];
  return NULL;
}

gboolean
fl_document_count_text (gsize *total, gsize size, GError **error)
{
  g_return_val_if_fail (total != NULL, FALSE);

  *total += size;
  if (*total > FL_MAX_PROJECT_TEXT)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                 _ ("The project’s documents and logic are larger than %d MiB"),
                 FL_MAX_PROJECT_TEXT >> 20);
  return *total <= FL_MAX_PROJECT_TEXT;
}

int
fl_document_derive_id (const FlNode *node)
{
  g_return_val_if_fail (node != NULL, 0);

  if (fl_node_type_find_field (node->type, FL_HOLDS_NUMBER) != NULL)
    return 0;
  for (const FlField *field = node->type->fields; field->name != NULL; field++)
    if (field->kind == FL_FIELD_STRING)
      {
        const char *name = G_STRUCT_MEMBER (const char *, node, field->offset);

        return (int) (fl_text_hash (name, strlen (name)) % FL_MIN_RANDOM_ID);
      }
  return 0;
}

const char *
fl_document_get_placeholder (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return g_str_has_prefix (text, FL_PLACEHOLDER_PREFIX) ? text + strlen (FL_PLACEHOLDER_PREFIX)
                                                        : NULL;
}

static gboolean
holds_id_of_target (const FlField *field, gconstpointer node, int value)
{
  return fl_field_is_reference (field, node) && value >= FL_MIN_RANDOM_ID && value <= FL_MAX_ID;
}

static gboolean
check_numbers (const FlField *field, gconstpointer numbers, gsize size, GError **error)
{
  for (const int *number = numbers; size > 0; number++, size -= sizeof (int))
    if (*number < field->min || *number > field->max)
      return fl_json_fail (error, _ ("%d is not from %d to %d"), *number, field->min, field->max);
  return TRUE;
}

static gboolean
check_double (const FlField *field, double number, GError **error)
{
  const gboolean has_range = field->min < field->max;

  if (isfinite (number) && (!has_range || (number >= field->min && number <= field->max)))
    return TRUE;
  return fl_json_fail (error, _ ("%g is out of range"), number);
}

static gboolean
check_ink (const FlInk *ink, GError **error)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (!fl_row_check (&ink->layer[layer], 1, layer, FALSE, error))
      return FALSE;
  return TRUE;
}

gboolean
fl_field_check (const FlField *field, gconstpointer node, GError **error)
{
  gconstpointer slot = G_STRUCT_MEMBER_P (node, field->offset);
  const GArray *points;

  switch (field->kind)
    {
    case FL_FIELD_INT:
      return holds_id_of_target (field, node, *(const int *) slot) ||
             check_numbers (field, slot, sizeof (int), error);
    case FL_FIELD_POINT:
      return check_numbers (field, slot, sizeof (FlPoint), error);
    case FL_FIELD_RECT:
      return check_numbers (field, slot, sizeof (FlRect), error);
    case FL_FIELD_POINTS:
      points = *(GArray *const *) slot;
      return points == NULL ||
             check_numbers (field, points->data, points->len * sizeof (FlPoint), error);
    case FL_FIELD_DOUBLE:
      return check_double (field, *(const double *) slot, error);
    case FL_FIELD_INK:
      return check_ink (slot, error);
    case FL_FIELD_STRING:
    case FL_FIELD_LOGIC:
      return g_utf8_validate (*(const char *const *) slot, -1, NULL) ||
             fl_json_fail (error, _ ("This is not UTF-8 text"));
    case FL_FIELD_VIEW:
      return *(GBytes *const *) slot != NULL || fl_json_fail (error, _ ("It is missing"));
    case FL_FIELD_LIST:
      return (*(GPtrArray *const *) slot)->len <= (guint) field->max ||
             fl_json_fail (error, _ ("There can be %d at most"), field->max);
    default:
      return TRUE;
    }
}

gboolean
fl_document_validate (const FlNode *node, GError **error)
{
  g_return_val_if_fail (node != NULL, FALSE);

  return node->type == &fl_project_type || node->type->validate == NULL ||
         node->type->validate (node, error);
}
