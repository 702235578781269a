#pragma once

#include <adwaita.h>

/* Presents @dialog, which has a parent and goes with it. */
void fl_present_dialog (GtkWindow *dialog);

/*
 * File choosers and alerts. Newer GTK replaces both kinds, so they are made here and nowhere else.
 * @parent is any widget in the window. @owner is a GObject, which is kept until the dialog closes.
 */
typedef void (*FlReplyFunc) (const char *reply, gpointer owner);

typedef struct
{
  const char *title;
  GtkFileChooserAction action;
  const char *name;        /* to suggest when saving; nullable */
  const char *folder;      /* to begin in; nullable */
  const char *filter_name; /* nullable, for no filter */
  const char *patterns;    /* globs separated by spaces, such as "*.png *.room", in any case */
} FlFileRequest;

/* Calls @chosen with the path, unless the artist cancels. */
void fl_choose_file (GtkWidget *parent,
                     const FlFileRequest *request,
                     FlReplyFunc chosen,
                     gpointer owner);

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} FlAnswer;

/* All text is plain. Escape gives the first answer, and Enter the one that is suggested. */
typedef struct
{
  const char *heading;
  const char *body;    /* nullable */
  GtkWidget *extra;    /* shown below the body; nullable */
  FlAnswer answers[4]; /* as many as have an id */
} FlQuestion;

/* Calls @answered, which may be NULL, with the answer's id. */
void fl_ask (GtkWidget *parent, const FlQuestion *question, FlReplyFunc answered, gpointer owner);
void fl_show_message (GtkWidget *parent, const char *heading, const char *text);
/* For a GFile that has no path. */
void fl_show_not_local (GtkWidget *parent);
/* @heading says what failed, such as "Could Not Save". */
void fl_show_error (GtkWidget *parent, const char *heading, const GError *error);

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

/* The toast's button calls @clicked with a copy of @reply. @owner must outlive the toast. */
void fl_toast_set_reply (AdwToast *toast, FlReplyFunc clicked, const char *reply, gpointer owner);
