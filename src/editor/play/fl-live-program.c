#include "fl-live-program.h"

#include "fl-live-game.h"

static const FlBuilder *
get_builder (FlSession *session)
{
  return fl_live_game_get_builder (fl_live_game_find (session));
}

const FlProgram *
fl_live_program_get (FlSession *session)
{
  if (fl_session_get_project (session)->source != NULL)
    return NULL;
  return fl_builder_get_program (get_builder (session));
}

const FlProgram *
fl_live_program_get_current (FlSession *session)
{
  return fl_builder_is_compiling (get_builder (session)) ? NULL : fl_live_program_get (session);
}

void
fl_live_program_connect (FlSession *session, GCallback callback, gpointer object)
{
  g_signal_connect_object (fl_live_game_find (session), "compiled", callback, object,
                           G_CONNECT_SWAPPED);
}
