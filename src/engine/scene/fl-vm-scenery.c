#include "fl-vm-scene.h"

enum
{
  PICTURE_WORK = 20000,
};

/* A hollow box of control lines round an added cel's base, as high as the rest of its band. */
static void
draw_margin (FlEngine *self, const FlCel *cel, FlPoint position, FlControl control)
{
  const FlLayer layer = self->rules.control_shares_priority ? FL_LAYER_PRIORITY : FL_LAYER_CONTROL;
  const FlRect band =
      fl_rules_get_band (&self->rules, fl_rules_get_priority (&self->rules, position.y));
  const FlRect box =
      fl_rect_intersect (fl_vm_compositor_get_cel_rect (cel->width, cel->height, position), band);

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      if (x == 0 || y == 0 || x == box.width - 1 || y == box.height - 1)
        self->compositor.planes.layer[layer][(box.y + y) * FL_ROOM_WIDTH + box.x + x] = control;
}

/* Returns the pixels that it took up. */
static FlRect
draw_added_cel (FlEngine *self, const FlVmDrawing *add_to_picture)
{
  const FlView *view = fl_vm_load_view (self, add_to_picture->number, NULL);
  const int loop = view != NULL ? MIN (add_to_picture->loop, (int) view->loops->len - 1) : 0;
  const FlCel *cel =
      view != NULL ? fl_view_get_cel (
                         view, loop, MIN (add_to_picture->cel, fl_view_get_n_cels (view, loop) - 1))
                   : NULL;
  FlPoint at;

  if (cel == NULL)
    return (FlRect){ 0 };
  at.x = MIN (add_to_picture->x, FL_ROOM_WIDTH - cel->width);
  at.y = CLAMP (add_to_picture->y, cel->height - 1, FL_ROOM_HEIGHT - 1);
  fl_vm_compositor_add_to_picture (&self->compositor, cel, at,
                                   add_to_picture->priority != 0
                                       ? add_to_picture->priority
                                       : fl_rules_get_priority (&self->rules, at.y));
  if (add_to_picture->margin <= FL_CONTROL_WATER)
    draw_margin (self, cel, at, add_to_picture->margin);
  self->work += cel->width * cel->height + self->drawings->len;
  return fl_vm_compositor_get_cel_rect (cel->width, cel->height, at);
}

/* Returns FALSE if the game has no such picture. */
static gboolean
draw_picture (FlEngine *self, const FlVmDrawing *drawing)
{
  GBytes *instructions = fl_game_get_resource (self->game, FL_RESOURCE_PICTURE, drawing->number);

  self->work += PICTURE_WORK + (instructions != NULL ? g_bytes_get_size (instructions) : 0);
  return fl_game_draw_picture (self->game, drawing->number, drawing->kind == FL_VM_DRAWING_OVERLAY,
                               &self->compositor.planes);
}

/* add.to.pic may run in every cycle, so a repeat replaces its original and the list is capped. */
static void
remember (FlEngine *self, const FlVmDrawing *drawing)
{
  GArray *drawings = self->drawings;

  if (drawing->kind == FL_VM_DRAWING_PICTURE)
    g_array_set_size (drawings, 0);
  for (guint i = 0; i < drawings->len && drawing->kind == FL_VM_DRAWING_CEL; i++)
    if (memcmp (&g_array_index (drawings, FlVmDrawing, i), drawing, sizeof *drawing) == 0)
      g_array_remove_index (drawings, i);
  if (drawings->len == FL_VM_MAX_DRAWINGS)
    g_array_remove_index (drawings, 1);
  g_array_append_vals (drawings, drawing, 1);
}

static void
hold_frame (FlEngine *self)
{
  if (!self->frame_is_held)
    memcpy (self->held_frame, self->compositor.planes.layer[FL_LAYER_VISUAL], FL_ROOM_PIXELS);
  self->frame_is_held = TRUE;
}

void
fl_vm_add_drawing (FlEngine *self, FlVmDrawing drawing)
{
  if (drawing.kind != FL_VM_DRAWING_CEL)
    hold_frame (self);
  else if (fl_vm_need_view (self, drawing.number) == NULL)
    return;

  fl_vm_compositor_pop (&self->compositor, 0);
  if (drawing.kind == FL_VM_DRAWING_CEL)
    fl_vm_wipe_text (self, draw_added_cel (self, &drawing));
  else if (!draw_picture (self, &drawing))
    fl_vm_fault (self, _ ("Picture %d is missing"), drawing.number);
  remember (self, &drawing);
  self->scenery_is_current = FALSE;
  fl_vm_redraw_actors (self);
}

void
fl_vm_replay_drawings (FlEngine *self)
{
  const FlVmDrawing *drawings = (const FlVmDrawing *) self->drawings->data;

  fl_vm_compositor_pop (&self->compositor, 0);
  if (self->drawings->len == 0 || drawings[0].kind != FL_VM_DRAWING_PICTURE)
    fl_planes_clear (&self->compositor.planes, &self->rules);
  for (guint i = 0; i < self->drawings->len; i++)
    if (drawings[i].kind == FL_VM_DRAWING_CEL)
      draw_added_cel (self, &drawings[i]);
    else
      draw_picture (self, &drawings[i]);
  self->scenery_is_current = FALSE;
  fl_vm_redraw_actors (self);
}

void
fl_vm_show_picture (FlEngine *self)
{
  const FlVmDrawing *first = (const FlVmDrawing *) self->drawings->data;

  self->shown_picture =
      self->drawings->len > 0 && first->kind != FL_VM_DRAWING_CEL ? first->number : -1;
  self->frame_is_held = FALSE;
  fl_vm_wipe_text (self, FL_ROOM_RECT);
}
