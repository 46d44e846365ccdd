/// A world behind the C API, with failures as exceptions and answers as JSON.
#pragma once

#include "calls/json.hpp"
#include "cli/options.hpp"

#include <kith/kith.h>

#include <functional>
#include <memory>

namespace kith::cli {

class Advisers;
using Json = nlohmann::ordered_json;

/// Where a world comes from, if not from its pack alone.
struct Origin {
    std::string file; ///< Faults that name no other file are its own.
    std::function<kith_result(const kith_world_def& def, kith_world** world)> make;
};

class Session {
public:
    enum class Contents : std::uint8_t { everything, level_only };

    /// A level file in place of a pack is read as if `base` named it. The world may have failed to open.
    Session(const Options& options, Contents contents, const Origin& origin = {});
    ~Session();

    /// Prints the warnings, and throws the errors.
    Session& require_world();
    bool has_world() const { return world_ != nullptr; }
    const Json& report() const { return report_; }
    kith_world* world() const { return world_; }
    /// They are made by the first call.
    Advisers& advisers(const Options& options);

    void step(std::int64_t ticks);
    std::int64_t quiet_ticks() const { return kith_quiet_ticks(world_); }
    Json command(const Json& fields);
    std::string query_text(const std::string& path) const;
    Json query(const std::string& path) const { return Json::parse(query_text(path)); }
    /// Null for what the world does not have, such as someone who has died.
    Json query_if_found(const std::string& path) const;

private:
    struct Threads;

    std::unique_ptr<Threads> threads_;
    std::unique_ptr<Advisers> advisers_;
    kith_world* world_ = nullptr;
    Json report_;
};

/// Frees a result, and returns its JSON or throws its message.
std::string unwrap(kith_result result);

/// `file:line: problem; remedy`, from an entry of a report.
std::string line_of(const Json& diagnostic);
std::string lines_of(const Json& diagnostics);

} // namespace kith::cli
