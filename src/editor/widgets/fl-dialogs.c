/* This file alone uses what is newer than GTK 4.8, where there is any. */
#undef GDK_VERSION_MAX_ALLOWED

#include "fl-dialogs.h"

#include <glib/gi18n.h>

#define MAX_PROMPT_LENGTH 200

typedef struct
{
  FlReplyFunc func;
  GObject *owner;
  GtkWindow *window; /* a file chooser's parent, or NULL */
} Reply;

void
fl_present_dialog (GtkWindow *dialog)
{
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

static Reply *
reply_new (FlReplyFunc func, gpointer owner, GtkWindow *window)
{
  Reply *reply = g_new (Reply, 1);

  *reply = (Reply){ func, g_object_ref (owner), window != NULL ? g_object_ref (window) : NULL };
  return reply;
}

static void
reply_free (gpointer data, GClosure *closure)
{
  Reply *reply = data;

  g_object_unref (reply->owner);
  g_clear_object (&reply->window);
  g_free (reply);
}

static void
connect_reply (gpointer dialog, GCallback handler, FlReplyFunc func, gpointer owner)
{
  g_signal_connect_data (dialog, "response", handler, reply_new (func, owner, NULL), reply_free, 0);
}

/* Takes @file, which is NULL if the artist has cancelled, and frees @reply. */
static void
reply_with_file (Reply *reply, GFile *file)
{
  if (file != NULL && g_file_peek_path (file) != NULL)
    reply->func (g_file_peek_path (file), reply->owner);
  else if (file != NULL)
    fl_show_not_local (GTK_WIDGET (reply->window));
  g_clear_object (&file);
  reply_free (reply, NULL);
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

static GListModel *
new_filters (const FlFileRequest *request)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) wanted =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", request->filter_name, NULL);
  g_autoptr (GtkFileFilter) all =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All files"), NULL);
  g_auto (GStrv) patterns = g_strsplit (request->patterns, " ", -1);

  for (int i = 0; patterns[i] != NULL; i++)
    {
      g_autofree char *pattern = ignore_case (patterns[i]);

      gtk_file_filter_add_pattern (wanted, pattern);
    }
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, wanted);
  g_list_store_append (filters, all);
  return G_LIST_MODEL (filters);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_opened (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  reply_with_file (reply, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_saved (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  reply_with_file (reply, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_folder_selected (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  reply_with_file (reply,
                   gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_chooser (const FlFileRequest *request, GFile *folder, GListModel *filters, Reply *reply)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", request->title, "filters", filters,
                    "initial-folder", folder, "initial-name", request->name, NULL);

  if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_dialog_open (dialog, reply->window, NULL, on_opened, reply);
  else if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_dialog_save (dialog, reply->window, NULL, on_saved, reply);
  else
    gtk_file_dialog_select_folder (dialog, reply->window, NULL, on_folder_selected, reply);
}

#else

static void
on_chooser_response (GtkFileChooser *chooser, int response, Reply *reply)
{
  g_signal_handlers_disconnect_by_data (chooser, reply);
  reply_with_file (reply,
                   response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
show_chooser (const FlFileRequest *request, GFile *folder, GListModel *filters, Reply *reply)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (request->title, reply->window, request->action, NULL, NULL));

  for (guint i = 0; filters != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response), reply);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
fl_choose_file (GtkWidget *parent, const FlFileRequest *request, FlReplyFunc chosen, gpointer owner)
{
  g_autoptr (GFile) folder = request->folder != NULL ? g_file_new_for_path (request->folder) : NULL;
  g_autoptr (GListModel) filters = request->filter_name != NULL ? new_filters (request) : NULL;

  show_chooser (request, folder, filters,
                reply_new (chosen, owner, GTK_WINDOW (gtk_widget_get_root (parent))));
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

typedef struct
{
  FlReplyFunc clicked;
  char *reply;
  gpointer owner;
} Offer;

static void
accept_offer (const Offer *offer)
{
  offer->clicked (offer->reply, offer->owner);
}

static void
free_offer (gpointer offer, GClosure *closure)
{
  g_free (((Offer *) offer)->reply);
  g_free (offer);
}

void
fl_toast_set_reply (AdwToast *toast, FlReplyFunc clicked, const char *reply, gpointer owner)
{
  Offer *offer;

  g_return_if_fail (ADW_IS_TOAST (toast));

  offer = g_new (Offer, 1);
  *offer = (Offer){ clicked, g_strdup (reply), owner };
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (accept_offer), offer, free_offer,
                         G_CONNECT_SWAPPED);
}
