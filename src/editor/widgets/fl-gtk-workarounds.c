#include "fl-gtk-workarounds.h"

#define ICON_TIMEOUT_MS 500 /* milliseconds */
#define SCROLL_KEY "fl-scroll-position"

/* The faults were found in GTK 4.8. Releases between that and 4.22 are untried, and may have them.
 */
static gboolean
is_old_gtk (void)
{
  return gtk_check_version (4, 22, 0) != NULL;
}

/* Each back end has drag and drop of its own. The type's name spares us linking to this one. */
static gboolean
loses_drops (void)
{
  GdkDisplay *display = gdk_display_get_default ();

  return is_old_gtk () && display != NULL &&
         g_str_equal (G_OBJECT_TYPE_NAME (display), "GdkX11Display");
}

static void
drop_focus (GtkWindow *window)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (window)))
    gtk_window_set_focus (window, NULL);
}

/*
 * When a widget with the focus in it is hidden or removed, the window holds a reference to it until
 * it moves the focus on, after the next frame. If that happens twice in a frame the first reference
 * is never released, and the widget keeps its documents for good. With the focus dropped at once
 * there is no second time, and the window still moves it on.
 */
static void
drop_focus_with_its_widget (GtkWindow *window)
{
  GSignalGroup *focus = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect_swapped (focus, "unmap", G_CALLBACK (drop_focus), window);
  g_signal_group_connect_swapped (focus, "notify::root", G_CALLBACK (drop_focus), window);
  g_object_bind_property (window, "focus-widget", focus, "target", G_BINDING_DEFAULT);
  g_object_set_data_full (G_OBJECT (window), "focus-signals", focus, g_object_unref);
}

static gboolean
refuse_drop (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_DROP_START)
    return GDK_EVENT_PROPAGATE;
  gdk_drop_finish (gdk_dnd_event_get_drop (event), 0);
  return GDK_EVENT_STOP;
}

/*
 * If a drag is let go just after leaving its target, nothing finishes the drop: the drag never
 * ends, and GDK warns when it is freed. Controllers that are added later are asked first.
 */
static void
refuse_unclaimed_drops (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  g_signal_connect (controller, "event", G_CALLBACK (refuse_drop), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

/* The same goes for a drop on the icon of an earlier drag, which has no controllers. */
static gboolean
refuse_drop_on_icon (GSignalInvocationHint *hint,
                     guint n_values,
                     const GValue *values,
                     gpointer unused)
{
  if (GDK_IS_DRAG_SURFACE (g_value_get_object (&values[0])))
    refuse_drop (NULL, g_value_peek_pointer (&values[1]));
  return TRUE;
}

void
fl_widget_add_drop_target (GtkWidget *widget, GtkDropTarget *target)
{
  if (is_old_gtk ())
    g_signal_connect_object (widget, "unmap", G_CALLBACK (gtk_drop_target_reject), target,
                             G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (GTK_IS_FILE_CHOOSER (window))
        continue;
      drop_focus_with_its_widget (window);
      if (loses_drops ())
        refuse_unclaimed_drops (window);
    }
}

static GThread *main_thread;
static void (*dispose_icon) (GObject *icon);

/*
 * GTK loads icons on other threads, and one of those may hold the last reference. Its cache then
 * hands out an icon that is being freed, and the program crashes. Here the icon lives on instead,
 * until the thread is well done with it.
 */
static void
dispose_icon_on_main_thread (GObject *icon)
{
  if (g_thread_self () == main_thread)
    dispose_icon (icon);
  else
    g_timeout_add_once (ICON_TIMEOUT_MS, g_object_unref, g_object_ref (icon));
}

void
fl_gtk_workarounds_install (void)
{
  GObjectClass *icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  if (!is_old_gtk ())
    return;
  main_thread = g_thread_self ();
  dispose_icon = icon_class->dispose;
  icon_class->dispose = dispose_icon_on_main_thread;
  g_type_class_ref (GDK_TYPE_SURFACE);
  if (loses_drops ())
    g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, refuse_drop_on_icon,
                                NULL, NULL);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}

/* Leaves the adjustment no room to scroll, until the next layout sets its bounds again. */
static void
hold_still (GtkScrollable *list)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (list);
  const double top = down != NULL ? gtk_adjustment_get_value (down) : 0;

  if (down == NULL)
    return;
  gtk_adjustment_set_value (down, top); /* ends an animation */
  g_object_set (down, "lower", top, "upper", top + gtk_adjustment_get_page_size (down), NULL);
}

void
fl_list_hold_still_on_change (GtkScrollable *list, GListModel *model)
{
  if (is_old_gtk ())
    g_signal_connect_object (model, "items-changed", G_CALLBACK (hold_still), list,
                             G_CONNECT_SWAPPED);
}

static void
scroll (gpointer data)
{
  g_autoptr (GtkWidget) list = data;

  gtk_widget_activate_action (list, "list.scroll-to-item", "u",
                              GPOINTER_TO_UINT (g_object_get_data (data, SCROLL_KEY)));
}

static gboolean
scroll_after_frame (GtkWidget *list, GdkFrameClock *clock, gpointer unused)
{
  g_idle_add_once (scroll, g_object_ref (list));
  return G_SOURCE_REMOVE;
}

/* The list keeps the position, so that the last of several calls in a frame wins. */
void
fl_list_scroll_to (GtkWidget *list, guint position)
{
  g_return_if_fail (GTK_IS_LIST_BASE (list));
  g_object_set_data (G_OBJECT (list), SCROLL_KEY, GUINT_TO_POINTER (position));
  gtk_widget_add_tick_callback (list, scroll_after_frame, NULL, NULL);
}
