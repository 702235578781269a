#pragma once

#include "fl-check-runner.h"
#include "fl-game-watcher.h"
#include "fl-link-watcher.h"
#include "fl-live-game.h"
#include "fl-size-estimator.h"
#include "fl-sprite-editor.h"
#include "fl-underlay-loader.h"

/*
 * How the session makes its parts, which hold no reference to it, and tells them of a change.
 * An update that returns TRUE leaves it to the session to emit the part's signal.
 */
FlSpriteEditor *fl_sprite_editor_new (FlSession *session);
gboolean fl_sprite_editor_update (FlSpriteEditor *self, FlChange change);
FlUnderlayLoader *fl_underlay_loader_new (FlSession *session);
gboolean fl_underlay_loader_update (FlUnderlayLoader *self, FlChange change);
FlLinkWatcher *fl_link_watcher_new (FlSession *session);
void fl_link_watcher_update (FlLinkWatcher *self, FlChange change);
FlSizeEstimator *fl_size_estimator_new (FlSession *session);
gboolean fl_size_estimator_update (FlSizeEstimator *self, FlChange change);
FlCheckRunner *fl_check_runner_new (FlSession *session);
gboolean fl_check_runner_update (FlCheckRunner *self, FlChange change);
FlGameWatcher *fl_game_watcher_new (FlSession *session);
void fl_game_watcher_update (FlGameWatcher *self, FlChange change);
FlLiveGame *fl_live_game_new (FlSession *session);
void fl_live_game_update (FlLiveGame *self, FlChange change);
/* Whether a newer program is on its way. */
gboolean fl_live_game_is_compiling (FlLiveGame *self);
