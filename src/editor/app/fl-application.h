#pragma once

#include <adwaita.h>

/* The editor as a program. Each process has one window, so that a crash takes no other with it. */
#define FL_TYPE_APPLICATION (fl_application_get_type ())
G_DECLARE_FINAL_TYPE (FlApplication, fl_application, FL, APPLICATION, AdwApplication)

/* @manual is the page that Help opens. */
FlApplication *fl_application_new (GFile *manual);
