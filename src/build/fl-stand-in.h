#pragma once

#include "fl-project.h"

/* Gives the draft @project a plain figure for ego, unless it has a usable sprite for it. */
void fl_stand_in_provide (FlProject *project);
