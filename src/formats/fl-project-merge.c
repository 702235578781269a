#include "fl-project-merge.h"

FlProject *
fl_project_merge (const FlProject *base,
                  const FlProject *ours,
                  const FlProject *theirs,
                  FlPrefer prefer,
                  GPtrArray *conflicts)
{
  g_return_val_if_fail (base != NULL, NULL);

  return fl_node_merge (base, ours, theirs, prefer, conflicts);
}
