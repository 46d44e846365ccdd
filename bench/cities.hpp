/// Founding the worlds that scenes run in.
#pragma once

#include "sim/simulation.hpp"

#include <stdexcept>

namespace kith::bench {

/// The shipped packs are added to the settings. With a save, it is loaded.
inline std::unique_ptr<Simulation> open_city(Settings settings, std::string_view save = {}) {
    settings.shipped = {KITH_PACKS_DIR};
    Diagnostics diagnostics;
    auto simulation = save.empty() ? Simulation::create(settings, diagnostics)
                                   : Simulation::load(settings, save, diagnostics);
    if (diagnostics.failed())
        throw std::runtime_error(diagnostics.error_lines());
    return simulation;
}

} // namespace kith::bench
