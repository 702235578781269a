#include "fl-node-list.h"
#include "fl-project.h"

/* What a view knows of the model, from its signal alone. */
typedef struct
{
  GPtrArray *items;
  guint n_touched;
} View;

static void
follow (GListModel *model, guint position, guint n_removed, guint n_added, View *view)
{
  g_ptr_array_remove_range (view->items, position, n_removed);
  for (guint i = position; i < position + n_added; i++)
    g_ptr_array_insert (view->items, (int) i, g_list_model_get_item (model, i));
  view->n_touched += n_removed + n_added;
}

/* Returns how many items may be removed and added for it. */
static guint
edit_at_random (GPtrArray *nodes, const FlNodeType *type, GRand *random)
{
  const int from = g_rand_int_range (random, 0, MAX ((int) nodes->len, 1));
  const int to = g_rand_int_range (random, 0, MAX ((int) nodes->len, 1));

  switch (nodes->len < 3 ? 0 : g_rand_int_range (random, 0, 4))
    {
    case 0:
      g_ptr_array_insert (nodes, from, fl_node_new (type));
      return 1;
    case 1:
      g_ptr_array_remove_index (nodes, from);
      return 1;
    case 2:
      fl_list_move (nodes, from, to);
      return type == &fl_item_type && from != to ? 2 * (ABS (from - to) + 1) : 0;
    default:
      fl_list_edit (nodes, from); /* a copy, as the model shares the node */
      return 0;
    }
}

static void
test_random_edits (gconstpointer type)
{
  const gboolean reversed = type == &fl_item_type;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (FlNodeList) list = fl_node_list_new (reversed);
  View view = { items, 0 };

  g_signal_connect (list, "items-changed", G_CALLBACK (follow), &view);
  for (int step = 0; step < 2000; step++)
    {
      const guint n_needed = edit_at_random (nodes, type, random);

      view.n_touched = 0;
      fl_node_list_update (list, nodes);
      g_assert_cmpuint (view.n_touched, ==, n_needed);
      g_assert_cmpuint (items->len, ==, nodes->len);
      for (guint i = 0; i < nodes->len; i++)
        g_assert_true (fl_node_item_get_node (items->pdata[i]) ==
                       nodes->pdata[reversed ? nodes->len - 1 - i : i]);
    }
  fl_node_list_update (list, NULL);
  g_assert_cmpuint (items->len, ==, 0);
}

static void
count (guint *n_calls)
{
  ++*n_calls;
}

static void
test_item_follows_its_node (void)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  g_autoptr (FlNodeList) list = fl_node_list_new (FALSE);
  g_autoptr (FlNodeItem) item = NULL;
  guint n_notices = 0;

  for (int i = 0; i < 3; i++)
    g_ptr_array_add (nodes, fl_node_new (&fl_item_type));
  fl_node_list_update (list, nodes);
  item = g_list_model_get_item (G_LIST_MODEL (list), 0);
  g_signal_connect_swapped (item, "notify::node", G_CALLBACK (count), &n_notices);
  fl_list_move (nodes, 0, 2);
  fl_node_list_update (list, nodes);
  g_assert_cmpuint (n_notices, ==, 0);
  fl_list_edit (nodes, 2);
  fl_node_list_update (list, nodes);
  g_assert_cmpuint (n_notices, ==, 1);
  g_assert_true (fl_node_item_get_node (item) == nodes->pdata[2]);
  g_assert_cmpuint (fl_node_list_find (list, fl_node_get_id (nodes->pdata[2])), ==, 2);
  g_assert_cmpuint (fl_node_list_find (list, 0), ==, G_MAXUINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/node-list/with-ids", &fl_item_type, test_random_edits);
  g_test_add_data_func ("/node-list/without-ids", &fl_shape_type, test_random_edits);
  g_test_add_func ("/node-list/item-follows-its-node", test_item_follows_its_node);
  return g_test_run ();
}
