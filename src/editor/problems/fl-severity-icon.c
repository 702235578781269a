#include "fl-severity-icon.h"

#include <glib/gi18n.h>

void
fl_severity_icon_set (GtkImage *icon, FlSeverity severity)
{
  static const struct
  {
    const char *icon, *style, *name;
  } looks[] = {
    [FL_SEVERITY_ERROR] = { "dialog-error-symbolic", "error", N_ ("Error") },
    [FL_SEVERITY_WARNING] = { "dialog-warning-symbolic", "warning", N_ ("Warning") },
    [FL_SEVERITY_NOTE] = { "dialog-information-symbolic", "dim-label", N_ ("Note") },
  };

  if (g_strcmp0 (gtk_image_get_icon_name (icon), looks[severity].icon) == 0)
    return;
  gtk_image_set_from_icon_name (icon, looks[severity].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ looks[severity].style, NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (icon), _ (looks[severity].name));
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (looks[severity].name), -1);
}
