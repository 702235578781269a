#include "fl-room-plan.h"

#include "fl-entity-settings.h"
#include "fl-form.h"
#include "fl-gtk-workarounds.h"
#include "fl-room-item.h"
#include "fl-sprite-button.h"
#include "fl-world.h"

#include <glib/gi18n.h>

struct _FlRoomPlan
{
  GtkBox parent_instance;

  FlSession *session;
  FlEntityTool *entity_tool;
  FlEntitySettings *settings;
  GArray *entities; /* of FlEntityRef, one for each row of the list */
  gboolean updating;

  /* Owned by the template. */
  GtkLabel *title_label, *hint_label;
  GtkToggleButton *door_button, *region_button;
  FlPlanView *plan_view;
  GtkNoSelection *sprites;
  GtkScrollable *list;
  GtkStringList *entity_names;
  GtkSingleSelection *selection;
  GtkScrolledWindow *settings_scroller;
};

G_DEFINE_FINAL_TYPE (FlRoomPlan, fl_room_plan, GTK_TYPE_BOX)

static char *
describe (FlEntityRef entity, const FlProject *project)
{
  gconstpointer node = fl_entity_get (entity, project);
  const char *name = fl_node_get_name (node);

  switch (entity.kind)
    {
    case FL_ENTITY_ROOM:
      return g_strdup (_ ("The room itself"));
    case FL_ENTITY_DOOR:
      return g_strdup_printf (_ ("Door: %s"), name);
    case FL_ENTITY_REGION:
      return g_strdup_printf (_ ("Region: %s"), name);
    default:
      return g_strdup_printf (
          ((const FlActor *) node)->room != 0 ? _ ("Actor: %s") : _ ("In no room: %s"), name);
    }
}

static void
update_list (FlRoomPlan *self)
{
  const FlProject *project = fl_session_get_project (self->session);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_array_unref (self->entities);
  self->entities = fl_entity_list (project, fl_session_get_room (self->session)->number);
  for (guint i = 0; i < self->entities->len; i++)
    g_ptr_array_add (names, describe (g_array_index (self->entities, FlEntityRef, i), project));
  fl_string_list_assign (self->entity_names, (const char *const *) names->pdata);

  for (guint i = 0; i < self->entities->len; i++)
    if (fl_entity_equal (g_array_index (self->entities, FlEntityRef, i),
                         fl_entity_tool_get_selected (self->entity_tool)))
      gtk_single_selection_set_selected (self->selection, i);
}

static void
update_selection (FlRoomPlan *self)
{
  const FlEntityKind tool = fl_entity_tool_get_tool (self->entity_tool);

  self->updating = TRUE;
  update_list (self);
  gtk_toggle_button_set_active (self->door_button, tool == FL_ENTITY_DOOR);
  gtk_toggle_button_set_active (self->region_button, tool == FL_ENTITY_REGION);
  gtk_label_set_text (self->hint_label,
                      tool != FL_ENTITY_ROOM ? _ ("Drag in the room, or press Enter") : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "plan.delete",
                                 fl_entity_tool_get_selected (self->entity_tool).kind !=
                                     FL_ENTITY_ROOM);
  self->updating = FALSE;
  fl_entity_settings_update (self->settings);
}

static void
on_changed (FlRoomPlan *self, FlChange change)
{
  g_autofree char *title = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_queue_draw (GTK_WIDGET (self->plan_view));
  if (change & (FL_CHANGE_PIXELS | FL_CHANGE_ROOM))
    fl_plan_view_set_planes (self->plan_view, fl_session_get_planes (self->session));
  if (!(change & FL_CHANGE_SETTLED))
    return;
  title = fl_room_dup_title (fl_session_get_room (self->session));
  gtk_label_set_text (self->title_label, title);
  gtk_no_selection_set_model (self->sprites, fl_session_get_sprites (self->session));
  update_selection (self);
}

static void
fl_room_plan_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fl_room_plan_parent_class)->map (widget);
  on_changed (FL_ROOM_PLAN (widget), FL_CHANGE_PIXELS | FL_CHANGE_SETTLED);
}

static void
on_row_selected (FlRoomPlan *self)
{
  const guint index = gtk_single_selection_get_selected (self->selection);

  if (!self->updating && index < self->entities->len)
    fl_entity_tool_select (self->entity_tool, g_array_index (self->entities, FlEntityRef, index));
}

static void
on_tool_toggled (FlRoomPlan *self, GtkToggleButton *button)
{
  const FlEntityKind kind = button == self->door_button ? FL_ENTITY_DOOR : FL_ENTITY_REGION;

  if (self->updating)
    return;
  fl_entity_tool_set_tool (self->entity_tool,
                           gtk_toggle_button_get_active (button) ? kind : FL_ENTITY_ROOM);
  gtk_widget_grab_focus (GTK_WIDGET (self->plan_view));
}

static void
on_add_actor (GtkWidget *widget, const char *name, GVariant *sprite)
{
  fl_entity_tool_add_actor (FL_ROOM_PLAN (widget)->entity_tool, g_variant_get_int32 (sprite),
                            (FlPoint){ FL_ROOM_WIDTH / 2, FL_ROOM_HEIGHT * 2 / 3 });
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *parameter)
{
  fl_entity_tool_remove_selected (FL_ROOM_PLAN (widget)->entity_tool);
}

static void
on_use_tool (GtkWidget *widget, const char *name, GVariant *parameter)
{
  fl_entity_tool_use_tool (FL_ROOM_PLAN (widget)->entity_tool);
}

static void
on_drop_tool (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FlRoomPlan *self = FL_ROOM_PLAN (widget);

  fl_session_cancel (self->session);
  fl_entity_tool_set_tool (self->entity_tool, FL_ENTITY_ROOM);
}

static void
fl_room_plan_finalize (GObject *object)
{
  FlRoomPlan *self = FL_ROOM_PLAN (object);

  g_array_unref (self->entities);
  g_object_unref (self->entity_tool);
  G_OBJECT_CLASS (fl_room_plan_parent_class)->finalize (object);
}

static void
fl_room_plan_class_init (FlRoomPlanClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_room_plan_finalize;
  widget_class->map = fl_room_plan_map;
  gtk_widget_class_install_action (widget_class, "plan.add-actor", "i", on_add_actor);
  gtk_widget_class_install_action (widget_class, "plan.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "plan.use-tool", NULL, on_use_tool);
  gtk_widget_class_install_action (widget_class, "plan.drop-tool", NULL, on_drop_tool);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "plan.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "plan.use-tool", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "plan.drop-tool", NULL);

  g_type_ensure (FL_TYPE_PLAN_VIEW);
  g_type_ensure (FL_TYPE_SPRITE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/world/room-plan.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, title_label);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, hint_label);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, door_button);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, region_button);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, plan_view);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, sprites);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, list);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, entity_names);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, selection);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPlan, settings_scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_toggled);
}

static void
fl_room_plan_init (FlRoomPlan *self)
{
  self->entities = g_array_new (FALSE, FALSE, sizeof (FlEntityRef));
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_list_hold_still_on_change (self->list, G_LIST_MODEL (self->entity_names));
}

void
fl_room_plan_setup (FlRoomPlan *self, FlSession *session)
{
  g_return_if_fail (FL_IS_ROOM_PLAN (self));

  self->session = session; /* the entity tool keeps it */
  self->entity_tool = fl_entity_tool_new (session, self->plan_view);
  self->settings = fl_entity_settings_new (self->entity_tool);
  gtk_scrolled_window_set_child (self->settings_scroller, GTK_WIDGET (self->settings));
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->entity_tool, "selected", G_CALLBACK (update_selection), self,
                           G_CONNECT_SWAPPED);
}
