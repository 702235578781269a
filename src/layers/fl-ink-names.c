#include "fl-ink-names.h"

#include <glib/gi18n.h>

gboolean
fl_layer_has_ink (FlLayer layer, guint8 value)
{
  if (layer == FL_LAYER_CONTROL)
    return value <= FL_CONTROL_WATER || value == FL_CONTROL_NONE;
  return value < FL_N_COLOURS && (layer == FL_LAYER_VISUAL || value > 0);
}

const char *
fl_layer_get_name (FlLayer layer)
{
  static const char *const names[FL_N_LAYERS] = { N_ ("Visual"), N_ ("Priority"), N_ ("Control") };

  return _ (names[layer]);
}

const char *
fl_colour_get_name (guint8 colour)
{
  static const char *const names[FL_N_COLOURS] = {
    N_ ("Black"),     N_ ("Blue"),          N_ ("Green"),       N_ ("Cyan"),
    N_ ("Red"),       N_ ("Magenta"),       N_ ("Brown"),       N_ ("Light grey"),
    N_ ("Dark grey"), N_ ("Light blue"),    N_ ("Light green"), N_ ("Light cyan"),
    N_ ("Light red"), N_ ("Light magenta"), N_ ("Yellow"),      N_ ("White"),
  };

  return colour < FL_N_COLOURS ? _ (names[colour]) : _ ("Transparent");
}

const char *
fl_control_get_name (guint8 control)
{
  static const char *const names[] = { N_ ("Wall"), N_ ("Gate"), N_ ("Trigger"), N_ ("Water") };

  return control < G_N_ELEMENTS (names) ? _ (names[control]) : _ ("Open ground");
}

static char *
dup_priority_name (guint8 priority, const FlRules *rules)
{
  FlRect band = fl_rules_get_band (rules, priority);

  if (priority < rules->blank_priority)
    return g_strdup_printf (_ ("Band %d: acts as band %d"), priority, rules->blank_priority);
  if (fl_rect_is_empty (band))
    return g_strdup_printf (_ ("Priority %d: in front of everything"), priority);
  return g_strdup_printf (_ ("Band %d: rows %d–%d"), priority, band.y, band.y + band.height - 1);
}

char *
fl_ink_dup_name (FlLayer layer, guint8 value, const FlRules *rules)
{
  if (layer == FL_LAYER_PRIORITY)
    return dup_priority_name (value, rules);
  return g_strdup (layer == FL_LAYER_VISUAL ? fl_colour_get_name (value)
                                            : fl_control_get_name (value));
}
