#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/* Offers the selected pixels: all layers to this editor, and the active one as a PNG to others. */
gboolean fl_clipboard_copy (GtkWidget *widget, FlDrawingEditor *drawing_editor);
/* Offers the selected objects' pixels. Pasting those in a room activates "win.paste-object". */
void fl_clipboard_copy_objects (GtkWidget *widget, FlDrawingEditor *drawing_editor);
/*
 * An image that is larger than a room, and no enlargement of one, goes to the action
 * "win.trace-image" of @widget instead.
 */
void fl_clipboard_paste (GtkWidget *widget, FlDrawingEditor *drawing_editor);
/* The same for the bytes of an image file. */
void fl_clipboard_paste_image (GtkWidget *widget, FlDrawingEditor *drawing_editor, GBytes *file);

/* Reads the clipboard's image as the bytes of a file, so that no decoding holds up the window. */
void
fl_clipboard_read_image_async (GtkWidget *widget, GAsyncReadyCallback callback, gpointer user_data);
GBytes *fl_clipboard_read_image_finish (GAsyncResult *result, GError **error);
/* Returns all that @input holds as the GBytes result of @task, which it takes. */
void fl_clipboard_read_stream (GInputStream *input, GTask *task);
