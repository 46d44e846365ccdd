/// Servers do not score options, so choices are put to them as fields: several people's in one request.
#pragma once

#include "common/plugin.hpp"

#include <span>

namespace kith::backend {

/// A job with `fields`, from jobs with `options`.
Json ask_together(std::span<const Json> choices);

/// The result for one of those. It has an `error` unless the reply names one of its options.
Json choice_in(const std::string& reply, std::span<const Json> choices, std::size_t which);

} // namespace kith::backend
