#include "fl-object-actions.h"

#include "fl-cut.h"
#include "fl-object-edits.h"
#include "fl-selection.h"

#include <glib/gi18n.h>

/* A duplicate lands this far from its original, so that it can be seen to exist. */
#define DUPLICATE_OFFSET ((FlPoint){ 4, 0 })

typedef struct
{
  FlShell *shell; /* which owns this */
  FlSession *session;
  FlDrawingEditor *drawing_editor;
  const FlObject *copied; /* kept from room to room, and from project to project */
} Actions;

static int
get_selected_index (const Actions *self)
{
  return fl_drawing_find_object (fl_session_get_room (self->session)->drawing,
                                 fl_drawing_editor_get_object (self->drawing_editor));
}

static gboolean
is_changeable (const FlObject *object)
{
  return !object->locked && !object->hidden;
}

static gboolean
can_merge_into (const FlObject *upper, const FlObject *lower)
{
  return is_changeable (lower) && upper->left_out == lower->left_out;
}

static void
update_enabled (Actions *self)
{
  const GPtrArray *objects = fl_session_get_room (self->session)->drawing->objects;
  const guint index = get_selected_index (self);
  const FlObject *object = fl_object_at (objects, index);
  const gboolean has_space = objects->len < FL_MAX_OBJECTS;

  fl_shell_enable (self->shell, "add-object", has_space);
  fl_shell_enable (self->shell, "duplicate-object", has_space);
  fl_shell_enable (self->shell, "paste-object", has_space && self->copied != NULL);
  fl_shell_enable (self->shell, "delete-object", index > 0 && !object->locked);
  fl_shell_enable (self->shell, "merge-object",
                   index > 0 && is_changeable (object) &&
                       can_merge_into (object, fl_object_at (objects, index - 1)));
  fl_shell_enable (self->shell, "raise-object", index > 0 && index + 1 < objects->len);
  fl_shell_enable (self->shell, "lower-object", index > 1);
  fl_shell_enable (self->shell, "flip-object", is_changeable (object));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->shell), "leave-out-object")),
      g_variant_new_boolean (object->left_out));
}

/* Takes @object, puts it above the selected one and selects it. */
static void
insert (Actions *self, FlObject *object, const char *label)
{
  g_autoptr (FlDrawing) draft = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  const int id = fl_drawing_insert_object (draft, get_selected_index (self) + 1, object);

  fl_object_commit_drawing (self->session, draft, label);
  fl_drawing_editor_set_object (self->drawing_editor, id);
}

static void
add_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  insert (self, fl_drawing_editor_create_object (self->drawing_editor), _ ("Add Object"));
}

static void
duplicate_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  FlObject *object = fl_object_copy (fl_object_get_selected (self->session));
  /* Translators: %s is the name of the object that was duplicated. */
  g_autofree char *name = g_strdup_printf (_ ("%s Copy"), object->name);

  fl_node_set_string (&object->name, name);
  object->locked = FALSE;
  if (get_selected_index (self) > 0)
    fl_object_move (object, DUPLICATE_OFFSET);
  insert (self, object, _ ("Duplicate Object"));
}

static void
copy_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  fl_node_set (&self->copied, fl_object_get_selected (self->session));
  update_enabled (self);
  fl_session_notice (self->session, _ ("Copied “%s”. Paste it into any room with Shift+Ctrl+V."),
                     self->copied->name);
}

static void
paste_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  FlObject *object = fl_object_copy (self->copied);

  object->hidden = object->locked = FALSE;
  if (object->has_footprint) /* it may come from a project with another ego */
    object->ego = fl_project_get_ego_size (fl_session_get_project (self->session));
  insert (self, object, _ ("Paste Object"));
}

/* For an edit after which the selected object is gone. */
static void
commit_and_select_below (Actions *self, const FlDrawing *draft, int index, const char *label)
{
  fl_object_commit_drawing (self->session, draft, label);
  fl_drawing_editor_set_object (self->drawing_editor, fl_object_at (draft->objects, index - 1)->id);
}

static void
delete_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (FlDrawing) draft = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  const int index = get_selected_index (self);

  g_ptr_array_remove_index (draft->objects, index);
  commit_and_select_below (self, draft, index, _ ("Delete Object"));
}

static void
merge_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (FlDrawing) draft = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  const int index = get_selected_index (self);

  fl_drawing_merge_down (draft, index, fl_drawing_editor_get_rules (self->drawing_editor));
  commit_and_select_below (self, draft, index, _ ("Merge Objects"));
}

static void
raise_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  fl_object_reorder (self->session, fl_drawing_editor_get_object (self->drawing_editor),
                     get_selected_index (self) + 1);
}

static void
lower_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  fl_object_reorder (self->session, fl_drawing_editor_get_object (self->drawing_editor),
                     get_selected_index (self) - 1);
}

static void
flip_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  const gboolean horizontally =
      g_str_equal (g_variant_get_string (parameter, NULL), "horizontally");
  g_autoptr (FlObject) draft = fl_object_copy (fl_object_get_selected (self->session));

  if (fl_drawing_editor_flip_pixels (self->drawing_editor, horizontally, !horizontally))
    return;
  fl_object_flip (draft, horizontally, !horizontally);
  fl_object_commit (self->session, draft, _ ("Flip Object"), NULL);
}

static void
leave_out_object (GSimpleAction *action, GVariant *state, gpointer data)
{
  Actions *self = data;
  g_autoptr (FlObject) draft = fl_object_copy (fl_object_get_selected (self->session));

  draft->left_out = g_variant_get_boolean (state);
  fl_object_commit (self->session, draft,
                    draft->left_out ? _ ("Leave Object Out") : _ ("Put Object in the Game"), NULL);
}

static void
cut_into_objects (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  const guint n = fl_drawing_editor_cut_into_objects (self->drawing_editor);

  if (n > 0)
    fl_session_notice (self->session, ngettext ("Cut out %u object", "Cut out %u objects", n), n);
}

static void
on_window_gone (gpointer data, GObject *shell)
{
  Actions *self = data;

  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (self->drawing_editor, self);
  g_object_unref (self->session);
  fl_node_unref (self->copied);
  g_free (self);
}

void
fl_object_actions_add (FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "add-object", .activate = add_object },
    { .name = "duplicate-object", .activate = duplicate_object },
    { .name = "copy-object", .activate = copy_object },
    { .name = "paste-object", .activate = paste_object },
    { .name = "delete-object", .activate = delete_object },
    { .name = "merge-object", .activate = merge_object },
    { .name = "raise-object", .activate = raise_object },
    { .name = "lower-object", .activate = lower_object },
    { .name = "flip-object", .activate = flip_object, .parameter_type = "s" },
    { .name = "cut-into-objects", .activate = cut_into_objects },
    { .name = "leave-out-object", .state = "false", .change_state = leave_out_object },
  };
  FlSession *session = fl_shell_get_session (shell);
  Actions *self = g_new (Actions, 1);

  *self = (Actions){ shell, g_object_ref (session), fl_session_get_drawing_editor (session), NULL };
  g_object_weak_ref (G_OBJECT (shell), on_window_gone, self);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (update_enabled), self);
  g_signal_connect_swapped (self->drawing_editor, "notify::object", G_CALLBACK (update_enabled),
                            self);
  update_enabled (self);
}
