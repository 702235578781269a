#include "fl-error.h"

G_DEFINE_QUARK (fl_error, fl_error)
G_DEFINE_QUARK (fl_logic_error, fl_logic_error)
