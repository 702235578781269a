#include "fl-layer-images.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-notes.h"
#include "fl-room-image.h"

#include <glib/gi18n.h>

static const char *const layer_suffixes[FL_N_LAYERS] = { ".visual", ".priority", ".control" };

static char *
dup_without_format (const char *path)
{
  const char *suffix = fl_image_file_find_suffix (path);

  return suffix != NULL ? g_strndup (path, suffix - path) : g_strdup (path);
}

gboolean
fl_layer_images_find_layer (const char *path, FlLayer *layer)
{
  g_autofree char *bare = NULL;

  g_return_val_if_fail (path != NULL && layer != NULL, FALSE);

  bare = dup_without_format (path);
  for (int each = 0; each < FL_N_LAYERS && !g_str_equal (bare, path); each++)
    if (fl_file_has_suffix (bare, layer_suffixes[each]))
      {
        *layer = each;
        return TRUE;
      }
  return FALSE;
}

char *
fl_layer_images_dup_stem (const char *path)
{
  char *stem = dup_without_format (path);
  FlLayer layer;

  if (fl_layer_images_find_layer (path, &layer))
    stem[strlen (stem) - strlen (layer_suffixes[layer])] = '\0';
  return stem;
}

/* Of two images of one layer, the one in the format of @opened wins, and then the first by name. */
static int
compare_images (gconstpointer one, gconstpointer other, gpointer opened)
{
  const char *const paths[] = { *(char *const *) one, *(char *const *) other };
  const char *suffix = strrchr (opened, '.');
  const int order = fl_file_has_suffix (paths[1], suffix) - fl_file_has_suffix (paths[0], suffix);

  return order != 0 ? order : strcmp (paths[0], paths[1]);
}

/* The paths of the other images of the room, in any format and letter case, best first. */
static GPtrArray *
list_siblings (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *own_name = g_path_get_basename (path);
  g_autofree char *stem = fl_layer_images_dup_stem (own_name);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *other_stem = NULL;
      FlLayer layer;

      if (g_ascii_strncasecmp (name, stem, strlen (stem)) != 0 || g_str_equal (name, own_name) ||
          !fl_layer_images_find_layer (name, &layer))
        continue;
      other_stem = fl_layer_images_dup_stem (name);
      if (strlen (other_stem) == strlen (stem))
        g_ptr_array_add (paths, g_str_equal (own_name, path)
                                    ? g_strdup (name)
                                    : g_build_filename (folder, name, NULL));
    }
  g_ptr_array_sort_with_data (paths, compare_images, own_name);
  return paths;
}

/* An image whose name gives no layer is the visual one. */
static void
find_images (const char *path, char *paths[FL_N_LAYERS], GPtrArray *notes)
{
  g_autoptr (GPtrArray) siblings = list_siblings (path);
  FlLayer layer = FL_LAYER_VISUAL;

  fl_layer_images_find_layer (path, &layer);
  paths[layer] = g_strdup (path);
  for (guint i = 0; i < siblings->len; i++)
    {
      g_autofree char *name = g_filename_display_basename (siblings->pdata[i]);

      fl_layer_images_find_layer (siblings->pdata[i], &layer);
      if (paths[layer] == NULL)
        paths[layer] = g_strdup (siblings->pdata[i]);
      else
        fl_notes_add (notes, _ ("“%s” was ignored, since another image gives that layer."), name);
    }
}

/* Notes name the image, unless it is the one that was opened. */
static FlImage *
load_image (const char *path, FlLayer layer, gboolean is_named, GPtrArray *notes, GError **error)
{
  g_autoptr (GPtrArray) changes = fl_notes_new ();
  g_autoptr (GBytes) file = fl_file_read (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  FlImage *image = file != NULL ? fl_room_image_decode (file, layer, changes, error) : NULL;

  if (file != NULL && image == NULL)
    fl_error_prefix_path (path, error);
  for (guint i = 0; i < changes->len; i++)
    fl_notes_add (notes, "%s%s%s", is_named ? name : "", is_named ? ": " : "",
                  (const char *) changes->pdata[i]);
  return image;
}

void
fl_planes_separate_walls (FlPlanes *planes, const FlRules *rules)
{
  g_return_if_fail (planes != NULL);

  guint8 *priority = planes->layer[FL_LAYER_PRIORITY];

  for (int i = FL_ROOM_PIXELS - 1; i >= 0; i--)
    if (priority[i] == FL_CONTROL_WALL)
      {
        const int below = i + FL_ROOM_WIDTH;

        priority[i] = below < FL_ROOM_PIXELS ? priority[below] : rules->blank_priority;
        if (planes->layer[FL_LAYER_CONTROL][i] == FL_CONTROL_NONE)
          planes->layer[FL_LAYER_CONTROL][i] = FL_CONTROL_WALL;
      }
}

static gboolean
refuse_pixel (const char *path, int index, FlError code, const char *cause, GError **error)
{
  g_set_error (error, FL_ERROR, code, _ ("pixel (%d, %d): %s"), index % FL_ROOM_WIDTH,
               index / FL_ROOM_WIDTH, cause);
  fl_error_prefix_path (path, error);
  return FALSE;
}

static gboolean
check_control (char **paths, const FlPlanes *planes, GError **error)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const guint8 control = planes->layer[FL_LAYER_CONTROL][i];

      if (control > FL_CONTROL_WATER && control != FL_CONTROL_NONE)
        return refuse_pixel (paths[FL_LAYER_CONTROL], i, FL_ERROR_INVALID,
                             _ ("A control image can only be black (wall), blue (gate), green "
                                "(trigger), cyan (water) and white (none)"),
                             error);
      if (control == FL_CONTROL_NONE && planes->layer[FL_LAYER_PRIORITY][i] == FL_CONTROL_WALL)
        return refuse_pixel (paths[FL_LAYER_PRIORITY], i, FL_ERROR_INVALID,
                             _ ("Black is a wall, but the control image has none here; draw it "
                                "there, or remove the control image"),
                             error);
    }
  return TRUE;
}

static gboolean
check_one_reading (const char *path, const FlImage *priority, GError **error)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (priority->pixels[i] >= FL_CONTROL_GATE && priority->pixels[i] <= FL_CONTROL_WATER)
      return refuse_pixel (path, i, FL_ERROR_AMBIGUOUS,
                           _ ("Priorities 1 to 3 are bands under the footline rules, but gates, "
                              "triggers and water under AGI’s"),
                           error);
  return TRUE;
}

static gboolean
combine (char **paths, FlImage **images, const FlRules **rules, FlPlanes *planes, GError **error)
{
  const gboolean has_control = images[FL_LAYER_CONTROL] != NULL;

  if (*rules == NULL && !has_control && images[FL_LAYER_PRIORITY] != NULL &&
      !check_one_reading (paths[FL_LAYER_PRIORITY], images[FL_LAYER_PRIORITY], error))
    return FALSE;
  if (*rules == NULL)
    *rules = fl_rules_get (FL_RULES_FOOTLINE);

  fl_planes_clear (planes, *rules);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0; images[layer] != NULL && i < FL_ROOM_PIXELS; i++)
      if (images[layer]->pixels[i] != FL_CLEAR)
        planes->layer[layer][i] = images[layer]->pixels[i];

  if (has_control && !check_control (paths, planes, error))
    return FALSE;
  if (has_control || !(*rules)->control_shares_priority)
    fl_planes_separate_walls (planes, *rules);
  else
    fl_planes_separate (planes, *rules);
  return TRUE;
}

gboolean
fl_layer_images_load (
    const char *path, const FlRules **rules, FlPlanes *planes, GPtrArray *notes, GError **error)
{
  g_autoptr (GPtrArray) changes = notes != NULL ? g_ptr_array_ref (notes) : fl_notes_new ();
  char *paths[FL_N_LAYERS] = { NULL };
  FlImage *images[FL_N_LAYERS] = { NULL };
  gboolean done = TRUE;

  find_images (path, paths, changes);
  for (int layer = 0; done && layer < FL_N_LAYERS; layer++)
    if (paths[layer] != NULL)
      {
        images[layer] =
            load_image (paths[layer], layer, !g_str_equal (paths[layer], path), changes, error);
        done = images[layer] != NULL;
      }
  done = done && combine (paths, images, rules, planes, error);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      g_free (paths[layer]);
      g_free (images[layer]);
    }
  return done;
}
