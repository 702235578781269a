#pragma once

#include <glib.h>

/* Counters of the whole process, for tests and benchmarks of what work costs. */

/* The bytes that are allocated and not yet freed. */
gint64 fl_test_count_heap_bytes (void);
/* The bytes that have been read from files and written to them. */
gint64 fl_test_count_io_bytes (void);
