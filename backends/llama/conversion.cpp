#include "llama/conversion.hpp"

#include "common/safetensors.hpp"
#include "llama/model.hpp"

#include <fmt/core.h>
#include <ggml-cpp.h>

namespace kith::backend {
namespace {

struct Weight {
    std::string published;
    std::string name;
    std::int64_t rotary_heads = 0;
    bool is_delicate = false; ///< It is kept at eight bits.
    ggml_type type = GGML_TYPE_F32;
};

void set_strings(gguf_context* file, const char* key, const std::vector<std::string>& strings) {
    std::vector<const char*> pointers;
    pointers.reserve(strings.size());
    for (const std::string& string : strings)
        pointers.push_back(string.c_str());
    gguf_set_arr_str(file, key, pointers.data(), pointers.size());
}

void describe_shape(gguf_context* file, const Published& config) {
    if (config.value("model_type", "") != "llama" || !config.value("rope_scaling", Published()).is_null() ||
        config.value("attention_bias", false))
        throw Fault("only the plain Llama architecture is converted; use llama.cpp's own script");
    gguf_set_val_str(file, "general.architecture", "llama");
    for (const auto& [key, published] : {std::pair("llama.block_count", "num_hidden_layers"),
                                         {"llama.context_length", "max_position_embeddings"},
                                         {"llama.embedding_length", "hidden_size"},
                                         {"llama.feed_forward_length", "intermediate_size"},
                                         {"llama.attention.head_count", "num_attention_heads"},
                                         {"llama.attention.head_count_kv", "num_key_value_heads"},
                                         {"llama.vocab_size", "vocab_size"},
                                         {"tokenizer.ggml.bos_token_id", "bos_token_id"},
                                         {"tokenizer.ggml.eos_token_id", "eos_token_id"}})
        gguf_set_val_u32(file, key, config.at(published));
    gguf_set_val_f32(file, "llama.rope.freq_base", config.at("rope_theta"));
    gguf_set_val_f32(file, "llama.attention.layer_norm_rms_epsilon", config.at("rms_norm_eps"));
}

void describe_vocabulary(gguf_context* file, const Published& tokenizer, std::size_t size) {
    std::vector<std::string> tokens(size);
    std::vector<std::int32_t> types(size, LLAMA_TOKEN_TYPE_NORMAL);
    for (const auto& [text, id] : tokenizer.at("model").at("vocab").items())
        tokens.at(id) = text;
    for (const Published& added : tokenizer.at("added_tokens")) {
        tokens.at(added.at("id")) = added.at("content");
        types.at(added["id"]) =
            added.at("special") ? LLAMA_TOKEN_TYPE_CONTROL : LLAMA_TOKEN_TYPE_USER_DEFINED;
    }
    for (std::size_t id = 0; id < size; ++id)
        if (tokens[id].empty()) {
            tokens[id] = fmt::format("[PAD{}]", id);
            types[id] = LLAMA_TOKEN_TYPE_UNUSED;
        }
    std::vector<std::string> merges;
    for (const Published& merge : tokenizer["model"].at("merges"))
        merges.push_back(merge.is_string()
                             ? merge.get<std::string>()
                             : merge.at(0).get<std::string>() + ' ' + merge.at(1).get<std::string>());
    gguf_set_val_str(file, "tokenizer.ggml.model", "gpt2");
    gguf_set_val_bool(file, "tokenizer.ggml.add_bos_token",
                      false); // The chat template does, if it is wanted.
    set_strings(file, "tokenizer.ggml.tokens", tokens);
    gguf_set_arr_data(file, "tokenizer.ggml.token_type", GGUF_TYPE_INT32, types.data(), types.size());
    set_strings(file, "tokenizer.ggml.merges", merges);
}

std::vector<Weight> list_weights(const Published& config, const Safetensors& weights) {
    std::vector<Weight> all{{"model.embed_tokens.weight", "token_embd.weight", 0, true},
                            {"model.norm.weight", "output_norm.weight"}};
    if (weights.has("lm_head.weight"))
        all.push_back({"lm_head.weight", "output.weight", 0, true});
    const std::array<Weight, 9> parts{{{"input_layernorm", "attn_norm"},
                                       {"self_attn.q_proj", "attn_q", config.at("num_attention_heads")},
                                       {"self_attn.k_proj", "attn_k", config.at("num_key_value_heads")},
                                       {"self_attn.v_proj", "attn_v"},
                                       {"self_attn.o_proj", "attn_output"},
                                       {"post_attention_layernorm", "ffn_norm"},
                                       {"mlp.gate_proj", "ffn_gate"},
                                       {"mlp.up_proj", "ffn_up"},
                                       {"mlp.down_proj", "ffn_down"}}};
    for (int layer = 0; layer < config.at("num_hidden_layers"); ++layer)
        for (const Weight& part : parts)
            all.push_back({fmt::format("model.layers.{}.{}.weight", layer, part.published),
                           fmt::format("blk.{}.{}.weight", layer, part.name), part.rotary_heads});
    return all;
}

/// The published rows of a head are rotated with those half a head away, and llama.cpp's with their
/// neighbours.
std::vector<float> interleaved(const std::vector<float>& values, std::int64_t rows, std::int64_t heads) {
    const std::int64_t columns = std::ssize(values) / rows;
    const std::int64_t head = rows / heads;
    std::vector<float> result(values.size());
    for (std::int64_t row = 0; row < rows; ++row) {
        const std::int64_t within = row % head;
        const std::int64_t from = row - within + within / 2 + within % 2 * head / 2;
        std::copy_n(values.begin() + from * columns, columns, result.begin() + row * columns);
    }
    return result;
}

std::string bytes_of(const Weight& weight, Safetensors& weights, std::size_t alignment) {
    const std::int64_t columns = weights.shape_of(weight.published).back();
    std::vector<float> values = weights.read(weight.published);
    const std::int64_t rows = std::ssize(values) / columns;
    if (weight.rotary_heads > 0)
        values = interleaved(values, rows, weight.rotary_heads);
    std::string bytes(GGML_PAD(ggml_row_size(weight.type, columns) * rows, alignment), '\0');
    ggml_quantize_chunk(weight.type, values.data(), bytes.data(), 0, rows, columns, nullptr);
    return bytes;
}

} // namespace

void convert_to_gguf(const Json& settings, const Host& host) {
    start_llama();
    const std::filesystem::path folder = settings.at("folder").get<std::string>();
    const std::string quantisation = settings.value("quantisation", "q8_0");
    if (quantisation != "q8_0" && quantisation != "q4_0")
        throw Fault(fmt::format("there is no quantisation '{}'; give q8_0 or q4_0", quantisation));
    const Published config = read_published(folder / "config.json");
    Safetensors weights(folder / "model.safetensors");

    const gguf_context_ptr file(gguf_init_empty());
    describe_shape(file.get(), config);
    describe_vocabulary(file.get(), read_published(folder / "tokenizer.json"), config.at("vocab_size"));
    gguf_set_val_u32(file.get(), "general.file_type",
                     quantisation == "q8_0" ? LLAMA_FTYPE_MOSTLY_Q8_0 : LLAMA_FTYPE_MOSTLY_Q4_0);
    gguf_set_val_str(file.get(), "tokenizer.ggml.pre", settings.at("splitter").get<std::string>().c_str());
    if (const std::string chat = read_published(folder / "tokenizer_config.json").value("chat_template", "");
        !chat.empty())
        gguf_set_val_str(file.get(), "tokenizer.chat_template", chat.c_str());

    std::vector<Weight> all = list_weights(config, weights);
    const ggml_context_ptr shapes(ggml_init({all.size() * ggml_tensor_overhead(), nullptr, true}));
    for (Weight& weight : all) {
        const std::vector<std::int64_t> shape = weights.shape_of(weight.published);
        if (shape.size() == 2 && shape[1] % ggml_blck_size(GGML_TYPE_Q8_0) == 0)
            weight.type = weight.is_delicate || quantisation == "q8_0" ? GGML_TYPE_Q8_0 : GGML_TYPE_Q4_0;
        ggml_tensor* tensor = ggml_new_tensor_2d(shapes.get(), weight.type, shape.at(shape.size() - 1),
                                                 shape.size() == 2 ? shape[0] : 1);
        gguf_add_tensor(file.get(), ggml_set_name(tensor, weight.name.c_str()));
    }

    const std::string name = settings.at("file");
    std::ofstream out(name, std::ios::binary);
    std::string head(gguf_get_meta_size(file.get()), '\0');
    gguf_get_meta_data(file.get(), head.data());
    out << head;
    for (std::size_t i = 0; i < all.size() && out; ++i) {
        if (host.is_stopping())
            throw Fault("it was stopped");
        out << bytes_of(all[i], weights, gguf_get_alignment(file.get()));
        host.report(0, {{"progress", static_cast<double>(i + 1) / static_cast<double>(all.size())}});
    }
    if (!out.flush())
        throw Fault(fmt::format("'{}' could not be written; make room for it", name));
}

} // namespace kith::backend
