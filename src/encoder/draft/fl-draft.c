#include "fl-draft.h"

static void
free_figure (gpointer data)
{
  FlFigure *figure = data;

  g_free (figure->nodes);
  g_free (figure);
}

FlDraft *
fl_draft_new (const FlEncodeParams *params, guint seed)
{
  FlDraft *self = g_new0 (FlDraft, 1);

  self->rules = params->rules;
  self->cancellable = params->cancellable;
  self->figures = g_ptr_array_new_with_free_func (free_figure);
  self->spares = g_ptr_array_new ();
  self->random = seed;
  fl_coverage_init (&self->coverage, params->target, params->paper,
                    fl_picture_count_layers (params->rules));
  return self;
}

void
fl_draft_free (FlDraft *self)
{
  fl_coverage_clear (&self->coverage);
  for (int pen = 0; pen < FL_N_PENS; pen++)
    g_free (self->pen_tables[pen]);
  g_ptr_array_unref (self->spares);
  g_ptr_array_unref (self->figures);
  g_free (self);
}

static FlFigure *
take_spare (FlDraft *self)
{
  FlFigure *figure;

  if (self->spares->len > 0)
    return g_ptr_array_steal_index_fast (self->spares, self->spares->len - 1);
  figure = g_new0 (FlFigure, 1);
  g_ptr_array_add (self->figures, figure);
  return figure;
}

void
fl_draft_add_figure (FlDraft *self, const FlFigure *model, const FlPoint *points)
{
  FlFigure *figure = take_spare (self);
  int last = model->n_nodes - 1, max_nodes = figure->max_nodes;
  FlPathNode *nodes = figure->nodes;

  if (model->n_nodes > max_nodes)
    {
      max_nodes = 2 * model->n_nodes;
      nodes = g_renew (FlPathNode, nodes, max_nodes);
    }
  *figure = *model;
  figure->nodes = nodes;
  figure->max_nodes = max_nodes;

  nodes[0].at = points[0];
  nodes[0].head = nodes[last].tail = FL_PATH_COST_START;
  for (int i = 1, j = last - 1; i <= last; i++, j--)
    {
      nodes[i].at = points[i];
      nodes[i].head = fl_path_cost_add_segment (nodes[i - 1].head, points[i - 1], points[i]);
      nodes[j].tail = fl_path_cost_add_segment (nodes[j + 1].tail, points[j], points[j + 1]);
    }
  self->coverage.work += 3 * last;
}

void
fl_draft_remove_figure (FlDraft *self, FlFigure *figure)
{
  figure->n_nodes = 0;
  g_ptr_array_add (self->spares, figure);
}

const FlPenTable *
fl_draft_get_pen_table (FlDraft *self, guint8 pen)
{
  if (self->pen_tables[pen] == NULL)
    self->pen_tables[pen] = fl_pen_table_new (pen, self->rules);
  return self->pen_tables[pen];
}

guint32
fl_draft_new_visit_mark (FlDraft *self)
{
  if (G_UNLIKELY (self->last_visit_mark > G_MAXINT32))
    {
      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        for (int index = 0; index < FL_GRID_CELLS; index++)
          self->coverage.cells[layer][index].visit_mark = 0;
      self->last_visit_mark = 0;
    }
  return self->last_visit_mark += FL_N_PASSES;
}
