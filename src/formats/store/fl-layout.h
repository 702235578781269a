#pragma once

#include "fl-json.h"
#include "fl-node.h"

/*
 * A document as text, laid out for a merge that knows only lines:
 *
 * - An entry of a list has a line of its own, and a blank one after it, so that changes to
 *   neighbours do not touch. Its comma comes first, so that adding one changes no other line.
 * - Where both sides add entries at one place, keeping both gives a list again. Git moves the lines
 *   that the sides share out of a conflict, so every line of an object names that object.
 * - Git joins conflicts that are three lines apart or less, and then repeats those lines. So the
 *   end of a list is at least four lines from the next place where entries are added.
 */
GBytes *fl_layout_print (JsonObject *object, const FlNodeType *type, GError **error);

/* The member that says which object a line is part of. It means nothing to a reader. */
#define FL_OWNER_LABEL "of"
