#include "fl-instruction.h"
#include "fl-logic.h"
#include "fl-test-game.h"

static FlGame *
make_game (FlAgiVersion version, const guint8 *bytes, gsize size)
{
  FlGame *game = fl_test_game_new (FL_RULES_AGI, "");
  g_autoptr (GBytes) code = g_bytes_new (bytes, size);
  g_autoptr (FlLogic) logic = fl_logic_new (code);
  g_autoptr (GBytes) resource = fl_logic_encode (logic, NULL);

  fl_game_set_version (game, version);
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 1, resource);
  return game;
}

static void
assert_listing (const FlGame *game, const char *expected)
{
  static const char *const kinds[] = { "?", "goto", "if", "?", "not", "or", "then" };
  g_autoptr (GString) listing = g_string_new (NULL);
  FlInstructionIter iter = fl_instruction_iter_start (game, 1);

  while (fl_instruction_iter_next (&iter))
    {
      const FlInstruction *at = &iter.current;

      g_string_append (listing, at->opcode != NULL ? at->opcode->name : kinds[at->kind]);
      for (int i = 0; at->opcode != NULL && i < at->opcode->n_arguments; i++)
        g_string_append_printf (listing, " %d", at->arguments[i]);
      if (at->kind == FL_INSTRUCTION_TEST && at->code == FL_TEST_SAID)
        for (int i = 0; i < at->arguments[0]; i++)
          g_string_append_printf (listing, " %d", fl_said_get_group (at->arguments, i));
      if (at->kind == FL_INSTRUCTION_GOTO || at->kind == FL_INSTRUCTION_THEN)
        g_string_append_printf (listing, " %d", (int) at->target);
      g_string_append_c (listing, ';');
    }
  g_assert_cmpstr (listing->str, ==, expected);
}

/* The word groups hold bytes that would end the condition, were they read as tests. */
static void
test_every_kind_cut_anywhere (void)
{
  static const guint8 code[] = "\xFF\xFC\x07\x05\xFD\x0E\x02\xFF\x00\x0F\x27\xFC\xFF\x06\x00"
                               "\x03\x32\x07\xFE\xEB\xFF\x00";
  static const struct
  {
    gsize end;
    const char *text;
  } lines[] = {
    { 1, "if;" },
    { 2, "or;" },
    { 4, "isset 5;" },
    { 5, "not;" },
    { 11, "said 255 9999;" },
    { 12, "or;" },
    { 15, "then 21;" },
    { 18, "assignn 50 7;" },
    { 21, "goto 0;" },
    { 22, "return;" },
  };

  for (gsize size = 0; size < sizeof code; size++)
    {
      g_autoptr (FlGame) game = make_game (FL_AGI_2_917, code, size);
      g_autoptr (GString) expected = g_string_new (NULL);

      for (guint i = 0; i < G_N_ELEMENTS (lines) && lines[i].end <= size; i++)
        g_string_append (expected, lines[i].text);
      assert_listing (game, expected->str);
    }
}

static void
test_quit_by_version (void)
{
  static const guint8 code[] = { FL_ACTION_QUIT, FL_ACTION_SHOW_PIC, FL_ACTION_RETURN };
  g_autoptr (FlGame) early = make_game (FL_AGI_2_089, code, sizeof code);
  g_autoptr (FlGame) usual = make_game (FL_AGI_2_917, code, sizeof code);

  assert_listing (early, "quit;show.pic;return;");
  assert_listing (usual, "quit 26;return;");
}

static void
test_hide_mouse_by_version (void)
{
  static const guint8 code[] = { FL_ACTION_HIDE_MOUSE, 3, 3, 50, 0, FL_ACTION_RETURN };

  for (int has_argument = FALSE; has_argument <= TRUE; has_argument++)
    {
      g_autoptr (FlGame) game =
          make_game (has_argument ? FL_AGI_3_002_086 : FL_AGI_3_002_149, code, sizeof code);
      g_autoptr (FlEngine) engine = fl_test_start_game (game);

      assert_listing (game, has_argument ? "hide.mouse 3;assignn 50 0;return;"
                                         : "hide.mouse;assignn 3 50;return;return;");
      fl_engine_set_variable (engine, 50, 9);
      fl_test_tick (engine, 1);
      g_assert_cmpint (fl_engine_get_variable (engine, 50), ==, has_argument ? 0 : 9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/instructions/every-kind", test_every_kind_cut_anywhere);
  g_test_add_func ("/instructions/quit", test_quit_by_version);
  g_test_add_func ("/instructions/hide-mouse", test_hide_mouse_by_version);
  return g_test_run ();
}
