#pragma once

#include <glib.h>

char *fl_test_cli_dup_program (void);

/*
 * Runs footline-cli in @folder, under a cap of 500 MB. @words are split as a shell would. It must
 * end with @status, and what it prints must match @pattern.
 */
void fl_test_cli (const char *folder, int status, const char *pattern, const char *words, ...)
    G_GNUC_PRINTF (4, 5);
