#pragma once

#include "fl-session.h"

#include <adwaita.h>

typedef GtkWidget *(*FlPageFunc) (FlSession *session);

/* A page that is made in spare moments after the start, so that neither that nor a visit waits. */
#define FL_TYPE_LAZY_PAGE (fl_lazy_page_get_type ())
G_DECLARE_FINAL_TYPE (FlLazyPage, fl_lazy_page, FL, LAZY_PAGE, AdwBin)

GtkWidget *fl_lazy_page_new (FlSession *session, FlPageFunc new_page);
/* Makes it now, unless that is done. */
void fl_lazy_page_make (FlLazyPage *self);
