#include "fl-room-list.h"

#define KEY "room-list"

static FlRoomItem *
peek (GListModel *list, guint index)
{
  g_autoptr (FlRoomItem) item = g_list_model_get_item (list, index);

  return item; /* the list keeps it alive */
}

static void
update_item (FlRoomItem *item, FlSession *session, const FlRoom *room)
{
  fl_room_item_update (item, room, fl_project_get_rules (fl_session_get_project (session)),
                       room == fl_session_get_room (session));
}

/* Both lists are in order of number, so one pass merges them. */
static void
on_changed (FlSession *session, FlChange change, GListStore *store)
{
  const GPtrArray *rooms = fl_session_get_project (session)->rooms;
  GListModel *list = G_LIST_MODEL (store);
  FlRoomItem *item;

  if (!(change & FL_CHANGE_SETTLED))
    return;
  if (change & FL_CHANGE_OPENED)
    g_list_store_remove_all (store);

  for (guint i = 0; i < rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (rooms, i);

      while ((item = peek (list, i)) != NULL && fl_room_item_get_number (item) < room->number)
        g_list_store_remove (store, i);
      if (item != NULL && fl_room_item_get_number (item) == room->number)
        update_item (item, session, room);
      else
        {
          g_autoptr (FlRoomItem) added = fl_room_item_new ();

          update_item (added, session, room);
          g_list_store_insert (store, i, added);
        }
    }
  while (g_list_model_get_n_items (list) > rooms->len)
    g_list_store_remove (store, rooms->len);
}

GListModel *
fl_room_list_get (FlSession *session)
{
  GListStore *store = g_object_get_data (G_OBJECT (session), KEY);

  if (store == NULL)
    {
      store = g_list_store_new (FL_TYPE_ROOM_ITEM);
      g_object_set_data_full (G_OBJECT (session), KEY, store, g_object_unref);
      g_signal_connect (session, "changed", G_CALLBACK (on_changed), store);
      on_changed (session, FL_CHANGE_SETTLED, store);
    }
  return G_LIST_MODEL (store);
}

FlRoomItem *
fl_room_list_find (FlSession *session, int number)
{
  GListModel *list = fl_room_list_get (session);
  guint low = 0, high = g_list_model_get_n_items (list);

  while (low < high)
    {
      const guint middle = (low + high) / 2;
      FlRoomItem *item = peek (list, middle);

      if (fl_room_item_get_number (item) == number)
        return item;
      if (fl_room_item_get_number (item) < number)
        low = middle + 1;
      else
        high = middle;
    }
  return NULL;
}
