/// `--events`: each fact as a line of JSON.
#pragma once

#include "cli/session.hpp"

#include <fstream>

namespace kith::cli {

class EventLog {
public:
    /// Of the facts from now on. With no path it does nothing.
    EventLog(const Session& session, std::string path, bool appends);

    void copy();
    /// Distant people are settled late, and the run will not wait for them.
    void finish();

private:
    void write(const Json& facts);

    const Session& session_;
    std::string path_;
    std::ofstream file_;
    std::size_t next_ = 0;
};

} // namespace kith::cli
