/// Finds the header row of a CSV table, the separator that it uses, and the field that each column fills.
#pragma once

#include "content/csv_cells.hpp"
#include "core/diagnostics.hpp"

namespace kith {

struct CsvColumn {
    std::string title;
    const Field* field = nullptr; ///< Null in a column that is ignored.
    std::string key;              ///< The entry that it fills, where the field is a table.
};

/// Lower case, without the spaces, hyphens and underscores that people put between words.
std::string bare_name(std::string_view title);

/// A reader that stands on the row that names the most fields of `row`. It has no cells if the text is blank.
CsvCells find_header(std::string_view text, const Type& row);

/// Reports unknown and repeated columns. Gives nothing if a required one is missing.
std::optional<std::vector<CsvColumn>> read_header(const std::vector<std::string>& titles, const Type& row,
                                                  const Where& where, Diagnostics& diagnostics);

} // namespace kith
