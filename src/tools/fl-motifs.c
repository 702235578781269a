#include "fl-motifs.h"

enum
{
  N_VARIANTS = 5,
  INTENSITY = 8, /* the bit in which a colour differs from its twin */
  GREEN = 2,
  YELLOW = 14,
};

/* Rows are parted by spaces. '#' is the ink, 'o' its twin, 'g' green and 'y' yellow. */
static const char *const variants[][N_VARIANTS] = {
  [FL_SCATTER_GRASS] = { "#.. #.# .## .#.", ".#. .#. ##. .##", "#.# #.# .#.", ".# #. #.",
                         "..#. #.#. #.## .##." },
  [FL_SCATTER_LEAVES] = { ".## ##o #o.", "##. o## .o#", ".# ## o.", "## ## .o", ".##. #### .oo." },
  [FL_SCATTER_STONES] = { ".##. #### ###o .ooo", "##. ### ooo", "## oo", ".#. ### ##o .oo", "# o" },
  [FL_SCATTER_FLOWERS] = { ".#. #y# .#. .g. .g.", "#.# .y. #.# .g.", "# # g g", ".# #. g. g.",
                           ".#. #y# .#." },
};

static guint8
get_colour (char symbol, guint8 colour)
{
  switch (symbol)
    {
    case 'o':
      return colour ^ INTENSITY;
    case 'g':
      return GREEN;
    case 'y':
      return YELLOW;
    default:
      return colour;
    }
}

void
fl_motif_centre (FlSurface *pixels)
{
  g_return_if_fail (pixels != NULL);

  pixels->area.x = -((pixels->area.width - 1) / 2);
  pixels->area.y = -((pixels->area.height - 1) / 2);
}

static FlSurface *
create_motif (const char *rows, FlInk ink)
{
  const int stride = (int) strcspn (rows, " ") + 1;
  FlSurface *motif =
      fl_surface_new ((FlRect){ 0, 0, stride - 1, ((int) strlen (rows) + 1) / stride });

  for (int i = 0; rows[i] != '\0'; i++)
    {
      FlInk shade = ink;

      if (ink.layer[FL_LAYER_VISUAL] != FL_CLEAR)
        shade.layer[FL_LAYER_VISUAL] = get_colour (rows[i], ink.layer[FL_LAYER_VISUAL]);
      if (rows[i] != '.')
        fl_surface_fill (motif, (FlRect){ i % stride, i / stride, 1, 1 }, shade);
    }
  fl_motif_centre (motif);
  return motif;
}

GPtrArray *
fl_motifs_new (FlScatter scatter, FlInk ink)
{
  g_return_val_if_fail (scatter < G_N_ELEMENTS (variants), NULL);

  GPtrArray *motifs = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_surface_free);

  for (int i = 0; i < N_VARIANTS; i++)
    g_ptr_array_add (motifs, create_motif (variants[scatter][i], ink));
  return motifs;
}
