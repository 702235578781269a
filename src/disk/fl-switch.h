#pragma once

#include "fl-subfolder.h"

/*
 * Changes several files of a folder in one step, as any program sees them.
 *
 * Each file first becomes a symbolic link that leads, by way of one shared link, to its old
 * version. Renaming another link over the shared one makes them all lead to the draft. The versions
 * that they lead to then take their places. A link that leads nowhere stands for no file.
 */

/* Changes nothing that is seen. Returns FALSE where the file system has no links. */
gboolean fl_switch_prepare (const FlFolder *folder, const GPtrArray *names);
/* Makes the files of these @names lead to the draft. */
gboolean fl_switch_throw (const FlFolder *folder, const GPtrArray *names, GError **error);
/* Ends a switch, however far it got, with plain files of the versions that are seen now. */
gboolean fl_switch_settle (const FlFolder *folder, GError **error);
