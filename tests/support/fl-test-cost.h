#pragma once

#include "fl-project.h"

/* For tests and benchmarks of what work costs. The counters are of the whole process. */

/* The bytes that are allocated and not yet freed. */
gint64 fl_test_count_heap_bytes (void);
/* The bytes that have been read from files and written to them. */
gint64 fl_test_count_io_bytes (void);

/* Gives the draft @room an underlay whose file is @bytes. */
void fl_test_set_photograph (FlRoom *room, GBytes *bytes);
/* The same for a room of @draft, with @size bytes that no other room has. */
void fl_test_add_photograph (FlProject *draft, int room, gsize size);
