#pragma once

/*
 * Makes the shortcuts and mnemonics of every window that is made from now on work on any keyboard
 * layout: a key that is no shortcut as it stands is tried as the one that fl-key-layout.h gives.
 * Call it once.
 */
void fl_latin_shortcuts_install (void);
