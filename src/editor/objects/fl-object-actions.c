#include "fl-object-actions.h"

#include "fl-clipboard.h"
#include "fl-cut.h"
#include "fl-object-edits.h"
#include "fl-object-selection.h"
#include "fl-remap-dialog.h"
#include "fl-selection.h"
#include "fl-transforming.h"

#include <glib/gi18n.h>

/* A duplicate lands this far from its original, so that it can be seen to exist. */
#define DUPLICATE_OFFSET ((FlPoint){ 4, 0 })

typedef struct
{
  FlShell *shell; /* which owns this */
  FlSession *session;
  FlDrawingEditor *drawing_editor;
  GPtrArray *copied; /* of FlObject; kept from room to room, and from project to project */
} Actions;

static int
get_selected_index (const Actions *self)
{
  return fl_drawing_find_object (fl_drawing_editor_get_drawing (self->drawing_editor),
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

/* As the room changes, the drawing editor signals before it has the session's new drawing. */
static void
update_enabled (Actions *self)
{
  const GPtrArray *objects = fl_drawing_editor_get_drawing (self->drawing_editor)->objects;
  const guint index = get_selected_index (self);
  const FlObject *object = fl_object_at (objects, index);
  g_autoptr (GPtrArray) selected = fl_drawing_editor_dup_objects (self->drawing_editor);
  const gboolean has_space = objects->len < FL_MAX_OBJECTS;

  fl_shell_enable (self->shell, "add-object", has_space);
  fl_shell_enable (self->shell, "duplicate-object", has_space);
  fl_shell_enable (self->shell, "paste-object", has_space && self->copied->len > 0);
  fl_shell_enable (self->shell, "delete-object", index > 0 && !object->locked);
  fl_shell_enable (self->shell, "merge-object",
                   index > 0 && is_changeable (object) &&
                       can_merge_into (object, fl_object_at (objects, index - 1)));
  fl_shell_enable (self->shell, "raise-object", index > 0 && index + 1 < objects->len);
  fl_shell_enable (self->shell, "lower-object", index > 1);
  fl_shell_enable (self->shell, "group-objects", selected->len > 1);
  fl_shell_enable (self->shell, "ungroup-objects", object->group != 0);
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

static GPtrArray *
new_object_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
}

static void
add_copies (GPtrArray *list, const GPtrArray *objects)
{
  for (guint i = 0; i < objects->len; i++)
    g_ptr_array_add (list, fl_object_copy (fl_object_at (objects, i)));
}

static void
duplicate_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (GPtrArray) selected = fl_drawing_editor_dup_objects (self->drawing_editor);
  g_autoptr (GPtrArray) copies = new_object_list ();

  add_copies (copies, selected);
  for (guint i = 0; i < copies->len; i++)
    {
      FlObject *object = fl_object_edit_at (copies, i);
      /* Translators: %s is the name of the object that was duplicated. */
      g_autofree char *name = g_strdup_printf (_ ("%s Copy"), object->name);

      fl_node_set_string (&object->name, name);
      object->locked = FALSE;
      if (get_selected_index (self) > 0)
        fl_object_move (object, DUPLICATE_OFFSET);
    }
  fl_drawing_editor_insert_objects (self->drawing_editor, copies, _ ("Duplicate Object"));
}

static void
copy_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (GPtrArray) selected = fl_drawing_editor_dup_objects (self->drawing_editor);

  g_ptr_array_set_size (self->copied, 0);
  add_copies (self->copied, selected);
  fl_clipboard_copy_objects (GTK_WIDGET (self->shell), self->drawing_editor);
  update_enabled (self);
  if (selected->len == 1)
    fl_session_notice (self->session, _ ("Copied “%s”. Paste it into any room with Ctrl+V."),
                       fl_object_at (selected, 0)->name);
  else
    fl_session_notice (self->session,
                       ngettext ("Copied %u object. Paste it into any room with Ctrl+V.",
                                 "Copied %u objects. Paste them into any room with Ctrl+V.",
                                 selected->len),
                       selected->len);
}

static void
paste_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (GPtrArray) copies = new_object_list ();

  add_copies (copies, self->copied);
  for (guint i = 0; i < copies->len; i++)
    {
      FlObject *object = fl_object_edit_at (copies, i);

      object->hidden = object->locked = FALSE;
      if (object->has_footprint) /* it may come from a project with another ego */
        object->ego = fl_project_get_ego_size (fl_session_get_project (self->session));
    }
  fl_drawing_editor_insert_objects (self->drawing_editor, copies, _ ("Paste Object"));
}

static void
delete_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  fl_drawing_editor_delete_objects (self->drawing_editor);
}

static void
group_objects (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  fl_drawing_editor_set_grouped (self->drawing_editor, TRUE);
}

static void
ungroup_objects (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  fl_drawing_editor_set_grouped (self->drawing_editor, FALSE);
}

static void
remap_objects (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  if (fl_drawing_editor_check_objects_editable (self->drawing_editor))
    fl_remap_dialog_present (self->shell, FL_REMAP_OBJECTS);
}

static void
scale_with_distance (GSimpleAction *action, GVariant *state, gpointer data)
{
  Actions *self = data;

  fl_drawing_editor_set_scales_with_distance (self->drawing_editor, g_variant_get_boolean (state));
  g_simple_action_set_state (action, state);
}

static void
merge_object (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (FlDrawing) draft = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  const int index = get_selected_index (self);

  fl_drawing_merge_down (draft, index, fl_drawing_editor_get_rules (self->drawing_editor));
  fl_object_commit_drawing (self->session, draft, _ ("Merge Objects"));
  fl_drawing_editor_set_object (self->drawing_editor, fl_object_at (draft->objects, index - 1)->id);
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

  if (!fl_drawing_editor_flip_pixels (self->drawing_editor, horizontally, !horizontally))
    fl_drawing_editor_flip_objects (self->drawing_editor, horizontally);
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
  g_ptr_array_unref (self->copied);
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
    { .name = "group-objects", .activate = group_objects },
    { .name = "ungroup-objects", .activate = ungroup_objects },
    { .name = "remap-objects", .activate = remap_objects },
    { .name = "scale-with-distance", .state = "false", .change_state = scale_with_distance },
    { .name = "leave-out-object", .state = "false", .change_state = leave_out_object },
  };
  FlSession *session = fl_shell_get_session (shell);
  Actions *self = g_new (Actions, 1);

  *self = (Actions){ shell, g_object_ref (session), fl_session_get_drawing_editor (session),
                     new_object_list () };
  g_object_weak_ref (G_OBJECT (shell), on_window_gone, self);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (update_enabled), self);
  g_signal_connect_swapped (self->drawing_editor, "marks-changed", G_CALLBACK (update_enabled),
                            self);
  update_enabled (self);
}
