#include "fl-room-item.h"

#include "fl-job.h"
#include "fl-renderer.h"
#include "fl-thumbnail.h"

#define LIST_SIZE ((FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT / FL_PIXEL_ASPECT })

/* With hundreds of rooms, only what somebody has asked for is made and kept. */
typedef struct
{
  gboolean planes;
  int list_density;  /* device pixels to one of the list picture's; zero for none */
  FlPoint tile_size; /* zeros for no tile */
} Wishes;

typedef struct
{
  const FlDrawing *drawing;
  const FlRules *rules;
  Wishes wishes;
  FlPlanes *planes;
  GdkTexture *list_picture, *tile;
} Rendering;

struct _FlRoomItem
{
  GObject parent_instance;

  FlNodeItem *entry; /* weak */
  const FlRoom *room;
  const FlRules *rules;
  char *title;
  PangoLayout *caption;
  gboolean current;

  Wishes wishes;
  Rendering rendering; /* the last that was finished */
  FlJob *job;
  gboolean redrawn; /* since the last rendering began */
};

static void fl_room_item_paintable_init (GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FlRoomItem,
                               fl_room_item,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE,
                                                      fl_room_item_paintable_init))

typedef enum
{
  PROP_TITLE = 1,
  PROP_CURRENT,
  N_PROPS
} Property;

static GParamSpec *properties[N_PROPS];

char *
fl_room_dup_title (const FlRoom *room)
{
  g_return_val_if_fail (room != NULL, NULL);
  return g_strchomp (g_strdup_printf ("%d  %s", room->number, room->name));
}

static void
rendering_clear (gpointer data)
{
  Rendering *self = data;

  fl_node_unref (self->drawing);
  g_clear_object (&self->list_picture);
  g_clear_object (&self->tile);
  g_free (self->planes);
}

static void
render (gpointer data, GCancellable *cancellable)
{
  Rendering *rendering = data;
  const int density = rendering->wishes.list_density;
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (rendering->drawing, rendering->rules, planes);
  if (density > 0)
    rendering->list_picture = fl_thumbnail_new_texture (
        planes->layer[FL_LAYER_VISUAL], (FlPoint){ LIST_SIZE.x * density, LIST_SIZE.y * density });
  if (rendering->wishes.tile_size.x > 0)
    rendering->tile =
        fl_thumbnail_new_texture (planes->layer[FL_LAYER_VISUAL], rendering->wishes.tile_size);
  if (rendering->wishes.planes)
    rendering->planes = g_steal_pointer (&planes);
}

static void
on_rendered (gpointer item, gpointer data)
{
  FlRoomItem *self = item;
  Rendering *finished = data, previous = self->rendering;

  self->rendering = *finished;
  *finished = previous;
  fl_node_set (&self->rendering.drawing, NULL);
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
}

static gboolean
is_up_to_date (FlRoomItem *self, const Rendering *rendering)
{
  return !self->redrawn && rendering->wishes.planes == self->wishes.planes &&
         rendering->wishes.list_density == self->wishes.list_density &&
         fl_point_equal (rendering->wishes.tile_size, self->wishes.tile_size);
}

/* Returns the last rendering, which may be empty, having asked for a new one if that is needed. */
static const Rendering *
refresh (FlRoomItem *self)
{
  static const FlJobType type = { sizeof (Rendering), render, on_rendered, rendering_clear };

  if (self->job == NULL && !is_up_to_date (self, &self->rendering))
    {
      self->redrawn = FALSE;
      fl_job_start (&self->job, self, &type,
                    &(Rendering){ .drawing = fl_node_ref (self->room->drawing),
                                  .rules = self->rules,
                                  .wishes = self->wishes });
    }
  return &self->rendering;
}

const FlPlanes *
fl_room_item_get_planes (FlRoomItem *self)
{
  g_return_val_if_fail (FL_IS_ROOM_ITEM (self), NULL);

  self->wishes.planes = TRUE;
  return refresh (self)->planes;
}

GdkTexture *
fl_room_item_get_tile (FlRoomItem *self, FlPoint size)
{
  g_return_val_if_fail (FL_IS_ROOM_ITEM (self), NULL);

  self->wishes.tile_size = size;
  return refresh (self)->tile;
}

/* A paintable is not told which monitor it is drawn on. */
static int
get_greatest_density (void)
{
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());
  int density = 1;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      density = MAX (density, gdk_monitor_get_scale_factor (monitor));
    }
  return density;
}

static void
fl_room_item_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  FlRoomItem *self = FL_ROOM_ITEM (paintable);
  GdkTexture *picture;

  self->wishes.list_density = get_greatest_density ();
  picture = refresh (self)->list_picture;
  if (picture != NULL)
    gdk_paintable_snapshot (GDK_PAINTABLE (picture), snapshot, width, height);
}

static int
fl_room_item_get_width (GdkPaintable *paintable)
{
  return LIST_SIZE.x;
}

static int
fl_room_item_get_height (GdkPaintable *paintable)
{
  return LIST_SIZE.y;
}

static GdkPaintableFlags
fl_room_item_get_flags (GdkPaintable *paintable)
{
  return GDK_PAINTABLE_STATIC_SIZE;
}

static void
fl_room_item_paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = fl_room_item_snapshot;
  iface->get_intrinsic_width = fl_room_item_get_width;
  iface->get_intrinsic_height = fl_room_item_get_height;
  iface->get_flags = fl_room_item_get_flags;
}

static void
update (FlRoomItem *self, FlSession *session)
{
  const FlRoom *room = fl_node_item_get_node (self->entry);
  const FlRules *rules = fl_project_get_rules (fl_session_get_project (session));
  const gboolean current = room->number == fl_session_get_room (session)->number;
  g_autoptr (FlRoom) before = fl_node_ref (self->room);
  const gboolean redrawn =
      before == NULL || before->drawing != room->drawing || self->rules != rules;

  fl_node_set (&self->room, room);
  self->rules = rules;
  self->redrawn |= redrawn;
  if (before == NULL || before->number != room->number || !g_str_equal (before->name, room->name))
    {
      g_free (self->title);
      self->title = fl_room_dup_title (room);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
    }
  if (self->current != current)
    {
      self->current = current;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
    }
  if (redrawn)
    gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
}

PangoLayout *
fl_room_item_get_caption (FlRoomItem *self)
{
  g_return_val_if_fail (FL_IS_ROOM_ITEM (self), NULL);
  return self->caption;
}

void
fl_room_item_take_caption (FlRoomItem *self, PangoLayout *caption)
{
  g_return_if_fail (FL_IS_ROOM_ITEM (self));

  g_clear_object (&self->caption);
  self->caption = caption;
}

int
fl_room_item_get_number (FlRoomItem *self)
{
  g_return_val_if_fail (FL_IS_ROOM_ITEM (self), 0);
  return self->room->number;
}

const char *
fl_room_item_get_title (FlRoomItem *self)
{
  g_return_val_if_fail (FL_IS_ROOM_ITEM (self), NULL);
  return self->title;
}

static void
fl_room_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlRoomItem *self = FL_ROOM_ITEM (object);

  if (id == PROP_TITLE)
    g_value_set_string (value, self->title);
  else if (id == PROP_CURRENT)
    g_value_set_boolean (value, self->current);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
fl_room_item_finalize (GObject *object)
{
  FlRoomItem *self = FL_ROOM_ITEM (object);

  rendering_clear (&self->rendering);
  fl_node_unref (self->room);
  g_free (self->title);
  g_clear_weak_pointer (&self->entry);
  g_clear_object (&self->caption);
  G_OBJECT_CLASS (fl_room_item_parent_class)->finalize (object);
}

static void
fl_room_item_class_init (FlRoomItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_room_item_get_property;
  object_class->finalize = fl_room_item_finalize;
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_CURRENT] = g_param_spec_boolean ("current", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fl_room_item_init (FlRoomItem *self)
{
}

static void
on_session_changed (FlRoomItem *self, FlChange change, FlSession *session)
{
  if (change & FL_CHANGE_SETTLED && self->entry != NULL)
    update (self, session);
}

FlRoomItem *
fl_room_item_get (FlSession *session, FlNodeItem *entry)
{
  const GQuark key = g_type_qname (FL_TYPE_ROOM_ITEM);
  FlRoomItem *self;

  g_return_val_if_fail (FL_IS_SESSION (session) && FL_IS_NODE_ITEM (entry), NULL);
  self = g_object_get_qdata (G_OBJECT (entry), key);
  if (self == NULL)
    {
      self = g_object_new (FL_TYPE_ROOM_ITEM, NULL);
      g_set_weak_pointer (&self->entry, entry);
      g_object_set_qdata_full (G_OBJECT (entry), key, self, g_object_unref);
      g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                               G_CONNECT_SWAPPED);
    }
  update (self, session); /* the caller may have heard of a change before the item has */
  return self;
}

FlRoomItem *
fl_room_item_find (FlSession *session, int number)
{
  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  const FlRoom *room = fl_project_get_room (fl_session_get_project (session), number);
  GListModel *rooms = fl_session_get_rooms (session);
  g_autoptr (FlNodeItem) entry = NULL;

  if (room != NULL)
    entry = g_list_model_get_item (rooms,
                                   fl_node_list_find (FL_NODE_LIST (rooms), fl_node_get_id (room)));
  return entry != NULL ? fl_room_item_get (session, entry) : NULL;
}
