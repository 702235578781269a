#pragma once

#include "fl-window.h"

/*
 * A project may come from anybody, and a link in it may name any file. So a linked image is read
 * only once this user has agreed to it, which is noted in the settings and never in the project.
 */
gboolean fl_link_consent_is_given (const char *path);
void fl_link_consent_give (const char *path);
/* Whether @project links to an image that has no consent. */
gboolean fl_link_consent_is_wanted (const FlProject *project);
/* Lists those images and asks. Calls @given with @window if the artist agrees. */
void fl_link_consent_ask (FlWindow *window, void (*given) (FlWindow *window));
