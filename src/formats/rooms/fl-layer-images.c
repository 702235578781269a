#include "fl-layer-images.h"

#include "fl-error.h"
#include "fl-file.h"

#include <glib/gi18n.h>

const char *const fl_layer_image_suffixes[FL_N_LAYERS] = { FL_VISUAL_SUFFIX, FL_PRIORITY_SUFFIX,
                                                           FL_CONTROL_SUFFIX };

static FlImage *
decode_layer (GBytes *png, GError **error)
{
  g_autoptr (FlImage) image = NULL;
  FlPoint size;

  if (!fl_png_decode_size (png, &size, error))
    return NULL;
  if (size.x % FL_ROOM_WIDTH != 0 || size.y % FL_ROOM_HEIGHT != 0)
    {
      g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_SIZE,
                   _ ("It is %d × %d pixels, but a room is %d × %d, or whole multiples of that"),
                   size.x, size.y, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
      return NULL;
    }
  image = fl_png_decode (png, error);
  if (image == NULL)
    return NULL;
  return fl_image_shrink (image, (FlPoint){ size.x / FL_ROOM_WIDTH, size.y / FL_ROOM_HEIGHT },
                          error);
}

/* Reads a PNG of a room's size, or of whole multiples of it, as 160 × 168 pixels. */
static FlImage *
load_image (const char *path, GError **error)
{
  g_autoptr (GBytes) png = fl_file_read (path, error);
  FlImage *image = png != NULL ? decode_layer (png, error) : NULL;

  if (png != NULL && image == NULL)
    fl_file_blame (path, error);
  return image;
}

/* An image whose name gives no layer is the visual one. */
static FlLayer
identify_layer (const char *path)
{
  for (FlLayer layer = FL_LAYER_PRIORITY; layer <= FL_LAYER_CONTROL; layer++)
    if (fl_file_has_suffix (path, fl_layer_image_suffixes[layer]))
      return layer;
  return FL_LAYER_VISUAL;
}

char *
fl_layer_images_dup_stem (const char *path)
{
  const char *suffix = fl_layer_image_suffixes[identify_layer (path)];

  if (!fl_file_has_suffix (path, suffix))
    suffix = fl_file_has_suffix (path, ".png") ? ".png" : "";
  return g_strndup (path, strlen (path) - strlen (suffix));
}

/* Finds the image of @layer beside @path, in any letter case. Returns NULL if there is none. */
static char *
find_image (const char *path, FlLayer layer)
{
  g_autofree char *stem = fl_layer_images_dup_stem (path);
  g_autofree char *wanted = g_strconcat (stem, fl_layer_image_suffixes[layer], NULL);

  return layer == identify_layer (path) ? g_strdup (path) : fl_file_find (wanted);
}

void
fl_planes_separate_walls (FlPlanes *planes, const FlRules *rules)
{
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
  fl_file_blame (path, error);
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
fl_layer_images_load (const char *path, const FlRules **rules, FlPlanes *planes, GError **error)
{
  char *paths[FL_N_LAYERS] = { NULL };
  FlImage *images[FL_N_LAYERS] = { NULL };
  gboolean done = TRUE;

  for (int layer = 0; done && layer < FL_N_LAYERS; layer++)
    if ((paths[layer] = find_image (path, layer)) != NULL)
      done = (images[layer] = load_image (paths[layer], error)) != NULL;
  done = done && combine (paths, images, rules, planes, error);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      g_free (paths[layer]);
      g_free (images[layer]);
    }
  return done;
}
