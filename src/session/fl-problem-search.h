#pragma once

#include "fl-session.h"

/* Adds "next-problem-room", which goes on to the next room that has an error or a warning. */
void fl_problem_search_install (FlSession *session, GActionMap *actions);
