#pragma once

#include "fl-session.h"

/* A session on the starter project, with a blank room 2 besides room 1. Its logic is compiled. */
typedef struct
{
  FlSession *session;
  char *notice; /* the last; nullable */
} FlSessionFixture;

typedef void (*FlSessionTest) (FlSessionFixture *self, gconstpointer data);

/* Runs the main loop, on which the session's jobs end, until @condition holds. */
#define FL_AWAIT(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

void fl_session_fixture_add_test (const char *path, FlSessionTest test);
/* Opens @project instead, and waits for its logic. */
void fl_session_fixture_open (FlSessionFixture *self, const FlProject *project);
void fl_session_fixture_await_logic (FlSessionFixture *self);
guint8 fl_session_fixture_get_pixel (FlSessionFixture *self, FlLayer layer, FlPoint pixel);

/* The pointer, with the current tool in the pane of the active layer. */
void fl_test_press (FlDrawingEditor *editor, FlPoint pixel);
void fl_test_release (FlDrawingEditor *editor, FlPoint pixel);
void fl_test_drag (FlDrawingEditor *editor, FlPoint from, FlPoint to);
