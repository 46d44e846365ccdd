#include "sim/receipts.hpp"

#include <algorithm>

namespace kith {

const Receipt* Receipts::find(std::string_view key) const {
    const auto found = rows_.find(key);
    return found != rows_.end() ? &kept_[found->second] : nullptr;
}

void Receipts::keep(Receipt receipt, std::size_t cap) {
    // The oldest go in batches, so the list runs a quarter over its cap.
    if (kept_.size() > cap + cap / 4) {
        kept_.erase(kept_.begin(), kept_.end() - static_cast<std::ptrdiff_t>(cap));
        rebuild_index();
    }
    rows_.emplace(receipt.key, kept_.size());
    kept_.push_back(std::move(receipt));
}

bool Receipts::are_sound() const {
    return std::all_of(kept_.begin(), kept_.end(),
                       [](const Receipt& receipt) { return receipt.text.starts_with('{'); });
}

void Receipts::rebuild_index() {
    rows_.clear();
    for (std::size_t row = 0; row < kept_.size(); ++row)
        rows_.emplace(kept_[row].key, row);
}

void describe(Fields<Receipt>& fields) {
    fields.add("key", &Receipt::key, "The command's key.");
    fields.add("command", &Receipt::command_hash, "Tells a repeat from another command with the same key.");
    fields.add("text", &Receipt::text, "What it was answered.");
}

void describe(Fields<Receipts>& fields) {
    fields.add("kept", &Receipts::kept_, "The latest.");
}

} // namespace kith
