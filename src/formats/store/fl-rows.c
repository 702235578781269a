#include "fl-rows.h"

#include "fl-error.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789abcdef"
#define LAYER_SEPARATOR ";"
#define ROW_SEPARATOR "/"

enum
{
  SHORTEST_RUN = 5, /* that is shorter as "2(5)" */
  MAX_NUMBER = 1000000,
  SHORT_LINE = 16, /* bytes */
  LONG_LINE = 48,
  FIRST_OPCODE = 0xF0,
};

/* The layers come first, in their own order. */
static const char *const patch_members[] = { "visual", "priority", "control", "area", NULL };

static char
spell_pixel (guint8 pixel)
{
  if (pixel < FL_N_COLOURS)
    return DIGITS[pixel];
  return pixel == FL_ERASED ? 'x' : '.';
}

char *
fl_row_to_text (const guint8 *pixels, int width)
{
  char *text = g_malloc0 (width + 1);

  for (int x = 0; x < width; x++)
    text[x] = spell_pixel (pixels[x]);
  return text;
}

static void
pack_row (GString *text, const guint8 *pixels, int width)
{
  while (width > 0 && pixels[width - 1] == FL_CLEAR)
    width--;
  for (int x = 0, run; x < width; x += run)
    {
      char count[sizeof "(2147483647)"];

      for (run = 1; x + run < width && pixels[x + run] == pixels[x];)
        run++;
      g_string_append_c (text, spell_pixel (pixels[x]));
      if (run >= SHORTEST_RUN)
        g_string_append_len (text, count, g_snprintf (count, sizeof count, "(%d)", run));
      else
        run = 1;
    }
}

/* Reads a whole number and moves past it, and past any spaces round it. */
static gboolean
scan_number (const char **text, int *number)
{
  const char *at = *text + strspn (*text, " ");
  const int sign = *at == '-' ? -1 : 1;
  const char *digits = at += sign < 0;

  for (*number = 0; g_ascii_isdigit (*at) && *number < MAX_NUMBER; at++)
    *number = *number * 10 + g_ascii_digit_value (*at);
  *number *= sign;
  *text = at + strspn (at, " ");
  return at > digits && !g_ascii_isdigit (*at);
}

static void
append_numbers (GString *text, const int *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, i > 0 ? ",%d" : "%d", numbers[i]);
}

static gboolean
scan_numbers (const char **text, int *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    if ((i > 0 && *(*text)++ != ',') || !scan_number (text, &numbers[i]))
      return FALSE;
  return TRUE;
}

static gboolean
scan_run (const char **text, guint8 *pixel, int *run, GError **error)
{
  const char *at = *text;

  if (g_ascii_isxdigit (*at))
    *pixel = g_ascii_xdigit_value (*at);
  else if (*at == '.' || *at == 'x' || *at == 'X')
    *pixel = *at == '.' ? FL_CLEAR : FL_ERASED;
  else
    return fl_json_fail (error, _ ("“%.*s” is not a pixel"), (int) (g_utf8_next_char (at) - at),
                         at);
  *run = 1;
  if (*++at == '(')
    {
      at++;
      if (!scan_number (&at, run) || *run < 1 || *at++ != ')')
        return fl_json_fail (error, _ ("A run of pixels is written like 2(40)"));
    }
  *text = at;
  return TRUE;
}

int
fl_row_from_text (const char *text, guint8 *pixels, int width, GError **error)
{
  int x = 0;

  while (*text != '\0')
    {
      guint8 pixel = 0;
      int run = 0;

      if (!scan_run (&text, &pixel, &run, error))
        return -1;
      if (run > width - x)
        {
          fl_json_fail (error, _ ("There is room for only %d pixels"), width);
          return -1;
        }
      memset (pixels + x, pixel, run);
      x += run;
    }
  return x;
}

gboolean
fl_row_check (const guint8 *pixels, int width, FlLayer layer, gboolean erasable, GError **error)
{
  for (int x = 0; x < width; x++)
    {
      const guint8 pixel = pixels[x];

      if ((pixel == FL_ERASED && !erasable) || (layer == FL_LAYER_PRIORITY && pixel == 0) ||
          (layer == FL_LAYER_CONTROL && pixel > FL_CONTROL_WATER && pixel < FL_CONTROL_NONE))
        return fl_json_fail (error, _ ("The %s layer cannot hold “%c”"), patch_members[layer],
                             spell_pixel (pixel));
    }
  return TRUE;
}

gboolean
fl_patch_claim_area (FlRect area, gint64 *pixel_budget, GError **error)
{
  const FlRect plane = fl_rect_from_corners ((FlPoint){ -FL_MAX_COORDINATE, -FL_MAX_COORDINATE },
                                             (FlPoint){ FL_MAX_COORDINATE, FL_MAX_COORDINATE });

  if (fl_rect_is_empty (area) || !fl_rect_equal (fl_rect_intersect (area, plane), area))
    return fl_json_fail (error, _ ("The area must lie within %d pixels of the room’s corner"),
                         FL_MAX_COORDINATE);
  *pixel_budget -= area.width * area.height;
  if (*pixel_budget < 0)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("There is too much paint for one room"));
  return *pixel_budget >= 0;
}

static gboolean
append_layer (GString *text, const FlSurface *surface, FlLayer layer, FlRect area, GError **error)
{
  const FlRect used = fl_surface_get_layer_bounds (surface, layer, area);

  g_string_append (text, LAYER_SEPARATOR);
  for (int y = area.y; !fl_rect_is_empty (used) && y < used.y + used.height; y++)
    {
      const guint8 *row = fl_surface_at (surface, layer, (FlPoint){ area.x, y });

      if (!fl_row_check (row, area.width, layer, TRUE, error))
        return FALSE;
      if (y > area.y)
        g_string_append (text, ROW_SEPARATOR);
      pack_row (text, row, area.width);
    }
  return TRUE;
}

/* One string, since parsing JSON takes time for each value. */
JsonNode *
fl_patch_to_json (const FlPatch *patch, gint64 *pixel_budget, GError **error)
{
  const FlRect area = fl_patch_get_area (patch);
  g_autoptr (FlSurface) surface = fl_patch_unpack (patch, area);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!fl_patch_claim_area (area, pixel_budget, error))
    return NULL;
  append_numbers (text, (const int *) &area, sizeof area / sizeof (int));
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (!append_layer (text, surface, layer, area, error))
      return NULL;
  while (text->str[text->len - 1] == *LAYER_SEPARATOR)
    g_string_truncate (text, text->len - 1);
  return fl_json_new_string (text->str);
}

static gboolean
read_row (const char *text, FlSurface *surface, FlLayer layer, int y, GError **error)
{
  const FlRect area = surface->area;
  guint8 *row;
  int width;

  if (y >= area.height)
    return fl_json_fail (error, _ ("There is room for only %d rows"), area.height);
  row = fl_surface_at (surface, layer, (FlPoint){ area.x, area.y + y });
  width = text != NULL ? fl_row_from_text (text, row, area.width, error) : -1;
  if (width >= 0 && fl_row_check (row, width, layer, TRUE, error))
    return TRUE;
  g_prefix_error (error, _ ("row %d: "), y);
  return FALSE;
}

static gboolean
read_layer (JsonNode *json, FlSurface *surface, FlLayer layer, GError **error)
{
  JsonArray *rows = fl_json_get_array (json, error);

  for (guint y = 0; rows != NULL && y < json_array_get_length (rows); y++)
    {
      const char *text = fl_json_get_string (json_array_get_element (rows, y), error);

      if (text == NULL || !read_row (text, surface, layer, (int) y, error))
        return FALSE;
    }
  return rows != NULL;
}

static gboolean
read_patch_text (const char *text, FlPatch **patch, gint64 *pixel_budget, GError **error)
{
  g_autofree char *copy = NULL;
  g_autoptr (FlSurface) surface = NULL;
  FlRect area = { 0 };
  char *layers;

  if (!scan_numbers (&text, (int *) &area, sizeof area / sizeof (int)) || *text != *LAYER_SEPARATOR)
    return fl_json_fail (error, _ ("It must begin with an area, like “10,20,8,2;”"));
  if (!fl_patch_claim_area (area, pixel_budget, error))
    return FALSE;
  surface = fl_surface_new (area);
  layers = copy = g_strdup (text + 1);
  for (int layer = 0; layers != NULL; layer++)
    {
      char *rows = strsep (&layers, LAYER_SEPARATOR);

      if (layer == FL_N_LAYERS)
        return fl_json_fail (error, _ ("There are only three layers"));
      for (int y = 0; rows != NULL; y++)
        if (!read_row (strsep (&rows, ROW_SEPARATOR), surface, layer, y, error))
          {
            g_prefix_error (error, "%s: ", patch_members[layer]);
            return FALSE;
          }
    }
  *patch = fl_patch_new (surface, NULL);
  return TRUE;
}

static gboolean
read_patch_members (JsonNode *json, FlPatch **patch, gint64 *pixel_budget, GError **error)
{
  JsonObject *object = fl_json_get_object (json, error);
  g_autoptr (FlSurface) surface = NULL;
  FlRect area = { 0 };

  if (object == NULL || !fl_json_check_members (object, patch_members, error))
    return FALSE;
  if (!fl_numbers_from_json (json_object_get_member (object, "area"), (int *) &area,
                             sizeof area / sizeof (int), error) ||
      !fl_patch_claim_area (area, pixel_budget, error))
    {
      g_prefix_error (error, "area: ");
      return FALSE;
    }
  surface = fl_surface_new (area);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      JsonNode *rows = json_object_get_member (object, patch_members[layer]);

      if (rows != NULL && !read_layer (rows, surface, layer, error))
        {
          g_prefix_error (error, "%s: ", patch_members[layer]);
          return FALSE;
        }
    }
  *patch = fl_patch_new (surface, NULL);
  return TRUE;
}

gboolean
fl_patch_from_json (JsonNode *json, FlPatch **patch, gint64 *pixel_budget, GError **error)
{
  return json_node_get_value_type (json) == G_TYPE_STRING
             ? read_patch_text (json_node_get_string (json), patch, pixel_budget, error)
             : read_patch_members (json, patch, pixel_budget, error);
}

JsonNode *
fl_bytes_to_json (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  JsonArray *lines = json_array_new ();
  char line[2 * LONG_LINE + 1];
  int length = 0;

  for (gsize i = 0; i < size; i++)
    {
      line[2 * length] = DIGITS[data[i] >> 4];
      line[2 * length + 1] = DIGITS[data[i] & 0xF];
      length++;
      /* Breaking before a picture's opcodes keeps the lines after an edit as they were. */
      if (i + 1 == size || length == LONG_LINE ||
          (length >= SHORT_LINE && data[i + 1] >= FIRST_OPCODE))
        {
          line[2 * length] = '\0';
          json_array_add_string_element (lines, line);
          length = 0;
        }
    }
  return fl_json_take_array (lines);
}

static gboolean
append_hexadecimal (GByteArray *bytes, const char *text, GError **error)
{
  for (; *text != '\0'; text += 2)
    {
      guint8 byte;

      if (!g_ascii_isxdigit (text[0]) || !g_ascii_isxdigit (text[1]))
        return fl_json_fail (error, _ ("Each byte needs two hexadecimal digits"));
      byte = g_ascii_xdigit_value (text[0]) << 4 | g_ascii_xdigit_value (text[1]);
      g_byte_array_append (bytes, &byte, 1);
    }
  return TRUE;
}

GBytes *
fl_bytes_from_json (JsonNode *json, GError **error)
{
  JsonArray *lines = fl_json_get_array (json, error);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (lines == NULL)
    return NULL;
  for (guint i = 0; i < json_array_get_length (lines); i++)
    {
      const char *text = fl_json_get_string (json_array_get_element (lines, i), error);

      if (text == NULL || !append_hexadecimal (bytes, text, error))
        {
          g_prefix_error (error, _ ("row %d: "), (int) i);
          return NULL;
        }
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

JsonNode *
fl_numbers_to_json (const int *numbers, guint count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_numbers (text, numbers, count);
  return fl_json_new_string (text->str);
}

gboolean
fl_numbers_from_json (JsonNode *json, int *numbers, guint count, GError **error)
{
  const char *text = fl_json_get_string (json, error);

  if (text == NULL)
    return FALSE;
  return (scan_numbers (&text, numbers, count) && *text == '\0') ||
         fl_json_fail (error, _ ("%u whole numbers are needed, with commas between them"), count);
}

JsonNode *
fl_points_to_json (const GArray *points)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < points->len; i++)
    {
      const FlPoint point = g_array_index (points, FlPoint, i);

      g_string_append (text, i > 0 ? " " : "");
      append_numbers (text, (const int[]){ point.x, point.y }, 2);
    }
  return fl_json_new_string (text->str);
}

GArray *
fl_points_from_json (JsonNode *json, GError **error)
{
  const char *text = fl_json_get_string (json, error);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  if (text == NULL)
    return NULL;
  while (*text != '\0')
    {
      int numbers[2];

      if (!scan_numbers (&text, numbers, G_N_ELEMENTS (numbers)))
        {
          fl_json_fail (error, _ ("Point %u is not written like 80,160"), points->len);
          return NULL;
        }
      g_array_append_vals (points, &(FlPoint){ numbers[0], numbers[1] }, 1);
    }
  return g_steal_pointer (&points);
}
