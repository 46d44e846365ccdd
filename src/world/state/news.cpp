#include "world/state/news.hpp"

#include <algorithm>

namespace kith {

void News::warn(std::string text) {
    constexpr std::size_t most = 256;
    if (told_.size() == most || std::find(told_.begin(), told_.end(), text) != told_.end())
        return;
    told_.push_back(text);
    warnings.push_back(std::move(text));
}

} // namespace kith
