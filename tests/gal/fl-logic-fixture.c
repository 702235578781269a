#include "fl-logic-fixture.h"

#include "fl-linter.h"
#include "fl-playtest.h"
#include "fl-project-file.h"

void
fl_logic_fixture_paint (FlRoom *room, FlRect area, FlLayer layer, guint8 value)
{
  FlDrawing *drawing = fl_node_edit (&room->drawing);
  g_autoptr (FlSurface) pixels = fl_surface_new (area);

  memset (pixels->layer[layer], value, (gsize) area.width * area.height);
  fl_object_add_paint (fl_object_edit_at (drawing->objects, 0), pixels);
}

static void
add_region (FlRoom *room, const char *name, FlRect area)
{
  FlRegion *region = fl_node_new (&fl_region_type);

  fl_node_set_string (&region->name, name);
  region->area = area;
  g_ptr_array_add (room->regions, region);
}

static void
furnish_meadow (FlRoom *room)
{
  const FlRect pond = { 100, 60, 40, 30 };
  FlDoor *door = fl_node_new (&fl_door_type);

  fl_logic_fixture_paint (room, pond, FL_LAYER_CONTROL, FL_CONTROL_WATER);
  fl_logic_fixture_paint (room, (FlRect){ 30, 0, 1, 71 }, FL_LAYER_CONTROL, FL_CONTROL_GATE);
  fl_logic_fixture_paint (room, (FlRect){ 60, 60, 1, 1 }, FL_LAYER_CONTROL, FL_CONTROL_TRIGGER);
  add_region (room, "Pond", pond);
  add_region (room, "Well Rim", (FlRect){ 70, 100, 10, 10 });
  fl_node_set_string (&door->name, "Front Door");
  door->area = (FlRect){ 10, 100, 10, 6 };
  door->target = FARM_CELLAR;
  door->arrival = (FlPoint){ 76, 120 };
  g_ptr_array_add (room->doors, door);
}

static void
add_rooms (FlProject *project)
{
  static const char *const names[] = { "Meadow", "Paddock", "Moor", "Cellar" };

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      g_autoptr (FlRoom) room = fl_room_new (names[i], NULL);

      room->number = FARM_MEADOW + i;
      room->on_map = room->number != FARM_CELLAR;
      room->cell = (FlPoint){ i % 2, i / 2 };
      room->has_start = TRUE;
      room->start = (FlPoint){ 80, 120 };
      if (room->number == FARM_MEADOW)
        furnish_meadow (room);
      fl_project_put_room (project, room);
    }
  project->map_size = (FlPoint){ 2, 2 };
}

static void
add_actor (FlProject *project, const char *name, int number, FlPoint position)
{
  FlActor *actor = fl_node_new (&fl_actor_type);

  fl_node_set_string (&actor->name, name);
  actor->number = number;
  actor->room = FARM_MEADOW;
  actor->position = position;
  actor->sprite = number == FARM_CARROT ? FARM_FLAME_SPRITE : project->ego_sprite;
  g_ptr_array_add (project->actors, actor);
}

static void
add_item (FlProject *project, const char *name, int room)
{
  FlItem *item = fl_node_new (&fl_item_type);

  fl_node_set_string (&item->name, name);
  item->room = room;
  item->id = project->items->len + 1; /* so that equal farms build equal games */
  g_ptr_array_add (project->items, item);
}

FlLogicFixture *
fl_logic_fixture_new (const char *logic)
{
  FlLogicFixture *self = g_new0 (FlLogicFixture, 1);

  self->project = fl_project_new_starter ();
  self->builder = fl_builder_new ();
  add_rooms (fl_logic_fixture_edit (self));
  fl_logic_fixture_add_sprite (self, "Flame", FARM_FLAME_SPRITE, 4, 3);
  add_actor (self->project, "Troll", FARM_TROLL, (FlPoint){ 120, 150 });
  add_actor (self->project, "Carrot", FARM_CARROT, (FlPoint){ 40, 130 });
  add_actor (self->project, "Goat", FARM_GOAT, (FlPoint){ 60, 150 });
  add_item (self->project, "Carrot", 0);
  add_item (self->project, "Brass Key", FARM_MEADOW);
  fl_logic_fixture_set_logic (self, FARM_MEADOW, logic);
  return self;
}

void
fl_logic_fixture_free (FlLogicFixture *self)
{
  g_clear_pointer (&self->engine, fl_engine_free);
  fl_builder_free (self->builder);
  fl_node_unref (self->project);
  g_free (self);
}

FlProject *
fl_logic_fixture_edit (FlLogicFixture *self)
{
  return fl_node_edit (&self->project);
}

FlActor *
fl_logic_fixture_edit_actor (FlLogicFixture *self, int number)
{
  GPtrArray *actors = fl_logic_fixture_edit (self)->actors;
  guint index = 0;

  while (fl_actor_at (actors, index)->number != number)
    index++;
  return fl_actor_edit_at (actors, index);
}

void
fl_logic_fixture_set_logic (FlLogicFixture *self, int room, const char *logic)
{
  FlProject *draft = fl_logic_fixture_edit (self);

  fl_node_set_string (
      room == FARM_GAME ? &draft->logic : &fl_project_edit_room (draft, room)->logic, logic);
}

void
fl_logic_fixture_add_sprite (
    FlLogicFixture *self, const char *name, int number, int width, int n_cels)
{
  FlSprite *sprite = fl_node_new (&fl_sprite_type);
  g_autoptr (FlView) view = fl_view_new ();
  const int loop = fl_view_add_loop (view);
  guint8 pixels[FL_ROOM_WIDTH * 6];

  for (int cel = 0; cel < n_cels; cel++)
    fl_view_add_cel (view, loop, width, 6, memset (pixels, cel + 1, sizeof pixels));
  fl_node_set_string (&sprite->name, name);
  sprite->number = number;
  sprite->view = fl_view_encode (view, NULL);
  g_ptr_array_add (fl_logic_fixture_edit (self)->sprites, sprite);
}

static void
reload (const GArray *changed, gpointer farm)
{
  const FlLogicFixture *self = farm;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; self->engine != NULL && i < changed->len; i++)
    {
      const FlResourceId id = g_array_index (changed, FlResourceId, i);

      fl_engine_reload (self->engine, id.kind, id.number, &error);
      g_assert_no_error (error);
    }
}

void
fl_logic_fixture_await_logic (FlLogicFixture *self)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (FlResourceId));
  FlCompilation compilation;

  g_free (fl_logic_fixture_try_update (self));
  if (!fl_builder_begin_compilation (self->builder, &compilation))
    return;
  fl_compilation_run (&compilation);
  fl_builder_finish_compilation (self->builder, &compilation, changed);
  fl_compilation_clear (&compilation);
  reload (changed, self);
}

char *
fl_logic_fixture_try_update (FlLogicFixture *self)
{
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (FlResourceId));
  g_autoptr (GError) mistake = NULL;

  if (self->defers_logic)
    fl_builder_update_art (self->builder, self->project, changed);
  else
    fl_builder_update (self->builder, self->project, changed, &mistake);
  reload (changed, self);
  return mistake != NULL ? g_strdup (mistake->message) : NULL;
}

/* A game that is running goes on despite errors, but none starts with them. */
FlEngine *
fl_logic_fixture_get_engine (FlLogicFixture *self)
{
  g_autofree char *mistake = fl_logic_fixture_try_update (self);
  g_autoptr (GError) error = NULL;

  if (self->engine == NULL)
    {
      g_assert_cmpstr (mistake, ==, NULL);
      self->engine = fl_engine_new (fl_builder_get_game (self->builder), 0, &error);
      g_assert_no_error (error);
    }
  return self->engine;
}

void
fl_logic_fixture_play (FlLogicFixture *self, const char *script)
{
  g_autoptr (GBytes) lines =
      g_bytes_new_take (g_strdelimit (g_strdup (script), ";", '\n'), strlen (script));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) commands = fl_script_parse (lines, &error);
  FlPlaytest playtest = { .engine = fl_logic_fixture_get_engine (self) };

  g_assert_no_error (error);
  playtest.game = fl_builder_get_game (self->builder);
  if (!fl_playtest_run (&playtest, commands, &error))
    g_error ("%s, in: %s", error->message, script);
}

int
fl_logic_fixture_read (FlLogicFixture *self, const char *name)
{
  const FlEngine *engine = fl_logic_fixture_get_engine (self);
  g_autoptr (GArray) variables = fl_builder_list_variables (self->builder);

  for (guint i = 0; i < variables->len; i++)
    {
      const FlVariable *variable = &g_array_index (variables, FlVariable, i);

      if (g_str_equal (variable->name, name))
        return variable->is_flag ? fl_engine_get_flag (engine, variable->number)
                                 : fl_engine_get_variable (engine, variable->number);
    }
  g_error ("The logic has no “%s”", name);
}

gboolean
fl_logic_fixture_shows (FlLogicFixture *self, int actor)
{
  FlActorState state;

  return fl_engine_get_actor (fl_logic_fixture_get_engine (self), actor, &state);
}

FlActorState
fl_logic_fixture_get_actor (FlLogicFixture *self, int actor)
{
  FlActorState state;

  g_assert_true (fl_engine_get_actor (fl_logic_fixture_get_engine (self), actor, &state));
  return state;
}

char *
fl_logic_fixture_diagnose (FlLogicFixture *self, int room)
{
  g_autoptr (FlLinter) linter = fl_linter_new ();
  g_autoptr (FlDiagnostics) diagnostics = NULL;
  GString *text = g_string_new (NULL);

  g_free (fl_logic_fixture_try_update (self));
  diagnostics = fl_linter_diagnose (linter, fl_builder_get_program (self->builder), self->project,
                                    fl_project_get_room (self->project, room));
  for (guint i = 0; i < diagnostics->entries->len; i++)
    {
      const FlDiagnostic *diagnostic = fl_diagnostics_get (diagnostics, i);

      g_string_append_printf (text, "%s%d:%d: %s%s", i > 0 ? "\n" : "", diagnostic->line,
                              diagnostic->column,
                              diagnostic->is_error ? "" : "warning: ", diagnostic->message);
    }
  return g_string_free (text, FALSE);
}
