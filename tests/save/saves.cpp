#include "save/saves.hpp"

#include "core/hash.hpp"

namespace kith::test {

std::vector<std::string> differences(const Simulation& one, const Simulation& other) {
    std::vector<std::string> keys;
    const std::vector<StateTable> others = other.tables();
    for (std::size_t i = 0; const StateTable& table : one.tables())
        if (hash_value(table.value()) != hash_value(others.at(i++).value()))
            keys.emplace_back(table.key);
    return keys;
}

std::string lines_of(const std::vector<Diagnostic>& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines += to_string(diagnostic) + '\n';
    return lines;
}

} // namespace kith::test
