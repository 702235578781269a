#pragma once

#include "fl-drawing-editor-private.h"

/*
 * A tool is a gesture, a shape and an ink. The gesture turns samples into a path, the shape turns
 * the path into pixels or into an editable figure, and the ink does something with those.
 */

typedef enum
{
  FL_GESTURE_OPEN,
  FL_GESTURE_COMPLETE,
} FlGestureState;

typedef struct
{
  FlGestureState (*press) (FlStroke *stroke, const FlSample *sample);
  void (*move) (FlStroke *stroke, const FlSample *sample);
  FlGestureState (*release) (FlStroke *stroke, const FlSample *sample);
  void (*finish) (FlStroke *stroke); /* optional */
} FlGesture;

typedef struct
{
  /* Adds the path, from dab n_covered on, to the stroke's coverage. */
  void (*cover) (FlStroke *stroke);
  /* Optional: the path as a figure that stays editable. */
  FlShape *(*build) (const FlStroke *stroke);
  /* Optional: where Shift puts a point that is dragged from @from to @to. */
  FlPoint (*constrain) (FlPoint from, FlPoint to);
} FlToolShape;

typedef struct
{
  /* Optional. Returns FALSE if there is nothing to do, having told the artist why. */
  gboolean (*begin) (FlStroke *stroke);
  /* Shows the whole stroke so far. The last call has is_complete set. */
  void (*apply) (FlStroke *stroke);
} FlToolInk;

/* The parts of one tool. */
typedef struct
{
  FlToolId id;
  const char *label; /* of the undo step; marked for translation */
  const FlGesture *gesture;
  const FlToolShape *shape; /* NULL if the ink needs only the path */
  const FlToolInk *ink;
  gboolean alt_picks;
} FlToolDef;

/* One touch of the brush, or one corner of a figure. */
typedef struct
{
  FlPoint at;
  int size;
} FlDab;

/* A gesture under way. */
struct _FlStroke
{
  FlDrawingEditor *drawing_editor;
  const FlToolDef *def;
  const char *label;
  FlToolOptions options; /* with those that the tool does not support turned off */
  FlButton button;
  FlSample first;
  FlInk ink;       /* FL_CLEAR on the layers that are not written */
  FlInk other_ink; /* the same, but with the other button's colour, or value in the pane */
  int object;

  /* As they were when the gesture began. */
  const FlDrawing *before;
  FlSurface *seen;
  FlMask *selection; /* nullable */

  gboolean is_pressed, is_dragging, is_complete;
  gboolean is_closed; /* the path ended where it began */
  guint n_releases;
  FlSample stabilised; /* where the stabiliser holds the brush */
  GArray *path;        /* of FlDab */
  FlMask *coverage;
  guint n_covered; /* how many dabs the coverage has */

  /* The ink's own. */
  gpointer state;
  GDestroyNotify free_state;
};

FlStroke *fl_stroke_new (FlDrawingEditor *drawing_editor,
                         const FlToolDef *def,
                         const FlSample *first,
                         FlButton button);
void fl_stroke_free (FlStroke *self);
extern const FlStrokeOps fl_stroke_ops;

static inline FlDab *
fl_stroke_get_dab (const FlStroke *self, guint index)
{
  return &g_array_index (self->path, FlDab, index);
}

static inline FlDab *
fl_stroke_get_last (const FlStroke *self)
{
  return fl_stroke_get_dab (self, self->path->len - 1);
}

static inline FlPoint
fl_stroke_get_first_pixel (const FlStroke *self)
{
  return fl_sample_get_pixel (&self->first);
}

static inline FlInkSlot
fl_stroke_get_slot (const FlStroke *self)
{
  return self->button == FL_BUTTON_SECONDARY ? FL_INK_SECOND : FL_INK_FIRST;
}

/* Shortens the path to @length dabs. */
void fl_stroke_rewind (FlStroke *self, guint length);
/* The pixels of the whole path. */
const FlMask *fl_stroke_get_coverage (FlStroke *self);
/* From the path's first dab to its last. */
FlPoint fl_stroke_get_offset (const FlStroke *self);
/* Numbers that depend on the path alone, so that a stroke can be drawn again. */
GRand *fl_stroke_create_random (const FlStroke *self, guint dab_index);
FlPoint fl_stroke_pick_in_tip (const FlStroke *self, const FlDab *dab, GRand *random);
/* Whether a fill takes the clicked colour's pixels, though it is in the control pane. */
gboolean fl_stroke_stops_at_colours (const FlStroke *self);
/* @row, or the nearest first or last row of a band if the stroke snaps and that is close. */
int fl_stroke_snap_row (const FlStroke *self, int row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlStroke, fl_stroke_free)
