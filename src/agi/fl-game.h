#pragma once

#include "fl-planes.h"

typedef enum
{
  FL_RESOURCE_LOGIC,
  FL_RESOURCE_PICTURE,
  FL_RESOURCE_VIEW,
  FL_RESOURCE_SOUND,
  FL_RESOURCE_WORDS, /* number 0 only: WORDS.TOK */
  FL_RESOURCE_ITEMS, /* number 0 only: OBJECT */
} FlResourceKind;

enum
{
  FL_N_RESOURCE_KINDS = FL_RESOURCE_ITEMS + 1,
  FL_N_RESOURCE_NUMBERS = 256,
  FL_MAX_RESOURCE_SIZE = 65535,
};

/* An interpreter's version with its digits run together, 2.917 being 2000917. */
typedef enum
{
  FL_AGI_2_089 = 2000089,
  FL_AGI_2_917 = 2000917, /* assumed for v2 games, and followed by new ones */
  FL_AGI_2_936 = 2000936,
  FL_AGI_3_002_086 = 3002086,
  FL_AGI_3_002_149 = 3002149, /* assumed for v3 games */
} FlAgiVersion;

/* The numbered resources that an engine plays, as an AGI v2 game has them once unpacked. */
typedef struct _FlGame FlGame;

/* Does what fl_game_draw_picture() does, or returns FALSE to have its resource drawn. */
typedef gboolean (*FlPlanesFunc) (guint8 number,
                                  gboolean overlay,
                                  FlPlanes *planes,
                                  gpointer user_data);

/* Such as “Picture 12”, for messages. */
char *fl_resource_describe (FlResourceKind kind, guint8 number);

/* Whether a picture resource is the 256-colour bitmap of the AGI256 extension. */
gboolean fl_resource_is_bitmap (GBytes *picture);

FlGame *fl_game_new (const FlRules *rules);
FlGame *fl_game_ref (FlGame *self);
void fl_game_unref (FlGame *self);

const FlRules *fl_game_get_rules (const FlGame *self);
/* The resource, borrowed; NULL if there is none. */
GBytes *fl_game_get_resource (const FlGame *self, FlResourceKind kind, guint8 number);
/* Takes a reference to @bytes; NULL removes the resource. */
void fl_game_set_resource (FlGame *self, FlResourceKind kind, guint8 number, GBytes *bytes);
/*
 * A resource as an AGI volume stored it, where that is more than the resource itself tells: it was
 * compressed, or is too damaged to read. Changing the resource drops it. NULL if there is none.
 */
GBytes *fl_game_get_record (const FlGame *self, FlResourceKind kind, guint8 number);
void fl_game_set_record (FlGame *self, FlResourceKind kind, guint8 number, GBytes *record);
/* Lets an editor supply pictures as rendered planes, so that no stroke waits for the encoder. */
void fl_game_set_planes_func (FlGame *self,
                              FlPlanesFunc func,
                              gpointer user_data,
                              GDestroyNotify destroy);
/* Draws a picture over the flat @planes, cleared first unless it is an overlay. Returns FALSE if
 * there is no such picture. */
gboolean
fl_game_draw_picture (const FlGame *self, guint8 number, gboolean overlay, FlPlanes *planes);

/* The AGI interpreter that the game was made for. */
FlAgiVersion fl_game_get_version (const FlGame *self);
void fl_game_set_version (FlGame *self, FlAgiVersion version);
/* What the names of a v3 game's files begin with, such as “KQ4”; NULL for any other game. */
const char *fl_game_get_v3_prefix (const FlGame *self);
void fl_game_set_v3_prefix (FlGame *self, const char *prefix);

/* Names are for people; a game need not have any. */
const char *fl_game_get_title (const FlGame *self);
void fl_game_set_title (FlGame *self, const char *title);
const char *fl_game_get_room_name (const FlGame *self, guint8 number);
void fl_game_set_room_name (FlGame *self, guint8 number, const char *name);

/* The one-file container that the player opens. */
GBytes *fl_game_pack (const FlGame *self);
FlGame *fl_game_unpack (GBytes *container, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlGame, fl_game_unref)
