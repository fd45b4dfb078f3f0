#pragma once

#include "rate/rate.hpp"
