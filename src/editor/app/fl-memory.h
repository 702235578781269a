#pragma once

#include <gtk/gtk.h>

/* Call it first. Each worker thread would otherwise hoard the memory of its largest job. */
void fl_memory_share_between_threads (void);
/*
 * GTK's cairo renderer takes new buffers for every frame. If their pages have gone back to the
 * system meanwhile, getting them again takes longer than the drawing. @window must be realized.
 */
void fl_memory_keep_for_frames (GtkWindow *window);
