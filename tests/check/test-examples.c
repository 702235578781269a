#include "clean-room.h"
#include "fl-checker.h"
#include "fl-export.h"
#include "fl-open.h"
#include "fl-project-file.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-view.h"

static const FlRect pen = { 40, 60, 80, 70 };

typedef struct
{
  FlProject *project;
  CleanRoom blank;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->project = fl_project_new_starter ();
  self->blank = (CleanRoom){ .room = fl_room_new ("Yard", NULL),
                             .ego = fl_project_get_ego_size (self->project) };
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  fl_node_unref (self->blank.room);
  fl_node_unref (self->project);
}

static void
paint (Fixture *self, FlRect area, FlLayer layer, guint8 value)
{
  fl_node_edit (&self->blank.room);
  clean_room_paint (&self->blank, area, layer, value);
}

static FlReport *
check (Fixture *self)
{
  fl_project_put_room (self->project, self->blank.room);
  return check_first_room (self->project);
}

/* The kinds, in order; one that is dismissed is in brackets. */
static char *
list_kinds (const FlReport *report)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->findings->len; i++)
    g_string_append_printf (text, fl_report_get_finding (report, i)->dismissed ? "(%s) " : "%s ",
                            fl_finding_kind_get_name (fl_report_get_finding (report, i)->kind));
  return g_strchomp (g_string_free (text, FALSE));
}

#define assert_kinds(self, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (FlReport) checked = check (self);                                                   \
    g_autofree char *kinds = list_kinds (checked);                                                 \
    g_assert_cmpstr (kinds, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static void
dismiss_first (Fixture *self, gboolean dismissed)
{
  g_autoptr (FlReport) report = check (self);
  g_autoptr (FlRoom) room =
      fl_finding_set_dismissed (fl_report_get_finding (report, 0), report->room, dismissed);

  fl_node_set (&self->blank.room, room);
}

static void
paint_leaky_pen (Fixture *self)
{
  clean_room_fence (&self->blank, pen);
  paint (self, (FlRect){ pen.x, 100, 1, 1 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
}

static void
test_level_break_leaks_only_if_ego_fits (Fixture *self, gconstpointer data)
{
  const int width = self->blank.ego.width;

  clean_room_fence (&self->blank, pen);
  paint (self, (FlRect){ 60, pen.y, width - 1, 1 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
  assert_kinds (self, "");
  paint (self, (FlRect){ 60, pen.y, width, 1 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
  assert_kinds (self, "wall-gap");
  paint (self, (FlRect){ 60, pen.y, 2 * width, 1 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
  assert_kinds (self, "");
}

static void
test_break_that_encloses_nothing_is_no_fault (Fixture *self, gconstpointer data)
{
  paint (self, (FlRect){ 60, 60, 1, 30 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  paint (self, (FlRect){ 60, 91, 1, 30 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  assert_kinds (self, "");
}

static void
test_leak_is_the_cause_of_what_lies_behind_it (Fixture *self, gconstpointer data)
{
  paint_leaky_pen (self);
  paint (self, (FlRect){ 80, 80, 3, 22 }, FL_LAYER_PRIORITY, 9);
  assert_kinds (self, "wall-gap");
  dismiss_first (self, TRUE);
  assert_kinds (self, "(wall-gap) depth-pop");
}

static void
test_faults_behind_gates_say_so (Fixture *self, gconstpointer data)
{
  g_autoptr (FlReport) report = NULL;

  clean_room_fence (&self->blank, pen);
  paint (self, (FlRect){ pen.x, 100, 1, 2 }, FL_LAYER_CONTROL, FL_CONTROL_GATE);
  paint (self, (FlRect){ 80, 80, 3, 22 }, FL_LAYER_PRIORITY, 9);
  /* A gate just above this one is on ego's run-up, but not in its way. */
  paint (self, (FlRect){ 140, 116, 3, 22 }, FL_LAYER_PRIORITY, 12);
  paint (self, (FlRect){ 128, 125, 24, 1 }, FL_LAYER_CONTROL, FL_CONTROL_GATE);

  report = check (self);
  g_assert_cmpint (fl_report_get_finding (report, 0)->position.y, ==, 132);
  g_assert_null (strstr (fl_report_get_finding (report, 0)->message, "gate"));
  g_assert_cmpint (fl_report_get_finding (report, 1)->position.y, ==, 96);
  g_assert_nonnull (strstr (fl_report_get_finding (report, 1)->message, "by a gate"));
}

static gboolean
try_first_fix (Fixture *self)
{
  g_autoptr (FlReport) report = check (self);
  g_autoptr (FlChecker) checker = fl_checker_new ();
  const FlFinding *finding = fl_report_get_finding (report, 0);

  g_assert_cmpint (finding->fix.kind, !=, FL_QUICK_FIX_NONE);
  fl_checker_set_project (checker, self->project);
  return fl_checker_try_fix (checker, report, finding);
}

static void
test_fix_must_make_no_error (Fixture *self, gconstpointer data)
{
  paint_leaky_pen (self);
  g_assert_true (try_first_fix (self));
  /* The gap is now the only way to a trigger. */
  paint (self, (FlRect){ 80, 90, 4, 4 }, FL_LAYER_CONTROL, FL_CONTROL_TRIGGER);
  g_assert_false (try_first_fix (self));
}

static void
test_fix_may_leave_other_faults (Fixture *self, gconstpointer data)
{
  paint_leaky_pen (self);
  paint (self, (FlRect){ pen.x, 106, 1, 1 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
  assert_kinds (self, "wall-gap wall-gap");
  g_assert_true (try_first_fix (self));
}

/* An object higher up would clear the wall of the footprint. */
static void
test_fix_must_remove_the_fault (Fixture *self, gconstpointer data)
{
  const FlRect post = { 80, 80, 3, 22 };

  clean_room_paint (&self->blank, post, FL_LAYER_VISUAL, 6)->depth = FL_DEPTH_BASE;
  g_assert_true (try_first_fix (self));
  paint (self, (FlRect){ 60, 90, 40, 20 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
  g_assert_false (try_first_fix (self));
}

static void
test_overhang_is_not_given_a_band (Fixture *self, gconstpointer data)
{
  g_autoptr (FlReport) report = NULL;

  paint (self, (FlRect){ 60, 60, 30, 20 }, FL_LAYER_PRIORITY, 9);
  report = check (self);
  g_assert_nonnull (
      strstr (fl_report_get_finding (report, 0)->message, "at row 96 if it overhangs"));
  g_assert_cmpint (fl_report_get_finding (report, 0)->fix.kind, ==, FL_QUICK_FIX_NONE);
}

static void
test_dismissal_is_saved_and_outlasts_edits (Fixture *self, gconstpointer data)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) loaded = NULL;

  paint_leaky_pen (self);
  dismiss_first (self, TRUE);
  paint (self, (FlRect){ 130, 140, 9, 9 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  paint (self, (FlRect){ pen.x + pen.width - 1, 80, 1, 2 }, FL_LAYER_CONTROL, FL_CONTROL_NONE);
  assert_kinds (self, "wall-gap (wall-gap)");

  fl_test_save (self->project, folder);
  loaded = fl_project_load (folder, NULL);
  fl_node_set (&self->blank.room, fl_project_get_room (loaded, 1));
  paint (self, (FlRect){ pen.x + pen.width - 1, 80, 1, 2 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  assert_kinds (self, "(wall-gap)");
  dismiss_first (self, FALSE);
  assert_kinds (self, "wall-gap");
}

static void
test_door_arrives_in_a_wall (Fixture *self, gconstpointer data)
{
  g_autoptr (FlRoom) hall = fl_room_new ("Hall", NULL);
  FlDoor *door = fl_node_new (&fl_door_type);
  g_autoptr (FlReport) report = NULL;

  hall->number = 2;
  fl_node_set_string (&door->name, "%s");
  door->target = 1;
  door->arrival = (FlPoint){ 50, 70 };
  g_ptr_array_add (hall->doors, door);
  fl_project_put_room (self->project, hall);
  paint (self, pen, FL_LAYER_CONTROL, FL_CONTROL_WALL);

  assert_kinds (self, "stuck-arrival");
  report = check (self);
  g_assert_true (g_str_has_prefix (fl_report_get_finding (report, 0)->message,
                                   "Door “%s” from “Hall” puts ego in a wall"));
}

/* Replaces the drawing with the picture that an AGI export would make of it. */
static void
import_room (Fixture *self)
{
  const FlExportOptions options = { .format = FL_FORMAT_AGI };
  g_autoptr (GBytes) picture = fl_export_picture (self->project, self->blank.room, &options, NULL);
  g_autoptr (FlDrawing) drawing = fl_drawing_new_from_picture (picture, FL_RULES_AGI);
  FlRoom *room = fl_node_edit (&self->blank.room);

  fl_node_set (&room->drawing, drawing);
}

static void
test_interior_needs_a_start (Fixture *self, gconstpointer data)
{
  g_autoptr (FlReport) report = NULL;

  self->project->rules = FL_RULES_AGI;
  paint (self, FL_ROOM_RECT, FL_LAYER_VISUAL, 0);
  paint (self, pen, FL_LAYER_VISUAL, 6);
  clean_room_fence (&self->blank, pen);
  import_room (self);
  assert_kinds (self, "stuck-arrival");
  report = check (self);
  g_assert_true (fl_rect_contains (pen, fl_report_get_finding (report, 0)->fix.point));
}

static void
test_colour_makes_no_finding (Fixture *self, gconstpointer data)
{
  const FlRect grass = { 0, 100, FL_ROOM_WIDTH, FL_ROOM_HEIGHT - 100 };

  self->project->rules = FL_RULES_AGI;
  paint (self, (FlRect){ 0, grass.y, FL_ROOM_WIDTH, 1 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  for (int pass = 0; pass < 2; pass++)
    {
      for (guint8 colour = 0; colour < 16; colour++)
        {
          paint (self, grass, FL_LAYER_VISUAL, colour);
          assert_kinds (self, "");
        }
      import_room (self);
    }
}

static void
test_imported_picture_ends_at_its_exits (Fixture *self, gconstpointer data)
{
  self->project->rules = FL_RULES_AGI;
  paint (self, (FlRect){ 0, 120, FL_ROOM_WIDTH, 1 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  paint (self, (FlRect){ 60, 120, 20, 1 }, FL_LAYER_CONTROL, FL_CONTROL_TRIGGER);
  paint (self, (FlRect){ 120, 80, 3, 22 }, FL_LAYER_PRIORITY, 9);
  assert_kinds (self, "depth-pop");
  import_room (self);
  assert_kinds (self, "");
  paint (self, (FlRect){ 120, 130, 3, 22 }, FL_LAYER_PRIORITY, 13);
  assert_kinds (self, "depth-pop");
}

static void
test_bands_that_agi_joins (Fixture *self, gconstpointer data)
{
  paint (self, (FlRect){ 80, 20, 2, 14 }, FL_LAYER_PRIORITY, 4);
  paint (self, (FlRect){ 60, 36, 40, 1 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  assert_kinds (self, "agi-difference");
}

static void
test_sprites_overflow_the_heap (Fixture *self, gconstpointer data)
{
  g_autoptr (FlView) view = fl_view_new ();
  g_autofree guint8 *stripes = g_malloc (FL_ROOM_PIXELS);
  FlSprite *sprite = fl_node_new (&fl_sprite_type);
  FlActor *actor = fl_node_new (&fl_actor_type);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    stripes[i] = i % 2;
  fl_view_add_loop (view);
  for (int cel = 0; cel < 4; cel++)
    fl_view_add_cel (view, 0, 120, 110, stripes);
  sprite->number = actor->sprite = 9;
  sprite->view = fl_view_encode (view, NULL);
  actor->number = actor->room = 1;
  g_ptr_array_add (self->project->sprites, sprite);
  assert_kinds (self, "");
  fl_node_edit (&self->project);
  g_ptr_array_add (self->project->actors, actor);
  assert_kinds (self, "over-budget");
}

static void
test_command_line (Fixture *self, gconstpointer data)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  paint_leaky_pen (self);
  fl_project_put_room (self->project, self->blank.room);
  fl_test_save (self->project, folder);

  fl_test_cli (
      folder, 0,
      "{\"findings\":[{\"kind\":\"wall-gap\",\"severity\":\"warning\",\"room\":1,\"x\":40,"
      "\"y\":100,\"message\":\"Ego slips through a break of 1 pixel in this wall; *\"}]}\n",
      "check . --json");
  fl_test_cli (folder, 1, "Room 1 “Yard” at 50,60: error: The start point is in a wall*",
               "check . --start 50,60");
  fl_test_cli (folder, 2, "*--start takes X,Y*", "check . --start 50,168");
}

static void
test_backyard (void)
{
  g_autofree char *path = fl_test_reference_path ("backyard/backyard.visual.png");
  g_autoptr (FlProject) project = NULL;
  g_autoptr (FlReport) report = NULL;
  g_autofree char *kinds = NULL;

  if (path == NULL)
    return;
  project = fl_open (path, fl_rules_get (FL_RULES_FOOTLINE), NULL, NULL);
  report = check_first_room (project);
  kinds = list_kinds (report);
  g_assert_cmpstr (kinds, ==, "depth-pop hidden-ego");
}

/* Some of this game's rooms load more views than the heap holds, but never all at once. */
static void
test_imported_views_are_not_summed (void)
{
  g_autofree char *path = fl_test_reference_path ("corpus/games/vtgadv");
  g_autoptr (FlChecker) checker = fl_checker_new ();
  g_autoptr (FlProject) project = NULL;

  if (path == NULL)
    return;
  project = fl_open (path, NULL, NULL, NULL);
  fl_checker_set_project (checker, project);
  for (guint i = 0; i < project->rooms->len; i++)
    {
      g_autoptr (FlReport) report = fl_checker_check (checker, fl_room_at (project->rooms, i));
      g_autofree char *kinds = list_kinds (report);

      g_assert_null (strstr (kinds, "over-budget"));
    }
}

/* Returns -1 if the picture has no wall. */
static int
count_warnings (const char *path)
{
  g_autoptr (FlProject) project = fl_open (path, NULL, NULL, NULL);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (FlReport) report = NULL;
  int count = 0;

  fl_drawing_render (fl_project_get_room (project, 1)->drawing, fl_project_get_rules (project),
                     planes);
  if (memchr (planes->layer[FL_LAYER_CONTROL], FL_CONTROL_WALL, FL_ROOM_PIXELS) == NULL)
    return -1;
  report = check_first_room (project);
  for (guint i = 0; i < report->findings->len; i++)
    count += fl_finding_kind_get_severity (fl_report_get_finding (report, i)->kind) ==
             FL_SEVERITY_WARNING;
  return count;
}

static void
test_real_art_is_quiet (void)
{
  g_autofree char *folder = fl_test_reference_path ("corpus/pictures");
  g_auto (GStrv) paths = NULL;
  int n_rooms = 0, n_quiet = 0;

  if (folder == NULL)
    return;
  paths = fl_test_list (folder, ".pic");
  for (char **path = paths; *path != NULL; path++)
    {
      const int n_warnings = count_warnings (*path);

      n_rooms += n_warnings >= 0;
      n_quiet += n_warnings >= 0 && n_warnings <= 3;
    }
  g_test_message ("%d of %d rooms with walls have three warnings at most", n_quiet, n_rooms);
  g_assert_cmpint (n_quiet * 10, >, n_rooms * 9);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/examples/level-break-leaks-only-if-ego-fits", test_level_break_leaks_only_if_ego_fits);
  add ("/examples/break-that-encloses-nothing", test_break_that_encloses_nothing_is_no_fault);
  add ("/examples/leak-is-the-cause", test_leak_is_the_cause_of_what_lies_behind_it);
  add ("/examples/faults-behind-gates", test_faults_behind_gates_say_so);
  add ("/examples/fix-must-make-no-error", test_fix_must_make_no_error);
  add ("/examples/fix-may-leave-other-faults", test_fix_may_leave_other_faults);
  add ("/examples/fix-must-remove-the-fault", test_fix_must_remove_the_fault);
  add ("/examples/overhang", test_overhang_is_not_given_a_band);
  add ("/examples/dismissal", test_dismissal_is_saved_and_outlasts_edits);
  add ("/examples/door-arrives-in-a-wall", test_door_arrives_in_a_wall);
  add ("/examples/colour-makes-no-finding", test_colour_makes_no_finding);
  add ("/examples/interior-needs-a-start", test_interior_needs_a_start);
  add ("/examples/imported-picture-ends-at-its-exits", test_imported_picture_ends_at_its_exits);
  add ("/examples/bands-that-agi-joins", test_bands_that_agi_joins);
  add ("/examples/sprites-overflow-the-heap", test_sprites_overflow_the_heap);
  add ("/examples/command-line", test_command_line);
  g_test_add_func ("/examples/backyard", test_backyard);
  g_test_add_func ("/examples/imported-views", test_imported_views_are_not_summed);
  g_test_add_func ("/examples/real-art-is-quiet", test_real_art_is_quiet);
  return g_test_run ();
}
