#pragma once

#include "fl-trace.h"

typedef struct
{
  gboolean is_line_art; /* else colour */
  int despeckle;        /* specks of up to this many pixels go */
  int sensitivity;      /* of line art, 0 to 100: how faint a line may be */
  int brightness;       /* of colour, -100 to 100 */
  int vividness;        /* of colour, 0 to 100 */
  gboolean dither;
} FlConversion;
