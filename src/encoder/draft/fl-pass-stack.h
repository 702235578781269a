#pragma once

#include <glib.h>

/* The passes of the figures over one pixel: up to eight bytes, sorted, the latest lowest. */
typedef guint64 FlPassStack;

static inline gboolean
fl_pass_stack_is_full (FlPassStack self)
{
  return self >> 56 != 0;
}

/* The pass that shows, or 0. */
static inline int
fl_pass_stack_get_top (FlPassStack self)
{
  return self & 0xFF;
}

/* The earliest pass. There must be one. */
static inline int
fl_pass_stack_get_bottom (FlPassStack self)
{
  return self >> ((63 - __builtin_clzll (self)) & ~7);
}

/* The bits of the passes that are later than @pass. */
static inline guint64
fl_pass_stack_mask_later (FlPassStack self, int pass)
{
  guint64 mask = 0;

  for (; fl_pass_stack_get_top (self) > pass; self >>= 8)
    mask = mask << 8 | 0xFF;
  return mask;
}

static inline FlPassStack
fl_pass_stack_add (FlPassStack self, int pass)
{
  guint64 later = fl_pass_stack_mask_later (self, pass);

  return (self & later) | (later + 1) * pass | (self & ~later) << 8;
}

static inline FlPassStack
fl_pass_stack_remove (FlPassStack self, int pass)
{
  guint64 later = fl_pass_stack_mask_later (self, pass);

  return (self & later) | (self >> 8 & ~later);
}
