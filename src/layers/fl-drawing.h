#pragma once

#include "fl-object.h"

enum
{
  FL_MAX_OBJECTS = 2000,
  FL_MAX_VANISHING_POINTS = 2,
};

/* The pixels of a room or a cel, as an ordered list of objects. */
typedef struct
{
  FlNode node;
  int width, height;
  GPtrArray *objects;          /* of FlObject, bottom first; the first is the background */
  GArray *vanishing_points;    /* of FlPoint, for the perspective guides; nullable */
  gboolean is_sorted_by_depth; /* the editor keeps far objects beneath near ones */
} FlDrawing;

FL_DECLARE_NODE (FlDrawing, fl_drawing)

/* Has an empty background. */
FlDrawing *fl_drawing_new (int width, int height);
/* Has @pixels as its background, and their size. */
FlDrawing *fl_drawing_new_from_surface (const FlSurface *pixels);
/* A room-sized drawing whose background is @picture. */
FlDrawing *fl_drawing_new_from_picture (GBytes *picture, FlRulesId rules);

FlRect fl_drawing_get_area (const FlDrawing *self);
const FlObject *fl_drawing_get_background (const FlDrawing *self);
/* The object's index, or -1. */
int fl_drawing_find_object (const FlDrawing *self, int id);
/* Returns NULL if there is no such object. */
const FlObject *fl_drawing_get_object (const FlDrawing *self, int id);
/* The imported picture at the very bottom, if there is one and it is shown. */
const FlShape *fl_drawing_get_picture (const FlDrawing *self);
/* Whether that picture is all there is, so that its own bytes can be exported. */
gboolean fl_drawing_is_bare_picture (const FlDrawing *self);

/* The functions below change a draft. */
FlObject *fl_drawing_edit_object (FlDrawing *self, int id);
/* Takes the draft @object, gives it a free id and returns that. An @index of -1 is the top. */
int fl_drawing_insert_object (FlDrawing *self, int index, FlObject *object);
/* Joins the object at @index to the one beneath it, whose name and depth setting are kept. */
void fl_drawing_merge_down (FlDrawing *self, guint index, const FlRules *rules);
