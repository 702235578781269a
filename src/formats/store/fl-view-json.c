#include "fl-view-json.h"

#include "fl-rows.h"
#include "fl-view.h"

#include <glib/gi18n.h>

enum
{
  MAX_VIEW_PIXELS = 1 << 24,
};

static const char *const view_members[] = { "description", "loops", NULL };
static const char *const loop_members[] = { "cels", "mirror-of", NULL };

static JsonArray *
write_cel (const FlCel *cel)
{
  const guint8 *pixels = g_bytes_get_data (cel->pixels, NULL);
  JsonArray *rows = json_array_new ();

  for (int y = 0; y < cel->height; y++)
    {
      g_autofree char *text = fl_row_to_text (pixels + y * cel->width, cel->width);

      json_array_add_string_element (rows, text);
    }
  return rows;
}

static JsonObject *
write_loop (const FlLoop *loop)
{
  JsonObject *object = json_object_new ();
  JsonArray *cels;

  if (loop->mirror_of != FL_NOT_MIRRORED)
    {
      json_object_set_int_member (object, "mirror-of", loop->mirror_of);
      return object;
    }
  cels = json_array_new ();
  for (guint i = 0; i < loop->cels->len; i++)
    json_array_add_array_element (cels, write_cel (&g_array_index (loop->cels, FlCel, i)));
  json_object_set_array_member (object, "cels", cels);
  return object;
}

static JsonNode *
write_view (const FlView *view)
{
  JsonObject *object = json_object_new ();
  JsonArray *loops = json_array_new ();

  if (view->description != NULL)
    json_object_set_string_member (object, "description", view->description);
  for (guint i = 0; i < view->loops->len; i++)
    json_array_add_object_element (loops, write_loop (&g_array_index (view->loops, FlLoop, i)));
  json_object_set_array_member (object, "loops", loops);
  return fl_json_take_object (object);
}

JsonNode *
fl_view_to_json (GBytes *resource)
{
  g_autoptr (FlView) view = fl_view_decode (resource, NULL);
  g_autoptr (GBytes) again = view != NULL ? fl_view_encode (view, NULL) : NULL;

  if (again != NULL && g_bytes_equal (again, resource))
    return write_view (view);
  return fl_bytes_to_json (resource);
}

/* Returns the row's width, or -1. */
static int
read_row (JsonNode *json, guint8 *row, GError **error)
{
  const char *text = fl_json_get_string (json, error);
  const int width = text != NULL ? fl_row_from_text (text, row, FL_ROOM_WIDTH, error) : -1;

  return width >= 0 && fl_row_check (row, width, FL_LAYER_VISUAL, FALSE, error) ? width : -1;
}

static gboolean
read_cel (JsonNode *json, FlView *view, int loop, int *n_pixels, GError **error)
{
  JsonArray *rows = fl_json_get_array (json, error);
  const int height = rows != NULL ? (int) json_array_get_length (rows) : 0;
  guint8 pixels[FL_ROOM_PIXELS];
  int width = 0;

  if (rows == NULL)
    return FALSE;
  if (height > FL_ROOM_HEIGHT)
    return fl_json_fail (error, _ ("There is room for only %d rows"), FL_ROOM_HEIGHT);
  for (int y = 0; y < height; y++)
    {
      const int length = read_row (json_array_get_element (rows, y), pixels + y * width, error);

      width = y == 0 ? length : width;
      if (length >= 0 && length != width)
        fl_json_fail (error, _ ("It has %d pixels, but the first row has %d"), length, width);
      if (length < 0 || length != width)
        {
          g_prefix_error (error, _ ("row %d: "), y);
          return FALSE;
        }
    }
  *n_pixels += MAX (width * height, 1);
  if (*n_pixels > MAX_VIEW_PIXELS)
    return fl_json_fail (error, _ ("It has more than %d pixels"), MAX_VIEW_PIXELS);
  fl_view_add_cel (view, loop, width, height, pixels);
  return TRUE;
}

static gboolean
read_loop (JsonNode *json, FlView *view, int n_loops, int *n_pixels, GError **error)
{
  JsonObject *object = fl_json_get_object (json, error);
  const int loop = fl_view_add_loop (view);
  int *mirror_of = &g_array_index (view->loops, FlLoop, loop).mirror_of;
  JsonArray *cels;

  if (object == NULL || !fl_json_check_members (object, loop_members, error))
    return FALSE;
  if (json_object_get_size (object) != 1)
    return fl_json_fail (error, _ ("A loop needs either “cels” or “mirror-of”"));
  if (json_object_has_member (object, "mirror-of"))
    return fl_json_get_int (json_object_get_member (object, "mirror-of"), mirror_of, error) &&
           ((*mirror_of >= 0 && *mirror_of < n_loops) ||
            fl_json_fail (error, _ ("There is no loop %d"), *mirror_of));
  cels = fl_json_get_array (json_object_get_member (object, "cels"), error);
  for (guint i = 0; cels != NULL && i < json_array_get_length (cels); i++)
    if (!read_cel (json_array_get_element (cels, i), view, loop, n_pixels, error))
      {
        g_prefix_error (error, "cels[%u]: ", i);
        return FALSE;
      }
  return cels != NULL;
}

/* A mirror may come before the loop that it shows, so mirrors get their cels last. */
static gboolean
fill_mirrors (FlView *view, int n_pixels, GError **error)
{
  for (guint i = 0; i < view->loops->len; i++)
    {
      const FlLoop *loop = &g_array_index (view->loops, FlLoop, i), *source;

      if (loop->mirror_of == FL_NOT_MIRRORED)
        continue;
      source = &g_array_index (view->loops, FlLoop, loop->mirror_of);
      if (source->mirror_of != FL_NOT_MIRRORED)
        return fl_json_fail (error, _ ("Loop %u mirrors another mirror"), i);
      for (guint cel = 0; cel < source->cels->len; cel++)
        {
          const FlCel flipped = fl_cel_flip (&g_array_index (source->cels, FlCel, cel));

          g_array_append_val (loop->cels, flipped);
          n_pixels += MAX (flipped.width * flipped.height, 1);
          if (n_pixels > MAX_VIEW_PIXELS)
            return fl_json_fail (error, _ ("It has more than %d pixels"), MAX_VIEW_PIXELS);
        }
    }
  return TRUE;
}

static gboolean
read_view (JsonObject *object, FlView *view, GError **error)
{
  JsonNode *description = json_object_get_member (object, "description");
  JsonArray *loops = fl_json_get_array (json_object_get_member (object, "loops"), error);
  int n_pixels = 0;

  if (loops == NULL)
    {
      g_prefix_error (error, "loops: ");
      return FALSE;
    }
  if (description != NULL &&
      (view->description = g_strdup (fl_json_get_string (description, error))) == NULL)
    {
      g_prefix_error (error, "description: ");
      return FALSE;
    }
  for (guint i = 0, n_loops = json_array_get_length (loops); i < n_loops; i++)
    if (!read_loop (json_array_get_element (loops, i), view, n_loops, &n_pixels, error))
      {
        g_prefix_error (error, "loops[%u]: ", i);
        return FALSE;
      }
  return fill_mirrors (view, n_pixels, error);
}

GBytes *
fl_view_from_json (JsonNode *json, GError **error)
{
  g_autoptr (FlView) view = fl_view_new ();

  if (!JSON_NODE_HOLDS_OBJECT (json))
    return fl_bytes_from_json (json, error);
  if (!fl_json_check_members (json_node_get_object (json), view_members, error) ||
      !read_view (json_node_get_object (json), view, error))
    return NULL;
  return fl_view_encode (view, error);
}
