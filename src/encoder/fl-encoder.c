/*
 * Starts a few drafts in different ways, races them, anneals the winner, and checks the result by
 * drawing it. docs/encoder.md explains the method.
 */

#include "fl-encoder.h"

#include "fl-commands.h"
#include "fl-error.h"
#include "fl-long-lines.h"
#include "fl-picture-writer.h"
#include "fl-picture.h"
#include "search/fl-race.h"
#include "stages/fl-stages.h"

#include <glib/gi18n-lib.h>

enum
{
  MAX_AGI_BYTES = G_MAXUINT16,
};

static const int work_multiples[] = { [FL_EFFORT_FAST] = 1, [FL_EFFORT_BEST] = 22 };

/* FL_EFFORT_FAST tries only the first of these. */
static const FlDraftParams draft_params_table[] = {
  { FL_BORDER_IN_SMALLER, .min_fill_area = 8, .window = 4, .order_noise = 0, .min_stamp = 90 },
  { FL_BORDER_IN_LATER, .min_fill_area = 6, .window = 5, .order_noise = 60, .min_stamp = 140 },
  { FL_BORDER_IN_LARGER, .min_fill_area = 5, .window = 3, .order_noise = 60, .min_stamp = 56 },
  { FL_BORDER_IN_SMALLER, .min_fill_area = 16, .window = 6, .order_noise = 80, .min_stamp = 200 },
  { FL_BORDER_IN_EARLIER, .min_fill_area = 4, .window = 2, .order_noise = 60, .min_stamp = 90 },
  { FL_BORDER_IN_SMALLER, .min_fill_area = 8, .window = 3, .order_noise = 90, .min_stamp = 70 },
  { FL_BORDER_IN_LATER, .min_fill_area = 4, .window = 1, .order_noise = 40, .min_stamp = 120 },
  { FL_BORDER_IN_LARGER, .min_fill_area = 24, .window = 4, .order_noise = 90, .min_stamp = 90 },
  { FL_BORDER_IN_EARLIER, .min_fill_area = 6, .window = 6, .order_noise = 90, .min_stamp = 64 },
};

static FlDraft *
start_from_pixels (const FlEncodeParams *params, guint number)
{
  FlDraft *draft = fl_draft_new (params, number + 1);
  const FlDraftParams *draft_params = &draft_params_table[number];
  FlPlan plan = fl_plan_passes (draft, draft_params, FL_PASS_PLUG, TRUE);

  fl_underpaint (draft, &plan, draft_params);
  fl_find_stamps (draft, &plan, draft_params);
  fl_plug_leaks (draft, draft_params);
  fl_find_paths (draft, &plan);
  return draft;
}

/* Fixes, without new fills, what @original (nullable) leaves wrong. */
static FlDraft *
start_from_picture (const FlEncodeParams *params, GBytes *original)
{
  FlDraft *draft = fl_draft_new (params, 0);
  int last_pass = original != NULL ? fl_adopt (draft, original) : FL_PASS_PLUG;
  FlPlan plan = fl_plan_passes (draft, &draft_params_table[0], last_pass, FALSE);

  fl_plug_leaks (draft, &draft_params_table[0]);
  fl_find_stamps (draft, &plan, &draft_params_table[0]);
  fl_find_paths (draft, &plan);
  return draft;
}

static GPtrArray *
new_draft_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fl_draft_free);
}

/* Appends @draft to @picture, in which @brush is in force, and ends it. */
static GBytes *
finish (FlDraft *draft, GByteArray *picture, FlBrush brush)
{
  g_autoptr (GBytes) whole = NULL;

  fl_reorder_passes (draft);
  fl_limit_fill_depth (draft);
  fl_write_draft (draft, picture, brush);
  fl_picture_write_byte (picture, FL_OP_END);
  whole = g_byte_array_free_to_bytes (picture);
  return fl_split_long_lines (whole, draft->rules);
}

static FlPlanes *
draw_on_paper (const FlEncodeParams *params, GBytes *picture)
{
  FlPlanes *planes = g_new (FlPlanes, 1);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    memset (planes->layer[layer], params->paper.ink[layer], FL_ROOM_PIXELS);
  fl_picture_draw (picture, params->rules, planes);
  return planes;
}

static gboolean
draws (const FlEncodeParams *params, GBytes *picture, const FlPlanes *expected)
{
  g_autofree FlPlanes *drawn = draw_on_paper (params, picture);

  return fl_planes_equal (drawn, expected);
}

/* Returns @picture if it draws the target and fits a resource. */
static GBytes *
validate_picture (const FlEncodeParams *params,
                  GBytes *picture,
                  const FlPlanes *expected,
                  GError **error)
{
  gsize size = g_bytes_get_size (picture);

  if (g_cancellable_set_error_if_cancelled (params->cancellable, error))
    return NULL;

  if (!draws (params, picture, expected))
    g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                         _ ("The encoded picture does not draw the room exactly"));
  else if (params->rules->id != FL_RULES_FOOTLINE && size > MAX_AGI_BYTES)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                 ngettext ("The picture needs %u byte, but an AGI resource holds at most %u. "
                           "To shrink it, replace noise and dithering with flat colour, and keep "
                           "priority and control to solid areas and lines",
                           "The picture needs %u bytes, but an AGI resource holds at most %u. "
                           "To shrink it, replace noise and dithering with flat colour, and keep "
                           "priority and control to solid areas and lines",
                           size),
                 (guint) size, MAX_AGI_BYTES);
  else
    return g_bytes_ref (picture);
  return NULL;
}

static GBytes *
encode_by_race (const FlEncodeParams *params, FlEffort effort, GBytes *original)
{
  g_autoptr (GPtrArray) drafts = new_draft_list ();
  FlBudget budget;

  g_ptr_array_add (drafts, start_from_pixels (params, 0));
  budget = fl_race_get_budget (drafts->pdata[0], work_multiples[effort]);
  while (drafts->len < MIN (budget.n_drafts, G_N_ELEMENTS (draft_params_table)))
    g_ptr_array_add (drafts, start_from_pixels (params, drafts->len));
  if (original != NULL)
    g_ptr_array_add (drafts, start_from_picture (params, original));
  return finish (fl_race (drafts, budget.work), g_byte_array_new (), FL_BRUSH_INIT);
}

/* Annealing a well-optimised original would lose more bytes than it could win back. */
static GBytes *
encode_by_fixing (const FlEncodeParams *params, FlEffort effort, GBytes *original)
{
  g_autoptr (FlDraft) draft = start_from_picture (params, original);

  fl_race_polish (draft, fl_race_get_budget (draft, work_multiples[effort]).work);
  return finish (draft, g_byte_array_new (), FL_BRUSH_INIT);
}

/* Takes ownership of both pictures. In a tie it returns @preferred. */
static GBytes *
keep_smaller (GBytes *preferred, GBytes *other)
{
  gboolean is_other_smaller = g_bytes_get_size (other) < g_bytes_get_size (preferred);

  g_bytes_unref (is_other_smaller ? preferred : other);
  return is_other_smaller ? other : preferred;
}

GBytes *
fl_encode_picture (const FlPlanes *planes,
                   const FlRules *rules,
                   FlEffort effort,
                   GBytes *original,
                   GCancellable *cancellable,
                   GError **error)
{
  FlEncodeParams params = { planes, rules, FL_INKS_NONE, cancellable };
  g_autoptr (GBytes) picture = NULL;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    params.paper.ink[layer] = fl_layer_get_blank (layer, rules);

  picture = encode_by_race (&params, effort, original);
  if (original != NULL)
    picture = keep_smaller (encode_by_fixing (&params, effort, original), picture);
  if (original != NULL && draws (&params, original, planes))
    picture = keep_smaller (fl_split_long_lines (original, rules), picture);
  return validate_picture (&params, picture, planes, error);
}

/* Copies @picture as far as its last drawing command, and says which @brush that leaves. */
static GByteArray *
copy_without_end (GBytes *picture, const FlRules *rules, FlBrush *brush)
{
  g_autoptr (FlCommands) commands = fl_commands_new (picture, rules);
  gsize length = 0;

  *brush = FL_BRUSH_INIT;
  for (guint i = 0; i < fl_commands_get_length (commands); i++)
    {
      const FlCommand *command = fl_commands_get (commands, i);

      if (fl_opcode_draws (command->opcode))
        {
          length = command->offset + command->length;
          *brush = command->brush;
        }
    }
  return g_bytes_unref_to_array (g_bytes_new (g_bytes_get_data (picture, NULL), length));
}

GBytes *
fl_encode_overlay (GBytes *picture,
                   const FlPlanes *edits,
                   const FlRules *rules,
                   FlEffort effort,
                   GCancellable *cancellable,
                   GError **error)
{
  /* On transparent paper nothing can be filled, and any stray pixel shows. */
  FlEncodeParams params = { edits, rules, FL_INKS_NONE, cancellable };
  g_autofree FlPlanes *expected = draw_on_paper (&params, picture);
  g_autoptr (GPtrArray) drafts = new_draft_list ();
  g_autoptr (GBytes) result = NULL;
  FlBudget budget;
  FlBrush brush;
  GByteArray *start = copy_without_end (picture, rules, &brush);

  for (int layer = 0; layer < fl_picture_count_layers (rules); layer++)
    for (int pixel = 0; pixel < FL_ROOM_PIXELS; pixel++)
      if (edits->layer[layer][pixel] != FL_CLEAR)
        expected->layer[layer][pixel] = edits->layer[layer][pixel];

  g_ptr_array_add (drafts, start_from_picture (&params, NULL));
  budget = fl_race_get_budget (drafts->pdata[0], work_multiples[effort]);
  result = finish (fl_race (drafts, budget.work), start, brush);
  return validate_picture (&params, result, expected, error);
}
