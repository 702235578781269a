#pragma once

#include "fl-drawing.h"
#include "fl-logic-file.h"
#include "fl-underlay.h"

enum
{
  FL_MAX_ROOM_NUMBER = 255,
  FL_HORIZON_BY_RULES = -2,
  FL_EXIT_BY_MAP = -1,
  FL_EXIT_CLOSED = -2,
  FL_NO_ROOM = -1,
  FL_NO_SOUND = -1,
};

/* AGI's edge codes are these plus one. */
typedef enum
{
  FL_SIDE_TOP,
  FL_SIDE_RIGHT,
  FL_SIDE_BOTTOM,
  FL_SIDE_LEFT,
} FlSide;

#define FL_N_SIDES 4

/* Ego goes through when the middle of its foot-line enters the area. */
typedef struct
{
  FlNode node;
  int id;
  const char *name;
  FlRect area;
  int target;      /* a room's number */
  FlPoint arrival; /* ego's position there */
} FlDoor;

/* Where ego's priority comes from while a region holds it. */
typedef enum
{
  FL_REGION_DEPTH_UNCHANGED,
  FL_REGION_DEPTH_SCENERY, /* the bridge or balcony that the region lies on */
  FL_REGION_DEPTH_FIXED,
} FlRegionDepth;

/* An area that logic can name. See also fl-region-effects.h. */
typedef struct
{
  FlNode node;
  int id;
  const char *name;
  FlRect area;
  FlRegionDepth depth;
  int priority; /* for FL_REGION_DEPTH_FIXED */
  gboolean opens_gates;
} FlRegion;

typedef struct
{
  FlNode node;
  int id;     /* random if it was added in the editor; else 0, and its number identifies it */
  int number; /* unique in the project; only an imported game has a room 0 */
  const char *name;
  const FlDrawing *drawing;
  gboolean has_start;
  FlPoint start;
  int horizon; /* a row, FL_NO_HORIZON or FL_HORIZON_BY_RULES */
  int music;   /* a sound, by fl_node_get_id(); or FL_NO_SOUND */
  gboolean on_map;
  FlPoint cell;          /* column and row on the world map */
  int exits[FL_N_SIDES]; /* a room's number, FL_EXIT_BY_MAP or FL_EXIT_CLOSED */
  GPtrArray *doors;      /* of FlDoor */
  GPtrArray *regions;    /* of FlRegion */
  const char *logic;
  const FlUnreadLogic *unread_logic; /* nullable */
  GPtrArray *mentions;               /* of FlLogicMention; empty but in the stored form */
  const FlUnderlay *underlay;        /* nullable */
  GPtrArray *links;                  /* of FlLink */
  GPtrArray *dismissals;             /* of FlDismissal */
} FlRoom;

FL_DECLARE_NODE (FlDoor, fl_door)
FL_DECLARE_NODE (FlRegion, fl_region)
FL_DECLARE_NODE (FlRoom, fl_room)

/* Room 1, with @drawing, or with a blank one if that is NULL. */
FlRoom *fl_room_new (const char *name, const FlDrawing *drawing);
/* A row, or FL_NO_HORIZON. */
int fl_room_get_horizon (const FlRoom *self, const FlRules *rules);
/* The index of the link that @layer has, or -1. */
int fl_room_find_link (const FlRoom *self, FlLayer layer);
/* Where ego is put, before it moves to the nearest legal place. */
FlPoint fl_room_get_start (const FlRoom *self);
