#pragma once

#include "core/formats/export.h"
