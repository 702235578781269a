#include "fl-starting-points.h"

#include "fl-dialogs.h"
#include "fl-watch.h"
#include "fl-world.h"

#include <glib/gi18n.h>

enum
{
  MAX_STATES = 100, /* as many as a menu can usefully list */
};

struct _FlStartingPoints
{
  GObject parent_instance;
  FlShell *shell;
  FlSession *session; /* the window's */
  GMenu *play_menu, *delete_menu;
  GPtrArray *listed;      /* the states that the menus show */
  FlStartState *captured; /* while its name is asked for */
};

G_DEFINE_FINAL_TYPE (FlStartingPoints, fl_starting_points, G_TYPE_OBJECT)

static const GPtrArray *
get_states (FlStartingPoints *self)
{
  return fl_session_get_project (self->session)->start_states;
}

static void
fill_menu (GMenu *menu, const GPtrArray *states, const char *action)
{
  g_menu_remove_all (menu);
  for (guint i = 0; i < MIN (states->len, MAX_STATES); i++)
    {
      g_autoptr (GString) label = g_string_new (fl_start_state_at (states, i)->name);
      g_autofree char *detailed = g_strdup_printf ("%s(%u)", action, i);

      g_string_replace (label, "_", "__", 0);
      g_menu_append (menu, label->str, detailed);
    }
}

static void
update_menus (FlStartingPoints *self)
{
  const GPtrArray *states = get_states (self);

  if (states->len == self->listed->len &&
      (states->len == 0 ||
       memcmp (states->pdata, self->listed->pdata, states->len * sizeof (gpointer)) == 0))
    return;
  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < states->len; i++)
    g_ptr_array_add (self->listed, fl_node_ref (fl_start_state_at (states, i)));
  fill_menu (self->play_menu, states, "win.play-state");
  fill_menu (self->delete_menu, states, "win.delete-state");
  fl_shell_enable (self->shell, "list-states", states->len > 0);
}

static void
play_state (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  FlStartingPoints *self = user_data;
  const guint i = g_variant_get_int32 (index);
  g_autoptr (GError) error = NULL;

  if (i < get_states (self)->len &&
      !fl_live_game_start_from (fl_session_get_live_game (self->session),
                                fl_start_state_at (get_states (self), i), &error))
    fl_show_error (GTK_WIDGET (self->shell), _ ("Could Not Use the Starting State"), error);
}

static void
delete_state (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  FlStartingPoints *self = user_data;
  const guint i = g_variant_get_int32 (index);
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));

  if (i < draft->start_states->len)
    g_ptr_array_remove_index (draft->start_states, i);
  fl_session_commit (self->session, draft, _ ("Delete Starting State"));
}

/* A state of the same name is replaced, which is how one is brought up to date. */
static void
on_state_named (const char *name, gpointer owner)
{
  FlStartingPoints *self = owner;
  g_autoptr (FlStartState) state = g_steal_pointer (&self->captured);
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));
  guint index = 0;

  if (state == NULL)
    return;
  if (*name != '\0')
    fl_node_set_string (&state->name, name);
  while (
      index < draft->start_states->len &&
      !g_str_equal (fl_node_get_name (fl_start_state_at (draft->start_states, index)), state->name))
    index++;
  if (index < draft->start_states->len)
    g_ptr_array_remove_index (draft->start_states, index);
  g_ptr_array_insert (draft->start_states, (int) index, g_steal_pointer (&state));
  fl_session_commit (self->session, draft, _ ("Save Starting State"));
}

static void
save_state (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FlStartingPoints *self = user_data;
  FlLiveGame *game = fl_session_get_live_game (self->session);
  FlPlayback *playback = fl_live_game_get_playback (game);
  g_autofree char *name =
      fl_list_dup_free_name (get_states (self), fl_session_get_room (self->session)->name);
  const FlPrompt prompt = {
    .heading = _ ("Save Starting State"),
    .body = _ ("Ego’s place, the variables and the inventory are kept in the project, to play from "
               "later."),
    .label = _ ("Name"),
    .text = name,
    .verb = _ ("_Save"),
  };

  if (!fl_playback_is_alive (playback))
    fl_session_notice (self->session, _ ("The game has stopped, so it has no state to save."));
  else if (get_states (self)->len >= MAX_STATES)
    fl_session_notice (self->session, _ ("There are too many starting states; delete one first."));
  else
    {
      fl_node_unref (self->captured);
      self->captured = fl_start_state_capture (name, fl_live_game_get_builder (game),
                                               fl_playback_get_engine (playback));
      fl_prompt (GTK_WIDGET (self->shell), &prompt, on_state_named, self);
    }
}

static void
on_room_chosen (const char *text, gpointer owner)
{
  FlStartingPoints *self = owner;
  FlLiveGame *game = fl_session_get_live_game (self->session);
  guint64 number;

  if (g_ascii_string_to_unsigned (text, 10, 1, FL_MAX_ROOM_NUMBER, &number, NULL) &&
      fl_game_get_resource (fl_builder_get_game (fl_live_game_get_builder (game)),
                            FL_RESOURCE_LOGIC, number) != NULL)
    {
      fl_live_game_enter_room (game, number);
      fl_live_game_begin_play (game);
    }
  else
    fl_session_notice (self->session, _ ("The game has no room “%s”."), text);
}

static void
jump_to_room (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FlStartingPoints *self = user_data;
  g_autofree char *number = g_strdup_printf ("%d", fl_session_get_room (self->session)->number);
  const FlPrompt prompt = {
    .heading = _ ("Jump to Room"),
    .body = _ ("The game goes on in the room with this number."),
    .label = _ ("Room Number"),
    .text = number,
    .verb = _ ("_Jump"),
  };

  fl_prompt (GTK_WIDGET (self->shell), &prompt, on_room_chosen, self);
}

static void
fl_starting_points_finalize (GObject *object)
{
  FlStartingPoints *self = FL_STARTING_POINTS (object);

  g_object_unref (self->play_menu);
  g_object_unref (self->delete_menu);
  g_ptr_array_unref (self->listed);
  fl_node_unref (self->captured);
  G_OBJECT_CLASS (fl_starting_points_parent_class)->finalize (object);
}

static void
fl_starting_points_class_init (FlStartingPointsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_starting_points_finalize;
}

static void
fl_starting_points_init (FlStartingPoints *self)
{
  self->listed = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
}

FlStartingPoints *
fl_starting_points_new (FlShell *shell, GMenu *play_menu, GMenu *delete_menu)
{
  static const GActionEntry entries[] = {
    { .name = "jump-to-room", .activate = jump_to_room },
    { .name = "list-states", .state = "false" },
    { .name = "save-state", .activate = save_state },
    { .name = "play-state", .activate = play_state, .parameter_type = "i" },
    { .name = "delete-state", .activate = delete_state, .parameter_type = "i" },
  };
  FlStartingPoints *self = g_object_new (FL_TYPE_STARTING_POINTS, NULL);

  self->shell = shell;
  self->session = fl_shell_get_session (shell);
  self->play_menu = g_object_ref (play_menu);
  self->delete_menu = g_object_ref (delete_menu);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update_menus), self,
                           G_CONNECT_SWAPPED);
  fl_shell_enable (shell, "list-states", FALSE);
  update_menus (self);
  return self;
}
