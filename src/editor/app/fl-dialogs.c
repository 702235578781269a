#include "fl-dialogs.h"

#include <glib/gi18n.h>

#define CHOOSER_TIMEOUT_MS 5000 /* milliseconds */
#define MAX_PROMPT_LENGTH 200

typedef struct
{
  FlReplyFunc func;
  GObject *owner;
} Reply;

typedef struct
{
  GObject *dialog; /* a window or a native dialog */
  GtkWidget *parent;
  GtkEventController *guard;
} Opening;

static gboolean
swallow_presses (GtkEventControllerLegacy *guard, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
}

static void
finish_opening (gpointer data)
{
  g_autofree Opening *opening = data;
  g_autoptr (GObject) dialog = opening->dialog;
  g_autoptr (GtkWidget) parent = opening->parent;

  gtk_widget_remove_controller (parent, opening->guard);
  if (!gtk_widget_get_visible (parent))
    return;
  if (GTK_IS_WINDOW (dialog))
    gtk_window_present (GTK_WINDOW (dialog));
  else
    gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

/* The parent takes no input meanwhile, as if the dialog were already over it. */
static void
open_soon (gpointer dialog, GtkWindow *parent)
{
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ g_object_ref (dialog), g_object_ref (GTK_WIDGET (parent)),
                        gtk_event_controller_legacy_new () };
  gtk_event_controller_set_propagation_phase (opening->guard, GTK_PHASE_CAPTURE);
  g_signal_connect (opening->guard, "event", G_CALLBACK (swallow_presses), NULL);
  gtk_widget_add_controller (opening->parent, opening->guard);
  g_idle_add_once (finish_opening, opening);
}

void
fl_present_soon (GtkWindow *dialog)
{
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  open_soon (dialog, gtk_window_get_transient_for (dialog));
}

static void
reply_free (gpointer data, GClosure *closure)
{
  Reply *reply = data;

  g_object_unref (reply->owner);
  g_free (reply);
}

static void
connect_reply (gpointer dialog, GCallback handler, FlReplyFunc func, gpointer owner)
{
  Reply *reply = g_new (Reply, 1);

  *reply = (Reply){ func, g_object_ref (owner) };
  g_signal_connect_data (dialog, "response", handler, reply, reply_free, 0);
}

static void
on_chooser_response (GtkFileChooserNative *chooser, int response, Reply *reply)
{
  if (response == GTK_RESPONSE_ACCEPT)
    {
      g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
      const char *path = file != NULL ? g_file_peek_path (file) : NULL;

      if (path != NULL)
        reply->func (path, reply->owner);
      else
        fl_show_not_local (
            GTK_WIDGET (gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser))));
    }
  g_signal_handlers_disconnect_by_data (chooser, reply);
  /* GTK 4.22 crashes if a chooser goes while its path bar is still asking about a folder. */
  g_timeout_add_once (CHOOSER_TIMEOUT_MS, g_object_unref, chooser);
}

/* Turns "*.png" into "*.[pP][nN][gG]", since GTK's patterns heed letter case. */
static char *
ignore_case (const char *pattern)
{
  GString *result = g_string_new (NULL);

  for (const char *c = pattern; *c != '\0'; c++)
    if (g_ascii_isalpha (*c))
      g_string_append_printf (result, "[%c%c]", g_ascii_tolower (*c), g_ascii_toupper (*c));
    else
      g_string_append_c (result, *c);
  return g_string_free (result, FALSE);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (patterns, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (int i = 0; list[i] != NULL; i++)
    {
      g_autofree char *pattern = ignore_case (list[i]);

      gtk_file_filter_add_pattern (filter, pattern);
    }
  gtk_file_chooser_add_filter (chooser, filter);
}

void
fl_choose_file (GtkWidget *parent, const FlFileRequest *request, FlReplyFunc chosen, gpointer owner)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new (request->title, window, request->action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);

  if (request->filter_name != NULL)
    {
      add_filter (chooser, request->filter_name, request->patterns);
      add_filter (chooser, _ ("All files"), "*");
    }
  if (request->folder != NULL)
    {
      g_autoptr (GFile) folder = g_file_new_for_path (request->folder);

      gtk_file_chooser_set_current_folder (chooser, folder, NULL);
    }
  if (request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);

  connect_reply (native, G_CALLBACK (on_chooser_response), chosen, owner);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  open_soon (native, window);
}

static void
on_alert_response (AdwMessageDialog *dialog, const char *id, Reply *reply)
{
  reply->func (id, reply->owner);
}

static AdwMessageDialog *
new_alert (GtkWidget *parent, const FlQuestion *question)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, question->heading, question->body));

  for (guint i = 0; i < G_N_ELEMENTS (question->answers) && question->answers[i].id != NULL; i++)
    {
      const FlAnswer *answer = &question->answers[i];

      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  adw_message_dialog_set_close_response (dialog, question->answers[0].id);
  adw_message_dialog_set_extra_child (dialog, question->extra);
  return dialog;
}

void
fl_ask (GtkWidget *parent, const FlQuestion *question, FlReplyFunc answered, gpointer owner)
{
  AdwMessageDialog *dialog = new_alert (parent, question);

  if (answered != NULL)
    connect_reply (dialog, G_CALLBACK (on_alert_response), answered, owner);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
fl_show_message (GtkWidget *parent, const char *heading, const char *text)
{
  g_autofree char *body = g_utf8_make_valid (text, -1);
  FlQuestion question = {
    .heading = heading,
    .body = body,
    .answers = { { "close", _ ("_Close"), ADW_RESPONSE_SUGGESTED } },
  };

  fl_ask (parent, &question, NULL, NULL);
}

void
fl_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  fl_show_message (parent, heading, error->message);
}

void
fl_show_not_local (GtkWidget *parent)
{
  fl_show_message (parent, _ ("Not a Local File"),
                   _ ("Choose a place on this computer or on a mounted drive."));
}

static void
on_prompt_response (AdwMessageDialog *dialog, const char *id, Reply *reply)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  if (g_str_equal (id, "accept"))
    reply->func (text, reply->owner);
}

void
fl_prompt (GtkWidget *parent, const FlPrompt *prompt, FlReplyFunc entered, gpointer owner)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_PROMPT_LENGTH, "text",
                                   prompt->text, "activates-default", TRUE, NULL);
  const FlQuestion question = {
    .heading = prompt->heading,
    .body = prompt->body,
    .extra = entry,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "accept", prompt->verb, ADW_RESPONSE_SUGGESTED } },
  };
  AdwMessageDialog *dialog = new_alert (parent, &question);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt->label, -1);
  connect_reply (dialog, G_CALLBACK (on_prompt_response), entered, owner);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}
