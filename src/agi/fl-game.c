#include "fl-game.h"

#include <glib/gi18n-lib.h>

#include "fl-opcodes.h"
#include "fl-picture.h"

struct _FlGame
{
  FlRules rules;
  FlAgiVersion version;
  GBytes *resources[FL_N_RESOURCE_KINDS][FL_N_RESOURCE_NUMBERS];
  GBytes *records[FL_N_RESOURCE_KINDS][FL_N_RESOURCE_NUMBERS];
  char *v3_prefix;
  char *title;
  char *room_names[FL_N_RESOURCE_NUMBERS];

  FlPlanesFunc planes_func;
  gpointer planes_data;
  GDestroyNotify planes_destroy;
};

char *
fl_resource_describe (FlResourceKind kind, guint8 number)
{
  switch (kind)
    {
    case FL_RESOURCE_LOGIC:
      return g_strdup_printf (_ ("Logic %d"), number);
    case FL_RESOURCE_PICTURE:
      return g_strdup_printf (_ ("Picture %d"), number);
    case FL_RESOURCE_VIEW:
      return g_strdup_printf (_ ("View %d"), number);
    case FL_RESOURCE_SOUND:
      return g_strdup_printf (_ ("Sound %d"), number);
    case FL_RESOURCE_WORDS:
      return g_strdup ("WORDS.TOK");
    default:
      return g_strdup ("OBJECT");
    }
}

gboolean
fl_resource_is_bitmap (GBytes *picture)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (picture, &size);

  return size == FL_ROOM_PIXELS && (data[0] < FL_OP_FIRST || data[size - 1] != FL_OP_END);
}

FlGame *
fl_game_new (const FlRules *rules)
{
  FlGame *self = g_atomic_rc_box_new0 (FlGame);

  g_return_val_if_fail (rules != NULL, NULL);

  self->rules = *rules;
  self->version = rules->id == FL_RULES_AGI_V3 ? FL_AGI_3_002_149 : FL_AGI_2_917;
  return self;
}

FlGame *
fl_game_ref (FlGame *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_game (gpointer data)
{
  FlGame *self = data;

  fl_game_set_planes_func (self, NULL, NULL, NULL);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
        {
          g_bytes_unref (self->resources[kind][number]);
          g_bytes_unref (self->records[kind][number]);
        }
      g_free (self->room_names[number]);
    }
  g_free (self->v3_prefix);
  g_free (self->title);
}

void
fl_game_unref (FlGame *self)
{
  g_atomic_rc_box_release_full (self, clear_game);
}

const FlRules *
fl_game_get_rules (const FlGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return &self->rules;
}

GBytes *
fl_game_get_resource (const FlGame *self, FlResourceKind kind, guint8 number)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->resources[kind][number];
}

static void
replace_bytes (GBytes **slot, GBytes *bytes)
{
  GBytes *previous = *slot;

  *slot = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  g_bytes_unref (previous);
}

static void
replace_text (char **slot, const char *text)
{
  char *previous = *slot;

  *slot = g_strdup (text);
  g_free (previous);
}

void
fl_game_set_resource (FlGame *self, FlResourceKind kind, guint8 number, GBytes *bytes)
{
  g_return_if_fail (self != NULL);

  GBytes *previous = self->resources[kind][number];

  if (self->records[kind][number] != NULL && previous != bytes &&
      (previous == NULL || bytes == NULL || !g_bytes_equal (previous, bytes)))
    fl_game_set_record (self, kind, number, NULL);
  replace_bytes (&self->resources[kind][number], bytes);
}

GBytes *
fl_game_get_record (const FlGame *self, FlResourceKind kind, guint8 number)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->records[kind][number];
}

void
fl_game_set_record (FlGame *self, FlResourceKind kind, guint8 number, GBytes *record)
{
  g_return_if_fail (self != NULL);
  replace_bytes (&self->records[kind][number], record);
}

void
fl_game_set_planes_func (FlGame *self,
                         FlPlanesFunc func,
                         gpointer user_data,
                         GDestroyNotify destroy)
{
  g_return_if_fail (self != NULL);

  if (self->planes_destroy != NULL)
    self->planes_destroy (self->planes_data);
  self->planes_func = func;
  self->planes_data = user_data;
  self->planes_destroy = destroy;
}

gboolean
fl_game_draw_picture (const FlGame *self, guint8 number, gboolean overlay, FlPlanes *planes)
{
  g_return_val_if_fail (self != NULL, FALSE);

  GBytes *picture = self->resources[FL_RESOURCE_PICTURE][number];

  if (self->planes_func != NULL && self->planes_func (number, overlay, planes, self->planes_data))
    return TRUE;
  if (!overlay)
    fl_planes_clear (planes, &self->rules);
  if (picture != NULL && !fl_resource_is_bitmap (picture))
    fl_picture_draw (picture, &self->rules, planes);
  return picture != NULL;
}

FlAgiVersion
fl_game_get_version (const FlGame *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->version;
}

void
fl_game_set_version (FlGame *self, FlAgiVersion version)
{
  g_return_if_fail (self != NULL);
  self->version = version;
}

const char *
fl_game_get_v3_prefix (const FlGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->v3_prefix;
}

void
fl_game_set_v3_prefix (FlGame *self, const char *prefix)
{
  g_return_if_fail (self != NULL);
  replace_text (&self->v3_prefix, prefix);
}

const char *
fl_game_get_title (const FlGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->title;
}

void
fl_game_set_title (FlGame *self, const char *title)
{
  g_return_if_fail (self != NULL);
  replace_text (&self->title, title);
}

const char *
fl_game_get_room_name (const FlGame *self, guint8 number)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->room_names[number];
}

void
fl_game_set_room_name (FlGame *self, guint8 number, const char *name)
{
  g_return_if_fail (self != NULL);
  replace_text (&self->room_names[number], name);
}
