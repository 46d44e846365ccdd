/// How a failure travels inside the store, on its way to becoming a result.
#pragma once

#include <kith/base.h>

#include <stdexcept>
#include <string>

namespace kith::store {

struct Fault : std::runtime_error {
    Fault(kith_status why, const std::string& message) : std::runtime_error(message), status(why) {}
    kith_status status;
};

/// Frees a result, and throws it if it is a failure.
inline void require(kith_result result) {
    const std::string message = result.message != nullptr ? result.message : "";
    kith_free_result(&result);
    if (result.status != KITH_OK)
        throw Fault(result.status, message);
}

} // namespace kith::store
