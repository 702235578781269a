#include "fl-gtk-workarounds.h"

static void
note_thread (gpointer place)
{
  *(GThread **) place = g_thread_self ();
}

static gpointer
release (gpointer icon)
{
  g_object_unref (icon);
  return NULL;
}

static void
test_an_icon_is_freed_on_the_main_thread (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("icon.png");
  GtkIconPaintable *icon = gtk_icon_paintable_new_for_file (file, 16, 1);
  GThread *freed_by = NULL;

  g_object_set_data_full (G_OBJECT (icon), "witness", &freed_by, note_thread);
  g_thread_join (g_thread_new ("loader", release, icon));
  while (freed_by == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (freed_by == g_thread_self ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fl_gtk_workarounds_install ();
  g_test_add_func ("/mends/icon", test_an_icon_is_freed_on_the_main_thread);
  return g_test_run ();
}
