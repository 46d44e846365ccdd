#include "whisper/conversion.hpp"

#include "common/safetensors.hpp"

#include <fmt/core.h>
#include <ggml.h>
#include <whisper.h>

#include <cmath>

namespace kith::backend {
namespace {

/// Published names and whisper.cpp's, in the order in which they are to be replaced.
constexpr std::array<std::array<std::string_view, 2>, 17> renamings{{
    {"model.", ""},
    {"encoder.layer_norm", "encoder.ln_post"},
    {"decoder.layer_norm", "decoder.ln"},
    {"embed_positions.weight", "positional_embedding"},
    {"embed_tokens", "token_embedding"},
    {"layers", "blocks"},
    {"final_layer_norm", "mlp_ln"},
    {"_layer_norm", "_ln"},
    {"self_attn", "attn"},
    {"encoder_attn", "cross_attn"},
    {"q_proj", "query"},
    {"k_proj", "key"},
    {"v_proj", "value"},
    {"out_proj", "out"},
    {"fc1", "mlp.0"},
    {"fc2", "mlp.2"},
    {"proj_out.weight", ""},
}};

std::string renamed(std::string name) {
    for (const auto& [published, own] : renamings)
        if (const std::size_t at = name.find(published); at != std::string::npos)
            name.replace(at, published.size(), own);
    return name;
}

template <class Value>
void put(std::ostream& out, const Value& value) {
    out.write(reinterpret_cast<const char*>(&value), sizeof value);
}

void put_count(std::ostream& out, std::int64_t count) {
    put(out, static_cast<std::int32_t>(count));
}

/// Slaney's scale, which is linear up to 1 kHz and logarithmic above.
void put_mel_filters(std::ostream& out, int bands) {
    constexpr int bins = WHISPER_N_FFT / 2 + 1;
    constexpr double knee_hz = 1000;
    constexpr double knee = 15;
    const double log_step = std::log(6.4) / 27;
    const double top = knee + std::log(WHISPER_SAMPLE_RATE / (2 * knee_hz)) / log_step;
    const auto edge_hz = [&](int edge) {
        const double mel = top * edge / (bands + 1);
        return mel < knee ? mel * knee_hz / knee : knee_hz * std::exp(log_step * (mel - knee));
    };
    put_count(out, bands);
    put_count(out, bins);
    for (int band = 0; band < bands; ++band) {
        const double low = edge_hz(band);
        const double middle = edge_hz(band + 1);
        const double high = edge_hz(band + 2);
        for (int bin = 0; bin < bins; ++bin) {
            const double hz = static_cast<double>(bin) * WHISPER_SAMPLE_RATE / WHISPER_N_FFT;
            const double height = std::min((hz - low) / (middle - low), (high - hz) / (high - middle));
            put(out, static_cast<float>(std::max(height, 0.0) * 2 / (high - low)));
        }
    }
}

/// GPT-2 writes a printable byte as that character, and the others as characters from 256 on.
std::string bytes_of_token(std::string_view written) {
    static const std::string unprintable = [] {
        std::string bytes;
        for (int byte = 0; byte < 256; ++byte)
            if (byte <= ' ' || (byte >= 0x7F && byte <= 0xA0) || byte == 0xAD)
                bytes += static_cast<char>(byte);
        return bytes;
    }();
    std::string bytes;
    for (std::size_t i = 0; i < written.size(); ++i) {
        unsigned code = static_cast<unsigned char>(written[i]);
        if (code >= 0x80)
            code = (code & 0x1F) << 6 | (static_cast<unsigned char>(written.at(++i)) & 0x3F);
        bytes += code < 256 ? static_cast<char>(code) : unprintable.at(code - 256);
    }
    return bytes;
}

void put_vocabulary(std::ostream& out, const Published& vocabulary) {
    std::vector<std::string> tokens(vocabulary.size());
    for (const auto& [written, id] : vocabulary.items())
        tokens.at(id) = bytes_of_token(written);
    put_count(out, std::ssize(tokens));
    for (const std::string& token : tokens) {
        put_count(out, std::ssize(token));
        out << token;
    }
}

void put_tensor(std::ostream& out, const std::string& name, std::vector<std::int64_t> shape,
                const std::vector<float>& values) {
    const ggml_type type = shape.size() == 3                                              ? GGML_TYPE_F16
                           : shape.size() == 2 && !name.ends_with("positional_embedding") ? GGML_TYPE_Q8_0
                                                                                          : GGML_TYPE_F32;
    const std::int64_t width = shape.at(shape.size() - 1);
    if (width == 0 || width % ggml_blck_size(type) != 0)
        throw Fault(fmt::format("'{}' has a shape that Whisper's weights do not", name));
    const std::int64_t rows = std::ssize(values) / width;
    std::string bytes(ggml_row_size(type, width) * rows, '\0');
    ggml_quantize_chunk(type, values.data(), bytes.data(), 0, rows, width, nullptr);

    if (name.starts_with("encoder.conv") && shape.size() == 1)
        shape.push_back(1);
    for (const std::int64_t count : {std::ssize(shape), std::ssize(name), std::int64_t{type}})
        put_count(out, count);
    for (std::size_t i = shape.size(); i-- > 0;)
        put_count(out, shape[i]);
    out << name << bytes;
}

} // namespace

void convert_whisper(const Json& settings, const Host& host) {
    const std::filesystem::path folder = settings.at("folder").get<std::string>();
    const Published config = read_published(folder / "config.json");
    if (config.value("model_type", "") != "whisper")
        throw Fault(fmt::format("'{}' holds no Whisper model", folder.string()));
    Safetensors weights(folder / "model.safetensors");

    const std::string file = settings.at("file");
    std::ofstream out(file, std::ios::binary);
    put_count(out, GGML_FILE_MAGIC);
    for (const char* key :
         {"vocab_size", "max_source_positions", "d_model", "encoder_attention_heads", "encoder_layers",
          "max_target_positions", "d_model", "decoder_attention_heads", "decoder_layers", "num_mel_bins"})
        put_count(out, config.at(key));
    put_count(out, GGML_QNT_VERSION * GGML_QNT_VERSION_FACTOR + GGML_FTYPE_MOSTLY_Q8_0);
    put_mel_filters(out, config.at("num_mel_bins"));
    put_vocabulary(out, read_published(folder / "vocab.json"));

    const std::vector<std::string> names = weights.names();
    for (std::size_t i = 0; i < names.size() && out; ++i) {
        if (host.is_stopping())
            throw Fault("it was stopped");
        if (const std::string name = renamed(names[i]); !name.empty())
            put_tensor(out, name, weights.shape_of(names[i]), weights.read(names[i]));
        host.report(0, {{"progress", static_cast<double>(i + 1) / static_cast<double>(names.size())}});
    }
    if (!out.flush())
        throw Fault(fmt::format("'{}' could not be written; make room for it", file));
}

} // namespace kith::backend
