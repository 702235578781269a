#include "fl-trace.h"

#include "fl-convert.h"

FlTraceSettings
fl_trace_settings_get_default (FlTraceMode mode)
{
  return (FlTraceSettings){
    mode, .detail = 50, .solids = 50, .close_gaps = 50, .simplify = 50, .inks = FL_TRACE_ALL_INKS,
  };
}

FlTraceMode
fl_trace_guess_mode (const FlScan *scan)
{
  return fl_scan_looks_like_line_art (scan) ? FL_TRACE_LINES : FL_TRACE_COLOUR;
}

void
fl_trace (const FlScan *scan, const FlTraceSettings *settings, guint8 colours[FL_ROOM_PIXELS])
{
  FlConversion conversion = fl_conversion_get_default (settings->mode == FL_TRACE_LINES);

  conversion.sensitivity = settings->detail;
  fl_convert (scan, &conversion, colours);
}
