#include "fl-test-game.h"

#include "fl-assembler.h"
#include "fl-binary.h"
#include "fl-items.h"
#include "fl-picture-writer.h"

static const char prelude[] =
    "logic 0 {"
    "  if (equaln(v0, 0)) { configure.screen(1, 22, 0); assignn(v10, 0); new.room(1); }"
    "  if (isset(f5)) { load.pic(v0); draw.pic(v0); discard.pic(v0); show.pic(); accept.input(); }"
    "  call.v(v0);"
    "  increment(v100);"
    "}"
    "picture 1 {}"
    "view 0 4 2 6 10";

static gboolean
take (GScanner *scanner, GTokenType token)
{
  return g_scanner_peek_next_token (scanner) == token && g_scanner_get_next_token (scanner) != 0;
}

static gboolean
take_name (GScanner *scanner, const char *name)
{
  return g_scanner_peek_next_token (scanner) == G_TOKEN_IDENTIFIER &&
         g_str_equal (scanner->next_value.v_identifier, name) && take (scanner, G_TOKEN_IDENTIFIER);
}

static GTokenValue
expect (GScanner *scanner, GTokenType token)
{
  if (!take (scanner, token))
    g_error ("Line %u, column %u of the game is wrong", scanner->next_line, scanner->next_position);
  return scanner->value;
}

static int
read_number (GScanner *scanner)
{
  if (take (scanner, G_TOKEN_IDENTIFIER))
    return (int) g_ascii_strtoull (scanner->value.v_identifier + 1, NULL, 10);
  return (int) expect (scanner, G_TOKEN_INT).v_int;
}

/* Fills @bytes with a test or action and its arguments, and returns how many they are. */
static gsize
read_call (GScanner *scanner,
           FlAssembler *code,
           const FlLogicOpcode *(*get) (guint8),
           guint8 *bytes)
{
  for (int opcode = 0; opcode <= G_MAXUINT8; opcode++)
    if (get (opcode) != NULL && take_name (scanner, get (opcode)->name))
      {
        bytes[0] = opcode;
        for (int i = 1; i <= get (opcode)->n_arguments; i++)
          bytes[i] = take (scanner, G_TOKEN_STRING)
                         ? fl_assembler_add_message (code, scanner->value.v_string)
                         : read_number (scanner);
        return 1U + get (opcode)->n_arguments;
      }
  g_error ("Line %u, column %u has no opcode", scanner->next_line, scanner->next_position);
}

static FlTestOp
read_check (GScanner *scanner, FlAssembler *code)
{
  guint16 groups[FL_MAX_SENTENCE_WORDS];
  guint8 bytes[8];
  guint n_groups = 0;

  if (take (scanner, '!'))
    return fl_test_op_negate (read_check (scanner, code));
  if (!take_name (scanner, "said"))
    return fl_test_op_new (bytes, read_call (scanner, code, fl_opcode_get_test, bytes));
  while (take (scanner, G_TOKEN_INT))
    groups[n_groups++] = scanner->value.v_int;
  return fl_test_op_new_said (groups, n_groups);
}

static void read_block (GScanner *scanner, FlAssembler *code);

static void
read_branch (GScanner *scanner, FlAssembler *code, gboolean loops)
{
  const FlLabel start = fl_assembler_new_label (code), end = fl_assembler_new_label (code);
  const FlLabel otherwise = fl_assembler_new_label (code);
  gboolean has_else;

  fl_assembler_bind (code, start);
  while (g_scanner_peek_next_token (scanner) != '{')
    {
      const gboolean grouped = take (scanner, '[');
      FlTestOp checks[8];
      guint n_checks = 0;

      do
        checks[n_checks++] = read_check (scanner, code);
      while (grouped && !take (scanner, ']'));
      fl_assembler_require_any (code, checks, n_checks, otherwise);
    }
  read_block (scanner, code);
  has_else = take_name (scanner, "else");
  if (loops || has_else)
    fl_assembler_jump (code, loops ? start : end);
  fl_assembler_bind (code, otherwise);
  if (has_else)
    read_block (scanner, code);
  fl_assembler_bind (code, end);
}

static void
read_actor (GScanner *scanner, FlAssembler *code)
{
  const guint8 actor = read_number (scanner), x = read_number (scanner), y = read_number (scanner);
  const guint8 view = read_number (scanner);

  FL_EMIT (code, LOAD_VIEW, view);
  FL_EMIT (code, ANIMATE_OBJ, actor);
  FL_EMIT (code, POSITION, actor, x, y);
  FL_EMIT (code, SET_VIEW, actor, view);
  FL_EMIT (code, DRAW, actor);
}

static void
read_block (GScanner *scanner, FlAssembler *code)
{
  guint8 bytes[8];

  expect (scanner, '{');
  while (!take (scanner, '}'))
    if (take_name (scanner, "if"))
      read_branch (scanner, code, FALSE);
    else if (take_name (scanner, "while"))
      read_branch (scanner, code, TRUE);
    else if (take_name (scanner, "actor"))
      read_actor (scanner, code);
    else
      fl_assembler_emit (code, bytes, read_call (scanner, code, fl_opcode_get_action, bytes));
}

static GBytes *
read_logic (GScanner *scanner, const FlGame *game)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();

  read_block (scanner, code);
  return fl_assembler_finish (code, NULL);
}

static FlLayer
read_layer (GScanner *scanner, const FlRules *rules)
{
  if (take_name (scanner, "visual"))
    return FL_LAYER_VISUAL;
  if (take_name (scanner, "priority"))
    return FL_LAYER_PRIORITY;
  g_assert_true (take_name (scanner, "control"));
  return rules->control_shares_priority ? FL_LAYER_PRIORITY : FL_LAYER_CONTROL;
}

static GBytes *
read_picture (GScanner *scanner, const FlGame *game)
{
  static const FlBrush no_ink = { { FL_CLEAR, FL_CLEAR, FL_CLEAR }, 0 };
  GByteArray *picture = g_byte_array_new ();
  FlBrush brush = no_ink;

  expect (scanner, '{');
  while (!take (scanner, '}'))
    {
      const FlLayer layer = read_layer (scanner, fl_game_get_rules (game));
      FlBrush wanted = no_ink;
      int box[4];

      wanted.ink[layer] = read_number (scanner);
      fl_picture_write_brush (picture, &brush, wanted);
      g_assert_true (take_name (scanner, "at"));
      for (guint i = 0; i < G_N_ELEMENTS (box); i++)
        box[i] = read_number (scanner);
      for (int y = box[1]; y < box[1] + box[3]; y++)
        fl_picture_write_path (picture, FL_OP_LINES,
                               (FlPoint[]){ { box[0], y }, { box[0] + box[2] - 1, y } }, 2);
    }
  fl_append_u8 (picture, FL_OP_END);
  return g_byte_array_free_to_bytes (picture);
}

static GBytes *
read_view (GScanner *scanner, const FlGame *game)
{
  const int n_loops = read_number (scanner), n_cels = read_number (scanner);
  const int width = read_number (scanner), height = read_number (scanner);
  g_autofree guint8 *pixels = g_new (guint8, width * height);
  g_autoptr (FlView) view = fl_view_new ();

  for (int loop = 0; loop < n_loops; loop++)
    {
      fl_view_add_loop (view);
      for (int cel = 0; cel < n_cels; cel++)
        {
          for (int i = 0; i < width * height; i++)
            pixels[i] = i % 7 == 6 ? FL_CLEAR : (width + 3 * loop + cel + i % width / 3) % 14;
          fl_view_add_cel (view, loop, width, height, pixels);
        }
    }
  return fl_view_encode (view, NULL);
}

/* All four tracks share one note. */
static GBytes *
read_sound (GScanner *scanner, const FlGame *game)
{
  GByteArray *sound = g_byte_array_new ();

  for (int track = 0; track < 4; track++)
    fl_append_u16 (sound, 8);
  fl_append_u16 (sound, read_number (scanner));
  g_byte_array_append (sound, (const guint8[]){ 0x10, 0x80, 0x90, 0xFF, 0xFF }, 5);
  return g_byte_array_free_to_bytes (sound);
}

static void
set_resource (FlGame *game, FlResourceKind kind, guint8 number, GBytes *bytes)
{
  g_assert_nonnull (bytes);
  fl_game_set_resource (game, kind, number, bytes);
  g_bytes_unref (bytes);
}

static gboolean
read_resource (GScanner *scanner, FlGame *game)
{
  static const char *const names[] = { "logic", "picture", "view", "sound" };
  static GBytes *(*const readers[]) (GScanner *, const FlGame *) = {
    read_logic,
    read_picture,
    read_view,
    read_sound,
  };

  for (guint kind = 0; kind < G_N_ELEMENTS (names); kind++)
    if (take_name (scanner, names[kind]))
      {
        const guint8 number = read_number (scanner);

        set_resource (game, kind, number, readers[kind](scanner, game));
        return TRUE;
      }
  return FALSE;
}

static GScanner *
scan (const char *source)
{
  GScanner *scanner = g_scanner_new (NULL);

  scanner->config->cset_skip_characters = (char *) " \n(),;&|";
  scanner->config->cset_identifier_nth = (char *) G_CSET_a_2_z G_CSET_DIGITS ".";
  g_scanner_input_text (scanner, source, strlen (source));
  return scanner;
}

void
fl_test_game_add (FlGame *game, const char *source)
{
  GScanner *scanner = scan (source);
  g_autoptr (GArray) words = fl_words_new ();
  g_autoptr (FlItems) items = fl_items_new (G_MAXUINT8);

  while (g_scanner_peek_next_token (scanner) != G_TOKEN_EOF)
    if (!read_resource (scanner, game))
      {
        const gboolean is_word =
            g_str_equal (expect (scanner, G_TOKEN_IDENTIFIER).v_string, "word");
        g_autofree char *name = g_strdup (expect (scanner, G_TOKEN_STRING).v_string);

        if (is_word)
          fl_words_add (words, name, read_number (scanner));
        else
          fl_items_add (items, name, read_number (scanner));
      }
  if (words->len > 0)
    set_resource (game, FL_RESOURCE_WORDS, 0, fl_words_encode (words, NULL));
  if (items->entries->len > 0)
    set_resource (game, FL_RESOURCE_ITEMS, 0, fl_items_encode (items, NULL));
  g_scanner_destroy (scanner);
}

FlGame *
fl_test_game_new (FlRulesId rules, const char *source)
{
  FlGame *game = fl_game_new (fl_rules_get (rules));

  fl_test_game_add (game, prelude);
  fl_test_game_add (game, source);
  return game;
}
