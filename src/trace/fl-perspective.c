#include "fl-perspective.h"

#include <math.h>

FlPerspective
fl_perspective_from_quad (const FlQuad *quad)
{
  const FlImagePoint *c = quad->corners;
  const FlImagePoint skew = { c[0].x - c[1].x + c[2].x - c[3].x,
                              c[0].y - c[1].y + c[2].y - c[3].y };
  const FlImagePoint right = { c[1].x - c[2].x, c[1].y - c[2].y };
  const FlImagePoint bottom = { c[3].x - c[2].x, c[3].y - c[2].y };
  const double determinant = right.x * bottom.y - right.y * bottom.x;
  const double across = (skew.x * bottom.y - skew.y * bottom.x) / determinant;
  const double down = (right.x * skew.y - right.y * skew.x) / determinant;

  return (FlPerspective){
    .x = { c[1].x * (1 + across) - c[0].x, c[3].x * (1 + down) - c[0].x, c[0].x },
    .y = { c[1].y * (1 + across) - c[0].y, c[3].y * (1 + down) - c[0].y, c[0].y },
    .w = { across, down },
  };
}

FlQuad
fl_quad_from_box (double x, double y, double width, double height)
{
  return (FlQuad){ { { x, y }, { x + width, y }, { x + width, y + height }, { x, y + height } } };
}

FlQuad
fl_quad_get_part (const FlQuad *self, const FlQuad *part)
{
  const FlPerspective perspective = fl_perspective_from_quad (self);
  FlQuad mapped;

  for (int i = 0; i < FL_N_CORNERS; i++)
    mapped.corners[i] = fl_perspective_map (&perspective, part->corners[i]);
  return mapped;
}

/* The quad says where the room lies in the photograph, so it moves the opposite way. */
gboolean
fl_quad_adjust (FlQuad *self, FlAdjustment adjustment)
{
  const FlImagePoint pivot = adjustment.pivot;
  const double cosine = cos (adjustment.angle) / adjustment.scale;
  const double sine = sin (adjustment.angle) / adjustment.scale;
  FlQuad room = fl_quad_from_box (0, 0, 1, 1), adjusted;

  for (FlImagePoint *corner = room.corners; corner < room.corners + FL_N_CORNERS; corner++)
    {
      const double x =
          (corner->x * FL_ROOM_WIDTH - adjustment.offset.x - pivot.x) * FL_PIXEL_ASPECT;
      const double y = corner->y * FL_ROOM_HEIGHT - adjustment.offset.y - pivot.y;

      corner->x = ((x * cosine + y * sine) / FL_PIXEL_ASPECT + pivot.x) / FL_ROOM_WIDTH;
      corner->y = (y * cosine - x * sine + pivot.y) / FL_ROOM_HEIGHT;
    }
  adjusted = fl_quad_get_part (self, &room);
  if (!fl_quad_is_valid (&adjusted))
    return FALSE;
  *self = adjusted;
  return TRUE;
}
