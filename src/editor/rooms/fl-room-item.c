#include "fl-room-item.h"

#include "fl-images.h"
#include "fl-renderer.h"

enum
{
  SMALL_WIDTH = FL_ROOM_WIDTH,
  SMALL_HEIGHT = FL_ROOM_HEIGHT / 2,
};

typedef struct
{
  const FlDrawing *drawing;
  const FlRules *rules;
  gboolean keeps_planes;
  FlPlanes *planes; /* nullable: with hundreds of rooms, only those that are asked for are kept */
  GdkTexture *small, *tiny;
} Rendering;

struct _FlRoomItem
{
  GObject parent_instance;

  const FlRoom *room;
  const FlRules *rules;
  char *title;
  gboolean current;

  Rendering *rendering; /* the last that was finished; nullable */
  gboolean busy;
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
  return g_strchomp (g_strdup_printf ("%d  %s", room->number, room->name));
}

static void
rendering_free (Rendering *self)
{
  fl_node_unref (self->drawing);
  g_object_unref (self->small);
  g_object_unref (self->tiny);
  g_free (self->planes);
  g_free (self);
}

static guint32
blend (const guint8 *colours, FlRect block)
{
  const guint n_pixels = block.width * block.height;
  guint32 red_blue = 0, green = 0;

  for (int y = block.y; y < block.y + block.height; y++)
    for (int x = block.x; x < block.x + block.width; x++)
      {
        red_blue += fl_palette[colours[y * FL_ROOM_WIDTH + x]] & 0xFF00FF;
        green += fl_palette[colours[y * FL_ROOM_WIDTH + x]] & 0x00FF00;
      }
  /* With a power of two, what one channel spills falls between the channels. */
  return 0xFF000000 | (red_blue / n_pixels & 0xFF00FF) | (green / n_pixels & 0x00FF00);
}

/* Blends @factor columns and twice as many rows into a square pixel, and so loses no thin line. */
static GdkTexture *
shrink (const guint8 *colours, int factor)
{
  const int width = SMALL_WIDTH / factor, height = SMALL_HEIGHT / factor;
  guint32 *pixels = g_new (guint32, (gsize) width * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, sizeof *pixels * width * height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *pixels++ = blend (colours, (FlRect){ x * factor, 2 * y * factor, factor, 2 * factor });
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, sizeof *pixels * width);
}

static void
render_in_thread (GTask *task, gpointer item, gpointer data, GCancellable *cancellable)
{
  Rendering *rendering = data;
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (rendering->drawing, rendering->rules, planes);
  rendering->small = shrink (planes->layer[FL_LAYER_VISUAL], 1);
  rendering->tiny = shrink (planes->layer[FL_LAYER_VISUAL], 2);
  if (rendering->keeps_planes)
    rendering->planes = g_steal_pointer (&planes);
  g_task_return_pointer (task, rendering, (GDestroyNotify) rendering_free);
}

static void
on_rendered (GObject *item, GAsyncResult *result, gpointer unused)
{
  FlRoomItem *self = FL_ROOM_ITEM (item);

  g_clear_pointer (&self->rendering, rendering_free);
  self->rendering = g_task_propagate_pointer (G_TASK (result), NULL);
  self->busy = FALSE;
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
}

static void
start_rendering (FlRoomItem *self, gboolean with_planes)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_rendered, NULL);
  Rendering *rendering = g_new0 (Rendering, 1);

  rendering->drawing = fl_node_ref (self->room->drawing);
  rendering->rules = self->rules;
  rendering->keeps_planes = with_planes;
  self->busy = TRUE;
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, rendering, NULL);
  g_task_run_in_thread (task, render_in_thread);
}

/* Returns the last rendering, if any, having asked for a new one if that is needed. */
static const Rendering *
refresh (FlRoomItem *self, gboolean with_planes)
{
  const Rendering *last = self->rendering;
  const gboolean had_planes = last != NULL && last->keeps_planes;

  if (!self->busy && (last == NULL || last->drawing != self->room->drawing ||
                      last->rules != self->rules || (with_planes && !had_planes)))
    start_rendering (self, with_planes || had_planes);
  return last;
}

const FlPlanes *
fl_room_item_get_planes (FlRoomItem *self)
{
  const Rendering *last = refresh (self, TRUE);

  return last != NULL ? last->planes : NULL;
}

static void
fl_room_item_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  const gboolean large = width > SMALL_WIDTH;
  const Rendering *last = refresh (FL_ROOM_ITEM (paintable), large);
  g_autoptr (GdkPaintable) thumbnail = NULL;

  if (last == NULL)
    return;
  if (large && last->planes != NULL)
    thumbnail =
        fl_thumbnail_new (last->planes->layer[FL_LAYER_VISUAL], FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  else
    thumbnail = g_object_ref (GDK_PAINTABLE (2 * width > SMALL_WIDTH ? last->small : last->tiny));
  gdk_paintable_snapshot (thumbnail, snapshot, width, height);
}

static int
fl_room_item_get_width (GdkPaintable *paintable)
{
  return SMALL_WIDTH;
}

static int
fl_room_item_get_height (GdkPaintable *paintable)
{
  return SMALL_HEIGHT;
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

void
fl_room_item_update (FlRoomItem *self, const FlRoom *room, const FlRules *rules, gboolean current)
{
  g_autoptr (FlRoom) before = fl_node_ref (self->room);
  const gboolean redrawn =
      before == NULL || before->drawing != room->drawing || self->rules != rules;

  fl_node_set (&self->room, room);
  self->rules = rules;
  if (before == NULL || !g_str_equal (before->name, room->name))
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

int
fl_room_item_get_number (FlRoomItem *self)
{
  return self->room->number;
}

const char *
fl_room_item_get_title (FlRoomItem *self)
{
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

  g_clear_pointer (&self->rendering, rendering_free);
  fl_node_unref (self->room);
  g_free (self->title);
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

FlRoomItem *
fl_room_item_new (void)
{
  return g_object_new (FL_TYPE_ROOM_ITEM, NULL);
}
