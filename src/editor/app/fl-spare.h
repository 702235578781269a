#pragma once

#include "fl-saver.h"

/*
 * A spare copy of unsaved work, in a folder of its own among the user's state files. Whoever holds
 * one has its folder locked, and the system unlocks it however the holder ends. So a folder that
 * can be locked was left by a crash. One thread may use a spare at a time.
 */
typedef struct _FlSpare FlSpare;

typedef struct
{
  FlOrigin origin;
  char *title;
  int room;    /* the number of the one being edited */
  gint64 time; /* of writing, in seconds since 1970 */
} FlSpareLabel;

void fl_spare_label_clear (FlSpareLabel *self);

/* Touches the disk only when it is first written. */
FlSpare *fl_spare_new (void);
/* Of FlSpare, newest first. */
GPtrArray *fl_spare_find_abandoned (void);
/* Leaves the copy on disk. */
void fl_spare_free (FlSpare *self);

/* Of a spare that was found abandoned. */
const FlSpareLabel *fl_spare_get_label (const FlSpare *self);
FlProject *fl_spare_read (FlSpare *self, GError **error);
gboolean
fl_spare_write (FlSpare *self, const FlProject *project, const FlSpareLabel *label, GError **error);
/* The copy is no longer offered, but its files stay, so that the next write has little to do. */
void fl_spare_withdraw (FlSpare *self);
gboolean fl_spare_is_on_disk (const FlSpare *self);
/* Removes the copy. The spare may be written again. */
void fl_spare_erase (FlSpare *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSpare, fl_spare_free)
