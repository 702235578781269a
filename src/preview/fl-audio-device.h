#pragma once

#include "fl-audio.h"

/*
 * Has @audio heard on the default device, for as long as it lives. The device is open only while
 * there is something to hear. If there is none, nothing is heard and all else works.
 */
void fl_audio_device_attach (FlAudio *audio);
