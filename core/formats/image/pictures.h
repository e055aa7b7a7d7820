#pragma once

#include "core/formats/image/image_export.h"
