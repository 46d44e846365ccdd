/// The receipts of the latest commands that carried a key, so that one which is sent again is applied once.
#pragma once

#include "core/fields.hpp"

#include <map>

namespace kith {

struct Receipt {
    std::string key;
    std::uint64_t command_hash = 0;
    std::string text;
};

class Receipts {
public:
    const Receipt* find(std::string_view key) const;
    void keep(Receipt receipt, std::size_t cap);
    /// After a load.
    bool are_sound() const;
    void rebuild_index();

    friend void describe(Fields<Receipts>& fields);

private:
    std::vector<Receipt> kept_; ///< Oldest first.
    std::map<std::string, std::size_t, std::less<>> rows_;
};

void describe(Fields<Receipt>& fields);

} // namespace kith
