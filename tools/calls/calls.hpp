/// What the libraries beside the runtime share: calling the C API, and answering in its manner.
#pragma once

#include <kith/base.h>

#include <span>
#include <stdexcept>
#include <string>

namespace kith {

/// How a failure travels inside a library, on its way to becoming a result.
struct Fault : std::runtime_error {
    Fault(kith_status why, const std::string& message) : std::runtime_error(message), status(why) {}
    kith_status status;
};

/// Frees a result, and returns its JSON or throws its failure.
std::string require(kith_result result);
void check_argument(bool is_sound, const char* otherwise);

/// In memory that kith_free_result and kith_free_bytes can free.
char* copy_for_caller(std::string_view text) noexcept;

/// That of an earlier or a later game will do, unless it sets a field that is unknown here.
void read_definition(const void* given, std::size_t first_size, std::span<std::byte> known,
                     const char* default_name);

/// Lets no exception out.
template <class Call>
kith_result guarded(const Call& call) noexcept {
    try {
        if constexpr (std::is_same_v<decltype(call()), kith_result>)
            return call();
        else
            return call(), kith_result{};
    } catch (const Fault& fault) {
        return {fault.status, copy_for_caller(fault.what()), nullptr};
    } catch (const std::bad_alloc&) {
        return {KITH_FAILED, copy_for_caller("memory ran out; lower the population"), nullptr};
    } catch (const std::exception& error) {
        return {KITH_FAILED, copy_for_caller(error.what()), nullptr};
    }
}

} // namespace kith
