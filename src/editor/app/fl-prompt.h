#pragma once

#include "fl-dialogs.h"

/* A question that is answered with one line of text. */
typedef struct
{
  const char *heading;
  const char *body;  /* nullable */
  const char *label; /* the entry's accessible name */
  const char *text;  /* what the entry holds at first */
  const char *verb;  /* on the button that accepts it, with a mnemonic */
} FlPrompt;

/* Calls @entered with the text, less its outer spaces, unless the artist cancels. */
void fl_prompt (GtkWidget *parent, const FlPrompt *prompt, FlReplyFunc entered, gpointer owner);
