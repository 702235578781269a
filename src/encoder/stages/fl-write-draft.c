/* Writes the plugs, then the passes in order, and last the pixels that are still wrong. */

#include "draft/fl-regions.h"
#include "fl-pen.h"
#include "fl-picture-writer.h"
#include "fl-stages.h"

typedef struct
{
  FlDraft *draft;
  GByteArray *picture;
  FlBrush brush;
  GPtrArray *figures[FL_N_PASSES];
  GArray *seeds[FL_N_PASSES];
} Writer;

static void
take_inks (Writer *self, FlInks inks)
{
  FlBrush wanted = self->brush;

  memcpy (wanted.ink, inks.ink, sizeof wanted.ink);
  fl_picture_write_brush (self->picture, &self->brush, wanted);
}

static void
begin_stamps (Writer *self, int pen)
{
  FlBrush wanted = self->brush;

  wanted.pen = pen;
  fl_picture_write_brush (self->picture, &self->brush, wanted);
  fl_picture_write_byte (self->picture, FL_OP_STAMPS);
}

/* Passes */

static void
write_figures (Writer *self, const GPtrArray *figures, int pen)
{
  for (guint i = 0; i < figures->len; i++)
    {
      const FlFigure *figure = figures->pdata[i];

      if (figure->pen != pen)
        continue;
      if (pen == FL_NO_PEN)
        {
          fl_write_path (figure, self->picture);
          continue;
        }
      if (pen & FL_PEN_SPLATTER)
        fl_picture_write_byte (self->picture, figure->pattern);
      fl_picture_write_point (self->picture, figure->nodes[0].at);
    }
}

static void
write_pass (Writer *self, int number)
{
  const FlPass *pass = fl_draft_get_pass (self->draft, number);
  const GArray *seeds = self->seeds[number];

  if (seeds->len == 0 && self->figures[number]->len == 0)
    return;
  take_inks (self, pass->inks);

  if (seeds->len > 0)
    fl_picture_write_byte (self->picture, FL_OP_FILL);
  for (guint i = 0; i < seeds->len; i++)
    fl_picture_write_point (self->picture, g_array_index (seeds, FlPoint, i));

  write_figures (self, self->figures[number], FL_NO_PEN);
  for (guint64 pens = pass->pens; pens != 0; pens ^= fl_pen_set_of (self->brush.pen))
    {
      begin_stamps (self, fl_pen_set_choose (pens, self->brush.pen % FL_N_PENS));
      write_figures (self, self->figures[number], self->brush.pen);
    }
}

static void
sort_seeds (Writer *self, FlLayer layer)
{
  FlCoverage *coverage = &self->draft->coverage;
  g_autoptr (GArray) seeds = fl_regions_find_seeds (coverage, layer);

  for (guint i = 0; i < seeds->len; i++)
    {
      int index = g_array_index (seeds, int, i);
      FlPoint seed = fl_grid_point (index);

      g_array_append_val (self->seeds[coverage->regions[layer][index]], seed);
    }
}

/* Flaws */

static guint8
get_plug_ink (const FlCell *cell, guint8 blank)
{
  if (cell->first != FL_PASS_PLUG)
    return FL_CLEAR;
  return cell->target != blank ? cell->target : 0;
}

static guint8
get_fixing_ink (const FlCell *cell, guint8 blank)
{
  return cell->is_wrong ? cell->target : FL_CLEAR;
}

/* Draws the cells at which @inks has @ink: rows of them as lines, and then the rest as plots. */
static void
write_cells (Writer *self, const guint8 *inks, guint8 ink)
{
  g_autoptr (GByteArray) plots = g_byte_array_new ();

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    {
      FlPoint row[2];

      if (inks[index] != ink)
        continue;
      row[0] = row[1] = fl_grid_point (index);
      for (; inks[index + 1] == ink; index++)
        row[1].x++;
      if (row[1].x > row[0].x)
        fl_picture_write_path (self->picture, FL_OP_CORNERS_X, row, G_N_ELEMENTS (row));
      else
        fl_picture_write_point (plots, row[0]);
    }
  if (plots->len > 0)
    {
      begin_stamps (self, FL_PLOT_PEN);
      g_byte_array_append (self->picture, plots->data, plots->len);
    }
}

static void
write_flaws (Writer *self, guint8 (*get_ink) (const FlCell *cell, guint8 blank))
{
  const FlCoverage *coverage = &self->draft->coverage;
  guint8 inks[FL_GRID_CELLS];

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (!coverage->is_active[layer])
        continue;
      for (int index = 0; index < FL_GRID_CELLS; index++)
        inks[index] =
            get_ink (&coverage->cells[layer][index], coverage->schedule.ink[layer][FL_PASS_PAPER]);
      for (int ink = 0; ink < FL_N_COLOURS; ink++)
        if (memchr (inks, ink, sizeof inks) != NULL)
          {
            take_inks (self, fl_inks_single (layer, ink, FALSE));
            write_cells (self, inks, ink);
          }
    }
}

void
fl_write_draft (FlDraft *draft, GByteArray *picture, FlBrush brush)
{
  Writer writer = { .draft = draft, .picture = picture, .brush = brush };

  for (int pass = 0; pass < FL_N_PASSES; pass++)
    {
      writer.figures[pass] = g_ptr_array_new ();
      writer.seeds[pass] = g_array_new (FALSE, FALSE, sizeof (FlPoint));
    }
  for (guint i = 0; i < draft->figures->len; i++)
    {
      FlFigure *figure = draft->figures->pdata[i];

      if (figure->n_nodes > 0)
        g_ptr_array_add (writer.figures[figure->pass], figure);
    }
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (draft->coverage.is_active[layer])
      sort_seeds (&writer, layer);

  write_flaws (&writer, get_plug_ink);
  for (int pass = 0; pass < FL_N_PASSES; pass++)
    {
      write_pass (&writer, pass);
      g_ptr_array_unref (writer.figures[pass]);
      g_array_unref (writer.seeds[pass]);
    }
  write_flaws (&writer, get_fixing_ink);
}
