/// Embeddings of texts, each made once. They are derived, so they lie in a file of their own and in no save.
#pragma once

#include "models/pool.hpp"

#include <unordered_map>

namespace kith::models {

class Vectors {
public:
    /// Is given nothing if the model has failed.
    using Compared = std::function<void(const std::vector<float>& similarities)>;

    Vectors(Pool& pool, Link& link, std::string file);
    ~Vectors();
    Vectors(const Vectors&) = delete;

    /// Finds the cosine of a text with each of some others. `kind` is that of its jobs.
    void compare(const std::string& kind, const std::string& text, const std::vector<std::string>& others,
                 const Compared& then);
    Json report() const { return {{"model", model_}, {"count", vectors_.size()}, {"made", made_}}; }

private:
    void read();
    void write();
    /// Drops those of any other model, and all of them if there are too many.
    void make_way();

    Pool& pool_;
    Link& link_;
    std::string file_;
    std::string model_; ///< The id of the one that made them all.
    std::unordered_map<std::string, std::vector<float>> vectors_;
    std::uint64_t made_ = 0;
};

} // namespace kith::models
