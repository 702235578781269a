#pragma once

#include "fl-canvas.h"
#include "fl-session.h"

/* Marks the selected object on the panes, with its baseline and a tab that drags it. */
#define FL_TYPE_OBJECT_MARKS (fl_object_marks_get_type ())
G_DECLARE_FINAL_TYPE (FlObjectMarks, fl_object_marks, FL, OBJECT_MARKS, GObject)

/* @session must outlive the marks. */
FlObjectMarks *fl_object_marks_new (FlSession *session, FlCanvas *canvas);
