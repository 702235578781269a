#include "fl-pixel-font.h"

#include "fl-glyphs.h"

enum
{
  ACCENT_ROWS = 2,
};

const char *const fl_pixel_font_names[] = { "book", "tiny", "title", NULL };

static const struct
{
  const FlGlyph *glyphs;
  int cap_height, descent, stretch;
  const char *missing;
} fonts[] = {
  [FL_FONT_BOOK] = { fl_glyphs_book, 7, 2, 1, "### #.# #.# #.# #.# #.# ###" },
  [FL_FONT_TINY] = { fl_glyphs_tiny, 5, 1, 1, "### ### ### ### ###" },
  [FL_FONT_TITLE] = { fl_glyphs_title, 6, 1, 2, "#### #..# #..# #..# #..# ####" },
};

static const char *
find_rows (const FlGlyph *glyphs, gunichar character)
{
  for (; glyphs->rows != NULL; glyphs++)
    if (glyphs->character == character)
      return glyphs->rows;
  return NULL;
}

static const char *
find_letter (FlPixelFont font, gunichar character)
{
  const char *rows = find_rows (fonts[font].glyphs, character);

  return rows != NULL ? rows : find_rows (fonts[font].glyphs, g_unichar_toupper (character));
}

static int
get_width (const char *rows)
{
  return (int) strcspn (rows, " ");
}

static int
count_blank_rows (const char *rows)
{
  return (int) strcspn (rows, "#") / (get_width (rows) + 1);
}

static void
draw_rows (FlMask *mask, const char *rows, FlPoint corner, int stretch)
{
  const int stride = get_width (rows) + 1;

  for (int i = 0; rows[i] != '\0'; i++)
    for (int copy = 0; copy < stretch && rows[i] == '#'; copy++)
      fl_mask_add_pixel (
          mask, (FlPoint){ corner.x + i % stride, corner.y + i / stride * stretch + copy });
}

static void
draw_accent (FlMask *mask, FlPixelFont font, gunichar accent, const char *letter, int left)
{
  const char *rows = find_rows (fl_glyphs_accents, accent);
  FlPoint corner = { left, count_blank_rows (letter) * fonts[font].stretch };

  if (rows == NULL)
    return;
  corner.x += (get_width (letter) - get_width (rows)) / 2;
  if (g_unichar_combining_class (accent) < g_unichar_combining_class (0x301))
    corner.y = ACCENT_ROWS + fonts[font].cap_height * fonts[font].stretch;
  else if (corner.y > 0)
    corner.y--;
  draw_rows (mask, rows, corner, 1);
}

/* Draws as much as lies in @mask, and returns the width. Accents follow their letter in @text. */
static int
draw_text (FlMask *mask, FlPixelFont font, const char *text)
{
  const char *letter = NULL;
  int left = 0, right = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (letter != NULL && g_unichar_ismark (character))
        {
          draw_accent (mask, font, character, letter, left);
          continue;
        }
      if (character == 'i' && g_unichar_ismark (g_utf8_get_char (text + 1)))
        character = 0x131; /* with no dot */
      left = letter != NULL ? right + 1 : 0;
      letter = find_letter (font, character);
      if (letter == NULL)
        letter = fonts[font].missing;
      draw_rows (mask, letter, (FlPoint){ left, ACCENT_ROWS }, fonts[font].stretch);
      right = left + get_width (letter);
    }
  return right;
}

FlMask *
fl_pixel_font_render (FlPixelFont font, const char *text)
{
  g_return_val_if_fail (font < G_N_ELEMENTS (fonts) && text != NULL, NULL);

  g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  g_autoptr (FlMask) probe = fl_mask_new ((FlRect){ 0, 0, 1, 1 });
  const int width = draw_text (probe, font, decomposed);
  const int rows = (fonts[font].cap_height + fonts[font].descent) * fonts[font].stretch;
  FlMask *mask = fl_mask_new ((FlRect){ 0, 0, MAX (width, 1), ACCENT_ROWS + rows });

  draw_text (mask, font, decomposed);
  return mask;
}
