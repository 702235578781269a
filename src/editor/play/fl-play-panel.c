#include "fl-play-panel.h"

#include "fl-ego-marks.h"
#include "fl-error-bar.h"
#include "fl-preview.h"
#include "fl-recording.h"
#include "fl-sample.h"
#include "fl-starting-points.h"
#include "fl-watch-list.h"

#include <glib/gi18n.h>

struct _FlPlayPanel
{
  GtkBox parent_instance;
  FlLiveGame *game;
  FlEgoMarks *marks;
  FlRecording *recording;
  FlStartingPoints *starting_points;

  /* Owned by the template. */
  FlPreview *preview;
  GtkWidget *real_game_button;
  GtkInscription *hint;
  GtkToggleButton *record_button;
  GtkOrientable *body;
  FlWatchList *watch_list;
  GMenu *play_menu, *delete_menu;
};

G_DEFINE_FINAL_TYPE (FlPlayPanel, fl_play_panel, GTK_TYPE_BOX)

static void
begin_play (FlPlayPanel *self)
{
  fl_live_game_begin_play (self->game);
  fl_playback_set_quiet (fl_preview_get_playback (self->preview), FALSE);
}

/* The middle of ego's foot-line goes under the pointer. */
static void
on_dragged (FlPlayPanel *self, double ignored_x, double ignored_y, GtkGesture *gesture)
{
  FlPlayback *playback = fl_preview_get_playback (self->preview);
  FlPreviewGeometry room;
  FlActorState ego;
  FlPoint pixel;
  double x, y;

  gtk_widget_grab_focus (GTK_WIDGET (self->preview));
  begin_play (self);
  if (!gtk_gesture_get_point (
          gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x,
          &y) ||
      !fl_preview_get_geometry (self->preview, &room) ||
      !fl_engine_get_actor (fl_playback_get_engine (playback), FL_EGO, &ego))
    return;
  pixel = (FlPoint){ (int) floor ((x + 0.5 - room.x) / room.zoom / FL_PIXEL_ASPECT),
                     (int) floor ((y + 0.5 - room.y) / room.zoom) };
  if (fl_rect_contains (FL_ROOM_RECT, pixel))
    fl_live_game_place_ego (self->game, (FlPoint){ pixel.x - ego.cel->width / 2, pixel.y });
}

static gboolean
is_beside_logic (FlPlayPanel *self)
{
  return fl_session_shows_page (fl_live_game_get_session (self->game), FL_PAGE_LOGIC);
}

/* The preview also loses the focus as the panel is taken apart. */
static void
update_hint (FlPlayPanel *self)
{
  if (self->game == NULL)
    return;
  gtk_inscription_set_text (self->hint, gtk_toggle_button_get_active (self->record_button)
                                            ? _ ("Recording")
                                        : gtk_widget_has_focus (GTK_WIDGET (self->preview))
                                            ? _ ("Typing goes to the game")
                                        : is_beside_logic (self) ? _ ("Click to play")
                                                                 : _ ("Arrows walk ego"));
}

/* Beside the logic the panel is tall and narrow, so the variables go below the game. */
static void
on_page_changed (FlPlayPanel *self)
{
  gtk_orientable_set_orientation (self->body, is_beside_logic (self) ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
  update_hint (self);
}

static void
on_session_changed (FlPlayPanel *self, FlChange change)
{
  const FlProject *project = fl_session_get_project (fl_live_game_get_session (self->game));

  gtk_widget_set_visible (self->real_game_button, project->source != NULL);
  /* The game is heard while it is played, and not while the artist works. */
  if (change & (FL_CHANGE_PROJECT | FL_CHANGE_OPENED))
    fl_playback_set_quiet (fl_preview_get_playback (self->preview), TRUE);
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  fl_playback_step (fl_preview_get_playback (FL_PLAY_PANEL (panel)->preview));
  begin_play (panel);
}

static void
restart_here (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  fl_live_game_restart_here (FL_PLAY_PANEL (panel)->game);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  fl_live_game_restart (FL_PLAY_PANEL (panel)->game);
  begin_play (panel);
}

static void
start_at_ego (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  fl_ego_marks_start_at_ego (FL_PLAY_PANEL (panel)->marks);
}

static void
toggle_focus (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  GtkWidget *preview = GTK_WIDGET (FL_PLAY_PANEL (panel)->preview);

  if (gtk_widget_is_focus (preview))
    gtk_root_set_focus (gtk_widget_get_root (preview), NULL);
  else if (gtk_widget_grab_focus (preview))
    begin_play (panel);
}

static void
add_actions (FlPlayPanel *self, FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "step-game", .activate = step },
    { .name = "restart-here", .activate = restart_here },
    { .name = "restart-game", .activate = restart },
    { .name = "start-at-ego", .activate = start_at_ego },
    { .name = "focus-game", .activate = toggle_focus },
  };
  FlPlayback *playback = fl_preview_get_playback (self->preview);

  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  fl_shell_add_property (shell, "pause-game", playback, "paused");
  fl_shell_add_property (shell, "game-speed", playback, "speed");
  fl_shell_add_property (shell, "preview-mode", self->preview, "mode");
  fl_shell_add_property (shell, "watch-game", self->watch_list, "visible");
  fl_shell_add_property (shell, "record-script", self->recording, "active");
  fl_shell_add_property (shell, "real-game", self->game, "real-game");
  fl_shell_add_setting (shell, "play", "follow-game", self->game, "follows");
  fl_shell_add_setting (shell, "play", "latch-keys", self->preview, "latches");
  fl_shell_add_setting (shell, "play", "muted", playback, "muted");
  fl_shell_add_setting (shell, "play", "volume", fl_playback_get_audio (playback), "volume");
  fl_shell_add_setting (shell, "play", "pc-speaker", fl_playback_get_audio (playback),
                        "pc-speaker");
  fl_shell_add_setting (shell, "play", "show-ego", self->marks, "show-ego");
}

static void
fl_play_panel_dispose (GObject *object)
{
  FlPlayPanel *self = FL_PLAY_PANEL (object);

  g_clear_object (&self->starting_points);
  g_clear_object (&self->recording);
  g_clear_object (&self->marks);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_PLAY_PANEL);
  G_OBJECT_CLASS (fl_play_panel_parent_class)->dispose (object);
}

static void
fl_play_panel_class_init (FlPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_play_panel_dispose;
  g_type_ensure (FL_TYPE_ERROR_BAR);
  g_type_ensure (FL_TYPE_PREVIEW);
  g_type_ensure (FL_TYPE_WATCH_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/play/play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, real_game_button);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, record_button);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, body);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, watch_list);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, play_menu);
  gtk_widget_class_bind_template_child (widget_class, FlPlayPanel, delete_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, update_hint);
}

static void
fl_play_panel_init (FlPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_play_panel_setup (FlPlayPanel *self, FlShell *shell, FlCanvas *canvas)
{
  FlSession *session = fl_shell_get_session (shell);

  g_return_if_fail (FL_IS_PLAY_PANEL (self));

  self->game = g_object_ref (fl_session_get_live_game (session));
  fl_preview_set_playback (self->preview, fl_live_game_get_playback (self->game));
  self->marks = fl_ego_marks_new (self->game, canvas);
  self->recording = fl_recording_new (self->game, GTK_WIDGET (self->preview));
  self->starting_points = fl_starting_points_new (shell, self->play_menu, self->delete_menu);
  fl_watch_list_set_game (self->watch_list, self->game);
  add_actions (self, shell);
  g_signal_connect_object (session, "notify::page", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self, FL_CHANGE_OPENED);
  on_page_changed (self);
}
