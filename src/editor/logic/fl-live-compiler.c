#include "fl-live-compiler.h"

#include "fl-live-game.h"

const FlCompiler *
fl_live_compiler_get (FlSession *session)
{
  if (fl_session_get_project (session)->source != NULL)
    return NULL;
  return fl_builder_get_compiler (fl_live_game_get_builder (fl_live_game_find (session)));
}
