#include "fl-map.h"

#include "fl-map-painter.h"
#include "fl-room-actions.h"
#include "fl-room-item.h"
#include "fl-world.h"

#include <glib/gi18n.h>

#define NOWHERE ((FlPoint){ -1, -1 })

struct _FlMap
{
  GtkWidget parent_instance;

  FlSession *session;
  FlMapLayout layout;
  FlPoint cursor;  /* the keyboard's slot */
  FlPoint hovered; /* the pointer's */

  int held; /* the room under the button, or FL_NO_ROOM */
  gboolean carrying;
  graphene_point_t travel; /* of the pointer since the press */
};

G_DEFINE_FINAL_TYPE (FlMap, fl_map, GTK_TYPE_WIDGET)

static GtkScrolledWindow *
get_scroller (FlMap *self)
{
  return GTK_SCROLLED_WINDOW (
      gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW));
}

static void
reveal (FlMap *self, FlPoint slot)
{
  graphene_rect_t bounds = fl_map_layout_get_bounds (&self->layout, slot);

  graphene_rect_inset (&bounds, -FL_MAP_GAP, -FL_MAP_GAP);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (get_scroller (self)),
                             bounds.origin.x, bounds.origin.x + bounds.size.width);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (get_scroller (self)),
                             bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static char *
describe_slot (FlMap *self, FlPoint slot)
{
  FlRoomItem *item =
      fl_room_item_find (self->session, fl_map_layout_get_room (&self->layout, slot));

  if (item != NULL)
    return g_strdup (fl_room_item_get_title (item));
  if (slot.y >= self->layout.map_size.y)
    return g_strdup (_ ("Add an interior"));
  return g_strdup_printf (_ ("Add a room in column %d, row %d"), slot.x + 1, slot.y + 1);
}

static void
set_cursor (FlMap *self, FlPoint slot)
{
  g_autofree char *text = describe_slot (self, slot);

  self->cursor = slot;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns the slot as a cell of the map, or NULL if it lies among the interiors. */
static const FlPoint *
as_cell (FlMap *self, const FlPoint *slot)
{
  return slot->y < self->layout.map_size.y ? slot : NULL;
}

/* Anywhere below the map is a place for an interior. */
static void
move_room (FlMap *self, int number, FlPoint slot)
{
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));
  const FlPoint *cell = as_cell (self, &slot);

  if (fl_project_get_room (draft, number) == NULL ||
      (cell != NULL && !fl_map_layout_has_slot (&self->layout, slot)))
    return;
  fl_world_move_room (draft, number, cell);
  fl_session_commit (self->session, draft, _ ("Move Room"));
}

static void
activate_slot (FlMap *self, FlPoint slot)
{
  if (fl_map_layout_get_room (&self->layout, slot) != FL_NO_ROOM)
    fl_session_set_page (self->session, FL_PAGE_ROOM);
  else if (fl_map_layout_has_slot (&self->layout, slot))
    fl_room_actions_add_blank (self->session, as_cell (self, &slot));
}

static void
on_pressed (FlMap *self, int n_presses, double x, double y)
{
  const FlPoint slot = fl_map_layout_pick (&self->layout, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->held = fl_map_layout_get_room (&self->layout, slot);
  self->carrying = FALSE;
  if (self->held != FL_NO_ROOM)
    fl_session_switch_room (self->session, self->held);
}

static void
on_released (FlMap *self, int n_presses, double x, double y)
{
  const FlPoint slot = fl_map_layout_pick (&self->layout, x, y);
  const int room = fl_map_layout_get_room (&self->layout, slot);

  if (!self->carrying && room == self->held && n_presses == (room == FL_NO_ROOM ? 1 : 2))
    activate_slot (self, slot);
}

static void
on_drag_update (FlMap *self, double dx, double dy)
{
  if (self->held == FL_NO_ROOM)
    return;
  self->travel = GRAPHENE_POINT_INIT (dx, dy);
  self->carrying |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (FlMap *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (!self->carrying)
    return;
  if (self->held != FL_NO_ROOM && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    move_room (self, self->held, fl_map_layout_pick (&self->layout, x + dx, y + dy));
  self->held = FL_NO_ROOM;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_hovered (FlMap *self, FlPoint slot)
{
  if (fl_point_equal (slot, self->hovered))
    return;
  self->hovered = slot;
  if (self->carrying && self->held != FL_NO_ROOM && fl_map_layout_has_slot (&self->layout, slot))
    reveal (self, slot);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (FlMap *self, double x, double y)
{
  set_hovered (self, fl_map_layout_pick (&self->layout, x, y));
}

static void
on_leave (FlMap *self)
{
  set_hovered (self, NOWHERE);
}

static void
step_cursor (FlMap *self, int dx, int dy, gboolean with_room)
{
  const int room = fl_map_layout_get_room (&self->layout, self->cursor);
  FlPoint slot = { self->cursor.x + dx, self->cursor.y + dy };

  /* Rows differ in length. */
  while (dy != 0 && slot.x > 0 && !fl_map_layout_has_slot (&self->layout, slot))
    slot.x--;
  if (!fl_map_layout_has_slot (&self->layout, slot))
    return;
  if (with_room)
    move_room (self, room, slot);
  else
    {
      fl_session_switch_room (self->session, fl_map_layout_get_room (&self->layout, slot));
      set_cursor (self, slot);
    }
  reveal (self, self->cursor);
}

static gboolean
on_key_pressed (FlMap *self, guint key, guint code, GdkModifierType modifiers)
{
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (dx != 0 || dy != 0)
    step_cursor (self, dx, dy, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    activate_slot (self, self->cursor);
  else if (key == GDK_KEY_Escape)
    self->held = FL_NO_ROOM;
  else
    return GDK_EVENT_PROPAGATE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static gboolean
fl_map_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  FlMap *self = FL_MAP (widget);
  const FlPoint slot = by_keyboard ? self->cursor : fl_map_layout_pick (&self->layout, x, y);
  g_autofree char *text = describe_slot (self, slot);

  gtk_tooltip_set_text (tooltip, text);
  return fl_map_layout_has_slot (&self->layout, slot);
}

static void
fl_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlMap *self = FL_MAP (widget);
  FlMapPainter painter = { widget, snapshot, self->session, &self->layout,
                           GRAPHENE_RECT_INIT_ZERO };
  graphene_rect_t carried;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (get_scroller (self)), widget, &painter.visible))
    return;
  fl_map_painter_draw (&painter);
  fl_map_painter_mark (&painter, self->hovered);
  if (gtk_widget_has_visible_focus (widget))
    fl_map_painter_mark (&painter, self->cursor);
  if (!self->carrying || self->held == FL_NO_ROOM)
    return;

  carried =
      fl_map_layout_get_bounds (&self->layout, fl_map_layout_find_room (&self->layout, self->held));
  graphene_rect_offset (&carried, roundf (self->travel.x), roundf (self->travel.y));
  gtk_snapshot_push_opacity (snapshot, 0.85);
  fl_map_painter_draw_room (&painter, self->held, carried);
  gtk_snapshot_pop (snapshot);
}

static void
fl_map_measure (GtkWidget *widget,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  const FlPoint size = fl_map_layout_measure (&FL_MAP (widget)->layout, FL_MAP_MIN_TILE_WIDTH);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? size.x : size.y;
}

static void
fl_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  fl_map_layout_fit (&FL_MAP (widget)->layout, width, height);
}

static void
on_changed (FlMap *self, FlChange change)
{
  if (!(change & FL_CHANGE_SETTLED))
    return;
  fl_map_layout_arrange (&self->layout, fl_session_get_project (self->session));
  set_cursor (self,
              fl_map_layout_find_room (&self->layout, fl_session_get_room (self->session)->number));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_rooms_changed (FlMap *self, guint position, guint removed, guint added, GListModel *rooms)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (FlNodeItem) entry = g_list_model_get_item (rooms, i);

      g_signal_connect_object (fl_room_item_get (self->session, entry), "invalidate-contents",
                               G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    }
}

/* Arrow keys then go from room to room, and do not spin the map's size. */
static void
focus_if_mapped (GtkWidget *map)
{
  if (gtk_widget_get_mapped (map))
    gtk_widget_grab_focus (map);
}

/* Only what is in sight is drawn, so scrolling needs a new frame. */
static void
fl_map_root (GtkWidget *widget)
{
  GtkScrolledWindow *scroller = get_scroller (FL_MAP (widget));

  GTK_WIDGET_CLASS (fl_map_parent_class)->root (widget);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (scroller), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (scroller), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void
fl_map_finalize (GObject *object)
{
  FlMap *self = FL_MAP (object);

  fl_map_layout_clear (&self->layout);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_map_parent_class)->finalize (object);
}

static void
fl_map_class_init (FlMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_map_finalize;
  widget_class->measure = fl_map_measure;
  widget_class->size_allocate = fl_map_size_allocate;
  widget_class->snapshot = fl_map_snapshot;
  widget_class->query_tooltip = fl_map_query_tooltip;
  widget_class->root = fl_map_root;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  gtk_widget_class_set_template_from_resource (widget_class, FL_RESOURCE_PATH "/ui/world/map.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
fl_map_init (FlMap *self)
{
  self->held = FL_NO_ROOM;
  self->hovered = NOWHERE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_map_setup (FlMap *self, FlSession *session)
{
  GListModel *rooms = fl_session_get_rooms (session);

  g_return_if_fail (FL_IS_MAP (self));

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rooms, "items-changed", G_CALLBACK (on_rooms_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::page", G_CALLBACK (focus_if_mapped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (focus_if_mapped), NULL);
  on_rooms_changed (self, 0, 0, g_list_model_get_n_items (rooms), rooms);
  on_changed (self, FL_CHANGE_SETTLED);
}
