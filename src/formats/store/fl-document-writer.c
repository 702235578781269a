#include "fl-document.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-layout.h"
#include "fl-rows.h"
#include "fl-stored-form.h"
#include "fl-tiles.h"
#include "fl-view-json.h"
#include "fl-world.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum
{
  MAX_SLUG_LENGTH = 36,
  HASH_LENGTH = 16,
};

typedef struct
{
  GHashTable *files; /* NULL if everything goes in the document itself */
  const FlRules *rules;
  const char *folder; /* the document's, or NULL at the top */
  const char *stem;   /* what its logic is named after */
  gint64 pixel_budget;
  gsize *n_bytes;       /* of text in @files */
  gboolean is_detached; /* placeholders stand for files */
  const FlNode *owner;  /* the room or project that is being written */
  int object_id;        /* of the object that is being written */
  GHashTable *photos;   /* by name; NULL if they go to @files */
  FlSaveCache *cache;   /* nullable */
} Writer;

static JsonNode *write_node (Writer *self, const FlNode *node, GError **error);
static GBytes *write_document (Writer *self, const FlNode *node, GError **error);

static gboolean
check_file_size (gsize size, GError **error)
{
  if (size <= FL_MAX_FILE_SIZE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It would be larger than %d MiB"),
               FL_MAX_FILE_SIZE >> 20);
  return FALSE;
}

/* Takes @bytes, and returns the reference to them. */
static JsonNode *
add_file (Writer *self, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) owned = bytes;
  g_autofree char *path = g_build_path ("/", self->folder != NULL ? self->folder : "", name, NULL);
  GBytes *earlier = g_hash_table_lookup (self->files, path);

  if (!check_file_size (g_bytes_get_size (bytes), error))
    return NULL;
  if (earlier != NULL && !g_bytes_equal (earlier, bytes))
    {
      fl_json_fail (error, _ ("Two files would be named “%s”"), path);
      return NULL;
    }
  g_hash_table_insert (self->files, g_steal_pointer (&path), g_steal_pointer (&owned));
  return fl_json_new_string (name);
}

static JsonNode *
add_text_file (Writer *self, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) owned = bytes;

  if (!fl_document_count_text (self->n_bytes, g_bytes_get_size (bytes), error))
    return NULL;
  return add_file (self, name, g_steal_pointer (&owned), error);
}

static const FlUnreadLogic *
get_unread_logic (const FlNode *owner)
{
  return owner->type == &fl_room_type ? ((const FlRoom *) owner)->unread_logic
                                      : ((const FlProject *) owner)->unread_logic;
}

static JsonNode *
write_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  JsonArray *array = json_array_new ();

  for (char **line = lines; *line != NULL; line++)
    json_array_add_string_element (array, *line);
  return fl_json_take_array (array);
}

/* Logic that was typed in place of a file that could not be read does not destroy that file. */
static gboolean
back_up_unread_logic (Writer *self, const char *name, const FlUnreadLogic *unread, GError **error)
{
  g_autofree char *backup = g_strconcat (name, ".bak", NULL);
  g_autoptr (JsonNode) reference = add_file (self, backup, g_bytes_ref (unread->bytes), error);

  return reference != NULL;
}

static JsonNode *
write_logic (Writer *self, const char *logic, GError **error)
{
  const FlUnreadLogic *unread = get_unread_logic (self->owner);
  const gboolean has_bytes = unread != NULL && unread->bytes != NULL;
  g_autofree char *name = NULL;

  if (self->is_detached && fl_document_get_placeholder (logic) != NULL)
    return fl_json_new_string (fl_document_get_placeholder (logic));
  if (unread != NULL && *logic == '\0' && (self->files == NULL || !has_bytes))
    return fl_json_new_string (unread->name);
  if (self->files == NULL)
    return write_lines (logic);
  name = g_strconcat (self->stem, FL_LOGIC_SUFFIX, NULL);
  if (has_bytes && *logic == '\0')
    return add_text_file (self, name, g_bytes_ref (unread->bytes), error);
  if (has_bytes && !back_up_unread_logic (self, name, unread, error))
    return NULL;
  return add_text_file (self, name, g_bytes_new (logic, strlen (logic)), error);
}

static JsonNode *
write_inner_image (const Writer *self, GBytes *image)
{
  gsize size;
  const char *data = g_bytes_get_data (image, &size);
  const gsize skipped = strlen (FL_PLACEHOLDER_PREFIX);
  g_autofree char *digits = NULL, *text = NULL;

  if (self->is_detached && size > skipped && memcmp (data, FL_PLACEHOLDER_PREFIX, skipped) == 0)
    text = g_strndup (data + skipped, size - skipped);
  else
    {
      digits = g_base64_encode ((const guchar *) data, size);
      text = g_strconcat (FL_DATA_PREFIX, digits, NULL);
    }
  return fl_json_new_string (text);
}

/* An image is named after its content, so rooms can share it and renaming one leaves it alone. */
static JsonNode *
write_image (Writer *self, const FlField *field, GBytes *image, GError **error)
{
  g_autofree char *id = NULL, *name = NULL;

  if (self->files == NULL)
    return write_inner_image (self, image);
  id = fl_stored_image_make_id (image);
  name = g_strconcat (field->name, "-", id, NULL);
  return add_file (self, name, g_bytes_ref (image), error);
}

/* Two have the same name but not the same size only if another program has cut one short. */
static void
add_photo (gpointer path, gpointer photo, gpointer photos)
{
  const FlStoredImage *earlier = g_hash_table_lookup (photos, path);

  if (earlier == NULL || fl_stored_image_get_size (earlier) < fl_stored_image_get_size (photo))
    g_hash_table_insert (photos, g_strdup (path), fl_stored_image_ref (photo));
}

static JsonNode *
write_photo (Writer *self, const FlField *field, FlStoredImage *photo, GError **error)
{
  g_autofree char *name = NULL, *path = NULL;

  if (self->photos == NULL)
    {
      g_autoptr (GBytes) bytes = fl_stored_image_read (photo, error);

      return bytes != NULL ? write_image (self, field, bytes, error) : NULL;
    }
  if (!check_file_size (fl_stored_image_get_size (photo), error))
    return NULL;
  name = g_strconcat (field->name, "-", fl_stored_image_get_id (photo), NULL);
  path = g_build_path ("/", self->folder, name, NULL);
  add_photo (path, photo, self->photos);
  return fl_json_new_string (name);
}

gboolean
fl_document_is_image_name (const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("^[a-z]+-[0-9a-f]{%d}\\.[a-z]+\\z", HASH_LENGTH);

  return !g_str_has_suffix (name, FL_LOGIC_SUFFIX) &&
         g_regex_match_simple (pattern, name, G_REGEX_RAW, 0);
}

char *
fl_document_dup_slug (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  GString *slug = g_string_new (NULL);
  gboolean in_word = FALSE;

  for (const char *at = ascii; *at != '\0' && slug->len < MAX_SLUG_LENGTH; at++)
    {
      if (g_ascii_isalnum (*at))
        g_string_append_printf (slug, in_word || slug->len == 0 ? "%c" : "-%c",
                                g_ascii_tolower (*at));
      in_word = g_ascii_isalnum (*at);
    }
  return g_string_free (slug, FALSE);
}

char *
fl_document_dup_stem (const FlNode *node)
{
  const FlRoom *room = (const FlRoom *) node;
  const FlSprite *sprite = (const FlSprite *) node;
  const gboolean is_room = node->type == &fl_room_type;
  g_autofree char *slug = fl_document_dup_slug (is_room ? room->name : sprite->name);

  return g_strdup_printf ("%03d%s%s", is_room ? room->number : sprite->number,
                          *slug != '\0' ? "-" : "", slug);
}

char *
fl_document_dup_file_stem (const FlNode *node)
{
  g_autofree char *stem = NULL;

  g_return_val_if_fail (node != NULL, NULL);

  stem = fl_document_dup_stem (node);
  return fl_node_has_random_id (node) ? g_strdup_printf ("%s-%d", stem, fl_node_get_id (node))
                                      : g_steal_pointer (&stem);
}

/* Adds the room's or sprite's document @name and its other files to @to. */
static gboolean
write_own_files (const Writer *self,
                 const FlNode *node,
                 const char *name,
                 const FlFolderChange *to,
                 GError **error)
{
  g_autofree char *stem = fl_document_dup_file_stem (node);
  gsize n_bytes = 0;
  Writer writer = {
    to->files, self->rules,         fl_document_kind_find (node->type)->folder,
    stem,      .n_bytes = &n_bytes, .photos = self->photos != NULL ? to->images : NULL
  };
  GBytes *bytes = write_document (&writer, node, error);

  if (bytes == NULL)
    return FALSE;
  g_hash_table_insert (to->files, g_strdup (name), bytes);
  return TRUE;
}

static gboolean
add_own_files (Writer *self, const FlFolderChange *own, GError **error)
{
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, own->files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_autofree char *leaf = g_path_get_basename (name);
      const gboolean is_text = g_ascii_isdigit (*leaf); /* an image is named after its field */
      g_autoptr (JsonNode) reference = is_text
                                           ? add_text_file (self, name, g_bytes_ref (bytes), error)
                                           : add_file (self, name, g_bytes_ref (bytes), error);

      if (reference == NULL)
        return FALSE;
    }
  g_hash_table_foreach (own->images, add_photo, self->photos);
  return TRUE;
}

static JsonNode *
write_entry (Writer *self, const FlNode *node, GError **error)
{
  const FlDocumentKind *kind = fl_document_kind_find (node->type);
  g_autofree char *stem = NULL, *name = NULL;
  g_auto (FlFolderChange) own = { 0 };

  if (kind == NULL)
    return write_node (self, node, error);
  if (self->is_detached)
    return fl_json_new_string (fl_document_get_placeholder (fl_node_get_name (node)));
  stem = fl_document_dup_file_stem (node);
  name = g_strconcat (kind->folder, "/", stem, kind->suffix, NULL);
  if (self->cache == NULL ||
      !fl_save_cache_find_document (self->cache, name, node, self->rules, &own))
    {
      own = fl_folder_change_new ();
      if (!write_own_files (self, node, name, &own, error))
        return NULL;
      if (self->cache != NULL)
        fl_save_cache_add_document (self->cache, name, node, self->rules, &own);
    }
  return add_own_files (self, &own, error) ? fl_json_new_string (name) : NULL;
}

static gboolean
append_entry (Writer *self, const FlNode *node, JsonArray *array, GError **error)
{
  JsonNode *entry = write_entry (self, node, error);

  if (entry != NULL)
    json_array_add_element (array, entry);
  return entry != NULL;
}

static gboolean
is_paint (const FlNode *node)
{
  const FlShape *shape = (const FlShape *) node;

  return node->type == &fl_shape_type && shape->kind == FL_SHAPE_PATCH && shape->patch != NULL;
}

/* The budget is charged for the whole patch, as reading charges it. */
static gboolean
append_tiles (
    Writer *self, const FlShape *shape, gboolean follows_paint, JsonArray *array, GError **error)
{
  g_autoptr (GPtrArray) tiles = fl_tiles_split (shape);
  const guint first = json_array_get_length (array);
  const gint64 budget = self->pixel_budget;

  for (guint i = 0; i < tiles->len; i++)
    if (!append_entry (self, tiles->pdata[i], array, error))
      return FALSE;
  if (follows_paint)
    json_object_set_boolean_member (json_array_get_object_element (array, first), FL_SEPARATE_LABEL,
                                    TRUE);
  self->pixel_budget = budget;
  return fl_patch_claim_area (fl_patch_get_area (shape->patch), &self->pixel_budget, error);
}

static JsonNode *
write_list (Writer *self, const GPtrArray *list, GError **error)
{
  g_autoptr (JsonArray) array = json_array_sized_new (list->len);

  for (guint i = 0; i < list->len; i++)
    if (is_paint (list->pdata[i])
            ? !append_tiles (self, list->pdata[i], i > 0 && is_paint (list->pdata[i - 1]), array,
                             error)
            : !append_entry (self, list->pdata[i], array, error))
      {
        g_prefix_error (error, _ ("entry %u: "), i);
        return NULL;
      }
  return fl_json_take_array (g_steal_pointer (&array));
}

static JsonNode *
write_ink (const FlInk *ink)
{
  g_autofree char *text = fl_row_to_text (ink->layer, FL_N_LAYERS);

  return fl_json_new_string (text);
}

static JsonNode *
write_value (Writer *self, const FlField *field, gconstpointer slot, GError **error)
{
  switch (field->kind)
    {
    case FL_FIELD_INT:
      return json_node_init_int (json_node_alloc (), *(const int *) slot);
    case FL_FIELD_BOOLEAN:
      return json_node_init_boolean (json_node_alloc (), *(const gboolean *) slot);
    case FL_FIELD_ENUM:
      return fl_json_new_string (field->nicks[*(const int *) slot]);
    case FL_FIELD_DOUBLE:
      return json_node_init_double (json_node_alloc (), *(const double *) slot);
    case FL_FIELD_POINT:
      return fl_numbers_to_json (slot, sizeof (FlPoint) / sizeof (int));
    case FL_FIELD_RECT:
      return fl_numbers_to_json (slot, sizeof (FlRect) / sizeof (int));
    case FL_FIELD_INK:
      return write_ink (slot);
    case FL_FIELD_STRING:
      return fl_json_new_string (*(const char *const *) slot);
    case FL_FIELD_LOGIC:
      return write_logic (self, *(const char *const *) slot, error);
    case FL_FIELD_POINTS:
      return fl_points_to_json (*(GArray *const *) slot);
    case FL_FIELD_BYTES:
      return fl_bytes_to_json (*(GBytes *const *) slot);
    case FL_FIELD_VIEW:
      return fl_view_to_json (*(GBytes *const *) slot);
    case FL_FIELD_IMAGE:
      return write_image (self, field, *(GBytes *const *) slot, error);
    case FL_FIELD_PHOTO:
      return write_photo (self, field, *(FlStoredImage *const *) slot, error);
    case FL_FIELD_PATCH:
      return fl_patch_to_json (*(FlPatch *const *) slot, &self->pixel_budget, error);
    case FL_FIELD_NODE:
      return write_node (self, *(FlNode *const *) slot, error);
    case FL_FIELD_LIST:
      return write_list (self, *(GPtrArray *const *) slot, error);
    }
  g_return_val_if_reached (NULL);
}

static gboolean
is_left_out (const FlNode *node, const FlField *field)
{
  gconstpointer slot = G_STRUCT_MEMBER_P (node, field->offset);

  if (field->holds == FL_HOLDS_UNSAVED)
    return TRUE;
  if (field->holds == FL_HOLDS_ID)
    return *(const int *) slot == fl_document_derive_id (node);
  switch (field->kind)
    {
    case FL_FIELD_INT:
    case FL_FIELD_BOOLEAN:
    case FL_FIELD_ENUM:
      return *(const int *) slot == field->initial;
    case FL_FIELD_DOUBLE:
      return *(const double *) slot == field->initial;
    case FL_FIELD_POINT:
      return fl_point_equal (*(const FlPoint *) slot, (FlPoint){ 0 });
    case FL_FIELD_RECT:
      return fl_rect_equal (*(const FlRect *) slot, (FlRect){ 0 });
    case FL_FIELD_INK:
      return fl_ink_is_empty (*(const FlInk *) slot);
    case FL_FIELD_STRING:
      return **(const char *const *) slot == '\0';
    case FL_FIELD_LOGIC:
      return **(const char *const *) slot == '\0' && get_unread_logic (node) == NULL;
    case FL_FIELD_LIST:
      /* Two branches that each began a list would conflict over its brackets. Those that each gave
       * an object a ground should conflict. */
      return field->type == &fl_ground_piece_type && (*(GPtrArray *const *) slot)->len == 0;
    default:
      return *(const gpointer *) slot == NULL;
    }
}

static gboolean
write_field (Writer *self, const FlNode *node, const FlField *field, JsonObject *to, GError **error)
{
  gconstpointer slot = G_STRUCT_MEMBER_P (node, field->offset);
  JsonNode *value;

  if (!fl_field_check (field, node, error))
    return FALSE;
  if (is_left_out (node, field))
    return TRUE;
  value = write_value (self, field, slot, error);
  if (value != NULL)
    json_object_set_member (to, field->name, value);
  return value != NULL;
}

static gboolean
write_fields (Writer *self, const FlNode *node, JsonObject *object, GError **error)
{
  for (const FlField *field = node->type->fields; field->name != NULL; field++)
    if (!write_field (self, node, field, object, error))
      {
        g_prefix_error (error, "%s: ", field->name);
        return FALSE;
      }
  return fl_document_validate (node, error);
}

static JsonNode *
write_node (Writer *self, const FlNode *node, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (node->type == &fl_object_type)
    self->object_id = fl_node_get_id (node);
  else if (node->type == &fl_shape_type)
    json_object_set_int_member (object, FL_OWNER_LABEL, self->object_id);
  if (!write_fields (self, node, object, error))
    return NULL;
  if (node->type == &fl_object_type)
    json_object_set_int_member (object, FL_OWNER_LABEL, self->object_id);
  return fl_json_take_object (g_steal_pointer (&object));
}

static GBytes *
write_document (Writer *self, const FlNode *node, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  self->owner = node;
  self->pixel_budget = FL_MAX_DOCUMENT_PIXELS;
  json_object_set_string_member (object, "format", fl_document_kind_find (node->type)->format);
  json_object_set_int_member (object, "version", FL_FORMAT_VERSION);
  if (node->type == &fl_room_type && self->rules != NULL)
    json_object_set_string_member (object, "rules", fl_rules_names[self->rules->id]);
  return write_fields (self, node, object, error) ? fl_layout_print (object, node->type, error)
                                                  : NULL;
}

gboolean
fl_document_write (const FlProject *project, const char *name, GHashTable *files, GError **error)
{
  return fl_document_write_cached (project, name, &(FlFolderChange){ .files = files }, NULL, error);
}

gboolean
fl_document_write_cached (const FlProject *project,
                          const char *name,
                          const FlFolderChange *to,
                          FlSaveCache *cache,
                          GError **error)
{
  gsize n_bytes = 0;
  Writer writer = { to->files,           fl_project_get_rules (project), .stem = FL_GAME_STEM,
                    .n_bytes = &n_bytes, .photos = to->images,           .cache = cache };
  g_autoptr (FlProject) stored = NULL;
  g_autoptr (JsonNode) reference = NULL;
  GBytes *bytes;

  if (!fl_project_type.validate (project, error))
    return FALSE;
  stored = fl_project_to_stored (project);
  bytes = write_document (&writer, &stored->node, error);
  reference = bytes != NULL ? add_text_file (&writer, name, bytes, error) : NULL;
  return reference != NULL;
}

GBytes *
fl_document_print (gconstpointer node, const FlRules *rules, GError **error)
{
  g_return_val_if_fail (node != NULL, NULL);

  return write_document (&(Writer){ .rules = rules, .is_detached = TRUE }, node, error);
}

GBytes *
fl_document_write_room (const FlRoom *room, const FlRules *rules, GError **error)
{
  return write_document (&(Writer){ .rules = rules }, &room->node, error);
}
