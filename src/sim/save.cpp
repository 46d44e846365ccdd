#include "sim/save.hpp"

namespace kith {
namespace {

/// A field that is added or dropped needs no step. One that is renamed, moved or given another meaning does:
/// add it to the end, which raises the format, and never change it afterwards.
constexpr std::array<Migration, 0> migrations{};

} // namespace

constexpr FileKind save_file{"KITHSAVE", "save", migrations};

std::string encode_save(const Snapshot& snapshot) {
    return seal(snapshot.root, save_file);
}

} // namespace kith
