#pragma once

#include <glib.h>

typedef void (*FlBatchFunc) (guint index, gpointer user_data);

/*
 * Calls @work for each index below @count, on all cores, and returns when all is done. @finish
 * (nullable) is called on the caller's thread, in order of index, so that its reports never vary.
 */
void fl_batch_run (guint count, FlBatchFunc work, FlBatchFunc finish, gpointer user_data);
