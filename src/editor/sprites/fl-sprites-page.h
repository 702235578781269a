#pragma once

#include "fl-shell.h"

/* The sprites, their cels, and the tools that draw them. */
#define FL_TYPE_SPRITES_PAGE (fl_sprites_page_get_type ())
G_DECLARE_FINAL_TYPE (FlSpritesPage, fl_sprites_page, FL, SPRITES_PAGE, GtkBox)

GtkWidget *fl_sprites_page_new (FlSession *session);
