#include "fl-json.h"

#include "fl-error.h"
#include "fl-file.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum
{
  MAX_DEPTH = 32,
  MAX_MEMBERS = 64, /* of one object */
  MAX_VALUES = 2000000,
};

/*
 * json-glib recurses without limit, aborts on a broken surrogate pair, and keeps only one of two
 * documents, or of two members with one name. A survey of the text finds those faults first.
 */
typedef struct
{
  const char *at;
  const char *last_string; /* its opening quote */
  gsize last_length;
  int depth, n_values;
  int n_members[MAX_DEPTH + 1];
  const char *members[MAX_DEPTH + 1][MAX_MEMBERS];
} Survey;

gboolean
fl_json_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (FL_ERROR, FL_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

static void
prefix_line (const char *text, const char *at, GError **error)
{
  int line = 1;

  for (; text < at; text++)
    line += *text == '\n';
  g_prefix_error (error, _ ("line %d: "), line);
}

/* By its byte order mark, or by the zero in each of its first two characters. */
static gboolean
is_utf16 (const guint8 *data, gsize size)
{
  if (size >= 2 && (memcmp (data, "\xFF\xFE", 2) == 0 || memcmp (data, "\xFE\xFF", 2) == 0))
    return TRUE;
  return size >= 4 && (data[0] == 0) != (data[1] == 0) && (data[0] == 0) == (data[2] == 0) &&
         (data[1] == 0) == (data[3] == 0);
}

char *
fl_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size), *end = data;
  char *text, *out;

  if (is_utf16 ((const guint8 *) data, size))
    {
      fl_json_fail (error, _ ("This is not UTF-8 text, but UTF-16"));
      return NULL;
    }
  if (size > 0 && !g_utf8_validate_len (data, size, &end))
    {
      if (*end == '\0')
        fl_json_fail (error, _ ("This is not UTF-8 text; it has a zero byte"));
      else
        fl_json_fail (
            error,
            _ ("This is not UTF-8 text; it may be in an older encoding, such as Windows-1252"));
      prefix_line (data, end, error);
      return NULL;
    }
  if (size >= strlen (BYTE_ORDER_MARK) && g_utf8_get_char (data) == 0xFEFF)
    data += strlen (BYTE_ORDER_MARK);
  text = out = g_malloc (size + 1);
  for (; data < end; data++)
    if (*data != '\r')
      *out++ = *data;
    else if (data + 1 == end || data[1] != '\n')
      *out++ = '\n';
  *out = '\0';
  return text;
}

/* The UTF-16 unit of the \uXXXX at @text, or 0. */
static guint
read_escape (const char *text)
{
  guint unit = 0;

  if (!g_str_has_prefix (text, "\\u"))
    return 0;
  for (const char *digit = text + 2; digit < text + strlen ("\\uXXXX"); digit++)
    {
      if (!g_ascii_isxdigit (*digit))
        return 0;
      unit = unit << 4 | g_ascii_xdigit_value (*digit);
    }
  return unit;
}

/* Moves from a backslash to the last character of its escape. */
static gboolean
survey_escape (Survey *self, GError **error)
{
  const gsize length = strlen ("\\uXXXX");
  char pair[sizeof "\\uXXXX\\uXXXX"] = "";
  gunichar2 units[2];
  g_autofree char *character = NULL;

  if (self->at[1] != '\0' && strchr ("\"\\/bfnrt", *++self->at) != NULL)
    return TRUE;
  self->at -= *self->at != '\\';
  strncpy (pair, self->at, sizeof pair - 1);
  units[0] = read_escape (pair);
  units[1] = g_unichar_validate (units[0]) ? 0 : read_escape (pair + length);
  character = g_utf16_to_utf8 (units, G_N_ELEMENTS (units), NULL, NULL, NULL);
  if (character == NULL || *character == '\0')
    return fl_json_fail (error, _ ("A backslash here stands for no character"));
  self->at += (units[1] != 0 ? 2 : 1) * length - 1;
  return TRUE;
}

/* Moves from the opening quote to the closing one. */
static gboolean
survey_string (Survey *self, GError **error)
{
  self->last_string = self->at;
  for (;;)
    {
      self->at += 1 + strcspn (self->at + 1, "\"\\\n");
      if (*self->at == '"')
        break;
      if (*self->at != '\\')
        return fl_json_fail (error, _ ("A closing quote is missing"));
      if (!survey_escape (self, error))
        return FALSE;
    }
  self->last_length = self->at + 1 - self->last_string;
  return TRUE;
}

static gboolean
survey_member (Survey *self, GError **error)
{
  const char **members = self->members[self->depth];
  int *n_members = &self->n_members[self->depth];

  if (self->last_string == NULL || *n_members == MAX_MEMBERS)
    return fl_json_fail (error, _ ("Nothing can be named here"));
  for (int i = 0; i < *n_members; i++)
    if (strncmp (members[i], self->last_string, self->last_length) == 0)
      return fl_json_fail (error, _ ("%.*s is given twice"), (int) self->last_length, members[i]);
  members[(*n_members)++] = g_steal_pointer (&self->last_string);
  return TRUE;
}

static gboolean
fail_out_of_place (const Survey *self, GError **error)
{
  return fl_json_fail (error, _ ("“%.*s” is out of place in JSON"),
                       (int) (g_utf8_next_char (self->at) - self->at), self->at);
}

static gboolean
survey_character (Survey *self, GError **error)
{
  const char character = *self->at;

  if (character == '<' || character == '=' || character == '>')
    return fl_json_fail (error, _ ("A merge conflict has not been resolved"));
  if (self->depth == 0 && (self->n_values > 0 || (character != '[' && character != '{')))
    return fail_out_of_place (self, error);
  if (character == '"')
    return survey_string (self, error);
  if (character == ':')
    return survey_member (self, error);
  if (character == '[' || character == '{')
    {
      if (self->depth == MAX_DEPTH)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("Brackets are nested more than %d deep"),
                       MAX_DEPTH);
          return FALSE;
        }
      self->n_members[++self->depth] = 0;
    }
  else if (character == ']' || character == '}')
    self->depth--;
  else if (!g_ascii_isalnum (character) && strchr (",+-.", character) == NULL)
    return fail_out_of_place (self, error);
  if (character != ',' && character != '[' && character != '{')
    return TRUE;
  if (++self->n_values <= MAX_VALUES)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("A file can hold %d values at most"),
               MAX_VALUES);
  return FALSE;
}

static gboolean
survey (const char *text, GError **error)
{
  Survey self = { .at = text };
  gboolean sound = TRUE;

  while (sound && *(self.at += strspn (self.at, " \t\n")) != '\0')
    if ((sound = survey_character (&self, error)))
      self.at++;
  if (sound && self.depth > 0)
    sound = fl_json_fail (error, _ ("The file ends before its brackets are closed"));
  if (!sound)
    prefix_line (text, self.at, error);
  return sound;
}

/* The closing quote of the string that opens at @at, or else the last character of its line. */
static char *
skip_string (char *at)
{
  for (;;)
    {
      at += 1 + strcspn (at + 1, "\"\\\n");
      if (*at != '\\')
        return *at == '"' ? at : at - 1;
      if (at[1] == '\0')
        return at;
      at++;
    }
}

/* In place, and only at the ends and starts of lines, which keep their numbers. */
static void
mend_commas (char *text)
{
  char *last = NULL; /* the character before the white space */
  gboolean is_new_line = FALSE;

  for (char *at = text; *at != '\0'; at++)
    {
      if (g_ascii_isspace (*at))
        {
          is_new_line |= *at == '\n';
          continue;
        }
      if (is_new_line && last != NULL && *at == ',' && strchr ("[,", *last) != NULL)
        {
          *at = ' ';
          continue;
        }
      if (is_new_line && last != NULL && *last == ',' && strchr ("]}", *at) != NULL)
        *last = ' ';
      else if (is_new_line && last != NULL && at[-1] == ' ' && strchr ("\"{", *at) != NULL &&
               strchr ("[{,:", *last) == NULL)
        at[-1] = ',';
      last = at = *at == '"' ? skip_string (at) : at;
      is_new_line = FALSE;
    }
}

JsonNode *
fl_json_parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = fl_text_decode (bytes, error);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;

  if (text == NULL)
    return NULL;
  mend_commas (text);
  if (!survey (text, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, -1, &cause))
    {
      const char *unnamed = "<data>:";

      if (g_str_has_prefix (cause->message, unnamed))
        fl_json_fail (error, _ ("line %s"), cause->message + strlen (unnamed));
      else
        fl_json_fail (error, "%s", cause->message);
      return NULL;
    }
  if (json_parser_get_root (parser) == NULL)
    {
      fl_json_fail (error, _ ("The file is empty"));
      return NULL;
    }
  return json_node_ref (json_parser_get_root (parser));
}

gboolean
fl_json_check_limits (const GString *text, GError **error)
{
  g_return_val_if_fail (text != NULL, FALSE);

  if (text->len <= FL_MAX_FILE_SIZE)
    return survey (text->str, error);
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It would be larger than %d MiB"),
               FL_MAX_FILE_SIZE >> 20);
  return FALSE;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

const char *
fl_json_get_string (JsonNode *node, GError **error)
{
  if (holds (node, G_TYPE_STRING))
    return json_node_get_string (node);
  fl_json_fail (error, _ ("Text in quotes is needed here"));
  return NULL;
}

JsonArray *
fl_json_get_array (JsonNode *node, GError **error)
{
  if (holds (node, JSON_TYPE_ARRAY))
    return json_node_get_array (node);
  fl_json_fail (error, _ ("A list in [ ] is needed here"));
  return NULL;
}

JsonObject *
fl_json_get_object (JsonNode *node, GError **error)
{
  if (holds (node, JSON_TYPE_OBJECT))
    return json_node_get_object (node);
  fl_json_fail (error, _ ("Named values in { } are needed here"));
  return NULL;
}

gboolean
fl_json_get_number (JsonNode *node, double *number, GError **error)
{
  if (!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE))
    return fl_json_fail (error, _ ("A number is needed here"));
  *number = json_node_get_double (node);
  return TRUE;
}

gboolean
fl_json_get_int (JsonNode *node, int *number, GError **error)
{
  double value = 0;

  if (!fl_json_get_number (node, &value, error))
    return FALSE;
  if (value < G_MININT || value > G_MAXINT)
    return fl_json_fail (error, _ ("%g is out of range"), value);
  *number = (int) value;
  return *number == value || fl_json_fail (error, _ ("%g is not a whole number"), value);
}

gboolean
fl_json_check_members (JsonObject *object, const char *const *names, GError **error)
{
  JsonObjectIter iter;
  const char *name;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    if (!g_strv_contains (names, name))
      return fl_json_fail (error, _ ("“%s” means nothing here"), name);
  return TRUE;
}

JsonNode *
fl_json_new_string (const char *text)
{
  return json_node_init_string (json_node_alloc (), text);
}

JsonNode *
fl_json_take_array (JsonArray *array)
{
  JsonNode *node = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (node, array);
  return node;
}

JsonNode *
fl_json_take_object (JsonObject *object)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, object);
  return node;
}
