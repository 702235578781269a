#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/* Adds the actions on the room's picture and on how it is shown. @tools are the toolbox's. */
void fl_room_page_actions_add (FlShell *shell, FlCanvas *canvas, GActionMap *tools);
/* Adds the action @name, which shows and hides the cost bar or the replay bar. */
void fl_room_page_actions_add_bar (FlShell *shell, const char *name, gpointer bar);
