#include "fl-list-row.h"

#include <glib/gi18n.h>

#include "fl-items.h"
#include "fl-renaming.h"
#include "fl-room-chooser.h"
#include "fl-warnings.h"
#include "fl-world.h"

G_DECLARE_FINAL_TYPE (FlItemRow, fl_item_row, FL, ITEM_ROW, FlListRow)

struct _FlItemRow
{
  FlListRow parent_instance;
  /* While a name is typed: the project before its first letter, and after the last one taken. */
  const FlProject *before, *after;

  /* Owned by the template. */
  GtkWidget *seen;
  FlRoomChooser *start;
};

G_DEFINE_FINAL_TYPE (FlItemRow, fl_item_row, FL_TYPE_LIST_ROW)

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
on_start_chosen (FlListRow *row)
{
  const FlProject *project = fl_session_get_project (row->session);
  g_autoptr (FlProject) draft = NULL;
  g_autoptr (FlNames) names = NULL;
  FlActor *actor;
  int choice;

  if (fl_list_row_get_entry (row) == NULL)
    return;
  g_object_get (FL_ITEM_ROW (row)->start, "number", &choice, NULL);
  draft = fl_project_copy (project);
  names = fl_names_new (project);
  fl_item_edit_at (draft->items, row->index)->room =
      choice == CHOICE_CARRIED ? FL_ITEM_CARRIED : choice;
  if ((actor = edit_actor (draft, names, row->index)) != NULL)
    actor->room = choice == CHOICE_CARRIED ? FL_ITEM_NOWHERE : choice;
  fl_list_row_commit (row, draft);
}

/* Each letter renames the item afresh, so that the names typed on the way leave no trace. */
static FlProject *
rename_item (FlListRow *row, const char *name, GError **error)
{
  const FlProject *project = fl_session_get_project (row->session), *before;
  FlProject *draft;

  if (project != FL_ITEM_ROW (row)->after)
    fl_node_set (&FL_ITEM_ROW (row)->before, project);
  before = FL_ITEM_ROW (row)->before;
  draft = fl_project_copy (before);
  fl_node_set_string (&fl_item_edit_at (draft->items, row->index)->name, name);
  if (!fl_rename_in_logic (draft, before, fl_session_get_program (row->session),
                           fl_node_get_name (fl_item_at (before->items, row->index)), name, error))
    fl_node_set (&draft, before);
  fl_node_set (&FL_ITEM_ROW (row)->after, draft);
  return draft;
}

static void
on_name_left (FlListRow *row)
{
  fl_node_set (&FL_ITEM_ROW (row)->before, NULL);
  fl_node_set (&FL_ITEM_ROW (row)->after, NULL);
  fl_list_row_drop_refused_text (row);
}

static void
set_up_row (FlListRow *row)
{
  FlRoomChooser *start = FL_ITEM_ROW (row)->start;

  fl_room_chooser_setup (start, row->session, _ ("Starts in"));
  fl_room_chooser_add_choice (start, FL_ITEM_NOWHERE, _ ("Nowhere"));
  fl_room_chooser_add_choice (start, CHOICE_CARRIED, _ ("Carried by Ego"));
}

static char *
refresh_row (FlListRow *row, gconstpointer entry, const FlProgram *program)
{
  const guint8 item = row->index + 1;
  const guint8 home = fl_names_get_item_home (program->names, item);
  FlRoomChooser *start = FL_ITEM_ROW (row)->start;

  g_object_set (start, "number", home == FL_ITEM_CARRIED ? CHOICE_CARRIED : home, NULL);
  fl_room_chooser_refresh (start, NULL);
  gtk_widget_set_visible (FL_ITEM_ROW (row)->seen,
                          fl_names_get_item (program->names, item).actor != FL_NO_ACTOR);
  return fl_item_find_problem (entry, program->names);
}

static void
fl_item_row_finalize (GObject *object)
{
  fl_node_unref (FL_ITEM_ROW (object)->before);
  fl_node_unref (FL_ITEM_ROW (object)->after);
  G_OBJECT_CLASS (fl_item_row_parent_class)->finalize (object);
}

static void
fl_item_row_class_init (FlItemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_item_row_finalize;
  klass->parent_class.set_up = set_up_row;
  klass->parent_class.retype = rename_item;
  klass->parent_class.refresh = refresh_row;
  g_type_ensure (FL_TYPE_ROOM_CHOOSER);
  fl_list_row_class_set_template (&klass->parent_class, FL_RESOURCE_PATH "/ui/logic/item-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlItemRow, seen);
  gtk_widget_class_bind_template_child (widget_class, FlItemRow, start);
  gtk_widget_class_bind_template_callback (widget_class, on_start_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_name_left);
}

static void
fl_item_row_init (FlItemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

const FlListKind fl_item_list = {
  .type = &fl_item_type,
  .list_offset = G_STRUCT_OFFSET (FlProject, items),
  .text_offset = G_STRUCT_OFFSET (FlItem, name),
  .limit = FL_MAX_ITEMS - 1,
  .get_model = fl_session_get_items,
  .get_row_type = fl_item_row_get_type,
  .description = N_ ("Things that ego can take and drop, and where each is as the game begins. To "
                     "have an item seen where it lies, give an actor the same name."),
  .add_label = N_ ("_Add Item"),
  .add_edit = N_ ("Add Item"),
  .change_edit = N_ ("Change Item"),
  .remove_edit = N_ ("Remove Item"),
};
