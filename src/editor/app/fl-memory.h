#pragma once

/* Call it first. Each worker thread would otherwise hoard the memory of its largest job. */
void fl_memory_share_between_threads (void);
/* Returns what is free to the system, after a job that held a whole project's files. */
void fl_memory_give_back (void);
