#include "fl-node-list.h"

#define PROP_NODE 1

struct _FlNodeItem
{
  GObject parent_instance;
  gconstpointer node;
  int id;
};

struct _FlNodeList
{
  GObject parent_instance;
  GPtrArray *items;
  gboolean reversed;
};

static void fl_node_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (FlNodeItem, fl_node_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (FlNodeList,
                               fl_node_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, fl_node_list_model_init))

gconstpointer
fl_node_item_get_node (FlNodeItem *self)
{
  g_return_val_if_fail (FL_IS_NODE_ITEM (self), NULL);
  return self->node;
}

static void
fl_node_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, (gpointer) FL_NODE_ITEM (object)->node);
}

static void
fl_node_item_finalize (GObject *object)
{
  fl_node_unref (FL_NODE_ITEM (object)->node);
  G_OBJECT_CLASS (fl_node_item_parent_class)->finalize (object);
}

static void
fl_node_item_class_init (FlNodeItemClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = fl_node_item_get_property;
  G_OBJECT_CLASS (klass)->finalize = fl_node_item_finalize;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NODE,
      g_param_spec_pointer ("node", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
fl_node_item_init (FlNodeItem *self)
{
}

static gconstpointer
get_node (const FlNodeList *self, const GPtrArray *nodes, guint position)
{
  return fl_list_get (nodes, self->reversed ? nodes->len - 1 - position : position);
}

static gboolean
is_item_of (const FlNodeItem *item, gconstpointer node)
{
  return item->node == node || (item->id != FL_NO_ID && item->id == fl_node_get_id (node));
}

/* Takes the first of @spare that has the id of @node, or makes an item. */
static FlNodeItem *
take_item (GPtrArray *spare, gconstpointer node)
{
  const int id = fl_node_get_id (node);
  FlNodeItem *item;

  for (guint i = 0; i < spare->len; i++)
    if (FL_NODE_ITEM (spare->pdata[i])->id == id)
      return g_ptr_array_steal_index (spare, i);
  item = g_object_new (FL_TYPE_NODE_ITEM, NULL);
  item->node = fl_node_ref (node);
  item->id = id;
  return item;
}

/* Gives each node an item, and leaves alone the runs at both ends that have theirs already. */
static void
match_items (FlNodeList *self, const GPtrArray *nodes, guint length)
{
  g_autoptr (GPtrArray) spare = g_ptr_array_new_with_free_func (g_object_unref);
  GPtrArray *items = self->items;
  guint start = 0, old_end = items->len, end = length;

  while (start < MIN (old_end, end) &&
         is_item_of (items->pdata[start], get_node (self, nodes, start)))
    start++;
  for (; start < MIN (old_end, end); old_end--, end--)
    if (!is_item_of (items->pdata[old_end - 1], get_node (self, nodes, end - 1)))
      break;
  for (guint i = start; i < old_end; i++)
    g_ptr_array_add (spare, g_ptr_array_steal_index (items, start));
  for (guint i = start; i < end; i++)
    g_ptr_array_insert (items, (int) i, take_item (spare, get_node (self, nodes, i)));
}

static void
emit_difference (FlNodeList *self, const GPtrArray *before)
{
  gpointer *items = self->items->pdata;
  guint start = 0, old_end = before->len, end = self->items->len;

  while (start < MIN (old_end, end) && before->pdata[start] == items[start])
    start++;
  for (; start < MIN (old_end, end); old_end--, end--)
    if (before->pdata[old_end - 1] != items[end - 1])
      break;
  if (start < MAX (old_end, end))
    g_list_model_items_changed (G_LIST_MODEL (self), start, old_end - start, end - start);
}

void
fl_node_list_update (FlNodeList *self, const GPtrArray *nodes)
{
  const guint length = nodes != NULL ? nodes->len : 0;
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) edited = g_ptr_array_new ();

  g_return_if_fail (FL_IS_NODE_LIST (self));
  for (guint i = 0; i < self->items->len; i++)
    g_ptr_array_add (before, g_object_ref (self->items->pdata[i]));
  match_items (self, nodes, length);
  for (guint i = 0; i < length; i++)
    {
      FlNodeItem *item = self->items->pdata[i];

      if (item->node != get_node (self, nodes, i))
        g_ptr_array_add (edited, item);
      fl_node_set (&item->node, get_node (self, nodes, i));
    }
  emit_difference (self, before);
  for (guint i = 0; i < edited->len; i++)
    g_object_notify (edited->pdata[i], "node");
}

guint
fl_node_list_find (FlNodeList *self, int id)
{
  g_return_val_if_fail (FL_IS_NODE_LIST (self), G_MAXUINT);
  for (guint i = 0; i < self->items->len; i++)
    if (FL_NODE_ITEM (self->items->pdata[i])->id == id)
      return i;
  return G_MAXUINT;
}

static GType
fl_node_list_get_item_type (GListModel *model)
{
  return FL_TYPE_NODE_ITEM;
}

static guint
fl_node_list_get_n_items (GListModel *model)
{
  return FL_NODE_LIST (model)->items->len;
}

static gpointer
fl_node_list_get_item (GListModel *model, guint position)
{
  const GPtrArray *items = FL_NODE_LIST (model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
fl_node_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = fl_node_list_get_item_type;
  iface->get_n_items = fl_node_list_get_n_items;
  iface->get_item = fl_node_list_get_item;
}

static void
fl_node_list_finalize (GObject *object)
{
  g_ptr_array_unref (FL_NODE_LIST (object)->items);
  G_OBJECT_CLASS (fl_node_list_parent_class)->finalize (object);
}

static void
fl_node_list_class_init (FlNodeListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_node_list_finalize;
}

static void
fl_node_list_init (FlNodeList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

FlNodeList *
fl_node_list_new (gboolean reversed)
{
  FlNodeList *self = g_object_new (FL_TYPE_NODE_LIST, NULL);

  self->reversed = reversed;
  return self;
}
