#pragma once

#include "fl-project.h"

/* Exit statuses. */
enum
{
  FL_EXIT_DONE = 0,
  FL_EXIT_FOUND_FAULT = 1, /* an expectation failed, a check found an error, or a conflict */
  FL_EXIT_BAD_INPUT = 2,
};

/* What every command is given. */
typedef struct
{
  GStrv paths;          /* as many as the command takes */
  const FlRules *rules; /* NULL unless --rules was given */
} FlCliArguments;

typedef struct _FlCliCommand FlCliCommand;

struct _FlCliCommand
{
  const char *name;
  const char *usage;   /* what follows the name; marked with N_() */
  const char *summary; /* marked with N_() */
  gboolean takes_many_paths;
  /* @argv begins with the command's name. Returns an exit status. */
  int (*run) (const FlCliCommand *command, char **argv);
};

#define FL_CLI_FORCE_OPTION(target)                                                                \
  {                                                                                                \
    "force", 'f', 0, G_OPTION_ARG_NONE, target, N_ ("Replace files that exist"), NULL              \
  }

#define FL_CLI_EFFORT_OPTION(target)                                                               \
  {                                                                                                \
    "effort", 0, 0, G_OPTION_ARG_STRING, target, N_ ("How hard to try for small pictures"),        \
        "fast|best"                                                                                \
  }
#define FL_CLI_EGO_VIEW_OPTION(target)                                                             \
  {                                                                                                \
    "ego-view", 0, 0, G_OPTION_ARG_FILENAME, target, N_ ("Use this image as ego"), N_ ("IMAGE")    \
  }

/* Each is in the file of its name. */
extern const FlCliCommand fl_command_new, fl_command_convert, fl_command_import, fl_command_export,
    fl_command_check, fl_command_play, fl_command_merge, fl_command_trace;

/*
 * Reads the command's own @options, --rules, --help and the paths. Returns FALSE, having said why,
 * on bad usage.
 */
gboolean fl_cli_parse (const FlCliCommand *command,
                       char **argv,
                       const GOptionEntry *options,
                       FlCliArguments *arguments);
void fl_cli_arguments_clear (FlCliArguments *arguments);
/* The index of the @value (nullable) of @option in @choices, or else -1, having said why. */
int fl_cli_choose (const char *option, const char *value, const char *const *choices);
/* The same for --effort. Returns an FlEffort, or -1. */
int fl_cli_choose_effort (const char *value);
/* Returns FALSE, having said that -o is needed, if @value is NULL or empty. */
gboolean fl_cli_check_output (const char *value);

/* Names come from files, and must not be able to send commands to the terminal. */
char *fl_cli_make_printable (const char *text);
/* A line on standard error. Those with a result return FL_EXIT_BAD_INPUT. */
void fl_cli_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
int fl_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Says each of @notes about @path. */
void fl_cli_say_notes (const char *path, const GPtrArray *notes);
/* Also names the option that would help, if one would. */
int fl_cli_report (const GError *error);

/* Shows how far a job is, if standard error is a terminal. The last step wipes the line. */
void fl_cli_show_progress (guint n_done, guint n_steps);

/* fl_open(), with its notes and its error said. */
FlProject *fl_cli_open (const char *path, const FlRules *rules);
/* Reads the image of --ego-view, and says what that changed. */
GBytes *fl_cli_load_ego_view (const char *path, GError **error);
/* Replaces another project only if @force. Returns an exit status. */
int fl_cli_save (const FlProject *project, const char *folder, gboolean force);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlCliArguments, fl_cli_arguments_clear)
