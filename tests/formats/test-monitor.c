#include "fl-error.h"
#include "fl-project-file.h"
#include "fl-project-monitor.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <utime.h>

#define LOGIC "# Written in a text editor\n"

typedef struct
{
  FlTestFolder *folder;
  const char *path;
  FlProject *work; /* a draft of what was opened */
  FlProjectMonitor *monitor;
  GPtrArray *conflicts;
} Fixture;

static void
set_up (Fixture *self, gconstpointer unused)
{
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (FlProject) opened = NULL;
  g_autoptr (FlRoom) room = fl_room_new ("Cave", NULL);
  g_autofree char *etag = NULL;

  room->number = 2;
  fl_project_put_room (project, room);
  self->folder = fl_test_folder_new ();
  self->path = fl_test_folder_get (self->folder, "game");
  fl_test_save (project, self->path);
  etag = fl_project_dup_etag (self->path);
  opened = fl_project_load (self->path, NULL);
  self->work = fl_project_copy (opened);
  self->monitor = fl_project_monitor_new (self->path, etag, opened);
  self->conflicts = g_ptr_array_new_with_free_func (g_free);
}

static void
tear_down (Fixture *self, gconstpointer unused)
{
  g_ptr_array_unref (self->conflicts);
  g_object_unref (self->monitor);
  fl_node_unref (self->work);
  fl_test_folder_free (self->folder);
}

static FlProject *
merge (Fixture *self, GError **error)
{
  return fl_project_monitor_merge (self->monitor, self->work, FL_PREFER_OURS, self->conflicts, NULL,
                                   error);
}

static void
write_logic (Fixture *self, const char *text)
{
  fl_test_write (fl_test_folder_get (self->folder, "game/rooms/002-cave.gal"), text);
}

static void
count (int *n_signals)
{
  ++*n_signals;
}

static void
test_outside_edit_joins_unsaved_work (Fixture *self, gconstpointer unused)
{
  g_autoptr (FlProject) merged = NULL;
  const FlProject *base;
  int n_signals = 0;

  g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (count), &n_signals);
  fl_project_edit_room (self->work, 1)->horizon = 77;
  write_logic (self, LOGIC);
  while (n_signals == 0)
    g_main_context_iteration (NULL, TRUE);

  merged = merge (self, NULL);
  g_assert_cmpuint (self->conflicts->len, ==, 0);
  g_assert_cmpstr (fl_project_get_room (merged, 2)->logic, ==, LOGIC);
  g_assert_true (fl_project_get_room (merged, 1) == fl_project_get_room (self->work, 1));
  g_assert_true (fl_project_get_room (merged, 2)->drawing ==
                 fl_project_get_room (self->work, 2)->drawing);

  fl_project_monitor_accept (self->monitor);
  base = fl_project_monitor_get_base (self->monitor);
  g_assert_cmpstr (fl_project_get_room (base, 2)->logic, ==, LOGIC);
  g_assert_cmpint (fl_project_get_room (base, 1)->horizon, !=, 77);
}

/* The other room is spoiled in a way that leaves its etag as it was, so reading it would fail. */
static void
test_only_changed_files_are_read (Fixture *self, gconstpointer unused)
{
  const char *path = fl_test_folder_get (self->folder, "game/rooms/001-first-room.room");
  const int fd = g_open (path, O_WRONLY, 0);
  g_autoptr (FlProject) merged = NULL;
  g_autoptr (GError) error = NULL;
  struct stat status;

  g_assert_no_errno (fstat (fd, &status));
  g_assert_cmpint (write (fd, "?", 1), ==, 1);
  g_assert_no_errno (futimens (fd, (struct timespec[]){ status.st_atim, status.st_mtim }));
  g_close (fd, NULL);
  write_logic (self, LOGIC);
  merged = merge (self, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (fl_project_get_room (merged, 2)->logic, ==, LOGIC);
}

static void
test_touching_changes_nothing (Fixture *self, gconstpointer unused)
{
  struct utimbuf times = { 1, 1 };
  g_autoptr (FlProject) merged = NULL;
  g_autofree char *etag = NULL;

  fl_project_edit_room (self->work, 2)->horizon = 77;
  g_assert_no_errno (
      g_utime (fl_test_folder_get (self->folder, "game/rooms/002-cave.room"), &times));
  merged = merge (self, NULL);
  g_assert_true (merged == self->work);
  fl_project_monitor_accept (self->monitor);
  etag = fl_project_dup_etag (self->path);
  g_assert_cmpstr (fl_project_monitor_get_etag (self->monitor), ==, etag);
}

static void
test_conflict_stays_until_accepted (Fixture *self, gconstpointer unused)
{
  fl_node_set_string (&fl_project_edit_room (self->work, 2)->logic, "# Ours\n");
  write_logic (self, LOGIC);
  fl_node_unref (merge (self, NULL));
  fl_project_monitor_accept (self->monitor);

  write_logic (self, "# Changed again\n");
  for (int i = 0; i < 2; i++)
    {
      g_ptr_array_set_size (self->conflicts, 0);
      fl_node_unref (merge (self, NULL));
      g_assert_cmpuint (self->conflicts->len, ==, 1);
      g_assert_cmpstr (self->conflicts->pdata[0], ==, "line 1 of the logic of room “Cave”");
    }
}

static void
test_damage_is_an_error (Fixture *self, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;

  fl_test_write (fl_test_folder_get (self->folder, "game/rooms/002-cave.room"), "{");
  g_assert_null (merge (self, &error));
  g_assert_nonnull (strstr (error->message, "002-cave.room"));
}

static void
test_rename_is_followed (Fixture *self, gconstpointer unused)
{
  const char *renamed = fl_test_folder_get (self->folder, "renamed");
  g_autoptr (FlProject) merged = NULL;

  g_assert_no_errno (g_rename (self->path, renamed));
  g_assert_true (fl_project_monitor_locate (self->monitor));
  g_assert_cmpstr (fl_project_monitor_get_path (self->monitor), ==, renamed);
  merged = merge (self, NULL);
  g_assert_true (merged == self->work);

  g_assert_no_errno (g_mkdir (fl_test_folder_get (self->folder, "away"), 0700));
  g_assert_no_errno (g_rename (renamed, fl_test_folder_get (self->folder, "away/game")));
  g_assert_false (fl_project_monitor_locate (self->monitor));
}

static void
test_recovered_work_finds_its_base (Fixture *self, gconstpointer unused)
{
  g_autofree char *etag = fl_project_dup_etag (self->path);
  g_autoptr (FlProject) merged = NULL;
  g_autoptr (GError) error = NULL;

  g_object_unref (self->monitor);
  self->monitor = fl_project_monitor_new (self->path, etag, NULL);
  write_logic (self, LOGIC);
  merged = merge (self, NULL);
  g_assert_cmpstr (fl_project_get_room (merged, 2)->logic, ==, LOGIC);

  g_object_unref (self->monitor);
  self->monitor = fl_project_monitor_new (self->path, etag, NULL);
  g_assert_null (merge (self, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_CHANGED);
}

static void
test_room_file_is_merged (Fixture *self, gconstpointer unused)
{
  const char *path = fl_test_folder_get (self->folder, "lone.room");
  g_autoptr (FlProject) base =
      fl_project_new_for_room (fl_project_get_room (self->work, 2), fl_rules_get (FL_RULES_AGI));
  g_autoptr (FlProject) ours = fl_project_copy (base);
  g_autoptr (FlProject) theirs = fl_project_copy (base);
  g_autoptr (FlProjectMonitor) monitor = NULL;
  g_autoptr (FlProject) merged = NULL;
  g_autofree char *etag = NULL;

  g_assert_true (fl_room_file_save (base, path, NULL));
  etag = fl_project_dup_etag (path);
  monitor = fl_project_monitor_new (path, etag, base);
  fl_project_edit_room (ours, 1)->horizon = 77;
  fl_node_set_string (&fl_project_edit_room (theirs, 1)->logic, LOGIC);
  g_assert_true (fl_room_file_save (theirs, path, NULL));
  merged = fl_project_monitor_merge (monitor, ours, FL_PREFER_OURS, self->conflicts, NULL, NULL);
  fl_node_set_string (&fl_project_edit_room (ours, 1)->logic, LOGIC);
  g_assert_true (fl_node_equal (merged, ours));
}

static void
add (const char *name, void (*test) (Fixture *self, gconstpointer unused))
{
  g_test_add (name, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/monitor/outside-edit", test_outside_edit_joins_unsaved_work);
  add ("/monitor/only-changed", test_only_changed_files_are_read);
  add ("/monitor/touch", test_touching_changes_nothing);
  add ("/monitor/conflict", test_conflict_stays_until_accepted);
  add ("/monitor/damage", test_damage_is_an_error);
  add ("/monitor/rename", test_rename_is_followed);
  add ("/monitor/recovered", test_recovered_work_finds_its_base);
  add ("/monitor/room-file", test_room_file_is_merged);
  return g_test_run ();
}
