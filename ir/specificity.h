#pragma once

#include "ir/type.h"

// Whether the signature `left` wins over `right` for `call`, which both accept.
bool is_more_specific(Type *left, Type *right, Type *call);
