#include "fl-layout.h"

typedef struct
{
  GString *text;
  JsonGenerator *generator;
} Printer;

static void print_value (Printer *self, JsonNode *json, const FlField *field, int depth);

static void
start_line (Printer *self, int depth)
{
  g_string_append_c (self->text, '\n');
  for (int i = 0; i < depth; i++)
    g_string_append_c (self->text, ' ');
}

static void
print_on_one_line (Printer *self, JsonNode *json)
{
  json_generator_set_root (self->generator, json);
  json_generator_to_gstring (self->generator, self->text);
}

/* Returns NULL for a member that is no field, and if @type is NULL. */
static const FlField *
find_field (const FlNodeType *type, const char *name)
{
  for (const FlField *field = type != NULL ? type->fields : NULL;
       field != NULL && field->name != NULL; field++)
    if (g_str_equal (field->name, name))
      return field;
  return NULL;
}

static gboolean
is_list (const FlField *field)
{
  return field != NULL && field->kind == FL_FIELD_LIST;
}

static void
print_member (Printer *self, const char *name, JsonNode *json, const FlField *field, int depth)
{
  g_string_append_printf (self->text, "\"%s\" : ", name);
  print_value (self, json, field, depth);
}

static void
print_object (Printer *self, JsonObject *object, const FlNodeType *type, int depth)
{
  const FlField *field = NULL;
  JsonObjectIter iter;
  const char *name;
  JsonNode *json;

  g_string_append_c (self->text, '{');
  json_object_iter_init_ordered (&iter, object);
  for (gboolean is_first = TRUE; json_object_iter_next_ordered (&iter, &name, &json);
       is_first = FALSE)
    {
      if (!is_first)
        g_string_append (self->text, is_list (field) ? ",\n" : ",");
      field = find_field (type, name);
      start_line (self, depth + 1);
      print_member (self, name, json, field, depth + 1);
    }
  start_line (self, depth);
  g_string_append_c (self->text, '}');
}

/* An object of a drawing: its settings, its shapes, and a last line that is its own. */
static void
print_labelled (Printer *self, JsonObject *object, const FlNodeType *type, int depth)
{
  JsonObjectIter iter;
  const char *name, *separator = "{ ";
  JsonNode *json;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &json))
    {
      const gboolean is_last = g_str_equal (name, FL_OWNER_LABEL);

      g_string_append (self->text, is_last ? ",\n" : separator);
      if (is_last)
        start_line (self, depth);
      print_member (self, name, json, find_field (type, name), depth);
      separator = ", ";
    }
  g_string_append (self->text, " }");
}

static void
print_entry (Printer *self, JsonNode *json, const FlNodeType *type, int depth)
{
  JsonObject *object = fl_json_get_object (json, NULL);

  if (object != NULL && json_object_has_member (object, "shapes"))
    print_labelled (self, object, type, depth);
  /* An imported picture would make too long a line, and is never added by both sides. */
  else if (object != NULL && json_object_has_member (object, "picture"))
    print_object (self, object, type, depth);
  else
    print_on_one_line (self, json);
}

static void
print_list (Printer *self, JsonArray *array, const FlNodeType *type, int depth)
{
  g_string_append (self->text, "[\n");
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      start_line (self, depth);
      g_string_append (self->text, i > 0 ? ", " : "  ");
      print_entry (self, json_array_get_element (array, i), type, depth + 2);
      g_string_append_c (self->text, '\n');
    }
  start_line (self, depth);
  g_string_append_c (self->text, ']');
}

static void
print_array (Printer *self, JsonArray *array, int depth)
{
  g_string_append_c (self->text, '[');
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      if (i > 0)
        g_string_append_c (self->text, ',');
      start_line (self, depth + 1);
      print_value (self, json_array_get_element (array, i), NULL, depth + 1);
    }
  start_line (self, depth);
  g_string_append_c (self->text, ']');
}

/* @field is NULL inside a value that is no node. */
static void
print_value (Printer *self, JsonNode *json, const FlField *field, int depth)
{
  if (is_list (field))
    print_list (self, json_node_get_array (json), field->type, depth);
  else if (JSON_NODE_HOLDS_ARRAY (json))
    print_array (self, json_node_get_array (json), depth);
  else if (JSON_NODE_HOLDS_OBJECT (json))
    print_object (self, json_node_get_object (json), field != NULL ? field->type : NULL, depth);
  else
    print_on_one_line (self, json);
}

GBytes *
fl_layout_print (JsonObject *object, const FlNodeType *type, GError **error)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  g_return_val_if_fail (object != NULL && type != NULL, NULL);

  print_object (&(Printer){ text, generator }, object, type, 0);
  g_string_append_c (text, '\n');
  /* A save holds all its files at once, so they are copied out of the string's slack. */
  return fl_json_check_limits (text, error) ? g_bytes_new (text->str, text->len) : NULL;
}
