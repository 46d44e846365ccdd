#include "beside/world_link.hpp"

namespace kith {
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

Timer::time_point after_seconds(double seconds) {
    constexpr double longest_s = 1e6;
    return Timer::now() + std::chrono::duration_cast<Timer::duration>(
                              std::chrono::duration<double>(seconds > 0 ? std::min(seconds, longest_s) : 0));
}

Json WorldLink::query(const std::string& path) const {
    return Json::parse(require(kith_query(world, path.c_str())));
}

Json WorldLink::command(const Json& fields) const {
    return Json::parse(require(kith_command(world, text_of(fields).c_str())));
}

Json WorldLink::try_query(const std::string& path) const {
    return unless_refused(kith_query(world, path.c_str()));
}

Json WorldLink::try_command(const Json& fields) const {
    return unless_refused(kith_command(world, text_of(fields).c_str()));
}

void WorldLink::warn(const std::string& text) {
    constexpr std::size_t most_remembered = 256;
    if (warned_.size() >= most_remembered)
        warned_.clear();
    if (log_ != nullptr && warned_.insert(text).second)
        log_(KITH_LOG_WARNING, text.c_str(), user_);
}

} // namespace kith
