#include "fl-logic-file.h"

static const FlField unread_fields[] = {
  FL_FIELD (FlUnreadLogic, name, "name", STRING),
  FL_FIELD (FlUnreadLogic, cause, "cause", STRING),
  FL_FIELD (FlUnreadLogic, bytes, "bytes", BYTES),
  { 0 },
};

static const FlField mention_fields[] = {
  FL_FIELD (FlLogicMention, line, "line", INT, .max = FL_MAX_ID),
  FL_FIELD (FlLogicMention, offset, "at", INT, .max = FL_MAX_ID),
  FL_FIELD (FlLogicMention, target, "means", INT, .max = FL_MAX_ID),
  { 0 },
};

const FlNodeType fl_unread_logic_type = { sizeof (FlUnreadLogic), unread_fields, NULL };
const FlNodeType fl_logic_mention_type = { sizeof (FlLogicMention), mention_fields, NULL };
