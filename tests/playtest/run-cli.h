#pragma once

#include "fl-test-folder.h"

typedef struct
{
  int status;
  char *out, *err;
} Outcome;

/* Runs footline-cli in @folder. The arguments end with NULL. */
Outcome run_cli (FlTestFolder *folder, const char *const *arguments);
void outcome_clear (Outcome *outcome);

#define RUN_CLI(folder, ...) run_cli (folder, (const char *const[]){ __VA_ARGS__, NULL })

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)
