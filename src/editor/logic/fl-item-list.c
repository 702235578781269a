#include "fl-list-editor.h"

#include <glib/gi18n.h>

#include "fl-items.h"
#include "fl-renaming.h"
#include "fl-room-chooser.h"
#include "fl-tooltip.h"
#include "fl-warnings.h"
#include "fl-world.h"

/* While a name is typed: the project before its first letter, and after its last that was taken. */
#define BEFORE_KEY "fl-before-renaming"
#define AFTER_KEY "fl-after-renaming"

enum
{
  CHOICE_CARRIED = -1, /* FL_ITEM_CARRIED is past the numbers that a room chooser takes */
};

/* The draft of the actor that is the item in @names, if there is one. */
static FlActor *
edit_actor (FlProject *draft, const FlNames *names, guint index)
{
  const int number = fl_names_get_item (names, index + 1).actor;

  for (guint i = 0; i < draft->actors->len; i++)
    if (fl_actor_at (draft->actors, i)->number == number)
      return fl_actor_edit_at (draft->actors, i);
  return NULL;
}

static void
on_start_chosen (FlListEditorRow *row)
{
  const FlProject *project = fl_session_get_project (row->session);
  g_autoptr (FlProject) draft = NULL;
  g_autoptr (FlNames) names = NULL;
  FlActor *actor;
  int choice;

  if (fl_list_editor_row_get_entry (row) == NULL)
    return;
  g_object_get (fl_list_editor_row_get_widget (row, "start"), "number", &choice, NULL);
  draft = fl_project_copy (project);
  names = fl_names_new (project);
  fl_item_edit_at (draft->items, row->index)->room =
      choice == CHOICE_CARRIED ? FL_ITEM_CARRIED : choice;
  if ((actor = edit_actor (draft, names, row->index)) != NULL)
    actor->room = choice == CHOICE_CARRIED ? FL_ITEM_NOWHERE : choice;
  fl_list_editor_row_commit (row, draft);
}

static void
remember (FlListEditorRow *row, const char *key, const FlProject *project)
{
  g_object_set_data_full (G_OBJECT (row->widgets), key, fl_node_ref (project),
                          (GDestroyNotify) fl_node_unref);
}

/* Each letter renames the item afresh, so that the names typed on the way leave no trace. */
static FlProject *
rename_item (FlListEditorRow *row, const char *name, GError **error)
{
  const FlProject *project = fl_session_get_project (row->session), *before;
  FlProject *draft;

  if (project != g_object_get_data (G_OBJECT (row->widgets), AFTER_KEY))
    remember (row, BEFORE_KEY, project);
  before = g_object_get_data (G_OBJECT (row->widgets), BEFORE_KEY);
  draft = fl_project_copy (before);
  fl_node_set_string (&fl_item_edit_at (draft->items, row->index)->name, name);
  if (!fl_rename_in_logic (draft, before, fl_session_get_program (row->session),
                           fl_node_get_name (fl_item_at (before->items, row->index)), name, error))
    fl_node_set (&draft, before);
  remember (row, AFTER_KEY, draft);
  return draft;
}

static void
on_name_left (FlListEditorRow *row)
{
  remember (row, BEFORE_KEY, NULL);
  remember (row, AFTER_KEY, NULL);
  fl_list_editor_row_drop_refused_text (row);
}

static void
connect_row (FlListEditorRow *row)
{
  GObject *focus = fl_list_editor_row_get_widget (row, "focus");
  FlRoomChooser *start = fl_list_editor_row_get_widget (row, "start");

  fl_set_tooltip (fl_list_editor_row_get_widget (row, "seen"),
                  _ ("Seen as the actor with this name"));
  fl_set_tooltip (start, _ ("Where it is as the game begins"));
  fl_room_chooser_set_up (start, row->session, _ ("Starts in"));
  fl_room_chooser_add_choice (start, FL_ITEM_NOWHERE, _ ("Nowhere"));
  fl_room_chooser_add_choice (start, CHOICE_CARRIED, _ ("Carried by Ego"));
  g_signal_connect_swapped (start, "notify::number", G_CALLBACK (on_start_chosen), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_name_left), row);
}

static char *
refresh_row (FlListEditorRow *row, gconstpointer entry, const FlProgram *program)
{
  const guint8 item = row->index + 1;
  const guint8 home = fl_names_get_item_home (program->names, item);
  FlRoomChooser *start = fl_list_editor_row_get_widget (row, "start");

  g_object_set (start, "number", home == FL_ITEM_CARRIED ? CHOICE_CARRIED : home, NULL);
  fl_room_chooser_refresh (start, NULL);
  gtk_widget_set_visible (fl_list_editor_row_get_widget (row, "seen"),
                          fl_names_get_item (program->names, item).actor != FL_NO_ACTOR);
  return fl_item_find_problem (entry, program->names);
}

const FlListEditorKind fl_item_list = {
  .type = &fl_item_type,
  .list_offset = G_STRUCT_OFFSET (FlProject, items),
  .text_offset = G_STRUCT_OFFSET (FlItem, name),
  .limit = FL_MAX_ITEMS - 1,
  .row_resource = FL_RESOURCE_PATH "/ui/logic/item-row.ui",
  .description = N_ ("Things that ego can take and drop, and where each is as the game begins. To "
                     "have an item seen where it lies, give an actor the same name."),
  .add_label = N_ ("_Add Item"),
  .add_edit = N_ ("Add Item"),
  .change_edit = N_ ("Change Item"),
  .remove_edit = N_ ("Remove Item"),
  .retype = rename_item,
  .connect = connect_row,
  .refresh = refresh_row,
};
