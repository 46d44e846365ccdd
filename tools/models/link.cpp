#include "models/link.hpp"

namespace kith::models {
namespace {

Json unless_refused(kith_result result) {
    if (result.status != KITH_NOT_FOUND && result.status != KITH_REFUSED)
        return Json::parse(require(result));
    kith_free_result(&result);
    return {};
}

} // namespace

Json parse_json(std::string_view text) {
    constexpr int deepest = 16;
    return Json::parse(
        text, [](int depth, Json::parse_event_t, Json&) { return depth <= deepest; }, false);
}

double milliseconds_since(Timer::time_point start) {
    return std::round(std::chrono::duration<double, std::milli>(Timer::now() - start).count());
}

Json Link::query(const std::string& path) const {
    return Json::parse(require(kith_query(world, path.c_str())));
}

Json Link::command(const Json& fields) const {
    return Json::parse(require(kith_command(world, text_of(fields).c_str())));
}

Json Link::try_query(const std::string& path) const {
    return unless_refused(kith_query(world, path.c_str()));
}

Json Link::try_command(const Json& fields) const {
    return unless_refused(kith_command(world, text_of(fields).c_str()));
}

void Link::warn(const std::string& text) {
    constexpr std::size_t most_remembered = 256;
    if (warned_.size() >= most_remembered)
        warned_.clear();
    if (def.log != nullptr && warned_.insert(text).second)
        def.log(KITH_LOG_WARNING, text.c_str(), def.user);
}

} // namespace kith::models
