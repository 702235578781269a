#include "fl-test-cli.h"

#include <sys/resource.h>
#include <sys/wait.h>

char *
fl_test_cli_dup_program (void)
{
  return g_build_filename (g_getenv ("FOOTLINE_BUILD"), "src/footline-cli", NULL);
}

/* A sanitizer reserves terabytes. */
static void
cap_memory (gpointer user_data)
{
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_DATA, &(struct rlimit){ 500 << 20, 500 << 20 });
#endif
}

void
fl_test_cli (const char *folder, int status, const char *pattern, const char *words, ...)
{
  g_autofree char *program = fl_test_cli_dup_program ();
  g_autofree char *quoted = g_shell_quote (program),
                  *cache = g_build_filename (folder, ".cache", NULL);
  g_autofree char *out = NULL, *err = NULL, *printed = NULL;
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "XDG_CACHE_HOME", cache, TRUE);
  g_autoptr (GString) line = g_string_new (quoted);
  g_auto (GStrv) argv = NULL;
  va_list arguments;
  int result = -1;

  g_string_append_c (line, ' ');
  va_start (arguments, words);
  g_string_append_vprintf (line, words, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (folder, argv, environment, G_SPAWN_DEFAULT, cap_memory, NULL, &out,
                               &err, &result, NULL));
  printed = g_strconcat (out, err, NULL);
  if (!WIFEXITED (result) || WEXITSTATUS (result) != status ||
      !g_pattern_match_simple (pattern, printed) || (status == 2 && *out != '\0'))
    g_error ("%s: wait status %d, and it printed: %s", line->str, result, printed);
}
