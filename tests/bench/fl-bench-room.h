#pragma once

#include "fl-project.h"

/* Its room 1 has 50 objects of 100 shapes each. */
FlProject *fl_bench_new_crowded_project (GRand *random);
