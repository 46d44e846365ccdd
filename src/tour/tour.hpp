/// A pack's guided tour. The world only reads it and hands it on: a tool plays it, through the public API.
#pragma once

#include "world/view/module.hpp"

namespace kith {

/// It does the first of these that it has: gives a command, speaks, passes time or asks.
struct TourCue {
    Table<std::string> give;
    std::string speak;
    std::string hearer;
    std::string each;
    std::string until;
    std::string ask;
    std::string in;
    Table<std::string> where;
    bool takes_all = false;
    std::string as;
    float runs_s = 0;
    float skips_hours = 0;
    bool is_abridged = false;
    std::uint32_t tries = 1;
    std::string otherwise;
    Table<std::string> shows;
};

struct TourStep {
    std::string title;
    std::vector<TourCue> does;
    std::string says;
    std::string why;
};

struct TourSpec {
    std::string title;
    std::string text;
    Table<TourStep> steps;
};

Module tour_module(TourSpec& tour);

} // namespace kith
