/* Where the window goes to show a step that is undone or redone. */

#include "fl-edit-site.h"
#include "fl-test-project.h"

typedef struct
{
  FlProject *before, *after;
  int here, there; /* rooms */
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  self->before = fl_test_random_project (random, 3);
  self->after = fl_project_copy (self->before);
  self->here = fl_room_at (self->before->rooms, 0)->number;
  self->there = fl_room_at (self->before->rooms, 2)->number;
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  fl_node_unref (self->before);
  fl_node_unref (self->after);
}

static void
assert_site (Fixture *self, FlEditKind kind, int room)
{
  const FlEditSite redone = fl_edit_site_find (self->before, self->after, self->here);
  const FlEditSite undone = fl_edit_site_find (self->after, self->before, self->here);

  g_assert_cmpint (redone.kind, ==, kind);
  g_assert_cmpint (redone.room, ==, room);
  g_assert_cmpint (undone.kind, ==, kind);
  g_assert_cmpint (undone.room, ==, room);
}

/* Each further change outranks the ones before it. */
static void
test_an_edit_is_of_its_first_kind (Fixture *self, gconstpointer data)
{
  FlRoom *there;

  self->after->step_size++;
  assert_site (self, FL_EDIT_SETTINGS, self->here);
  self->after->map_wraps = !self->after->map_wraps;
  assert_site (self, FL_EDIT_MAP, self->here);
  there = fl_project_edit_room (self->after, self->there);
  there->start.x++;
  assert_site (self, FL_EDIT_START, self->there);
  there->horizon++;
  assert_site (self, FL_EDIT_PLAN, self->there);
  fl_node_set (&there->drawing, fl_project_get_room (self->before, self->here)->drawing);
  assert_site (self, FL_EDIT_DRAWING, self->there);
  self->after->swim_sprite++;
  assert_site (self, FL_EDIT_SPRITES, self->here);
  g_ptr_array_remove_index (self->after->sprites, 0);
  assert_site (self, FL_EDIT_SPRITE_LIST, self->here);
}

static void
test_the_room_stays_if_it_shows_the_edit (Fixture *self, gconstpointer data)
{
  fl_project_edit_room (self->after, self->there)->horizon++;
  fl_project_edit_room (self->after, self->here)->horizon++;
  assert_site (self, FL_EDIT_PLAN, self->here);
}

static void
test_an_actor_is_shown_in_its_room (Fixture *self, gconstpointer data)
{
  FlActor *actor = fl_node_new (&fl_actor_type);

  actor->room = self->there;
  g_ptr_array_add (self->after->actors, actor);
  assert_site (self, FL_EDIT_PLAN, self->there);
}

static void
test_a_room_that_comes_back_is_shown (Fixture *self, gconstpointer data)
{
  FlEditSite site;

  fl_project_remove_room (self->after, self->there);
  site = fl_edit_site_find (self->after, self->before, self->here);
  g_assert_cmpint (site.kind, ==, FL_EDIT_ROOM_LIST);
  g_assert_cmpint (site.room, ==, self->there);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/edit-site/an-edit-is-of-its-first-kind", test_an_edit_is_of_its_first_kind);
  add ("/edit-site/the-room-stays-if-it-shows-the-edit", test_the_room_stays_if_it_shows_the_edit);
  add ("/edit-site/an-actor-is-shown-in-its-room", test_an_actor_is_shown_in_its_room);
  add ("/edit-site/a-room-that-comes-back-is-shown", test_a_room_that_comes_back_is_shown);
  return g_test_run ();
}
