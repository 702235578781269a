#pragma once

#include "fl-format.h"
#include "fl-project.h"

#include <adwaita.h>

/* Says what a format cannot hold. The rooms are looked at in the background. */
#define FL_TYPE_LOSS_LIST (fl_loss_list_get_type ())
G_DECLARE_FINAL_TYPE (FlLossList, fl_loss_list, FL, LOSS_LIST, GtkBox)

/* @room is one of the project's, or NULL for all of them. */
void
fl_loss_list_show (FlLossList *self, const FlProject *project, const FlRoom *room, FlFormat format);
