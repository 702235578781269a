#include "fl-catalogue.h"
#include "fl-checker.h"
#include "fl-project-file.h"

enum
{
  ROWS_IN_A_BAND = 12,
};

/* A piece that stands alone in a field may hide ego, as a tree's crown is meant to. */
static void
assert_passes (FlChecker *checker, const FlRoom *room, gboolean may_hide_ego)
{
  g_autoptr (FlProject) project = fl_project_new_for_room (room, fl_rules_get (FL_RULES_FOOTLINE));
  g_autoptr (FlReport) report = NULL;

  fl_checker_set_project (checker, project);
  report = fl_checker_check (checker, fl_room_at (project->rooms, 0));
  for (guint i = 0; i < report->findings->len; i++)
    {
      const FlFinding *finding = fl_report_get_finding (report, i);

      if (!may_hide_ego || finding->kind != FL_FINDING_HIDDEN_EGO)
        g_test_fail_printf ("%s at %d,%d: %s", room->name, finding->position.x, finding->position.y,
                            finding->message);
    }
}

/* A piece is also tried at other heights in its band, since its footprint depends on that. */
static void
test_everything_passes_the_checks (void)
{
  g_autoptr (FlChecker) checker = fl_checker_new ();

  for (guint i = 0; i < fl_catalogue_get_length (); i++)
    {
      const FlCatalogueEntry *entry = fl_catalogue_get (i);
      g_autoptr (FlRoom) room = fl_catalogue_entry_load (entry);

      assert_passes (checker, room, entry->category != FL_CATEGORY_ROOMS);
      for (int rise = 4; entry->category != FL_CATEGORY_ROOMS && rise < ROWS_IN_A_BAND; rise += 4)
        {
          g_autoptr (FlRoom) moved = fl_room_copy (room);
          FlDrawing *drawing = fl_node_edit (&moved->drawing);

          fl_object_move (fl_object_edit_at (drawing->objects, 1), (FlPoint){ 0, -rise });
          assert_passes (checker, moved, TRUE);
        }
    }
}

static void
test_pieces_stand_on_their_ground_or_lie_flat (void)
{
  guint n_standing = 0, n_rooms = 0;

  for (guint i = 0; i < fl_catalogue_get_length (); i++)
    {
      const FlCatalogueEntry *entry = fl_catalogue_get (i);
      g_autoptr (FlRoom) room = fl_catalogue_entry_load (entry);
      const FlObject *piece = fl_object_at (room->drawing->objects, 1);

      if (entry->category == FL_CATEGORY_ROOMS)
        {
          n_rooms++;
          continue;
        }
      g_assert_cmpuint (room->drawing->objects->len, ==, 2);
      g_assert_cmpstr (piece->name, ==, entry->name);
      if (piece->depth == FL_DEPTH_NONE)
        continue;
      g_assert_cmpint (piece->depth, ==, FL_DEPTH_BASE);
      g_assert_true (piece->has_footprint);
      g_assert_cmpuint (piece->ground->len, >, 0);
      n_standing++;
    }
  g_assert_cmpuint (n_standing, >=, 120);
  g_assert_cmpuint (n_rooms, >=, 12);
}

static void
test_every_file_is_listed (void)
{
  g_autoptr (GDir) top = g_dir_open (SCENERY_DIR, 0, NULL);
  guint n_files = 0;

  for (const char *name = g_dir_read_name (top); name != NULL; name = g_dir_read_name (top))
    {
      g_autofree char *path = g_build_filename (SCENERY_DIR, name, NULL);
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

      while (g_dir_read_name (folder) != NULL)
        n_files++;
    }
  g_assert_cmpuint (n_files, ==, fl_catalogue_get_length ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catalogue/everything-passes-the-checks", test_everything_passes_the_checks);
  g_test_add_func ("/catalogue/pieces-stand-on-their-ground-or-lie-flat",
                   test_pieces_stand_on_their_ground_or_lie_flat);
  g_test_add_func ("/catalogue/every-file-is-listed", test_every_file_is_listed);
  return g_test_run ();
}
