#include "fl-underlay.h"

static const char *const layer_nicks[] = { "visual", "priority", "control", NULL };

static const FlField underlay_fields[] = {
  FL_FIELD (FlUnderlay, image, "image", IMAGE),
  { 0 },
};

static const FlField link_fields[] = {
  FL_FIELD (FlLink, layer, "layer", ENUM, .nicks = layer_nicks),
  FL_FIELD (FlLink, path, "path", STRING),
  { 0 },
};

const FlNodeType fl_underlay_type = { sizeof (FlUnderlay), underlay_fields, NULL };
const FlNodeType fl_link_type = { sizeof (FlLink), link_fields, NULL };
