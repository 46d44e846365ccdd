/// `--commands`: what each line does, and what it is answered.
#pragma once

#include "cli/inbox.hpp"
#include "cli/session.hpp"

namespace kith::cli {

struct Response { // NOLINT(bugprone-exception-escape): freeing a Json may allocate.
    Json answer;
    std::int64_t step_to = 0; ///< The world must reach this tick before the answer is sent.
};

/// Applies a command, asks a query, or reads a request to step. Only a world that has failed makes it throw.
Response respond(Session& session, const Line& line, std::int64_t now);

/// The tick at which the skip that is under way ends; 0 if there is none.
std::int64_t end_of_skip(const Session& session);

} // namespace kith::cli
