// The types that programs expect from this header are declared together.
#pragma once

#include "driver_types.h"
