#include "piper/graph.hpp"

#include "common/plugin.hpp"

namespace kith::backend {
namespace {

// The numbers of fields in onnx.proto.
constexpr std::uint64_t model_graph = 7;
constexpr std::uint64_t graph_node = 1;
constexpr std::uint64_t graph_output = 12;
constexpr std::uint64_t node_output = 2;
constexpr std::uint64_t node_operator = 4;
constexpr std::uint64_t node_attribute = 5;
constexpr std::uint64_t value_name = 1;

/// An attribute: name "seed", f 1.0, type FLOAT.
constexpr std::string_view seed_attribute{"\x0A\x04seed\x15\x00\x00\x80\x3F\xA0\x01\x01", 14};

enum class Wire : std::uint8_t { number = 0, eight_bytes = 1, sized = 2, four_bytes = 5 };

struct Field {
    std::uint64_t number = 0;
    std::string_view payload;
    std::string_view whole;
};

std::string_view take_bytes(std::string_view& rest, std::uint64_t count) {
    if (count > rest.size())
        throw Fault("it is cut short");
    return std::exchange(rest, rest.substr(count)).substr(0, count);
}

std::uint64_t take_number(std::string_view& rest) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(take_bytes(rest, 1).front());
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return number;
    }
    throw Fault("it is no ONNX model");
}

std::vector<Field> fields_of(std::string_view rest) {
    std::vector<Field> fields;
    while (!rest.empty()) {
        const std::string_view before = rest;
        const std::uint64_t key = take_number(rest);
        std::string_view payload;
        switch (static_cast<Wire>(key % 8)) {
        case Wire::number: take_number(rest); break;
        case Wire::eight_bytes: take_bytes(rest, 8); break;
        case Wire::four_bytes: take_bytes(rest, 4); break;
        case Wire::sized: payload = take_bytes(rest, take_number(rest)); break;
        default: throw Fault("it is no ONNX model");
        }
        fields.push_back({key / 8, payload, before.substr(0, before.size() - rest.size())});
    }
    return fields;
}

std::string_view first_in(std::string_view message, std::uint64_t number) {
    for (const Field& field : fields_of(message))
        if (field.number == number)
            return field.payload;
    return {};
}

std::string sized_field(std::uint64_t number, std::string_view payload) {
    std::string bytes;
    for (std::uint64_t value :
         {number * 8 + static_cast<std::uint64_t>(Wire::sized), std::uint64_t{payload.size()}}) {
        for (; value >= 0x80; value >>= 7)
            bytes += static_cast<char>(value | 0x80);
        bytes += static_cast<char>(value);
    }
    return bytes += payload;
}

} // namespace

AdaptedGraph adapt_graph(std::string_view model) {
    AdaptedGraph adapted;
    std::string graph;
    for (const Field& field : fields_of(first_in(model, model_graph))) {
        const std::string_view kind =
            field.number == graph_node ? first_in(field.payload, node_operator) : "";
        // VITS rounds nothing up but its durations.
        if (kind == "Ceil")
            adapted.lengths = first_in(field.payload, node_output);
        if (kind.starts_with("Random"))
            graph += sized_field(graph_node,
                                 std::string(field.payload) + sized_field(node_attribute, seed_attribute));
        else
            graph += field.whole;
    }
    if (adapted.lengths.empty())
        throw Fault("it predicts no durations");
    graph += sized_field(graph_output, sized_field(value_name, adapted.lengths));
    for (const Field& field : fields_of(model))
        adapted.bytes +=
            field.number == model_graph ? sized_field(model_graph, graph) : std::string(field.whole);
    return adapted;
}

} // namespace kith::backend
