#include "fl-library-panel.h"

#include "fl-gtk-workarounds.h"
#include "fl-library-actions.h"
#include "fl-library-edits.h"
#include "fl-library-item.h"
#include "fl-room-actions.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  THUMBNAIL_SIZE = 64,
  TILE_WIDTH_CHARS = 9,
};

/* A drag carries a token. GDK keeps the last drag for good, and would keep an item's nodes. */
#define TYPE_DRAG G_TYPE_UCHAR

struct _FlLibraryPanel
{
  GtkBox parent_instance;

  FlShell *shell; /* which owns this */
  FlSession *session;
  GListStore *items; /* the project's pieces, then the catalogue; empty until first shown */
  guint n_own;       /* how many of them are the project's */
  GtkFilter *filter;
  GListModel *matches;
  FlLibraryItem *dragged;
  const FlRoom *room_before_drag;

  /* Owned by the template. */
  GtkEditable *search;
  GtkDropDown *shelves;
  GtkStack *stack;
  GtkFlowBox *tiles;
};

G_DEFINE_FINAL_TYPE (FlLibraryPanel, fl_library_panel, GTK_TYPE_BOX)

static guint opened_signal, used_signal, closed_signal;

static gboolean
is_match (gpointer item, gpointer panel)
{
  FlLibraryPanel *self = panel;

  return fl_library_item_matches (item, gtk_drop_down_get_selected (self->shelves),
                                  gtk_editable_get_text (self->search));
}

static void
show_stack_page (FlLibraryPanel *self)
{
  const char *empty =
      gtk_drop_down_get_selected (self->shelves) == FL_SHELF_PROJECT && self->n_own == 0
          ? "no-pieces"
          : "no-matches";

  gtk_stack_set_visible_child_name (self->stack,
                                    g_list_model_get_n_items (self->matches) > 0 ? "tiles" : empty);
}

static void
refilter (FlLibraryPanel *self)
{
  if (self->filter == NULL)
    return;
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  show_stack_page (self);
}

/* Makes new items only for the pieces that changed, so that the others keep their tiles. */
static void
update_own_pieces (FlLibraryPanel *self)
{
  const GPtrArray *pieces = fl_session_get_project (self->session)->pieces;

  for (guint i = 0; i < pieces->len; i++)
    {
      g_autoptr (FlLibraryItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);
      const gboolean replaces = i < self->n_own;

      if (replaces && fl_library_item_get_piece (item) == fl_object_at (pieces, i))
        continue;
      g_object_unref (item);
      item = fl_library_item_new_for_piece (fl_object_at (pieces, i));
      g_list_store_splice (self->items, i, replaces, (gpointer *) &item, 1);
    }
  if (self->n_own > pieces->len)
    g_list_store_splice (self->items, pieces->len, self->n_own - pieces->len, NULL, 0);
  self->n_own = pieces->len;
  show_stack_page (self);
}

static void
on_session_changed (FlLibraryPanel *self, FlChange change)
{
  if ((change & FL_CHANGE_SETTLED) && g_list_model_get_n_items (G_LIST_MODEL (self->items)) > 0)
    update_own_pieces (self);
}

static void
load_catalogue (FlLibraryPanel *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < fl_catalogue_get_length (); i++)
    g_ptr_array_add (items, fl_library_item_new_for_entry (fl_catalogue_get (i)));
  g_list_store_splice (self->items, 0, 0, items->pdata, items->len);
}

static void
open_panel (FlLibraryPanel *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->items)) == 0)
    load_catalogue (self);
  update_own_pieces (self);
  fl_session_set_page (self->session, FL_PAGE_ROOM);
  g_signal_emit (self, opened_signal, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  FlLibraryPanel *self = panel;

  if (gtk_drop_down_get_selected (self->shelves) == FL_SHELF_FIRST_CATEGORY + FL_CATEGORY_ROOMS)
    gtk_drop_down_set_selected (self->shelves, FL_SHELF_ALL);
  open_panel (self);
}

static void
on_open_starters (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  FlLibraryPanel *self = panel;

  gtk_editable_set_text (self->search, "");
  gtk_drop_down_set_selected (self->shelves, FL_SHELF_FIRST_CATEGORY + FL_CATEGORY_ROOMS);
  open_panel (self);
}

static void
close_panel (FlLibraryPanel *self)
{
  g_signal_emit (self, closed_signal, 0);
}

/* With the Move tool in hand, the arrow keys then take the piece to its place. */
static void
place (FlLibraryPanel *self, const FlObject *piece, FlPoint foot)
{
  fl_drawing_editor_set_tool (fl_session_get_drawing_editor (self->session), FL_TOOL_MOVE);
  fl_library_place_piece (self->session, piece, foot);
  g_signal_emit (self, used_signal, 0);
}

static void
use_item (FlLibraryPanel *self, guint position)
{
  g_autoptr (FlLibraryItem) item = g_list_model_get_item (self->matches, position);

  if (item == NULL)
    return;

  const FlObject *piece = fl_library_item_get_piece (item);
  const FlRoom *starter = fl_library_item_get_starter (item);

  fl_shell_finish_edits (self->shell);
  if (piece != NULL)
    {
      place (self, piece, fl_library_suggest_place (self->session, piece));
      return;
    }
  if (!fl_library_fill_blank_room (self->session, starter))
    fl_room_actions_add_copy (self->session, starter);
  g_signal_emit (self, used_signal, 0);
}

static void
on_tile_activated (FlLibraryPanel *self, GtkFlowBoxChild *tile)
{
  use_item (self, gtk_flow_box_child_get_index (tile));
}

/* Takes the shortest name that matches, so that "table" is the Table and not the Round Table. */
static void
on_search_activated (FlLibraryPanel *self)
{
  const char *search = gtk_editable_get_text (self->search);
  gsize shortest = G_MAXSIZE;
  guint best = 0;

  refilter (self);
  for (guint i = 0; *search != '\0' && i < g_list_model_get_n_items (self->matches); i++)
    {
      g_autoptr (FlLibraryItem) item = g_list_model_get_item (self->matches, i);
      const gsize length = strlen (fl_library_item_get_name (item));

      if (length < shortest && fl_library_item_is_named (item, search))
        {
          shortest = length;
          best = i;
        }
    }
  use_item (self, best);
}

static GdkContentProvider *
on_drag_prepare (FlLibraryPanel *self, double x, double y, GtkDragSource *source)
{
  GtkFlowBoxChild *tile = gtk_flow_box_get_child_at_pos (self->tiles, (int) x, (int) y);
  g_autoptr (FlLibraryItem) item =
      tile != NULL ? g_list_model_get_item (self->matches, gtk_flow_box_child_get_index (tile))
                   : NULL;
  g_autoptr (GdkPaintable) no_icon = gdk_paintable_new_empty (1, 1);

  if (item == NULL || fl_library_item_get_piece (item) == NULL)
    return NULL;
  fl_shell_finish_edits (self->shell);
  g_set_object (&self->dragged, item);
  /* The room shows the piece itself, and an icon would cover it. */
  gtk_drag_source_set_icon (source, no_icon, 0, 0);
  return gdk_content_provider_new_typed (TYPE_DRAG, 0);
}

static FlPoint
get_drop_point (GtkDropTarget *target, double x, double y)
{
  const FlViewport view = fl_pane_get_viewport (
      FL_PANE (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target))));
  /* As for a click, the middle of the screen pixel decides. */
  const int column = (int) floor ((x + 0.5 - view.x) / (FL_PIXEL_ASPECT * view.zoom));
  const int row = (int) floor ((y + 0.5 - view.y) / view.zoom);

  return (FlPoint){ CLAMP (column, 0, FL_ROOM_WIDTH - 1), CLAMP (row, 0, FL_ROOM_HEIGHT - 1) };
}

static GdkDragAction
on_drag_motion (FlLibraryPanel *self, double x, double y, GtkDropTarget *target)
{
  if (self->dragged == NULL)
    return 0;
  if (!fl_session_is_in_gesture (self->session) || self->room_before_drag == NULL)
    fl_node_set (&self->room_before_drag, fl_session_get_room (self->session));
  fl_library_preview_piece (self->session, self->room_before_drag,
                            fl_library_item_get_piece (self->dragged),
                            get_drop_point (target, x, y));
  return GDK_ACTION_COPY;
}

static void
on_drag_leave (FlLibraryPanel *self)
{
  if (self->dragged != NULL)
    fl_session_cancel (self->session);
}

static gboolean
on_drop (FlLibraryPanel *self, const GValue *token, double x, double y, GtkDropTarget *target)
{
  g_autoptr (FlLibraryItem) item = g_steal_pointer (&self->dragged);

  if (item == NULL)
    return FALSE;
  fl_session_cancel (self->session);
  place (self, fl_library_item_get_piece (item), get_drop_point (target, x, y));
  return TRUE;
}

static void
mark_as_own (GtkWidget *tile, const char *name)
{
  /* Translators: %s is the name of a piece of scenery. */
  g_autofree char *text = g_strdup_printf (_ ("%s, from this project"), name);

  gtk_widget_add_css_class (tile, "own-piece");
  gtk_widget_set_tooltip_text (tile, text);
}

static GtkWidget *
create_tile (gpointer item, gpointer user_data)
{
  const char *name = fl_library_item_get_name (item);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *tile =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", name, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", TILE_WIDTH_CHARS, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "paintable", fl_library_item_get_thumbnail (item),
                                "pixel-size", THUMBNAIL_SIZE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  if (fl_library_item_matches (item, FL_SHELF_PROJECT, ""))
    mark_as_own (tile, name);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return tile;
}

static gboolean
on_escape (GtkWidget *panel, GVariant *arguments, gpointer user_data)
{
  close_panel (FL_LIBRARY_PANEL (panel));
  return TRUE;
}

static void
fl_library_panel_dispose (GObject *object)
{
  FlLibraryPanel *self = FL_LIBRARY_PANEL (object);

  g_clear_object (&self->filter);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_LIBRARY_PANEL);
  g_clear_object (&self->dragged);
  fl_node_set (&self->room_before_drag, NULL);
  g_clear_object (&self->matches);
  g_clear_object (&self->items);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (fl_library_panel_parent_class)->dispose (object);
}

static void
fl_library_panel_class_init (FlLibraryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_library_panel_dispose;
  opened_signal = g_signal_new ("opened", FL_TYPE_LIBRARY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  used_signal = g_signal_new ("used", FL_TYPE_LIBRARY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  closed_signal = g_signal_new ("closed", FL_TYPE_LIBRARY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/library/library-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FlLibraryPanel, search);
  gtk_widget_class_bind_template_child (widget_class, FlLibraryPanel, shelves);
  gtk_widget_class_bind_template_child (widget_class, FlLibraryPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, FlLibraryPanel, tiles);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, close_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
}

static void
fl_library_panel_init (FlLibraryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_list_store_new (FL_TYPE_LIBRARY_ITEM);
  self->filter = GTK_FILTER (gtk_custom_filter_new (is_match, self, NULL));
  self->matches = G_LIST_MODEL (gtk_filter_list_model_new (
      G_LIST_MODEL (g_object_ref (self->items)), g_object_ref (self->filter)));
  gtk_flow_box_bind_model (self->tiles, self->matches, create_tile, NULL, NULL);
}

void
fl_library_panel_setup (FlLibraryPanel *self, FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "library", .activate = on_open },
    { .name = "starter-rooms", .activate = on_open_starters },
  };

  g_return_if_fail (FL_IS_LIBRARY_PANEL (self) && FL_IS_SHELL (shell));

  self->shell = shell;
  self->session = g_object_ref (fl_shell_get_session (shell));
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  fl_library_actions_add (shell);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
}

void
fl_library_panel_add_pane (FlLibraryPanel *self, FlPane *pane)
{
  g_return_if_fail (FL_IS_LIBRARY_PANEL (self) && FL_IS_PANE (pane));

  GtkDropTarget *target = gtk_drop_target_new (TYPE_DRAG, GDK_ACTION_COPY);

  g_signal_connect_object (target, "motion", G_CALLBACK (on_drag_motion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (on_drag_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  fl_widget_add_drop_target (GTK_WIDGET (pane), target);
}
