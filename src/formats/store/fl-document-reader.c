#include "fl-document.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-layout.h"
#include "fl-migration.h"
#include "fl-notes.h"
#include "fl-references.h"
#include "fl-rows.h"
#include "fl-stored-form.h"
#include "fl-tiles.h"
#include "fl-view-json.h"
#include "fl-world.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* One document as it is being read. */
typedef struct
{
  FlDocumentReader *reader;
  const char *name;
  const char *folder; /* the document's; "." at the top */
  gint64 pixel_budget;
  gboolean blamed; /* the error names another file, and needs no place in this one */
  int version;
  FlUnreadLogic *unread_logic;
  FlFolderChange files;  /* the document and those that it names; only for a cache */
  gboolean needs_saving; /* a save would tidy them, so they cannot stand in for one */
} Reading;

static gpointer read_node (Reading *self, JsonNode *json, const FlNodeType *type, GError **error);

static void
prefix_file (const FlDocumentReader *reader, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (reader->path, name, NULL);

  fl_error_prefix_path (g_str_equal (reader->path, ".") ? name : path, error);
}

G_GNUC_PRINTF (2, 3)
static void
add_note (Reading *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->needs_saving = TRUE;
  if (self->reader->notes != NULL)
    fl_notes_add (self->reader->notes, "%s: %s", self->name, text);
}

static void
keep_file (Reading *self, const char *name, GBytes *bytes)
{
  if (self->files.files != NULL && bytes != NULL)
    g_hash_table_insert (self->files.files, g_strdup (name), g_bytes_ref (bytes));
}

static GBytes *
read_file (FlDocumentReader *reader, const char *name, GError **error)
{
  GBytes *bytes = reader->read (reader->source, name, error);

  if (bytes != NULL)
    g_hash_table_insert (reader->files, g_strdup (name), NULL);
  return bytes;
}

static gboolean
count_text (FlDocumentReader *reader, const char *name, GBytes *bytes, GError **error)
{
  if (fl_document_count_text (&reader->n_bytes, g_bytes_get_size (bytes), error))
    return TRUE;
  prefix_file (reader, name, error);
  return FALSE;
}

static gboolean
is_not_found (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_RESOURCE_ERROR, G_RESOURCE_ERROR_NOT_FOUND);
}

static char *
dup_placeholder (JsonNode *json)
{
  return g_strconcat (FL_PLACEHOLDER_PREFIX, json_node_get_string (json), NULL);
}

/* The full name of the file that @json refers to, which must be @prefix, a plain name, @suffix. */
static char *
resolve (Reading *self, JsonNode *json, const char *prefix, const char *suffix, GError **error)
{
  const char *name = fl_json_get_string (json, error);

  if (name == NULL)
    return NULL;
  if (!g_str_has_prefix (name, prefix) || !g_str_has_suffix (name, suffix) ||
      name[strlen (prefix)] == '.' || strpbrk (name + strlen (prefix), "/\\:") != NULL)
    {
      fl_json_fail (error, _ ("“%s” is not a file name of the form “%s…%s”"), name, prefix, suffix);
      return NULL;
    }
  return g_build_path ("/", g_str_equal (self->folder, ".") ? "" : self->folder, name, NULL);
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

static void
keep_unread_logic (Reading *self, const char *name, GBytes *bytes, const GError *cause)
{
  g_autofree char *text = g_utf8_make_valid (cause->message, -1);

  self->unread_logic = fl_node_new (&fl_unread_logic_type);
  fl_node_set_string (&self->unread_logic->name, name);
  fl_node_set_string (&self->unread_logic->cause, text);
  self->unread_logic->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  add_note (self, _ ("The logic in “%s” cannot be read, and is left as it is. %s."), name, text);
}

/* A file that is missing or cannot be read gives empty logic, so that the rest still opens. */
static char *
read_logic_file (Reading *self, JsonNode *json, GError **error)
{
  g_autofree char *name = resolve (self, json, "", FL_LOGIC_SUFFIX, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  if (name == NULL || self->reader->is_detached)
    return name != NULL ? dup_placeholder (json) : NULL;
  bytes = read_file (self->reader, name, &cause);
  keep_file (self, name, bytes);
  if (bytes != NULL)
    count_text (self->reader, name, bytes, &cause);
  /* These two are faults of the document, not of the logic. */
  self->blamed = (bytes != NULL && cause != NULL) ||
                 g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
  if (self->blamed)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  text = bytes != NULL ? fl_text_decode (bytes, &cause) : NULL;
  if (text != NULL)
    return text;
  if (is_not_found (cause))
    add_note (self, _ ("Its logic is empty, since “%s” is missing."), json_node_get_string (json));
  else
    keep_unread_logic (self, json_node_get_string (json), bytes, cause);
  return g_strdup ("");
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
read_base64 (const char *digits, GError **error)
{
  const gsize length = strspn (digits, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=");
  gsize size = 0;
  guchar *data;

  if (digits[length] != '\0' || length % 4 != 0)
    {
      fl_json_fail (error, _ ("The image’s data is not in Base64"));
      return NULL;
    }
  data = g_base64_decode (digits, &size);
  return g_bytes_new_take (data, size);
}

static GBytes *
read_image (Reading *self, const FlField *field, JsonNode *json, GError **error)
{
  const char *text = fl_json_get_string (json, NULL);
  g_autofree char *name = NULL, *placeholder = NULL;
  GBytes *image;

  if (JSON_NODE_HOLDS_ARRAY (json))
    return fl_bytes_from_json (json, error);
  if (text != NULL && g_str_has_prefix (text, FL_DATA_PREFIX))
    return read_base64 (text + strlen (FL_DATA_PREFIX), error);
  name = resolve (self, json, field->name, "", error);
  if (name == NULL)
    return NULL;
  if (self->reader->is_detached)
    {
      placeholder = dup_placeholder (json);
      return g_bytes_new (placeholder, strlen (placeholder));
    }
  /* Rooms that share an image share its memory. */
  image = g_hash_table_lookup (self->reader->files, name);
  if (image == NULL && (image = read_file (self->reader, name, error)) != NULL)
    g_hash_table_insert (self->reader->files, g_strdup (name), image);
  keep_file (self, name, image);
  self->blamed = image == NULL;
  return image != NULL ? g_bytes_ref (image) : NULL;
}

/* A file that is named after its content need not be read until it is shown. */
static FlStoredImage *
read_photo (Reading *self, const FlField *field, JsonNode *json, GError **error)
{
  FlDocumentReader *reader = self->reader;
  const char *text = fl_json_get_string (json, NULL);
  g_autofree char *name = NULL;
  FlStoredImage *photo;

  if (reader->open_image == NULL || text == NULL || !fl_document_is_image_name (text))
    {
      g_autoptr (GBytes) bytes = read_image (self, field, json, error);

      self->needs_saving = TRUE;
      return bytes != NULL ? fl_stored_image_new (bytes) : NULL;
    }
  name = resolve (self, json, field->name, "", error);
  if (name == NULL)
    return NULL;
  photo = reader->open_image (reader->source, name, strchr (text, '-') + 1, error);
  if (photo != NULL && self->files.images != NULL)
    g_hash_table_insert (self->files.images, g_strdup (name), fl_stored_image_ref (photo));
  if (photo != NULL)
    g_hash_table_insert (reader->files, g_steal_pointer (&name), NULL);
  self->blamed = photo == NULL;
  return photo;
}

/* Stands for the room or sprite whose file @json names, and has the id that the name shows. */
static gpointer
new_placeholder (JsonNode *json, const FlNodeType *type)
{
  g_autofree char *placeholder = dup_placeholder (json);
  const char *leaf = strrchr (placeholder, '/') + 1, *dash = strrchr (leaf, '-');
  const gint64 number = g_ascii_isdigit (*leaf) ? g_ascii_strtoll (leaf, NULL, 10) : -1;
  const gint64 id = dash != NULL ? g_ascii_strtoll (dash + 1, NULL, 10) : 0;
  FlNode *node = fl_node_new (type);
  int *id_slot = G_STRUCT_MEMBER_P (node, fl_node_type_find_field (type, FL_HOLDS_ID)->offset);

  fl_node_set_name (node, placeholder);
  if (id >= FL_MIN_RANDOM_ID && id <= FL_MAX_ID)
    *id_slot = (int) id;
  if (number >= 0 && number <= G_MAXUINT8)
    G_STRUCT_MEMBER (int, node, fl_node_type_find_field (type, FL_HOLDS_NUMBER)->offset) =
        (int) number;
  else if (*id_slot == 0)
    *id_slot = (int) (fl_text_hash (leaf, strlen (leaf)) % FL_MAX_ID);
  return node;
}

/* Whether a merge has left the old name of a file that was renamed beside its new one. */
static gboolean
is_superseded (JsonArray *array, JsonNode *json)
{
  const char *name = json_node_get_string (json);
  const gsize length = strcspn (name, "-.") + 1; /* to the end of its number */

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      const char *other = fl_json_get_string (json_array_get_element (array, i), NULL);

      if (other != NULL && !g_str_equal (other, name) && strncmp (other, name, length) == 0)
        return TRUE;
    }
  return FALSE;
}

/* Adds the room or sprite whose file @json names, unless it is there already. */
static gboolean
read_listed_file (Reading *self,
                  JsonArray *array,
                  JsonNode *json,
                  const FlDocumentKind *kind,
                  GPtrArray *list,
                  GError **error)
{
  g_autofree char *prefix = g_strconcat (kind->folder, "/", NULL);
  g_autofree char *name = resolve (self, json, prefix, kind->suffix, error);
  g_autoptr (GError) cause = NULL;
  gpointer node;

  if (name == NULL || g_hash_table_contains (self->reader->files, name))
    return name != NULL;
  if (self->reader->known != NULL && g_hash_table_contains (self->reader->known, name))
    node = fl_node_ref (g_hash_table_lookup (self->reader->known, name));
  else
    node = self->reader->is_detached ? new_placeholder (json, kind->type)
                                     : fl_document_read (self->reader, name, kind->type, &cause);
  if (node == NULL && is_not_found (cause) && !g_hash_table_contains (self->reader->files, name) &&
      is_superseded (array, json))
    {
      add_note (self, _ ("“%s” is listed but missing, and another file has its number."), name);
      return TRUE;
    }
  self->blamed = node == NULL;
  if (node == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  g_hash_table_insert (self->reader->files, g_steal_pointer (&name), NULL);
  if (kind->type == &fl_room_type && self->reader->drops_drawings)
    fl_node_set (&((FlRoom *) node)->drawing, NULL);
  g_ptr_array_add (list, node);
  return TRUE;
}

/* The patches at the end of a list of shapes that are yet to be joined. */
typedef struct
{
  guint start;
  gint64 pixel_budget; /* before them */
} Tiles;

static gboolean
join_tiles (Reading *self, GPtrArray *shapes, const Tiles *tiles, GError **error)
{
  gint64 budget = tiles->pixel_budget;

  if (shapes->len <= tiles->start + 1)
    return TRUE;
  if (!fl_patch_claim_area (fl_tiles_get_area (shapes, tiles->start), &budget, error))
    return FALSE;
  self->pixel_budget = MIN (self->pixel_budget, budget);
  if (fl_tiles_join (shapes, tiles->start))
    add_note (self, _ ("It has two versions of some painted pixels, and the later one is shown. To "
                       "keep both strokes, merge again with “footline-cli merge”."));
  return TRUE;
}

/* Removes the member @name, and returns whether there was one. */
static gboolean
take_label (JsonObject *object, const char *name)
{
  const gboolean is_there = json_object_has_member (object, name);

  if (is_there)
    json_object_remove_member (object, name);
  return is_there;
}

static gboolean
continues_paint (const Reading *self, JsonNode *json)
{
  JsonObject *object = fl_json_get_object (json, NULL);

  return self->version > 1 && object != NULL && !take_label (object, FL_SEPARATE_LABEL) &&
         g_strcmp0 (fl_json_get_string (json_object_get_member (object, "kind"), NULL), "patch") ==
             0;
}

static gboolean
append_node (Reading *self, JsonNode *json, const FlNodeType *type, GPtrArray *list, GError **error)
{
  gpointer node = read_node (self, json, type, error);

  if (node != NULL)
    g_ptr_array_add (list, node);
  return node != NULL;
}

static gboolean
append_shape (Reading *self, JsonNode *json, GPtrArray *shapes, Tiles *tiles, GError **error)
{
  if (!continues_paint (self, json))
    {
      if (!join_tiles (self, shapes, tiles, error))
        return FALSE;
      *tiles = (Tiles){ shapes->len, self->pixel_budget };
    }
  if (!append_node (self, json, &fl_shape_type, shapes, error))
    return FALSE;
  if (fl_shape_at (shapes, shapes->len - 1)->kind != FL_SHAPE_PATCH)
    *tiles = (Tiles){ shapes->len, self->pixel_budget };
  return TRUE;
}

/* The next id that is not among @taken, and is random if @id is. */
static int
find_free_id (GHashTable *taken, int id)
{
  while (g_hash_table_contains (taken, GINT_TO_POINTER (id)))
    id = id == FL_MAX_ID ? FL_MIN_RANDOM_ID : id + 1;
  return id;
}

/*
 * Keeping both sides of a conflict can repeat an entry, or keep two versions of one. Version 1 and
 * people who write by hand give one id to different things. The later entry gets another.
 */
static void
settle_ids (Reading *self, const FlNodeType *type, GPtrArray *list)
{
  const FlField *field = fl_node_type_find_field (type, FL_HOLDS_ID);
  const gboolean has_number = fl_node_type_find_field (type, FL_HOLDS_NUMBER) != NULL;
  g_autoptr (GHashTable) taken = field != NULL ? g_hash_table_new (NULL, NULL) : NULL;

  for (guint i = 0; field != NULL && i < list->len; i++)
    {
      FlNode *entry = list->pdata[i];
      const FlNode *earlier = g_hash_table_lookup (taken, GINT_TO_POINTER (fl_node_get_id (entry)));
      int *id = G_STRUCT_MEMBER_P (entry, field->offset);

      if (earlier != NULL && self->version > 1 && fl_node_equal (earlier, entry) &&
          (type != &fl_object_type || *id != fl_document_derive_id (entry)))
        {
          g_ptr_array_remove_index (list, i--);
          continue;
        }
      if (earlier != NULL && fl_node_has_random_id (entry))
        add_note (self, _ ("It has two versions of the thing with the id %d, and both are kept."),
                  *id);
      if (earlier != NULL && (*id != 0 || !has_number))
        {
          entry = fl_list_edit (list, i);
          G_STRUCT_MEMBER (int, entry, field->offset) =
              find_free_id (taken, fl_node_get_id (entry));
        }
      g_hash_table_insert (taken, GINT_TO_POINTER (fl_node_get_id (entry)), entry);
    }
}

static gboolean
read_list (Reading *self, const FlField *field, JsonNode *json, GPtrArray *list, GError **error)
{
  const FlDocumentKind *kind = fl_document_kind_find (field->type);
  JsonArray *array = fl_json_get_array (json, error);
  Tiles tiles = { 0, self->pixel_budget };

  /* Repeats are dropped below, but twice the limit is enough for the list to be refused. */
  for (guint i = 0;
       array != NULL && list->len <= 2 * (guint) field->max && i < json_array_get_length (array);
       i++)
    {
      JsonNode *entry = json_array_get_element (array, i);

      if (kind != NULL ? !read_listed_file (self, array, entry, kind, list, error)
          : field->type == &fl_shape_type ? !append_shape (self, entry, list, &tiles, error)
                                          : !append_node (self, entry, field->type, list, error))
        {
          if (!self->blamed)
            g_prefix_error (error, _ ("entry %u: "), i);
          return FALSE;
        }
    }
  if (list->len <= 2 * (guint) field->max)
    settle_ids (self, field->type, list);
  return array != NULL && (field->type != &fl_shape_type || join_tiles (self, list, &tiles, error));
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
    case FL_FIELD_PHOTO:
      return fill_slot (slot, read_photo (self, field, json, error));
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
      if (field->name == NULL || field->holds == FL_HOLDS_UNSAVED)
        return fl_json_fail (error, _ ("“%s” means nothing here"), name);
    }
  return TRUE;
}

static gboolean
read_fields (Reading *self, JsonObject *object, FlNode *node, GError **error)
{
  const FlField *id = fl_node_type_find_field (node->type, FL_HOLDS_ID);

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
  if (id != NULL && !json_object_has_member (object, id->name))
    G_STRUCT_MEMBER (int, node, id->offset) = fl_document_derive_id (node);
  return fl_document_validate (node, error);
}

static gpointer
read_node (Reading *self, JsonNode *json, const FlNodeType *type, GError **error)
{
  JsonObject *object = fl_json_get_object (json, error);
  FlNode *node;

  if (object == NULL)
    return NULL;
  if (type == &fl_object_type || type == &fl_shape_type)
    take_label (object, FL_OWNER_LABEL);
  fl_migrate_members (object, type, self->version);
  if (!check_names (object, type, error))
    return NULL;
  node = fl_node_new (type);
  if (read_fields (self, object, node, error))
    fl_migrate_node (node, type, self->version);
  else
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
take_header (Reading *self, JsonNode *root, const FlNodeType *type, GError **error)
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
  self->version = version;
  json_object_remove_member (object, "format");
  json_object_remove_member (object, "version");
  return type != &fl_room_type || take_rules (self->reader, object, error);
}

/* One that is there but cannot be read counts too, so that opening says why. */
static gboolean
has_file (FlDocumentReader *reader, const char *name)
{
  g_autoptr (GError) error = NULL;

  g_bytes_unref (reader->read (reader->source, name, &error));
  return !is_not_found (error);
}

/* Logic that was begun in a text editor lies beside its document, which does not name it yet. */
static void
adopt_logic (Reading *self, const char *stem, JsonObject *object)
{
  g_autofree char *path = g_strconcat (stem, FL_LOGIC_SUFFIX, NULL);
  g_autofree char *file = g_path_get_basename (path);
  JsonNode *named = json_object_get_member (object, "logic");

  if ((named != NULL && !JSON_NODE_HOLDS_ARRAY (named)) ||
      g_hash_table_contains (self->reader->files, path) || !has_file (self->reader, path))
    return;
  self->needs_saving = TRUE;
  if (named == NULL)
    json_object_set_string_member (object, "logic", file);
  else /* The room was replaced by one with its logic inside, which the next save puts there. */
    g_hash_table_insert (self->reader->files, g_steal_pointer (&path), NULL);
}

static void
look_for_logic (Reading *self, const FlNodeType *type, JsonObject *object)
{
  g_autofree char *stem = NULL, *suffix = NULL;
  int id;

  if (type == &fl_project_type)
    adopt_logic (self, FL_GAME_STEM, object);
  if (type != &fl_room_type || strchr (self->name, '/') == NULL)
    return;
  stem = g_strndup (self->name, strrchr (self->name, '.') - self->name);
  adopt_logic (self, stem, object);
  /* It may be named after the room's number and name alone. */
  if (fl_json_get_int (json_object_get_member (object, "id"), &id, NULL))
    suffix = g_strdup_printf ("-%d", id);
  if (suffix != NULL && !json_object_has_member (object, "logic") &&
      g_str_has_suffix (stem, suffix))
    {
      stem[strlen (stem) - strlen (suffix)] = '\0';
      adopt_logic (self, stem, object);
    }
}

/* Takes @stored. */
static FlProject *
finish_project (Reading *self, FlProject *stored, GError **error)
{
  g_autoptr (FlProject) project = fl_project_from_stored (stored, self->reader->notes);

  fl_node_unref (stored);
  return fl_project_type.validate (project, error) ? g_steal_pointer (&project) : NULL;
}

static gpointer
read_root (Reading *self, JsonNode *root, const FlNodeType *type, GError **error)
{
  g_autoptr (FlUnreadLogic) unread_logic = NULL;
  gpointer node;

  if (!take_header (self, root, type, error))
    return NULL;
  if (!self->reader->is_detached)
    look_for_logic (self, type, json_node_get_object (root));
  node = read_node (self, root, type, error);
  unread_logic = g_steal_pointer (&self->unread_logic);
  if (node != NULL && type == &fl_room_type)
    fl_node_set (&((FlRoom *) node)->unread_logic, unread_logic);
  if (node == NULL || type != &fl_project_type || self->reader->is_detached)
    return node;
  fl_node_set (&((FlProject *) node)->unread_logic, unread_logic);
  return finish_project (self, node, error);
}

/* Whether a save of the room or sprite @node would give a file of @bytes this @name. */
static gboolean
is_named_as_saved (const FlNode *node, const char *name, GBytes *bytes)
{
  g_autofree char *leaf = g_path_get_basename (name), *stem = fl_document_dup_file_stem (node);
  g_autofree char *id = fl_document_is_image_name (leaf) ? fl_stored_image_make_id (bytes) : NULL;

  return id != NULL
             ? g_str_has_suffix (leaf, id)
             : g_str_has_prefix (leaf, stem) && g_str_equal (leaf + strlen (stem), FL_LOGIC_SUFFIX);
}

static void
add_to_cache (Reading *self, const FlNode *node, GBytes *document)
{
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, self->files.files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    if (!is_named_as_saved (node, name, bytes))
      return;
  keep_file (self, self->name, document);
  fl_save_cache_add_document (self->reader->cache, self->name, node, self->reader->rules,
                              &self->files);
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
  Reading reading = { reader, name, folder, .pixel_budget = FL_MAX_DOCUMENT_PIXELS };
  gpointer node;

  if (bytes == NULL || !count_text (reader, name, bytes, error))
    return NULL;
  if (reader->cache != NULL && type != &fl_project_type)
    reading.files = fl_folder_change_new ();
  root = fl_json_parse (bytes, error);
  node = root != NULL ? read_root (&reading, root, type, error) : NULL;
  if (node != NULL && reading.files.files != NULL && !reading.needs_saving)
    add_to_cache (&reading, node, bytes);
  fl_folder_change_clear (&reading.files);
  if (node == NULL && !reading.blamed)
    prefix_file (reader, name, error);
  if (node != NULL && reading.version < FL_FORMAT_VERSION && reader->outdated != NULL)
    g_hash_table_insert (reader->outdated, g_strdup (name), g_bytes_ref (bytes));
  return node;
}

gpointer
fl_document_parse (GBytes *bytes, const FlRules **rules, GError **error)
{
  g_autoptr (GHashTable) files = fl_file_table_new ();
  FlDocumentReader reader = { .files = files, .is_detached = TRUE };
  Reading reading = { &reader, "", ".", .pixel_budget = FL_MAX_DOCUMENT_PIXELS };
  g_autoptr (JsonNode) root = NULL;
  const FlDocumentKind *kind;
  JsonObject *object;
  gpointer node;

  g_return_val_if_fail (bytes != NULL, NULL);

  root = fl_json_parse (bytes, error);
  object = root != NULL ? fl_json_get_object (root, error) : NULL;
  if (object == NULL)
    return NULL;
  kind = fl_document_kind_find_by_format (
      fl_json_get_string (json_object_get_member (object, "format"), NULL));
  if (kind == NULL)
    {
      fl_json_fail (error, _ ("Its “format” is not that of a project, a room or a sprite"));
      return NULL;
    }
  node = read_root (&reading, root, kind->type, error);
  if (rules != NULL)
    *rules = reader.rules;
  return node;
}
