#include "fl-fuzz.h"

#include "fl-builder.h"
#include "fl-engine.h"
#include "fl-project-file.h"

GPtrArray *
fl_fuzz_list_targets (void)
{
  const FlFuzzTarget *const tables[] = { fl_fuzz_agi_targets, fl_fuzz_document_targets,
                                         fl_fuzz_image_targets, fl_fuzz_sound_targets };
  GPtrArray *targets = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const FlFuzzTarget *target = tables[i]; target->name != NULL; target++)
      g_ptr_array_add (targets, (gpointer) target);
  return targets;
}

GPtrArray *
fl_fuzz_target_dup_seeds (const FlFuzzTarget *self)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  self->seed (seeds);
  return seeds;
}

const FlProject *
fl_fuzz_get_sample (void)
{
  static FlProject *sample;

  if (sample == NULL)
    sample = fl_project_new_sample ();
  return sample;
}

FlGame *
fl_fuzz_get_sample_game (void)
{
  static FlGame *game;

  if (game == NULL)
    game = fl_build_game (fl_fuzz_get_sample (), NULL);
  g_assert_nonnull (game);
  return game;
}

void
fl_fuzz_play (FlGame *game)
{
  static const FlKey keys[] = { FL_ENGINE_KEY_ENTER,  FL_ENGINE_KEY_LEFT, 'a',
                                FL_ENGINE_KEY_ESCAPE, FL_ENGINE_KEY_DOWN, FL_ENGINE_KEY_ENTER };
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);

  if (engine == NULL)
    return;
  fl_engine_enter_sentence (engine, "look");
  for (guint i = 0; i < G_N_ELEMENTS (keys) && fl_engine_tick (engine, NULL); i++)
    fl_engine_press_key (engine, keys[i]);
  fl_engine_get_screen (engine);
}
