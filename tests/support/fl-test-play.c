#include "fl-keys.h"
#include "fl-test-game.h"
#include "text/fl-font.h"

enum
{
  N_COLUMNS = FL_SCREEN_WIDTH / FL_GLYPH_SIZE,
};

FlEngine *
fl_test_start_game (FlGame *game)
{
  g_autoptr (GError) error = NULL;
  FlEngine *engine = fl_engine_new (game, 0, &error);

  g_assert_no_error (error);
  return engine;
}

FlEngine *
fl_test_start (FlRulesId rules, const char *source)
{
  g_autoptr (FlGame) game = fl_test_game_new (rules, source);

  return fl_test_start_game (game);
}

void
fl_test_tick (FlEngine *engine, int n_cycles)
{
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < n_cycles && error == NULL; i++)
    fl_engine_tick (engine, &error);
  g_assert_no_error (error);
}

void
fl_test_press (FlEngine *engine, const char *names)
{
  g_auto (GStrv) keys = g_strsplit (names, " ", -1);

  for (int i = 0; keys[i] != NULL; i++)
    {
      g_assert_cmpint (fl_key_from_name (keys[i]), !=, 0);
      fl_engine_press_key (engine, fl_key_from_name (keys[i]));
      fl_test_tick (engine, 1);
    }
}

FlActorState
fl_test_get_actor (FlEngine *engine, guint8 number)
{
  FlActorState state;

  g_assert_true (fl_engine_get_actor (engine, number, &state));
  return state;
}

/* No ASCII glyph reaches the top right of its cell. */
static char
read_cell (const guint8 *cell)
{
  const guint8 background = cell[FL_GLYPH_SIZE - 1];
  FlGlyph seen = { { 0 } };

  for (int y = 0; y < FL_GLYPH_SIZE; y++)
    for (int x = 0; x < FL_GLYPH_SIZE; x++)
      seen.rows[y] |= (cell[y * FL_SCREEN_WIDTH + x] != background) << x;
  for (int code = '!'; code <= '~'; code++)
    {
      const FlGlyph glyph = fl_font_get_glyph (code);

      if (memcmp (&glyph, &seen, sizeof seen) == 0)
        return (char) code;
    }
  return ' ';
}

const char *
fl_test_read_row (FlEngine *engine, int row)
{
  const guint8 *cells = &fl_engine_get_screen (engine)[row * FL_GLYPH_SIZE * FL_SCREEN_WIDTH];
  char text[N_COLUMNS + 1] = "";

  for (int column = 0; column < N_COLUMNS; column++)
    text[column] = read_cell (&cells[column * FL_GLYPH_SIZE]);
  return g_intern_string (g_strstrip (text));
}
