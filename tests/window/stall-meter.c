/* Preloaded into a program, this prints the processor time of each long turn of its main loop. */

#include <glib.h>
#include <time.h>

#define MIN_MILLISECONDS 1.0

static double
get_thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static int
time_turn (GPollFD *descriptors, guint n_descriptors, int timeout)
{
  static double began;
  const double turn = get_thread_milliseconds () - began;
  int n_ready;

  if (turn >= MIN_MILLISECONDS)
    g_printerr ("turn %d us\n", (int) (turn * 1000));
  n_ready = g_poll (descriptors, n_descriptors, timeout);
  began = get_thread_milliseconds ();
  return n_ready;
}

__attribute__ ((constructor)) static void
install (void)
{
  g_main_context_set_poll_func (NULL, time_turn);
}
