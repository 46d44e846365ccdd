#include "sim/headroom.hpp"

namespace kith {
namespace {

void leave_room_in(const Type& type, void* data) {
    constexpr std::size_t long_list = 4096;
    constexpr std::size_t rows_to_a_spare = 16;
    for (const Field& field : type.fields)
        leave_room_in(field.type(), static_cast<char*>(data) + field.offset);
    for (std::size_t i = 0; i < type.fixed_count; ++i)
        leave_room_in(type.element(), type.at(data, i));
    if (const std::size_t rows = type.reserve != nullptr ? type.count(data) : 0; rows >= long_list)
        type.reserve(data, rows + rows / rows_to_a_spare);
}

} // namespace

void leave_headroom(std::span<const StateTable> tables) {
    for (const StateTable& table : tables)
        leave_room_in(*table.type, table.data);
}

} // namespace kith
