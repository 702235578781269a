#pragma once

#include "fl-project.h"

/*
 * A project may come from anybody, and a link in it may name any file. So a linked image is read
 * only once this user has agreed to it, which is noted in the settings and never in the project.
 */
gboolean fl_link_consent_is_given (const char *path);
void fl_link_consent_give (const char *path);
/* Whether @project links to an image that has no consent. */
gboolean fl_link_consent_is_wanted (const FlProject *project);
/* The paths of the first @most such images, followed by NULL. */
GPtrArray *fl_link_consent_list_wanted (const FlProject *project, guint most);
