/// Founding the worlds that scenes run in.
#pragma once

#include "sim/simulation.hpp"

#include <cstdlib>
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

/// Throws unless the command is done.
inline void send(Simulation& simulation, std::string_view command) {
    if (const Reply reply = simulation.command(command); reply.outcome != Outcome::done)
        throw std::runtime_error(reply.text);
}

/// `KITH_POPULATION` overrides a scene's own.
inline std::uint32_t asked_population(std::uint32_t usual) {
    const char* asked = std::getenv("KITH_POPULATION");
    return asked != nullptr ? static_cast<std::uint32_t>(std::stoul(asked)) : usual;
}

} // namespace kith::bench
