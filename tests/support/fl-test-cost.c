#include "fl-test-cost.h"

#include <malloc.h>

/* The sanitizers have an allocator of their own. */
extern size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak)); /* NOLINT */

gint64
fl_test_count_heap_bytes (void)
{
  const struct mallinfo2 info = mallinfo2 ();

  if (__sanitizer_get_current_allocated_bytes != NULL)
    return (gint64) __sanitizer_get_current_allocated_bytes ();
  return (gint64) (info.uordblks + info.hblkhd);
}

static gint64
read_counter (const char *counters, const char *name)
{
  return g_ascii_strtoll (strstr (counters, name) + strlen (name), NULL, 10);
}

gint64
fl_test_count_io_bytes (void)
{
  g_autofree char *counters = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/io", &counters, NULL, NULL));
  return read_counter (counters, "rchar:") + read_counter (counters, "wchar:");
}

void
fl_test_set_photograph (FlRoom *room, GBytes *bytes)
{
  g_autoptr (FlUnderlay) underlay = fl_node_new (&fl_underlay_type);

  underlay->image = fl_stored_image_new (bytes);
  fl_node_set (&room->underlay, underlay);
}

void
fl_test_add_photograph (FlProject *draft, int room, gsize size)
{
  char *data = g_malloc0 (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  g_snprintf (data, size, "room %d", room);
  fl_test_set_photograph (fl_project_edit_room (draft, room), bytes);
}
