#pragma once

#include <gtk/gtk.h>

/*
 * GTK's cairo renderer takes new buffers for every frame. If their pages have gone back to the
 * system meanwhile, getting them again takes longer than the drawing.
 */

/* Call it first. It also stops each worker thread hoarding the memory of its largest job. */
void fl_memory_tune_heap (void);
/* Keeps the memory through which frames reach an X server. @window must be realized. */
void fl_memory_keep_shared_pool (GtkWindow *window);
