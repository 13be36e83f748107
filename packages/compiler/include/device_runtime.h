// What kernels get from the runtime. cuda_runtime.h includes this after its own types.
#pragma once

#include "device_launch_parameters.h"

#include "device/barriers.h"
#include "device/system.h"
#include "device/warp.h"
#include "generated/fetches.h"
#include "generated/surfaces.h"
