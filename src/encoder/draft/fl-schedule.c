#include "fl-schedule.h"

enum
{
  OPCODE_BYTES = 1,
  SETTING_BYTES = 2,
};

int
fl_inks_count_change (FlInks from, FlInks to)
{
  int n_bytes = 0;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (from.ink[layer] != to.ink[layer])
      n_bytes += to.ink[layer] == FL_CLEAR ? OPCODE_BYTES : SETTING_BYTES;
  return n_bytes;
}

void
fl_schedule_init (FlSchedule *self, FlInks paper)
{
  memset (self, 0, sizeof *self);
  fl_schedule_define (self, FL_PASS_PAPER, paper);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    self->spreads[layer][FL_PASS_PAPER] = TRUE;
  fl_schedule_refresh (self);
}

void
fl_schedule_define (FlSchedule *self, int pass, FlInks inks)
{
  FlPass *defined = &self->passes[pass];

  defined->inks = inks;
  defined->n_layers = 0;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      gboolean is_on = inks.ink[layer] != FL_CLEAR;

      self->ink[layer][pass] = inks.ink[layer];
      self->spreads[layer][pass] = is_on && inks.is_fill && defined->n_layers == 0;
      if (is_on)
        defined->layers[defined->n_layers++] = layer;
    }
}

gboolean
fl_schedule_must_precede (const FlSchedule *self, FlInks a, FlInks b)
{
  for (int layer = 0; a.is_fill && layer < FL_N_LAYERS; layer++)
    if (a.ink[layer] != FL_CLEAR)
      return b.ink[layer] == self->ink[layer][FL_PASS_PAPER];
  return FALSE;
}

static gboolean
is_in_order (const FlSchedule *self, int pass, FlInks inks)
{
  for (int i = 0; i < self->n_used; i++)
    {
      FlInks other = self->passes[self->used[i]].inks;

      if (self->used[i] < pass ? fl_schedule_must_precede (self, inks, other)
                               : fl_schedule_must_precede (self, other, inks))
        return FALSE;
    }
  return TRUE;
}

int
fl_schedule_open_beside (FlSchedule *self, int pass, int direction, FlInks inks)
{
  do
    pass += direction;
  while (pass >= FL_PASS_FIRST && pass < FL_PASS_PAPER && self->passes[pass].n_uses > 0);

  if (pass < FL_PASS_FIRST || pass >= FL_PASS_PAPER || !is_in_order (self, pass, inks))
    return FL_PASS_NONE;
  fl_schedule_define (self, pass, inks);
  return pass;
}

void
fl_schedule_count_use (FlSchedule *self, int pass, int pen, int change)
{
  FlPass *counted = &self->passes[pass];

  self->is_stale |= counted->n_uses == 0 || counted->n_uses + change == 0;
  counted->n_uses += change;
  if (pen == FL_NO_PEN)
    return;

  if (counted->pen_uses[pen] == 0 || counted->pen_uses[pen] + change == 0)
    {
      counted->pens ^= fl_pen_set_of (pen);
      self->is_stale = TRUE;
    }
  counted->pen_uses[pen] += change;
}

int
fl_schedule_measure (const FlSchedule *self)
{
  FlInks inks = FL_INKS_NONE;
  int pen = FL_PLOT_PEN, n_bytes = 0;

  for (int number = FL_PASS_FIRST; number < FL_PASS_PAPER; number++)
    {
      const FlPass *pass = &self->passes[number];

      if (pass->n_uses == 0)
        continue;
      n_bytes += fl_inks_count_change (inks, pass->inks) + pass->inks.is_fill * OPCODE_BYTES;
      inks = pass->inks;
      for (guint64 pens = pass->pens; pens != 0; pens ^= fl_pen_set_of (pen))
        {
          int next = fl_pen_set_choose (pens, pen);

          n_bytes += OPCODE_BYTES + (next != pen) * SETTING_BYTES;
          pen = next;
        }
    }
  return n_bytes * FL_BYTE_COST;
}

void
fl_schedule_refresh (FlSchedule *self)
{
  self->cost = fl_schedule_measure (self);
  self->is_stale = FALSE;
  self->n_used = 0;
  memset (self->last_fill, FL_PASS_PAPER, sizeof self->last_fill);

  for (int number = FL_PASS_FIRST; number < FL_PASS_PAPER; number++)
    {
      const FlPass *pass = &self->passes[number];

      if (pass->n_uses == 0)
        continue;
      self->used[self->n_used++] = number;
      if (pass->inks.is_fill && pass->n_layers == 1)
        self->last_fill[pass->layers[0]][pass->inks.ink[pass->layers[0]]] = number;
    }
}
