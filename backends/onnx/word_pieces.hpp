/// BERT's uncased tokeniser.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace kith::backend {

class WordPieces {
public:
    /// From a file with a piece a line.
    explicit WordPieces(const std::string& vocabulary);

    /// Between its marks of start and end, and cut to `most` in all.
    std::vector<std::int64_t> ids_of(const std::string& text, std::size_t most) const;

private:
    void add_word(const std::string& word, std::vector<std::int64_t>& ids) const;

    std::unordered_map<std::string, std::int64_t> ids_;
};

} // namespace kith::backend
