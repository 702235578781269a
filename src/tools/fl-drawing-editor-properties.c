/* The drawing editor's properties: tool, options, active layer and selected object. */

#include "fl-drawing-editor-private.h"

enum
{
  PROP_TOOL = 1,
  PROP_LAYER,
  PROP_OBJECT,
  PROP_SIZE,
};

/* Every property is an int, an enum or a boolean that the drawing editor keeps at an offset. */
typedef struct
{
  const char *name;
  gsize offset;
  int min, max; /* a boolean has neither */
  GType (*get_enum_type) (void);
} Property;

#define AT(member) .offset = G_STRUCT_OFFSET (FlDrawingEditor, member)

static const Property properties[] = {
  [PROP_TOOL] = { "tool", AT (tool), .get_enum_type = fl_tool_id_get_type },
  [PROP_LAYER] = { "layer", AT (layer), .max = FL_N_LAYERS - 1 },
  [PROP_OBJECT] = { "object", AT (object), .max = G_MAXINT },
  [PROP_SIZE] = { "size", AT (options.size), .min = 1, .max = FL_MAX_BRUSH_SIZE },
  { "square", AT (options.square) },
  { "pressure", AT (options.pressure) },
  { "pixel-perfect", AT (options.pixel_perfect) },
  { "stabiliser", AT (options.stabiliser) },
  { "pattern", AT (options.pattern), .get_enum_type = fl_pattern_get_type },
  { "inside", AT (options.inside), .get_enum_type = fl_paint_inside_get_type },
  { "filled", AT (options.filled) },
  { "fill-and-outline", AT (options.fill_and_outline) },
  { "line-width", AT (options.line_width), .min = 1, .max = FL_MAX_LINE_WIDTH },
  { "font", AT (options.font), .get_enum_type = fl_pixel_font_get_type },
  { "scatter", AT (options.scatter), .get_enum_type = fl_scatter_get_type },
  { "radial", AT (options.radial) },
  { "mirror", AT (options.mirror), .get_enum_type = fl_mirror_get_type },
  { "snap-to-guides", AT (options.snap_to_guides) },
  { "stop-at-colours", AT (options.stop_at_colours) },
  { "snap", AT (options.snap) },
  { "everywhere", AT (options.everywhere) },
  { "gap", AT (options.gap), .max = FL_MAX_GAP },
  { "write-visual", AT (writes[FL_LAYER_VISUAL]) },
  { "write-priority", AT (writes[FL_LAYER_PRIORITY]) },
  { "write-control", AT (writes[FL_LAYER_CONTROL]) },
};

/* Returns TRUE if that changed the property. */
static gboolean
store (FlDrawingEditor *self, guint id, int value)
{
  int *slot = G_STRUCT_MEMBER_P (self, properties[id].offset);

  if (*slot == value)
    return FALSE;
  *slot = value;
  g_object_notify (G_OBJECT (self), properties[id].name);
  return TRUE;
}

static void
fl_drawing_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  int number = G_STRUCT_MEMBER (int, object, properties[id].offset);

  if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, number);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, number);
  else
    g_value_set_int (value, number);
}

static void
fl_drawing_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlDrawingEditor *self = FL_DRAWING_EDITOR (object);
  int number = G_VALUE_HOLDS_ENUM (value)      ? g_value_get_enum (value)
               : G_VALUE_HOLDS_BOOLEAN (value) ? g_value_get_boolean (value)
                                               : g_value_get_int (value);

  switch (id)
    {
    case PROP_TOOL:
      fl_drawing_editor_set_tool (self, number);
      break;
    case PROP_LAYER:
      fl_drawing_editor_set_layer (self, number);
      break;
    case PROP_OBJECT:
      fl_drawing_editor_set_object (self, number);
      break;
    case PROP_SIZE:
      fl_drawing_editor_set_tool_size (self, self->tool, number);
      break;
    default:
      store (self, id, number);
    }
}

static GParamSpec *
create_spec (const Property *property)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  if (property->get_enum_type != NULL)
    return g_param_spec_enum (property->name, NULL, NULL, property->get_enum_type (), 0, flags);
  if (property->max == 0)
    return g_param_spec_boolean (property->name, NULL, NULL, FALSE, flags);
  return g_param_spec_int (property->name, NULL, NULL, property->min, property->max, property->min,
                           flags);
}

void
fl_drawing_editor_install_properties (GObjectClass *object_class)
{
  object_class->get_property = fl_drawing_editor_get_property;
  object_class->set_property = fl_drawing_editor_set_property;
  for (guint id = PROP_TOOL; id < G_N_ELEMENTS (properties); id++)
    g_object_class_install_property (object_class, id, create_spec (&properties[id]));
}

FlLayer
fl_drawing_editor_get_layer (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), 0);
  return self->layer;
}

void
fl_drawing_editor_set_layer (FlDrawingEditor *self, FlLayer layer)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));
  store (self, PROP_LAYER, self->is_for_cel ? FL_LAYER_VISUAL : (int) layer);
}

int
fl_drawing_editor_get_object (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), 0);
  return self->object;
}

void
fl_drawing_editor_set_object (FlDrawingEditor *self, int id)
{
  g_return_if_fail (fl_drawing_get_object (self->drawing, id) != NULL);

  if (id != self->object)
    g_clear_pointer (&self->objects, g_array_unref);
  if (store (self, PROP_OBJECT, id))
    fl_drawing_editor_set_part (self, FL_WHOLE_OBJECT);
}

FlToolId
fl_drawing_editor_get_tool (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), 0);
  return self->tool;
}

void
fl_drawing_editor_set_tool (FlDrawingEditor *self, FlToolId tool)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  if (tool == self->tool)
    return;
  fl_drawing_editor_finish (self);
  store (self, PROP_TOOL, (int) tool);
  store (self, PROP_SIZE, self->sizes[tool]);
  fl_drawing_editor_emit_marks_changed (self);
}

int
fl_drawing_editor_get_tool_size (FlDrawingEditor *self, FlToolId tool)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), 0);
  return self->sizes[tool];
}

void
fl_drawing_editor_set_tool_size (FlDrawingEditor *self, FlToolId tool, int size)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  self->sizes[tool] = CLAMP (size, 1, FL_MAX_BRUSH_SIZE);
  store (self, PROP_SIZE, self->sizes[self->tool]);
}

gboolean
fl_drawing_editor_writes (FlDrawingEditor *self, FlLayer pane, FlLayer layer)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (self->is_for_cel)
    return layer == FL_LAYER_VISUAL;
  for (guint chosen = 0; chosen < FL_N_LAYERS; chosen++)
    if (self->writes[chosen])
      return self->writes[layer];
  return layer == pane;
}
