/* The menu bar, which a game builds once. */

#include "fl-vm-text.h"

enum
{
  BAR_ROW = 0,
  FIRST_ITEM_ROW = 2,
  MAX_MENUS = FL_TEXT_COLUMNS / 2,
  MAX_ITEMS = FL_TEXT_ROWS - FIRST_ITEM_ROW - 1,
  MAX_LABEL_LENGTH = FL_TEXT_COLUMNS - 2,
};

typedef struct
{
  char label[MAX_LABEL_LENGTH + 1];
  guint8 controller;
} Item;

typedef struct
{
  char title[MAX_LABEL_LENGTH + 1];
  Item items[MAX_ITEMS];
  int n_items, width;
  int choice; /* kept from one opening to the next */
} Menu;

GArray *
fl_vm_menus_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Menu));
}

static Menu *
get_menu (const FlEngine *self, guint index)
{
  return &g_array_index (self->menus, Menu, index);
}

void
fl_vm_add_menu (FlEngine *self, const char *title)
{
  Menu menu = { 0 };

  if (self->menus_submitted || self->menus->len == MAX_MENUS)
    return;
  g_strlcpy (menu.title, title, sizeof menu.title);
  g_array_append_val (self->menus, menu);
}

void
fl_vm_add_menu_item (FlEngine *self, const char *label, guint8 controller)
{
  Menu *menu = self->menus->len > 0 ? get_menu (self, self->menus->len - 1) : NULL;
  Item *item;

  if (self->menus_submitted || menu == NULL || menu->n_items == MAX_ITEMS)
    return;
  item = &menu->items[menu->n_items++];
  g_strlcpy (item->label, label, sizeof item->label);
  item->controller = controller;
  menu->width = MAX (menu->width, (int) strlen (item->label));
}

/* Returns the column of the open menu's title. */
static int
draw_bar (FlEngine *self)
{
  FlPoint cell = { 1, BAR_ROW };
  int open_column = 0;

  fl_text_layer_fill_row (&self->text, BAR_ROW, FL_TEXT_WHITE);
  for (int i = 0; i < (int) self->menus->len; i++, cell.x++)
    {
      open_column = i == self->open_menu ? cell.x : open_column;
      cell = fl_text_layer_write (&self->text, cell, get_menu (self, i)->title,
                                  i == self->open_menu ? FL_TEXT_ON_BLACK : FL_TEXT_ON_WHITE);
    }
  return open_column;
}

static void
draw_menus (FlEngine *self)
{
  const Menu *menu = get_menu (self, self->open_menu);
  int column;

  fl_vm_close_window (self);
  column = draw_bar (self);
  column = MIN (column, FL_TEXT_COLUMNS - 1 - menu->width);
  self->window = fl_text_layer_draw_box (
      &self->text, (FlRect){ column, FIRST_ITEM_ROW, menu->width, menu->n_items },
      (FlPoint){ FL_GLYPH_SIZE / FL_TEXT_PIXEL_WIDTH, FL_GLYPH_SIZE }, FL_TEXT_BLACK);
  for (int i = 0; i < menu->n_items; i++)
    {
      FlTextColours colours = i == menu->choice ? FL_TEXT_ON_BLACK : FL_TEXT_ON_WHITE;

      if (self->state.menu_disabled[menu->items[i].controller])
        colours.foreground = FL_TEXT_GREY;
      fl_text_layer_write (&self->text, (FlPoint){ column, FIRST_ITEM_ROW + i },
                           menu->items[i].label, colours);
    }
}

static void
switch_menu (FlEngine *self, int distance)
{
  const int n_menus = (int) self->menus->len;

  self->open_menu = (self->open_menu + distance + n_menus) % n_menus;
  self->dialog.choice = get_menu (self, self->open_menu)->choice;
  self->dialog.n_choices = MAX (get_menu (self, self->open_menu)->n_items, 1);
}

static void
on_menu_key (FlEngine *self, FlKey key)
{
  Menu *menu = get_menu (self, self->open_menu);
  const gboolean enabled =
      menu->n_items > 0 && !self->state.menu_disabled[menu->items[menu->choice].controller];

  if (key == FL_ENGINE_KEY_LEFT || key == FL_ENGINE_KEY_RIGHT)
    switch_menu (self, key == FL_ENGINE_KEY_LEFT ? -1 : 1);
  else if (fl_vm_move_choice (self, key, 1))
    menu->choice = self->dialog.choice;
  else if (key != FL_ENGINE_KEY_ENTER || enabled)
    fl_vm_dismiss_on_key (self, key);
  if (fl_engine_is_waiting (self))
    draw_menus (self);
}

static void
on_menu_done (FlEngine *self, gboolean accepted)
{
  const Menu *menu = get_menu (self, self->open_menu);

  if (accepted)
    self->controllers[menu->items[menu->choice].controller] = TRUE;
  fl_text_layer_fill_row (&self->text, BAR_ROW, FL_CLEAR);
  fl_vm_draw_status_line (self);
}

void
fl_vm_open_menus (FlEngine *self)
{
  self->state.menu_requested = FALSE;
  if (!self->menus_submitted || self->menus->len == 0)
    return;
  self->dialog = (FlVmDialog){ .on_key = on_menu_key, .on_done = on_menu_done };
  switch_menu (self, 0);
  draw_menus (self);
}
