#include "fl-session-fixture.h"

#include "fl-input.h"
#include "fl-project-file.h"

static void
on_notice (FlSessionFixture *self, const char *text)
{
  g_free (self->notice);
  self->notice = g_strdup (text);
}

static void
set_up (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (FlDrawing) blank = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  g_autoptr (FlRoom) room = fl_room_new ("Cellar", blank);

  room->number = 2;
  fl_project_put_room (project, room);
  self->session = fl_session_new (project);
  g_signal_connect_swapped (self->session, "notice", G_CALLBACK (on_notice), self);
  fl_session_fixture_await_logic (self);
}

static void
tear_down (FlSessionFixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->session);
  g_free (self->notice);
}

void
fl_session_fixture_add_test (const char *path, FlSessionTest test)
{
  g_test_add (path, FlSessionFixture, NULL, set_up, test, tear_down);
}

void
fl_session_fixture_open (FlSessionFixture *self, const FlProject *project)
{
  fl_session_open (self->session, project);
  fl_session_fixture_await_logic (self);
}

void
fl_session_fixture_await_logic (FlSessionFixture *self)
{
  FL_AWAIT (fl_session_get_project (self->session)->source != NULL ||
            fl_session_get_current_program (self->session) != NULL);
}

guint8
fl_session_fixture_get_pixel (FlSessionFixture *self, FlLayer layer, FlPoint pixel)
{
  return fl_session_get_planes (self->session)->layer[layer][pixel.y * FL_ROOM_WIDTH + pixel.x];
}

static FlSample
get_sample (FlDrawingEditor *editor, FlPoint pixel)
{
  return (FlSample){
    pixel.x + 0.5, pixel.y + 0.5, FL_NO_PRESSURE, 2, fl_drawing_editor_get_layer (editor), 0
  };
}

void
fl_test_press (FlDrawingEditor *editor, FlPoint pixel)
{
  const FlSample sample = get_sample (editor, pixel);

  fl_drawing_editor_press (editor, &sample, FL_BUTTON_PRIMARY, 1);
}

void
fl_test_release (FlDrawingEditor *editor, FlPoint pixel)
{
  const FlSample sample = get_sample (editor, pixel);

  fl_drawing_editor_move (editor, &sample, 1);
  fl_drawing_editor_release (editor, &sample);
}

void
fl_test_drag (FlDrawingEditor *editor, FlPoint from, FlPoint to)
{
  fl_test_press (editor, from);
  fl_test_release (editor, to);
}
