// The texture<> and surface<> templates.
#pragma once

#include "cuda_runtime.h"
