#include "fl-memory.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void
fl_memory_share_between_threads (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 2);
#endif
}

void
fl_memory_give_back (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
