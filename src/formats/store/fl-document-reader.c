#include "fl-document.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-rows.h"
#include "fl-view-json.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum
{
  MAX_PROJECT_SIZE = 1 << 30,
};

/* One document as it is being read. */
typedef struct
{
  FlDocumentReader *reader;
  const char *folder; /* the document's; "." at the top */
  gint64 pixel_budget;
  gboolean blamed; /* the error names another file, and needs no place in this one */
} Reading;

static gpointer read_node (Reading *self, JsonNode *json, const FlNodeType *type, GError **error);

static void
blame_file (const FlDocumentReader *reader, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (reader->path, name, NULL);

  fl_file_blame (g_str_equal (reader->path, ".") ? name : path, error);
}

static GBytes *
read_file (FlDocumentReader *reader, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = reader->read (reader->source, name, error);

  if (bytes == NULL)
    return NULL;
  g_hash_table_insert (reader->files, g_strdup (name), NULL);
  reader->n_bytes += g_bytes_get_size (bytes);
  if (reader->n_bytes <= MAX_PROJECT_SIZE)
    return g_steal_pointer (&bytes);
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("The project is larger than %d MiB"),
               MAX_PROJECT_SIZE >> 20);
  blame_file (reader, name, error);
  return NULL;
}

/* The full name of the file that @json refers to, which must be @prefix, a plain name, @suffix. */
static char *
resolve (Reading *self, JsonNode *json, const char *prefix, const char *suffix, GError **error)
{
  const char *name = fl_json_get_string (json, error);

  if (name == NULL)
    return NULL;
  if (!g_str_has_prefix (name, prefix) || !g_str_has_suffix (name, suffix) ||
      name[strlen (prefix)] == '.' || strchr (name + strlen (prefix), '/') != NULL)
    {
      fl_json_fail (error, _ ("“%s” is not a file name of the form “%s…%s”"), name, prefix, suffix);
      return NULL;
    }
  return g_build_filename (g_str_equal (self->folder, ".") ? "" : self->folder, name, NULL);
}

static char *
join_lines (JsonArray *lines, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (lines); i++)
    {
      const char *line = fl_json_get_string (json_array_get_element (lines, i), error);

      if (line == NULL)
        return NULL;
      g_string_append_printf (text, i > 0 ? "\n%s" : "%s", line);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static char *
read_logic_file (Reading *self, JsonNode *json, GError **error)
{
  g_autofree char *name = resolve (self, json, "", FL_LOGIC_SUFFIX, error);
  g_autoptr (GBytes) bytes = name != NULL ? read_file (self->reader, name, error) : NULL;
  char *text = bytes != NULL ? fl_text_decode (bytes, error) : NULL;

  if (bytes != NULL && text == NULL)
    blame_file (self->reader, name, error);
  self->blamed = name != NULL && text == NULL;
  return text;
}

static gboolean
read_logic (Reading *self, JsonNode *json, const char **slot, GError **error)
{
  g_autofree char *text = JSON_NODE_HOLDS_ARRAY (json)
                              ? join_lines (json_node_get_array (json), error)
                              : read_logic_file (self, json, error);

  if (text != NULL)
    fl_node_set_string (slot, text);
  return text != NULL;
}

static GBytes *
read_image (Reading *self, const FlField *field, JsonNode *json, GError **error)
{
  g_autofree char *name = NULL;
  GBytes *image;

  if (JSON_NODE_HOLDS_ARRAY (json))
    return fl_bytes_from_json (json, error);
  name = resolve (self, json, field->name, "", error);
  if (name == NULL)
    return NULL;
  /* Rooms that share an image share its memory. */
  image = g_hash_table_lookup (self->reader->files, name);
  if (image == NULL && (image = read_file (self->reader, name, error)) != NULL)
    g_hash_table_insert (self->reader->files, g_strdup (name), image);
  self->blamed = image == NULL;
  return image != NULL ? g_bytes_ref (image) : NULL;
}

static gpointer
read_entry (Reading *self, JsonNode *json, const FlNodeType *type, GError **error)
{
  const FlDocumentKind *kind = fl_document_kind_find (type);
  g_autofree char *prefix = NULL, *name = NULL;
  gpointer node;

  if (kind == NULL)
    return read_node (self, json, type, error);
  prefix = g_strconcat (kind->folder, "/", NULL);
  name = resolve (self, json, prefix, kind->suffix, error);
  if (name == NULL)
    return NULL;
  if (g_hash_table_contains (self->reader->files, name))
    {
      fl_json_fail (error, _ ("“%s” is listed twice"), name);
      return NULL;
    }
  node = fl_document_read (self->reader, name, type, error);
  self->blamed = node == NULL;
  if (node != NULL && type == &fl_room_type && self->reader->drops_drawings)
    fl_node_set (&((FlRoom *) node)->drawing, NULL);
  return node;
}

static gboolean
read_list (Reading *self, const FlField *field, JsonNode *json, GPtrArray *list, GError **error)
{
  JsonArray *array = fl_json_get_array (json, error);

  /* One entry past the limit is enough for fl_field_check() to refuse the list. */
  for (int i = 0; array != NULL && i <= field->max && i < (int) json_array_get_length (array); i++)
    {
      gpointer entry = read_entry (self, json_array_get_element (array, i), field->type, error);

      if (entry == NULL)
        {
          if (!self->blamed)
            g_prefix_error (error, _ ("entry %u: "), (guint) i);
          return FALSE;
        }
      g_ptr_array_add (list, entry);
    }
  return array != NULL;
}

static gboolean
read_nick (JsonNode *json, const char *const *nicks, int *value, GError **error)
{
  const char *text = fl_json_get_string (json, error);
  g_autofree char *choices = NULL;

  if (text == NULL)
    return FALSE;
  for (*value = 0; nicks[*value] != NULL; ++*value)
    if (g_ascii_strcasecmp (text, nicks[*value]) == 0)
      return TRUE;
  choices = g_strjoinv (", ", (char **) nicks);
  return fl_json_fail (error, _ ("“%s” is none of these: %s"), text, choices);
}

static gboolean
read_boolean (JsonNode *json, gboolean *value, GError **error)
{
  if (json_node_get_value_type (json) != G_TYPE_BOOLEAN)
    return fl_json_fail (error, _ ("It must be true or false, without quotes"));
  *value = json_node_get_boolean (json);
  return TRUE;
}

static gboolean
read_ink (JsonNode *json, FlInk *ink, GError **error)
{
  const char *text = fl_json_get_string (json, error);

  return text != NULL && fl_row_from_text (text, ink->layer, FL_N_LAYERS, error) >= 0;
}

static gboolean
read_string (JsonNode *json, const char **slot, GError **error)
{
  const char *text = fl_json_get_string (json, error);

  if (text != NULL)
    fl_node_set_string (slot, text);
  return text != NULL;
}

static gboolean
fill_slot (gpointer slot, gpointer value)
{
  *(gpointer *) slot = value;
  return value != NULL;
}

/* @slot still has its initial value. */
static gboolean
read_value (Reading *self, const FlField *field, JsonNode *json, gpointer slot, GError **error)
{
  switch (field->kind)
    {
    case FL_FIELD_INT:
      return fl_json_get_int (json, slot, error);
    case FL_FIELD_BOOLEAN:
      return read_boolean (json, slot, error);
    case FL_FIELD_ENUM:
      return read_nick (json, field->nicks, slot, error);
    case FL_FIELD_DOUBLE:
      return fl_json_get_number (json, slot, error);
    case FL_FIELD_POINT:
      return fl_numbers_from_json (json, slot, sizeof (FlPoint) / sizeof (int), error);
    case FL_FIELD_RECT:
      return fl_numbers_from_json (json, slot, sizeof (FlRect) / sizeof (int), error);
    case FL_FIELD_INK:
      return read_ink (json, slot, error);
    case FL_FIELD_STRING:
      return read_string (json, slot, error);
    case FL_FIELD_LOGIC:
      return read_logic (self, json, slot, error);
    case FL_FIELD_POINTS:
      return fill_slot (slot, fl_points_from_json (json, error));
    case FL_FIELD_BYTES:
      return fill_slot (slot, fl_bytes_from_json (json, error));
    case FL_FIELD_VIEW:
      return fill_slot (slot, fl_view_from_json (json, error));
    case FL_FIELD_IMAGE:
      return fill_slot (slot, read_image (self, field, json, error));
    case FL_FIELD_PATCH:
      return fl_patch_from_json (json, slot, &self->pixel_budget, error);
    case FL_FIELD_NODE:
      return fill_slot (slot, read_node (self, json, field->type, error));
    case FL_FIELD_LIST:
      return read_list (self, field, json, *(GPtrArray **) slot, error);
    }
  g_return_val_if_reached (FALSE);
}

/* A mistyped name must not pass for a field that was left at its initial value. */
static gboolean
check_names (JsonObject *object, const FlNodeType *type, GError **error)
{
  JsonObjectIter iter;
  const char *name;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    {
      const FlField *field = type->fields;

      while (field->name != NULL && !g_str_equal (field->name, name))
        field++;
      if (field->name == NULL)
        return fl_json_fail (error, _ ("“%s” means nothing here"), name);
    }
  return TRUE;
}

static gboolean
read_fields (Reading *self, JsonObject *object, FlNode *node, GError **error)
{
  for (const FlField *field = node->type->fields; field->name != NULL; field++)
    {
      JsonNode *json = json_object_get_member (object, field->name);
      gpointer slot = G_STRUCT_MEMBER_P (node, field->offset);

      if ((json != NULL && !read_value (self, field, json, slot, error)) ||
          !fl_field_check (field, node, error))
        {
          if (!self->blamed)
            g_prefix_error (error, "%s: ", field->name);
          return FALSE;
        }
    }
  return node->type->validate == NULL || node->type->validate (node, error);
}

static gpointer
read_node (Reading *self, JsonNode *json, const FlNodeType *type, GError **error)
{
  JsonObject *object = fl_json_get_object (json, error);
  FlNode *node;

  if (object == NULL || !check_names (object, type, error))
    return NULL;
  node = fl_node_new (type);
  if (!read_fields (self, object, node, error))
    g_clear_pointer (&node, fl_node_unref);
  return node;
}

static gboolean
take_rules (FlDocumentReader *reader, JsonObject *object, GError **error)
{
  JsonNode *json = json_object_get_member (object, "rules");
  int id = 0;

  if (json == NULL)
    return TRUE;
  if (!read_nick (json, fl_rules_names, &id, error))
    {
      g_prefix_error (error, "rules: ");
      return FALSE;
    }
  reader->rules = fl_rules_get (id);
  json_object_remove_member (object, "rules");
  return TRUE;
}

/* Checks and removes the members that describe the file itself. */
static gboolean
take_header (FlDocumentReader *reader, JsonNode *root, const FlNodeType *type, GError **error)
{
  const char *format = fl_document_kind_find (type)->format;
  JsonObject *object = fl_json_get_object (root, NULL);
  int version = 0;

  if (object == NULL ||
      g_strcmp0 (fl_json_get_string (json_object_get_member (object, "format"), NULL), format) != 0)
    return fl_json_fail (error, _ ("It does not say that its “format” is “%s”"), format);
  if (!fl_json_get_int (json_object_get_member (object, "version"), &version, NULL) || version < 1)
    return fl_json_fail (error, _ ("Its “version” must be a whole number from 1 up"));
  if (version > FL_FORMAT_VERSION)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NEWER,
                   _ ("It was saved by a newer Footline, in format version %d; this one reads up "
                      "to version %d"),
                   version, FL_FORMAT_VERSION);
      return FALSE;
    }
  json_object_remove_member (object, "format");
  json_object_remove_member (object, "version");
  return type != &fl_room_type || take_rules (reader, object, error);
}

/* Logic that was begun in a text editor lies beside its document, which does not name it yet. */
static void
adopt_logic (FlDocumentReader *reader, const char *name, const FlNodeType *type, JsonObject *object)
{
  const gboolean is_room_of_project = type == &fl_room_type && strchr (name, '/') != NULL;
  g_autofree char *stem = NULL, *path = NULL, *file = NULL;
  g_autoptr (GError) error = NULL;

  if (json_object_has_member (object, "logic") || (type != &fl_project_type && !is_room_of_project))
    return;
  stem =
      is_room_of_project ? g_strndup (name, strrchr (name, '.') - name) : g_strdup (FL_GAME_STEM);
  path = g_strconcat (stem, FL_LOGIC_SUFFIX, NULL);
  file = g_path_get_basename (path);
  g_bytes_unref (reader->read (reader->source, path, &error));
  /* One that is there but cannot be read is named too, so that opening says why. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
      !g_error_matches (error, G_RESOURCE_ERROR, G_RESOURCE_ERROR_NOT_FOUND))
    json_object_set_string_member (object, "logic", file);
}

gpointer
fl_document_read (FlDocumentReader *reader,
                  const char *name,
                  const FlNodeType *type,
                  GError **error)
{
  g_autofree char *folder = g_path_get_dirname (name);
  g_autoptr (GBytes) bytes = read_file (reader, name, error);
  g_autoptr (JsonNode) root = NULL;
  Reading reading = { reader, folder, FL_MAX_DOCUMENT_PIXELS, FALSE };
  gpointer node = NULL;

  if (bytes == NULL)
    return NULL;
  root = fl_json_parse (bytes, error);
  if (root != NULL && take_header (reader, root, type, error))
    {
      adopt_logic (reader, name, type, json_node_get_object (root));
      node = read_node (&reading, root, type, error);
    }
  if (node == NULL && !reading.blamed)
    blame_file (reader, name, error);
  return node;
}
