#include "inspector/touring.hpp"

#include "guide/guide.hpp"

#include <algorithm>
#include <cmath>

namespace kith::inspector {
namespace {

kith::Json ask_about(kith_world* world, const char* path) {
    return parse_json(require(kith_query(world, path)));
}

std::int64_t tick_of(kith_world* world) {
    return ask_about(world, "clock")["tick"];
}

} // namespace

struct Touring::Bookmark {
    std::string hash;
    guide::Guide guide;
};

Touring::Touring() = default;
Touring::~Touring() = default;

guide::Guide& Touring::guide_for(kith_world* world) {
    const std::string edition = require(kith_query(world, "edition"));
    if (std::exchange(edition_, edition) == edition)
        return *guide_;
    const std::string tour = require(kith_query(world, "tour"));
    if (std::exchange(tour_, tour) != tour) {
        bookmarks_.clear();
        guide_ = std::make_unique<guide::Guide>(parse_json(tour));
    }
    const std::string hash = bookmarks_.empty() ? "" : require(kith_query(world, "hash"));
    if (const auto mark = std::ranges::find(bookmarks_, hash, &Bookmark::hash); mark != bookmarks_.end())
        *guide_ = mark->guide;
    return *guide_;
}

void Touring::note_save(kith_world* world) {
    constexpr std::size_t most_bookmarks = 32;
    if (guide_ == nullptr || guide_for(world).report()["count"] == 0)
        return;
    if (bookmarks_.size() == most_bookmarks)
        bookmarks_.pop_back();
    bookmarks_.insert(bookmarks_.begin(), {require(kith_query(world, "hash")), *guide_});
}

std::string Touring::report(kith_world* world) {
    return text_of(guide_for(world).report());
}

std::string Touring::play(kith_world* world) {
    if (guide::Guide& guide = guide_for(world); !guide.is_over()) {
        require(kith_set_paused(world, true));
        guide.play();
        watched_ = Timer::now();
    }
    return report(world);
}

bool Touring::go_on(kith_world* world, const Step& step) {
    constexpr std::chrono::milliseconds slice(25);
    constexpr std::int64_t ticks_of_a_skip = 3600;
    constexpr double most_lag_s = 0.1;
    if (guide_ == nullptr || !guide_for(world).is_playing())
        return false;
    const Timer::time_point began = Timer::now();
    const double lag_s = std::min(std::chrono::duration<double>(began - watched_).count(), most_lag_s);
    std::int64_t owed =
        std::llround(lag_s * KITH_TICKS_PER_SECOND * ask_about(world, "pace")["scale"].get<double>());
    if (owed > 0)
        watched_ = began;
    for (guide::Guide& guide = *guide_; guide.is_playing() && Timer::now() - began < slice;) {
        const std::int64_t now = tick_of(world);
        if (now >= guide.waits_until()) {
            guide.take_cue(world);
            continue;
        }
        const std::int64_t ticks =
            std::min(guide.waits_until() - now, guide.is_watched() ? owed : ticks_of_a_skip);
        if (ticks == 0)
            break;
        owed = std::max<std::int64_t>(owed - ticks, 0);
        step(ticks);
    }
    return true;
}

} // namespace kith::inspector
