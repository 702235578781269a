#include "fl-rules.h"

#define BAND(p) p, p, p, p, p, p, p, p, p, p, p, p
#define BANDS_5_TO_14                                                                              \
  BAND (5), BAND (6), BAND (7), BAND (8), BAND (9), BAND (10), BAND (11), BAND (12), BAND (13),    \
      BAND (14)
#define AGI_RULES                                                                                  \
  .row_priority = { BAND (4), BAND (4), BAND (4), BAND (4), BANDS_5_TO_14 }, .blank_priority = 4,  \
  .default_horizon = 36, .control_shares_priority = TRUE

const char *const fl_rules_names[] = { "footline", "agi", "agi-v3", NULL };

static const FlRules all_rules[] = {
  {
      .id = FL_RULES_FOOTLINE,
      .row_priority = { BAND (1), BAND (2), BAND (3), BAND (4), BANDS_5_TO_14 },
      .blank_priority = 1,
      .default_horizon = FL_NO_HORIZON,
  },
  { .id = FL_RULES_AGI, AGI_RULES },
  { .id = FL_RULES_AGI_V3, AGI_RULES, .thin_round_pen = TRUE },
};

const FlRules *
fl_rules_get (FlRulesId id)
{
  g_return_val_if_fail (id < G_N_ELEMENTS (all_rules), &all_rules[0]);

  return &all_rules[id];
}

const FlRules *
fl_rules_find (const char *name)
{
  for (guint id = 0; id < G_N_ELEMENTS (all_rules); id++)
    if (g_ascii_strcasecmp (name, fl_rules_names[id]) == 0)
      return &all_rules[id];
  return NULL;
}

FlRect
fl_rules_get_band (const FlRules *self, guint8 priority)
{
  FlRect band = { 0 };

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  for (int row = 0; row < FL_ROOM_HEIGHT; row++)
    if (self->row_priority[row] == priority)
      band = fl_rect_union (band, (FlRect){ 0, row, FL_ROOM_WIDTH, 1 });
  return band;
}

void
fl_rules_set_priority_base (FlRules *self, int base)
{
  g_return_if_fail (self != NULL);

  for (int row = 0; row < FL_ROOM_HEIGHT; row++)
    self->row_priority[row] = row < base ? 4 : 5 + 10 * (row - base) / (FL_ROOM_HEIGHT - base);
}
