#pragma once

#include <glib.h>

/* What Footline can write. */
typedef enum
{
  /* These hold a whole game. */
  FL_FORMAT_GAME,
  FL_FORMAT_AGI,
  /* These hold one room. */
  FL_FORMAT_ROOM,
  FL_FORMAT_PICTURE,
  FL_FORMAT_PCJR,
  FL_FORMAT_PNG,
  FL_FORMAT_AGI_PNG,
  FL_FORMAT_SCREENSHOT, /* the visual layer alone, at the right aspect */
  FL_FORMAT_GIF,        /* the same, being drawn */
} FlFormat;

#define FL_GAME_SUFFIX ".flgame"

static inline gboolean
fl_format_holds_game (FlFormat format)
{
  return format <= FL_FORMAT_AGI;
}

/* Whether it is made from drawing instructions, so that effort matters. */
static inline gboolean
fl_format_is_encoded (FlFormat format)
{
  return fl_format_holds_game (format) || format == FL_FORMAT_PICTURE || format == FL_FORMAT_GIF;
}

/* Whether it shows the art alone, at a chosen scale. */
static inline gboolean
fl_format_is_for_sharing (FlFormat format)
{
  return format == FL_FORMAT_SCREENSHOT || format == FL_FORMAT_GIF;
}
