#include "fl-catalogue.h"

#include <glib/gi18n.h>

#include "fl-charset.h"
#include "fl-items.h"
#include "fl-lexer.h"
#include "fl-renaming.h"
#include "fl-tooltip.h"

/* The project as it was when the name's field took the focus. */
#define BEFORE_KEY "fl-before-renaming"
/* Set once a row's drop-down has been opened. */
#define OPENED_KEY "fl-opened"

/* The choices for where an item starts. The project's rooms follow. */
enum
{
  CHOICE_NOWHERE,
  CHOICE_CARRIED,
  FIRST_ROOM_CHOICE,
};

/* The draft of the actor that is the item in @names, if there is one. */
static FlActor *
edit_actor (FlProject *draft, const FlNames *names, guint index)
{
  const int number = fl_names_get_item (names, index + 1).actor;

  for (guint i = 0; i < draft->actors->len; i++)
    if (((const FlActor *) fl_list_get (draft->actors, i))->number == number)
      return fl_list_edit (draft->actors, i);
  return NULL;
}

static void
on_start_chosen (FlCatalogueRow *row)
{
  const guint choice = gtk_drop_down_get_selected (fl_catalogue_row_get_widget (row, "start"));
  const FlProject *project = fl_session_get_project (row->session);
  g_autoptr (FlProject) draft = NULL;
  g_autoptr (FlNames) names = NULL;
  FlActor *actor;
  int room = FL_ITEM_NOWHERE;

  if (fl_catalogue_row_get_entry (row) == NULL || choice >= FIRST_ROOM_CHOICE + project->rooms->len)
    return;
  if (choice >= FIRST_ROOM_CHOICE)
    room = ((const FlRoom *) fl_list_get (project->rooms, choice - FIRST_ROOM_CHOICE))->number;
  draft = fl_project_copy (project);
  names = fl_names_new (project);
  ((FlItem *) fl_list_edit (draft->items, row->index))->room =
      choice == CHOICE_CARRIED ? FL_ITEM_CARRIED : room;
  if ((actor = edit_actor (draft, names, row->index)) != NULL)
    actor->room = room;
  fl_catalogue_row_commit (row, draft);
}

static void
on_name_entered (FlCatalogueRow *row)
{
  g_object_set_data_full (G_OBJECT (row->widgets), BEFORE_KEY,
                          fl_node_ref (fl_session_get_project (row->session)),
                          (GDestroyNotify) fl_node_unref);
}

/* Logic and the item's actor follow only the finished name, and none that was typed on the way. */
static void
on_name_finished (FlCatalogueRow *row)
{
  const FlProject *before = g_object_get_data (G_OBJECT (row->widgets), BEFORE_KEY);
  const FlProject *project = fl_session_get_project (row->session);
  const FlItem *item = fl_catalogue_row_get_entry (row), *old;
  g_autoptr (FlProject) draft = NULL;
  g_autoptr (FlNames) names = NULL;
  FlActor *actor;

  if (item == NULL || before == NULL || before->items->len != project->items->len)
    return;
  old = fl_list_get (before->items, row->index);
  if (g_str_equal (old->name, item->name) || *item->name == '\0')
    return;
  draft = fl_project_copy (project);
  names = fl_names_new (before);
  if ((actor = edit_actor (draft, names, row->index)) != NULL)
    fl_node_set_string (&actor->name, item->name);
  fl_rename_in_logic (draft, before, old->name, item->name);
  if (!fl_node_equal (draft, project))
    fl_catalogue_row_commit (row, draft);
  on_name_entered (row);
}

/* Returns the choice that stands for @home. */
static guint
list_rooms (GtkStringList *choices, const GPtrArray *rooms, int home)
{
  g_autofree const char **names = g_new0 (const char *, rooms->len + 1);
  const guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (choices)) - FIRST_ROOM_CHOICE;
  guint choice = home == FL_ITEM_CARRIED ? CHOICE_CARRIED : CHOICE_NOWHERE;
  gboolean is_same = n_listed == rooms->len;

  for (guint i = 0; i < rooms->len; i++)
    {
      const FlRoom *room = fl_list_get (rooms, i);

      names[i] = room->name;
      is_same =
          is_same &&
          g_str_equal (room->name, gtk_string_list_get_string (choices, FIRST_ROOM_CHOICE + i));
      if (room->number == home)
        choice = FIRST_ROOM_CHOICE + i;
    }
  if (!is_same)
    gtk_string_list_splice (choices, FIRST_ROOM_CHOICE, n_listed, names);
  return choice;
}

static char *
find_problem (const FlNames *names, const FlItem *item)
{
  g_autofree char *word = fl_word_from_name (item->name);
  g_autoptr (GError) error = NULL;
  g_autofree char *encoded = fl_charset_encode (item->name, &error);

  if (encoded == NULL)
    return g_strdup (error->message);
  if (*word != '\0' && fl_names_find (names, FL_MEANING_ITEM, word) == FL_NAME_AMBIGUOUS)
    return g_strdup (_ ("Another item has this name."));
  return NULL;
}

/* A drop-down makes a widget for each choice, so until it is opened it lists only its own room. */
static void
show_start (FlCatalogueRow *row, int home)
{
  const FlProject *project = fl_session_get_project (row->session);
  const FlRoom *room = fl_project_get_room (project, home);
  const gboolean lists_all = g_object_get_data (G_OBJECT (row->widgets), OPENED_KEY) != NULL;
  g_autoptr (GPtrArray) only = g_ptr_array_new ();

  if (room != NULL)
    g_ptr_array_add (only, (gpointer) room);
  gtk_drop_down_set_selected (fl_catalogue_row_get_widget (row, "start"),
                              list_rooms (fl_catalogue_row_get_widget (row, "choices"),
                                          lists_all ? project->rooms : only, home));
}

static void
on_choices_shown (FlCatalogueRow *row)
{
  g_autoptr (FlNames) names = fl_names_new (fl_session_get_project (row->session));

  if (fl_catalogue_row_get_entry (row) == NULL)
    return;
  g_object_set_data (G_OBJECT (row->widgets), OPENED_KEY, row);
  row->is_refreshing = TRUE;
  show_start (row, fl_names_get_item_home (names, row->index + 1));
  row->is_refreshing = FALSE;
}

static void
connect_row (FlCatalogueRow *row)
{
  GObject *focus = fl_catalogue_row_get_widget (row, "focus");
  GtkWidget *start = fl_catalogue_row_get_widget (row, "start");

  fl_set_tooltip (fl_catalogue_row_get_widget (row, "seen"),
                  _ ("Seen as the actor with this name"));
  fl_set_tooltip (start, _ ("Where it is as the game begins"));
  for (GtkWidget *part = gtk_widget_get_first_child (start); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (GTK_IS_POPOVER (part))
      g_signal_connect_swapped (part, "show", G_CALLBACK (on_choices_shown), row);
  g_signal_connect_swapped (start, "notify::selected", G_CALLBACK (on_start_chosen), row);
  g_signal_connect_swapped (fl_catalogue_row_get_widget (row, "text"), "activate",
                            G_CALLBACK (on_name_finished), row);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_name_entered), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_name_finished), row);
}

static char *
refresh_row (FlCatalogueRow *row, gconstpointer entry, const FlProgram *program)
{
  const guint8 item = row->index + 1;

  show_start (row, fl_names_get_item_home (program->names, item));
  gtk_widget_set_visible (fl_catalogue_row_get_widget (row, "seen"),
                          fl_names_get_item (program->names, item).actor != FL_NO_ACTOR);
  return find_problem (program->names, entry);
}

const FlCatalogueKind fl_item_catalogue = {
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
  .connect = connect_row,
  .refresh = refresh_row,
};
