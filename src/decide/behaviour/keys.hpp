/// The blackboard's keys, and the expressions and scripts that read and write them.
#pragma once

#include "content/expression.hpp"

#include <functional>
#include <utility>

namespace kith::behaviour {

enum class KeyType : std::uint8_t { number, truth, choice, vector, object };

constexpr std::array<std::string_view, 5> choices_of(KeyType) {
    return {"float", "bool", "enum", "vector", "object"};
}

struct KeySpec {
    KeyType type = KeyType::number;
    std::vector<std::string> values;
    Text start;
    std::optional<float> low;
    std::optional<float> high;
};

void describe(Fields<KeySpec>& fields);

/// A vector or an object is a mark. Its host holds it, and expressions read `NAME.known` and `NAME.distance`.
struct Key {
    std::string name;
    KeyType type = KeyType::number;
    SlotIndex slot = 0;     ///< Of its value, or of a mark's `known`, which its `distance` follows.
    bool is_sensed = false; ///< Only the host writes it.
    float start = 0;
    float low = -std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::max();

    bool is_mark() const { return type >= KeyType::vector; }
    float fitted(float value) const;
};

struct Assignment {
    SlotIndex slot = 0;
    std::optional<std::uint16_t> key; ///< None for what a planner only expects to happen.
    Expression value;
};

using Script = std::vector<Assignment>;

/// What a subtree's ports stand for: the text to read in place of each name.
using Remapping = Table<std::string>;

class Keys {
public:
    static constexpr std::size_t most_slots = 512;

    Keys() = default;
    explicit Keys(Symbols given) : symbols_(std::move(given)) {}

    void declare(const Text& name, const KeySpec& spec, Diagnostics& diagnostics, bool is_sensed = false);

    const Symbols& symbols() const { return symbols_; }
    std::span<const Key> all() const { return keys_; }
    const Key& operator[](std::size_t index) const { return keys_[index]; }
    std::optional<std::uint16_t> find(std::string_view name) const;
    /// Reports one that is not declared.
    std::optional<std::uint16_t> require(const Text& name, Diagnostics& diagnostics) const;
    /// A number as a pack would write it.
    std::string text_of(const Key& key, float value) const;

    Expression condition(const Text& source, Diagnostics& diagnostics) const; ///< True if it is empty.
    Expression number(const Text& source, Diagnostics& diagnostics) const;
    /// With `may_expect`, the name may be anything that expressions read.
    std::optional<Assignment> assignment(const Text& name, const Text& value, bool may_expect,
                                         Diagnostics& diagnostics) const;
    /// `a := 1; b += a`.
    Script script(const Text& source, Diagnostics& diagnostics) const;

    void run(const Script& script, std::span<float> slots) const;

private:
    Symbols symbols_;
    std::vector<Key> keys_;
};

/// From BehaviorTree.CPP's spelling to ours: `&&`, `||`, `!` and `@shared`, and a subtree's ports.
/// `on_port` hears of each port that is read.
Text translated(const Text& source, const Remapping& ports,
                const std::function<void(std::string_view)>& on_port = {});

} // namespace kith::behaviour
