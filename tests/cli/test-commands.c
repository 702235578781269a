#include "fl-project-file.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test.h"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

static FlTestFolder *
copy_fixtures (void)
{
  const char *fixtures = fl_test_source_path ("tests/formats/fixtures");
  FlTestFolder *folder = fl_test_folder_new ();

  fl_test_copy_tree (fixtures, folder);
  return folder;
}

static gboolean
has (FlTestFolder *folder, const char *name)
{
  return g_file_test (fl_test_folder_get (folder, name), G_FILE_TEST_EXISTS);
}

static void
assert_same_files (const char *path, const char *other_path)
{
  g_autoptr (GBytes) bytes = fl_test_read (path), other = fl_test_read (other_path);

  if (!g_bytes_equal (bytes, other))
    g_error ("%s and %s differ", path, other_path);
}

static void
test_usage (void)
{
  g_autoptr (FlTestFolder) folder = copy_fixtures ();

  fl_test_cli (folder, 0, "footline-cli " FL_VERSION "\n", "--version");
  fl_test_cli (folder, 0, "*new DIR*convert FILE*import AGI_DIR*export PATH*", "--help");
  fl_test_cli (folder, 0, "*--to=*--effort=*--force*--rules=*", "convert --help");
  fl_test_cli (folder, 2, "Usage:*", " ");
  fl_test_cli (folder, 2, "*no command “frob”*", "frob");
  fl_test_cli (folder, 2, "*--frob*", "new a --frob");
  fl_test_cli (folder, 2, "Usage: footline-cli new*", "new a b");
  fl_test_cli (folder, 2, "--to is needed*", "convert yard.room -o out");
  fl_test_cli (folder, 2, "-o is needed*", "export yard.room --to game");
  fl_test_cli (folder, 2, "--to: “gif”*", "convert yard.room --to gif -o out");
  fl_test_cli (folder, 2, "--effort: “no”*", "convert yard.room --to pic -o out --effort no");
  fl_test_cli (folder, 2, "--rules: “sci”*", "export yard.room --to agi -o out --rules sci");
  fl_test_cli (folder, 2, "gone.room: No such file*", "export gone.room --to agi -o out");
  fl_test_cli (folder, 2, "project: *not an AGI game*", "import project -o out");
  g_assert_false (has (folder, "out"));
}

static void
test_only_force_replaces (void)
{
  static const char *const commands[] = {
    "new deep/new",
    "convert yard.room --to room -o deep/rooms",
    "export yard.room --to game -o deep/game",
    "export yard.room --to agi -o deep/agi",
    "import agi -o deep/imported",
  };
  g_autoptr (FlTestFolder) folder = copy_fixtures ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      fl_test_cli (folder, 0, "*", "%s", commands[i]);
      fl_test_cli (folder, 2, "*deep/*--force*", "%s", commands[i]);
      fl_test_cli (folder, 0, "*", "%s --force", commands[i]);
    }
}

static void
test_new_makes_a_project (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (FlProject) copy = NULL, blank = NULL;

  fl_test_cli (folder, 0, "", "new copy --sample");
  copy = fl_project_load (fl_test_folder_get (folder, "copy"), NULL);
  g_assert_true (fl_node_equal (copy, sample));
  fl_test_cli (folder, 0, "", "new '<b>&%%s' --rules agi");
  blank = fl_project_load (fl_test_folder_get (folder, "<b>&%s"), NULL);
  g_assert_cmpstr (blank->title, ==, "<b>&%s");
  g_assert_cmpint (blank->rules, ==, FL_RULES_AGI);
}

static void
test_warnings_are_printed (void)
{
  static const char *const commands[] = {
    "check game",
    "export game --to game -o out.flgame",
    "export game --to agi -o out",
    "play game --script test.play",
  };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  fl_test_cli (folder, 0, "", "new game");
  fl_test_write (fl_test_folder_get (folder, "game/game.gal"), "\nIF dor-open THEN SHAKE.");
  fl_test_write (fl_test_folder_get (folder, "test.play"), "wait 1");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fl_test_cli (folder, 0, "*Logic of the game: line 2, column 4: warning: “dor-open” is read*",
                 "%s", commands[i]);
  fl_test_cli (folder, 0, "*\"warnings\":[{\"room\":0,\"line\":2,\"column\":4,*",
               "check game --json");
}

static void
test_a_playtest_names_its_backups (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  fl_test_cli (folder, 0, "", "new game");
  fl_test_write (fl_test_folder_get (folder, "shot.png"), "Someone else’s");
  fl_test_write (fl_test_folder_get (folder, "test.play"), "frame shot.png");
  fl_test_cli (folder, 0, "test.play: The old “shot.png” is kept as “shot.png.~1~”.\n",
               "play game --script test.play");
  fl_test_cli (folder, 0, "", "play game --script test.play");
}

/* Converts a room whose one object, a black box, has the members @flags. */
static void
convert_box (
    FlTestFolder *folder, const char *name, int version, const char *flags, const char *says)
{
  g_autofree char *file = g_strconcat (name, ".room", NULL);
  g_autofree char *text = g_strdup_printf (
      "{\"format\": \"footline-room\", \"version\": %d, \"name\": \"Yard\", \"drawing\": "
      "{\"objects\": [{\"name\": \"Background\"}, {\"id\": 1, \"name\": \"Box\", %s \"shapes\": "
      "[{\"kind\": \"rectangle\", \"ink\": \"0..\", \"points\": \"0,0 9,9\"}]}]}}",
      version, flags);

  fl_test_write (fl_test_folder_get (folder, file), text);
  fl_test_cli (folder, 0, says, "export %s --to game -o %s.flgame", file, name);
  fl_test_cli (folder, 0, "*", "convert %s --to pic -o out", file);
}

static gsize
get_size (FlTestFolder *folder, const char *name)
{
  g_autoptr (GBytes) bytes = fl_test_read (fl_test_folder_get (folder, name));

  return g_bytes_get_size (bytes);
}

static void
test_objects_left_out_are_named (void)
{
  static const char named[] = "*Room “Yard”: 1 object is left out of the game: Box.\n";
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  convert_box (folder, "shown", 2, "", "");
  convert_box (folder, "hidden", 2, "\"hidden\": true,", "");
  convert_box (folder, "left", 2, "\"left-out\": true,", named);
  convert_box (folder, "old", 1, "\"hidden\": true,", named);
  g_assert_cmpuint (get_size (folder, "out/shown.pic"), >, 1);
  g_assert_cmpuint (get_size (folder, "out/hidden.pic"), ==, get_size (folder, "out/shown.pic"));
  g_assert_cmpuint (get_size (folder, "out/left.pic"), ==, 1);
  g_assert_cmpuint (get_size (folder, "out/old.pic"), ==, 1);
}

static void
test_bad_file_does_not_stop_a_batch (void)
{
  g_autoptr (FlTestFolder) folder = copy_fixtures ();

  fl_test_write (fl_test_folder_get (folder, "bad.room"), "{\n\n oops");
  fl_test_write (fl_test_folder_get (folder, "picture.003"), "\xFF");
  fl_test_cli (
      folder, 2, "bad.room: line 3*\nyard.bin: *result of yard.visual.png*",
      "convert bad.room yard.visual.png yard.control.png yard.bin picture.003 --to png -o out");
  g_assert_true (has (folder, "out/yard.control.png"));
  g_assert_true (has (folder, "out/picture.003.priority.png"));
}

static void
test_terminal_shows_progress (void)
{
  g_autoptr (FlTestFolder) folder = copy_fixtures ();
  g_autofree char *program = fl_test_cli_dup_program ();
  const char *argv[] = { program, "convert", "yard.pic", "agi", "--to", "png", "-o", "out", NULL };
  char shown[200] = "";
  int screen, terminal;
  gssize length = 0, count;
  GPid child;

  g_assert_no_errno (openpty (&screen, &terminal, NULL, NULL, NULL));
  g_assert_true (g_spawn_async_with_fds (folder, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         NULL, NULL, &child, -1, -1, terminal, NULL));
  close (terminal);
  while ((count = read (screen, shown + length, sizeof shown - 1 - length)) > 0)
    length += count;
  waitpid (child, NULL, 0);
  close (screen);
  g_assert_nonnull (strstr (shown, "1 of 2 done"));
}

static void
test_lost_output_is_a_failure (void)
{
  g_autoptr (FlTestFolder) folder = copy_fixtures ();
  g_autofree char *program = fl_test_cli_dup_program ();
  const char *argv[] = { "sh", "-c", "\"$0\" check yard.room --json >/dev/full", program, NULL };
  int status;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (WEXITSTATUS (status), ==, 2);
}

static void
test_converting_a_project_fills_the_cache (void)
{
  g_autoptr (FlTestFolder) folder = copy_fixtures ();

  fl_test_cli (folder, 0, "*", "convert yard.room --to pic -o out");
  g_assert_false (has (folder, ".cache/footline/pictures"));
  fl_test_cli (folder, 0, "*", "convert project --to pic -o out");
  g_assert_true (has (folder, ".cache/footline/pictures"));
}

static void
test_losses_are_told (void)
{
  g_autoptr (FlTestFolder) folder = copy_fixtures ();

  fl_test_cli (folder, 0, "*yard.room: PCjr has no water*", "convert yard.room --to pcjr -o out");
  fl_test_cli (folder, 0, "*AGI has no depth under a wall*",
               "convert yard.room --to agi-png -o out");
  fl_test_cli (folder, 2, "*pixel (*--rules*", "convert out/yard.visual.png --to room -o out");
  fl_test_cli (folder, 0, "", "convert out/yard.visual.png --to pic -o out --rules agi");
}

static void
test_only_best_encodes_a_picture_again (void)
{
  static const char wasteful[] = "\xF0\x01\xF0\x02\xF0\x03\xF6\x01\x01\x09\x09\xF6\x01\x01\x09\x09";
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GBytes) best = NULL;

  fl_test_write (fl_test_folder_get (folder, "a.AGP"), wasteful);
  fl_test_cli (folder, 0, "", "convert a.AGP --to pic -o fast");
  assert_same_files (fl_test_folder_get (folder, "fast/a.pic"),
                     fl_test_folder_get (folder, "a.AGP"));
  fl_test_cli (folder, 0, "", "convert a.AGP --to pic -o best --effort best");
  best = fl_test_read (fl_test_folder_get (folder, "best/a.pic"));
  g_assert_cmpuint (g_bytes_get_size (best), <, strlen (wasteful));
}

static void
test_backyard_converts_byte_for_byte (void)
{
  g_autofree char *stem = fl_test_reference_path ("backyard/backyard");
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *expected = NULL;

  if (stem == NULL)
    return;
  expected = g_strconcat (stem, ".bin", NULL);
  fl_test_cli (folder, 0, "", "convert '%s.visual.png' --rules footline --to pcjr -o a", stem);
  assert_same_files (fl_test_folder_get (folder, "a/backyard.bin"), expected);
  fl_test_cli (folder, 0, "", "convert '%s' --to png -o b", expected);
  fl_test_cli (folder, 0, "", "convert b/backyard.visual.png --to room -o b");
  fl_test_cli (folder, 0, "", "convert b/backyard.room --to pcjr -o b");
  assert_same_files (fl_test_folder_get (folder, "b/backyard.bin"), expected);
}

static void
assert_pictures_survive (const char *name, const char *rules)
{
  g_autofree char *source = fl_test_reference_path (name);
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GString) pictures = g_string_new (NULL), rooms = g_string_new (NULL);
  g_auto (GStrv) paths = source != NULL ? fl_test_list (source, ".pic") : NULL;

  if (paths == NULL)
    return;
  for (char **path = paths; *path != NULL; path++)
    {
      const char *base = strrchr (*path, '/') + 1;

      g_string_append_printf (pictures, " '%s'", *path);
      g_string_append_printf (rooms, " '%.*s.room'", (int) (strlen (base) - strlen (".pic")), base);
    }
  fl_test_cli (folder, 0, "", "convert %s --rules %s --to room -o .", pictures->str, rules);
  fl_test_cli (folder, 0, "", "convert %s --to pic -o .", rooms->str);
  for (char **path = paths; *path != NULL; path++)
    assert_same_files (fl_test_folder_get (folder, strrchr (*path, '/') + 1), *path);
}

static void
test_real_pictures_keep_their_bytes (void)
{
  assert_pictures_survive ("corpus/pictures", "agi");
  assert_pictures_survive ("corpus/disputed", "agi");
  assert_pictures_survive ("corpus/v3-brush", "agi-v3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/only-force-replaces", test_only_force_replaces);
  g_test_add_func ("/cli/new-makes-a-project", test_new_makes_a_project);
  g_test_add_func ("/cli/warnings-are-printed", test_warnings_are_printed);
  g_test_add_func ("/cli/objects-left-out-are-named", test_objects_left_out_are_named);
  g_test_add_func ("/cli/bad-file-does-not-stop-a-batch", test_bad_file_does_not_stop_a_batch);
  g_test_add_func ("/cli/terminal-shows-progress", test_terminal_shows_progress);
  g_test_add_func ("/cli/lost-output-is-a-failure", test_lost_output_is_a_failure);
  g_test_add_func ("/cli/converting-a-project-fills-the-cache",
                   test_converting_a_project_fills_the_cache);
  g_test_add_func ("/cli/playtest-names-its-backups", test_a_playtest_names_its_backups);
  g_test_add_func ("/cli/losses-are-told", test_losses_are_told);
  g_test_add_func ("/cli/only-best-encodes-a-picture-again",
                   test_only_best_encodes_a_picture_again);
  g_test_add_func ("/cli/backyard-converts-byte-for-byte", test_backyard_converts_byte_for_byte);
  g_test_add_func ("/cli/real-pictures-keep-their-bytes", test_real_pictures_keep_their_bytes);
  return g_test_run ();
}
