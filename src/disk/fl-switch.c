#include "fl-switch.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#define OLD ".footline-old"         /* a subfolder like the draft, of hard links */
#define CURRENT ".footline-current" /* the shared link: to OLD, then to the draft */
#define NEXT_LINK OLD "/link"

/* The path of the version of the file @name that is in @subfolder. */
static char *
name_version (const char *subfolder, const char *name)
{
  g_autofree char *entry = fl_folder_name_entry (FL_MARK_PUT, name);

  return g_build_filename (subfolder, entry, NULL);
}

static gboolean
leads_to (const FlFolder *folder, const char *name, const char *target)
{
  char text[PATH_MAX] = "";

  return readlinkat (folder->fd, name, text, sizeof text - 1) > 0 && g_str_equal (text, target);
}

static gboolean
replace_with_link (const FlFolder *folder, const char *name, const char *target, GError **error)
{
  return (symlinkat (target, folder->fd, NEXT_LINK) == 0 &&
          renameat (folder->fd, NEXT_LINK, folder->fd, name) == 0) ||
         fl_folder_fail (folder, name, error);
}

gboolean
fl_switch_prepare (const FlFolder *folder, const GPtrArray *names)
{
  g_auto (FlDescriptor) old = -1;

  if (mkdirat (folder->fd, OLD, ACCESSPERMS) != 0 ||
      (old = fl_folder_open_subfolder (folder, OLD)) < 0)
    return FALSE;
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *version = name_version (OLD, names->pdata[i]);

      g_return_val_if_fail (strchr (names->pdata[i], '/') == NULL, FALSE);
      if (linkat (folder->fd, names->pdata[i], folder->fd, version, 0) != 0 && errno != ENOENT)
        return FALSE;
    }
  fsync (old);
  if (symlinkat (OLD, folder->fd, CURRENT) != 0)
    return FALSE;
  fsync (folder->fd);
  return TRUE;
}

gboolean
fl_switch_throw (const FlFolder *folder, const GPtrArray *names, GError **error)
{
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *target = name_version (CURRENT, names->pdata[i]);

      if (!replace_with_link (folder, names->pdata[i], target, error))
        return FALSE;
    }
  fsync (folder->fd);
  if (!replace_with_link (folder, CURRENT, FL_DRAFT, error))
    return FALSE;
  fsync (folder->fd);
  return TRUE;
}

static gboolean
settle_file (const FlFolder *folder, FlDescriptor versions, const char *name, GError **error)
{
  g_autofree char *target = name_version (CURRENT, name);
  g_autofree char *entry = fl_folder_name_entry (FL_MARK_PUT, name);

  if (!leads_to (folder, name, target) || renameat (versions, entry, folder->fd, name) == 0)
    return TRUE;
  return (errno == ENOENT && unlinkat (folder->fd, name, 0) == 0) ||
         fl_folder_fail (folder, name, error);
}

static gboolean
settle_files (const FlFolder *folder, const char *subfolder, GError **error)
{
  g_auto (FlDescriptor) versions = fl_folder_open_subfolder (folder, subfolder);
  g_autoptr (DIR) listing = versions >= 0 ? fl_folder_list_subfolder (folder, ".") : NULL;
  const struct dirent *file;

  if (listing == NULL)
    return errno == ENOENT || fl_folder_fail (folder, subfolder, error);
  while ((file = readdir (listing)) != NULL)
    if (!settle_file (folder, versions, file->d_name, error))
      return FALSE;
  fsync (folder->fd);
  return TRUE;
}

gboolean
fl_switch_settle (const FlFolder *folder, GError **error)
{
  /* The shared link is compared and never followed, since it could lead anywhere. */
  if (!settle_files (folder, leads_to (folder, CURRENT, FL_DRAFT) ? FL_DRAFT : OLD, error))
    return FALSE;
  unlinkat (folder->fd, CURRENT, 0);
  return fl_folder_drop_subfolder (folder, OLD, error);
}
