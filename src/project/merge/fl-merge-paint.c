#include "fl-merger.h"

#include <glib/gi18n.h>

int
fl_merge_pixels (
    const FlMerger *self, const guint8 *base, guint8 *ours, const guint8 *theirs, int n_pixels)
{
  int first_conflict = -1;

  for (int i = n_pixels; i-- > 0;)
    {
      if (theirs[i] == base[i] || theirs[i] == ours[i])
        continue;
      if (ours[i] != base[i])
        first_conflict = i;
      if (ours[i] == base[i] || self->prefer == FL_PREFER_THEIRS)
        ours[i] = theirs[i];
    }
  return first_conflict;
}

static FlRect
get_area (const FlPatch *patch)
{
  return patch != NULL ? fl_patch_get_area (patch) : (FlRect){ 0 };
}

static FlSurface *
unpack (const FlPatch *patch, FlRect area)
{
  return patch != NULL ? fl_patch_unpack (patch, area) : fl_surface_new (area);
}

FlPatch *
fl_merge_patches (const FlMerger *self,
                  const FlPatch *base,
                  const FlPatch *ours,
                  const FlPatch *theirs)
{
  const FlRect area =
      fl_rect_union (get_area (base), fl_rect_union (get_area (ours), get_area (theirs)));
  g_autoptr (FlSurface) base_pixels = unpack (base, area);
  g_autoptr (FlSurface) pixels = unpack (ours, area);
  g_autoptr (FlSurface) their_pixels = unpack (theirs, area);
  g_autofree char *place = fl_merger_dup_location (self);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const int conflict = fl_merge_pixels (self, base_pixels->layer[layer], pixels->layer[layer],
                                            their_pixels->layer[layer], area.width * area.height);

      if (conflict >= 0)
        fl_merger_report (self, _ ("the paint at %d,%d of %s"), area.x + conflict % area.width,
                          area.y + conflict / area.width, place);
    }
  return fl_patch_new (pixels, ours);
}
