#pragma once

#include "fl-compiler.h"
#include "fl-session.h"

/* Lends the preview's compiler, which knows the session's project; NULL for an imported game. */
const FlCompiler *fl_live_compiler_get (FlSession *session);
