#pragma once

#include "fl-vm.h"

/* Text is in the game's character set unless a comment says otherwise. */

typedef struct
{
  int row, column; /* of the text, the row counting from the room's top; negative to centre */
  int width;       /* at most; 0 for the usual */
} FlVmWindowPosition;

#define FL_VM_CENTRED ((FlVmWindowPosition){ -1, -1, 0 })

/* fl-vm-messages.c */

/* Replaces codes such as %v3 by what they stand for. */
char *fl_vm_expand (FlEngine *self, const char *text);

/* fl-vm-parser.c */

void fl_vm_parse (FlEngine *self, const char *sentence);

/* fl-vm-screen.c */

/* Those of bare text, as the logic has set them. */
FlTextColours fl_vm_get_colours (const FlEngine *self);
/* Writes bare text, and returns the cell after it. */
FlPoint fl_vm_display (FlEngine *self, int row, int column, const char *text);
/* Each does nothing while its line is off. */
void fl_vm_draw_status_line (FlEngine *self);
void fl_vm_draw_input_line (FlEngine *self);
/* Wipes all other text. */
void fl_vm_redraw_screen (FlEngine *self);
/* A window alone does not hold up the game. */
void fl_vm_open_window (FlEngine *self, const char *text, FlVmWindowPosition position);
void fl_vm_close_window (FlEngine *self);

/* fl-vm-input.c */

/* Returns 0 if none is waiting. */
FlKey fl_vm_take_key (FlEngine *self);
void fl_vm_read_input (FlEngine *self);
void fl_vm_apply_steering (FlEngine *self);
/* Forgets all that the player has begun, an open dialog included. */
void fl_vm_drop_input (FlEngine *self);
void fl_vm_bind_key (FlEngine *self, FlKey key, guint8 controller);
/* Types or erases a character. Returns FALSE if @key does neither. */
gboolean fl_vm_edit_text (char *text, int max_length, FlKey key);

/* fl-vm-dialogs.c */

/* Gives the open dialog the waiting keys, until it closes. */
void fl_vm_run_dialog (FlEngine *self, guint jiffies);
/* Ends the dialog if @key is Enter or Esc. */
void fl_vm_dismiss_on_key (FlEngine *self, FlKey key);
/* Moves the choice in a list of @n_columns. Returns FALSE if @key is no arrow. */
gboolean fl_vm_move_choice (FlEngine *self, FlKey key, int n_columns);
/* A message from the game. */
void fl_vm_print (FlEngine *self, const char *text, FlVmWindowPosition position);
/* A message from the engine, in UTF-8, during which the clock stands. */
void fl_vm_show_message (FlEngine *self, const char *utf8, FlVmDoneFunc on_done);
/* Lets the player type at @cell. */
void fl_vm_ask (
    FlEngine *self, FlPoint cell, int max_length, FlTextColours colours, FlVmDoneFunc on_done);
void fl_vm_show_item (FlEngine *self, guint8 number);
void fl_vm_show_priorities (FlEngine *self);

/* fl-vm-inventory.c */

void fl_vm_show_inventory (FlEngine *self);

/* fl-vm-menus.c */

GArray *fl_vm_menus_new (void);
void fl_vm_add_menu (FlEngine *self, const char *title);
void fl_vm_add_menu_item (FlEngine *self, const char *label, guint8 controller);
void fl_vm_open_menus (FlEngine *self);
