/// Changes to a Piper model as it is loaded, made on ONNX's protocol buffers.
#pragma once

#include <string>
#include <string_view>

namespace kith::backend {

struct AdaptedGraph {
    std::string bytes;
    std::string lengths; ///< The name of a new output: the frames that each phoneme lasts.
};

/// Its noise is also given a seed, so that a run can be repeated. Throws a Fault.
AdaptedGraph adapt_graph(std::string_view model);

} // namespace kith::backend
