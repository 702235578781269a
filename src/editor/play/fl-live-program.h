#pragma once

#include "fl-program.h"
#include "fl-session.h"

/* Lends the program that the preview runs. NULL for an imported game, and just after opening. */
const FlProgram *fl_live_program_get (FlSession *session);
/* The same, but also NULL while it lags behind the session's project. */
const FlProgram *fl_live_program_get_current (FlSession *session);
/* Calls @callback with @object, for as long as that lives, whenever there is a new one. */
void fl_live_program_connect (FlSession *session, GCallback callback, gpointer object);
