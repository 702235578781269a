#pragma once

#include "fl-symbols.h"
#include "fl-vm-state.h"

/*
 * Turns @state, which was saved by a build with the symbols @saved, into the same state of the
 * build with @current and @items. Fails with the reason if it has no such state.
 */
gboolean fl_vm_state_migrate (FlVmState *state,
                              const FlSymbols *saved,
                              const FlSymbols *current,
                              const FlItems *items,
                              GError **error);
