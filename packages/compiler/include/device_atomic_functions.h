// The atomic functions are part of the device library.
#pragma once

#include "device_functions.h"
