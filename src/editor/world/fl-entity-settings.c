#include "fl-entity-settings.h"

#include "fl-arrival-picker.h"
#include "fl-form.h"
#include "fl-renaming.h"
#include "fl-room-chooser.h"
#include "fl-world.h"

#include <glib/gi18n.h>

/* An actor that is told to go somewhere first aims this many pixels away. */
#define FIRST_ERRAND 30

struct _FlEntitySettings
{
  AdwBin parent_instance;

  FlEntityTool *entity_tool;
  FlArrivalPicker *arrival;
  FlSession *session;
  FlForm *forms[FL_N_ENTITY_KINDS]; /* each is made when it is first needed */
  FlEntityRef shown;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (FlEntitySettings, fl_entity_settings, ADW_TYPE_BIN)

static const struct
{
  const char *id, *label;
} exits[FL_N_SIDES] = {
  { "exit-top", N_ ("Top Edge") },
  { "exit-right", N_ ("Right Edge") },
  { "exit-bottom", N_ ("Bottom Edge") },
  { "exit-left", N_ ("Left Edge") },
};

static const FlProject *
get_project (FlEntitySettings *self)
{
  return fl_session_get_project (self->session);
}

static void
commit (FlEntitySettings *self, gconstpointer node, GtkWidget *source)
{
  static const char *const labels[] = { N_ ("Change Room"), N_ ("Change Door"),
                                        N_ ("Change Region"), N_ ("Change Actor") };
  g_autoptr (FlProject) draft = fl_project_copy (get_project (self));
  const char *old_name = fl_node_get_name (fl_entity_get (self->shown, draft));
  g_autoptr (GError) error = NULL;

  fl_entity_put (self->shown, draft, node);
  if (!g_str_equal (old_name, fl_node_get_name (node)) &&
      !fl_rename_in_logic (draft, get_project (self), fl_session_get_program (self->session),
                           old_name, fl_node_get_name (node), &error))
    {
      fl_session_notice (self->session, _ ("Not renamed. %s"), error->message);
      gtk_editable_set_text (GTK_EDITABLE (source), old_name);
      return;
    }
  fl_session_commit_coalesced (self->session, draft, _ (labels[self->shown.kind]),
                               GTK_IS_SPIN_BUTTON (source) ? source : NULL);
}

/* Numbers that are taken are passed over. Returns @before if that leaves none. */
static int
find_free_number (const FlProject *project, int before, int wanted)
{
  while (fl_world_get_actor (project, wanted) != NULL && wanted != before)
    wanted += wanted > before ? 1 : -1;
  return wanted >= 1 && wanted <= FL_MAX_ACTOR_NUMBER ? wanted : before;
}

static void
amend_actor (FlEntitySettings *self, const FlActor *before, FlActor *actor)
{
  const FlPoint at = actor->position;

  actor->number = find_free_number (get_project (self), before->number, actor->number);
  if (actor->room != before->room && !fl_entity_tool_check_limit (self->entity_tool, actor->room))
    actor->room = before->room;
  if (actor->behaviour == FL_BEHAVIOUR_GO && before->behaviour != FL_BEHAVIOUR_GO &&
      fl_point_equal (actor->target, (FlPoint){ 0 }))
    actor->target = (FlPoint){ at.x + (at.x < FL_ROOM_WIDTH / 2 ? 1 : -1) * FIRST_ERRAND, at.y };
}

static void
amend_door (FlEntitySettings *self, const FlDoor *before, FlDoor *door)
{
  const FlRoom *target = fl_project_get_room (get_project (self), door->target);

  if (target != NULL && door->target != before->target)
    door->arrival = fl_entity_guess_arrival (get_project (self), self->shown.room, target);
}

static void
on_edited (FlEntitySettings *self, gpointer draft, GtkWidget *source, FlForm *form)
{
  gconstpointer before = fl_entity_get (self->shown, get_project (self));

  if (before == NULL || form != self->forms[self->shown.kind])
    return;
  if (self->shown.kind == FL_ENTITY_ACTOR)
    amend_actor (self, before, draft);
  else if (self->shown.kind == FL_ENTITY_DOOR)
    amend_door (self, before, draft);
  commit (self, draft, source);
}

static void
on_horizon_changed (FlEntitySettings *self, GParamSpec *pspec, GtkWidget *source)
{
  FlForm *form = self->forms[FL_ENTITY_ROOM];
  g_autoptr (FlRoom) draft = NULL;

  if (self->updating)
    return;
  draft = fl_room_copy (fl_session_get_room (self->session));
  draft->horizon = gtk_check_button_get_active (fl_form_get (form, "has_horizon"))
                       ? gtk_spin_button_get_value_as_int (fl_form_get (form, "horizon_row"))
                       : FL_NO_HORIZON;
  commit (self, draft, source);
}

static void
on_begin_here (FlEntitySettings *self, GtkCheckButton *check)
{
  g_autoptr (FlProject) draft = NULL;

  if (self->updating || !gtk_check_button_get_active (check))
    return;
  draft = fl_project_copy (get_project (self));
  draft->first_room = self->shown.room;
  fl_session_commit (self->session, draft, _ ("Change First Room"));
}

static void
on_sprite_selected (FlEntitySettings *self, GParamSpec *pspec, GtkDropDown *sprites)
{
  const guint index = gtk_drop_down_get_selected (sprites);
  g_autoptr (FlActor) draft = NULL;

  if (self->updating || index >= get_project (self)->sprites->len)
    return;
  draft = fl_actor_copy (fl_entity_get (self->shown, get_project (self)));
  draft->sprite = fl_sprite_at (get_project (self)->sprites, index)->number;
  commit (self, draft, GTK_WIDGET (sprites));
}

/* The first choice is none. */
static void
on_music_selected (FlEntitySettings *self, GParamSpec *pspec, GtkDropDown *sounds)
{
  const guint choice = gtk_drop_down_get_selected (sounds);
  const GPtrArray *list = get_project (self)->sounds;
  g_autoptr (FlRoom) draft = NULL;

  if (self->updating || choice > list->len)
    return;
  draft = fl_room_copy (fl_session_get_room (self->session));
  draft->music = choice > 0 ? fl_node_get_id (fl_list_get (list, choice - 1)) : FL_NO_SOUND;
  commit (self, draft, GTK_WIDGET (sounds));
}

static void
connect_widget (
    FlEntitySettings *self, FlForm *form, const char *id, const char *signal, GCallback handler)
{
  g_signal_connect_object (fl_form_get (form, id), signal, handler, self, G_CONNECT_SWAPPED);
}

static FlForm *
new_room_form (FlEntitySettings *self)
{
  FlForm *form = fl_form_new (&fl_room_type, FL_RESOURCE_PATH "/ui/world/room-form.ui");

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      FlRoomChooser *chooser = fl_form_get (form, exits[side].id);

      fl_room_chooser_setup (chooser, self->session, _ (exits[side].label));
      fl_room_chooser_add_choice (chooser, FL_EXIT_BY_MAP, _ ("By the map"));
      fl_room_chooser_add_choice (chooser, FL_EXIT_CLOSED, _ ("Closed"));
    }
  connect_widget (self, form, "has_horizon", "notify::active", G_CALLBACK (on_horizon_changed));
  connect_widget (self, form, "horizon_row", "notify::value", G_CALLBACK (on_horizon_changed));
  connect_widget (self, form, "sounds", "notify::selected", G_CALLBACK (on_music_selected));
  connect_widget (self, form, "begins_here", "toggled", G_CALLBACK (on_begin_here));
  return form;
}

static FlForm *
new_door_form (FlEntitySettings *self)
{
  FlForm *form = fl_form_new (&fl_door_type, FL_RESOURCE_PATH "/ui/world/door-form.ui");

  fl_room_chooser_setup (fl_form_get (form, "target"), self->session, _ ("Leads To"));
  self->arrival =
      fl_arrival_picker_new (fl_form_get (form, "arrival_plan_view"), self->entity_tool);
  return form;
}

static FlForm *
new_region_form (FlEntitySettings *self)
{
  return fl_form_new (&fl_region_type, FL_RESOURCE_PATH "/ui/world/region-form.ui");
}

static FlForm *
new_actor_form (FlEntitySettings *self)
{
  FlForm *form = fl_form_new (&fl_actor_type, FL_RESOURCE_PATH "/ui/world/actor-form.ui");

  fl_room_chooser_setup (fl_form_get (form, "room"), self->session, _ ("Begins In"));
  fl_room_chooser_add_choice (fl_form_get (form, "room"), 0, _ ("No room"));
  connect_widget (self, form, "sprites", "notify::selected", G_CALLBACK (on_sprite_selected));
  return form;
}

static void
update_music (FlForm *form, const GPtrArray *sounds, const FlRoom *room)
{
  g_autofree const char **names = g_new0 (const char *, sounds->len + 2);
  guint selected = 0;

  names[0] = C_ ("music", "None");
  for (guint i = 0; i < sounds->len; i++)
    {
      names[i + 1] = fl_node_get_name (fl_list_get (sounds, i));
      if (fl_node_get_id (fl_list_get (sounds, i)) == room->music)
        selected = i + 1;
    }
  fl_string_list_assign (fl_form_get (form, "sound_names"), names);
  gtk_drop_down_set_selected (fl_form_get (form, "sounds"), selected);
  gtk_widget_set_visible (fl_form_get (form, "sounds"), sounds->len > 0);
}

static void
update_room (FlEntitySettings *self, FlForm *form, const FlRoom *room)
{
  const FlProject *project = get_project (self);
  const int horizon = fl_room_get_horizon (room, fl_project_get_rules (project));
  const gboolean first = project->first_room == room->number;

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      const FlRoom *neighbour = fl_project_get_neighbour (project, room, side);

      fl_room_chooser_refresh (fl_form_get (form, exits[side].id),
                               room->exits[side] != FL_EXIT_BY_MAP ? NULL
                               : neighbour != NULL                 ? neighbour->name
                                                                   : _ ("no way out"));
    }
  gtk_check_button_set_active (fl_form_get (form, "has_horizon"), horizon != FL_NO_HORIZON);
  gtk_widget_set_sensitive (fl_form_get (form, "horizon_row"), horizon != FL_NO_HORIZON);
  if (horizon != FL_NO_HORIZON)
    gtk_spin_button_set_value (fl_form_get (form, "horizon_row"), horizon);
  gtk_check_button_set_active (fl_form_get (form, "begins_here"), first);
  gtk_widget_set_sensitive (fl_form_get (form, "begins_here"), !first);
  update_music (form, project->sounds, room);
}

static void
update_actor (FlEntitySettings *self, FlForm *form, const FlActor *actor)
{
  GPtrArray *sprites = get_project (self)->sprites;
  g_autofree const char **names = g_new0 (const char *, sprites->len + 1);
  guint selected = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < sprites->len; i++)
    names[i] = fl_node_get_name (fl_sprite_at (sprites, i));
  fl_string_list_assign (fl_form_get (form, "sprite_names"), names);
  g_ptr_array_find (sprites, fl_project_get_sprite (get_project (self), actor->sprite), &selected);
  gtk_drop_down_set_selected (fl_form_get (form, "sprites"), selected);
  fl_room_chooser_refresh (fl_form_get (form, "room"), NULL);
  gtk_widget_set_sensitive (fl_form_get (form, "roams"), actor->habitat != FL_HABITAT_WATER);
  /* One that is in the sky would stay there even with the setting off. */
  gtk_widget_set_sensitive (
      fl_form_get (form, "ignores-horizon"),
      !actor->ignores_horizon ||
          !fl_entity_is_above_horizon (get_project (self), actor->room, actor->position));
}

static FlForm *
get_form (FlEntitySettings *self, FlEntityKind kind)
{
  static FlForm *(*const makers[]) (FlEntitySettings *) = { new_room_form, new_door_form,
                                                            new_region_form, new_actor_form };

  if (self->forms[kind] == NULL)
    {
      self->forms[kind] = g_object_ref_sink (makers[kind](self));
      g_signal_connect_object (self->forms[kind], "edited", G_CALLBACK (on_edited), self,
                               G_CONNECT_SWAPPED);
    }
  return self->forms[kind];
}

void
fl_entity_settings_update (FlEntitySettings *self)
{
  g_return_if_fail (FL_IS_ENTITY_SETTINGS (self));

  const FlEntityRef entity = fl_entity_tool_get_selected (self->entity_tool);
  gconstpointer node = fl_entity_get (entity, get_project (self));
  FlForm *form = get_form (self, entity.kind);

  self->updating = TRUE;
  self->shown = entity;
  fl_form_show (form, node);
  if (entity.kind == FL_ENTITY_ROOM)
    update_room (self, form, node);
  else if (entity.kind == FL_ENTITY_DOOR)
    fl_room_chooser_refresh (fl_form_get (form, "target"), NULL);
  else if (entity.kind == FL_ENTITY_REGION)
    gtk_widget_set_visible (fl_form_get (form, "priority"),
                            ((const FlRegion *) node)->depth == FL_REGION_DEPTH_FIXED);
  else if (entity.kind == FL_ENTITY_ACTOR)
    update_actor (self, form, node);
  self->updating = FALSE;
  if (adw_bin_get_child (ADW_BIN (self)) != GTK_WIDGET (form))
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (form));
}

static void
fl_entity_settings_dispose (GObject *object)
{
  FlEntitySettings *self = FL_ENTITY_SETTINGS (object);

  for (int kind = 0; kind < FL_N_ENTITY_KINDS; kind++)
    g_clear_object (&self->forms[kind]);
  G_OBJECT_CLASS (fl_entity_settings_parent_class)->dispose (object);
  g_clear_object (&self->entity_tool);
}

static void
fl_entity_settings_class_init (FlEntitySettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_entity_settings_dispose;
  g_type_ensure (FL_TYPE_ROOM_CHOOSER);
  g_type_ensure (FL_TYPE_PLAN_VIEW);
}

static void
fl_entity_settings_init (FlEntitySettings *self)
{
}

FlEntitySettings *
fl_entity_settings_new (FlEntityTool *entity_tool)
{
  FlEntitySettings *self = g_object_new (FL_TYPE_ENTITY_SETTINGS, NULL);

  g_return_val_if_fail (FL_IS_ENTITY_TOOL (entity_tool), NULL);

  self->entity_tool = g_object_ref (entity_tool);
  self->session = fl_entity_tool_get_session (entity_tool);
  return self;
}
