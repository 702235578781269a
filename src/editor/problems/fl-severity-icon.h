#pragma once

#include "fl-finding.h"

#include <gtk/gtk.h>

/* Gives @icon the sign, colour and name of @severity. */
void fl_severity_icon_set (GtkImage *icon, FlSeverity severity);
