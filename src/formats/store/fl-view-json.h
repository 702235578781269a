#pragma once

#include "fl-json.h"

/* A view resource as loops of cels in readable rows, or as its bytes if those would differ. */
JsonNode *fl_view_to_json (GBytes *resource);
GBytes *fl_view_from_json (JsonNode *json, GError **error);
