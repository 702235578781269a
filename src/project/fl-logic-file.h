#pragma once

#include "fl-node.h"

/* What a room or a project knows about its logic's file, beside the text. */

/* A file that could not be read as text. It is an error in the logic, which is empty meanwhile. */
typedef struct
{
  FlNode node;
  const char *name;  /* of the file, without its folder */
  const char *cause; /* translated */
  GBytes *bytes;     /* NULL if not even those could be read */
} FlUnreadLogic;

/*
 * A line of logic names a room, sprite, actor or item. If a merge brings in another of the same
 * name or number, this says which of them the line meant.
 */
typedef struct
{
  FlNode node;
  int line;   /* a hash of its text */
  int offset; /* of the name or number, in bytes after the line's indent */
  int target; /* an id */
} FlLogicMention;

FL_DECLARE_NODE (FlUnreadLogic, fl_unread_logic)
FL_DECLARE_NODE (FlLogicMention, fl_logic_mention)

#define FL_LOGIC_FILE_FIELDS(Type)                                                                 \
  FL_FIELD (Type, unread_logic, "unread-logic", NODE, .type = &fl_unread_logic_type,               \
            .holds = FL_HOLDS_UNSAVED),                                                            \
      FL_FIELD (Type, mentions, "mentions", LIST, .max = 1000000, .type = &fl_logic_mention_type)
