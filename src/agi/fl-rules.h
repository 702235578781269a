#pragma once

#include "fl-geometry.h"

enum
{
  FL_ROOM_WIDTH = 160,
  FL_ROOM_HEIGHT = 168,
  FL_ROOM_PIXELS = FL_ROOM_WIDTH * FL_ROOM_HEIGHT,
  FL_PIXEL_ASPECT = 2, /* a pixel is shown this many times as wide as it is tall */
  FL_BAND_HEIGHT = 12,
  FL_N_BANDS = 14,
  FL_MAX_PRIORITY = 15,
  FL_NO_HORIZON = -1,
};

#define FL_ROOM_RECT ((FlRect){ 0, 0, FL_ROOM_WIDTH, FL_ROOM_HEIGHT })

typedef enum
{
  FL_RULES_FOOTLINE,
  FL_RULES_AGI,
  FL_RULES_AGI_V3,
} FlRulesId;

/* Everything in which the sets of rules differ. The engine copies it to apply set.pri.base. */
typedef struct
{
  FlRulesId id;
  guint8 row_priority[FL_ROOM_HEIGHT]; /* of a foot-line on each row; never falls */
  guint8 blank_priority;
  int default_horizon;
  gboolean control_shares_priority;
  gboolean thin_round_pen; /* the round pen of size 1 is one row high */
} FlRules;

/* The names used in files and on the command line, indexed by FlRulesId; NULL-terminated. */
extern const char *const fl_rules_names[];

const FlRules *fl_rules_get (FlRulesId id);
/* Returns NULL if @name, in any letter case, is none of fl_rules_names. */
const FlRules *fl_rules_find (const char *name);

/* Rows off the screen count as the nearest row on it. */
static inline guint8
fl_rules_get_priority (const FlRules *self, int row)
{
  return self->row_priority[CLAMP (row, 0, FL_ROOM_HEIGHT - 1)];
}

/* The rows on which a foot-line has @priority, at the room's full width; empty if none. */
FlRect fl_rules_get_band (const FlRules *self, guint8 priority);
/* Spreads priorities 5 to 14 over the rows from @base down, as AGI's set.pri.base does. */
void fl_rules_set_priority_base (FlRules *self, int base);
