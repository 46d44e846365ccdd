# What `kith models pull` knows of. A file with no `sha256` is checked against the hash that the hub gives.
models:
  smollm2-135m:
    repository: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    licence: Apache-2.0
    files:
      config.json: {bytes: 861, sha256: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a}
      tokenizer.json: &smollm2_tokens {bytes: 2104556, sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c}
      tokenizer_config.json: &smollm2_chat {bytes: 3764, sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df}
      model.safetensors: {bytes: 269060552, sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c}
    convert: {quantisation: q8_0, splitter: smollm}
    use: {backend: llama, file: model.gguf}

  smollm2-360m:
    repository: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    licence: Apache-2.0
    files:
      config.json: {bytes: 846, sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee}
      tokenizer.json: *smollm2_tokens
      tokenizer_config.json: *smollm2_chat
      model.safetensors: {bytes: 723674912, sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e}
    convert: {quantisation: q8_0, splitter: smollm}
    use: {backend: llama, file: model.gguf}

  smollm2-1.7b:
    repository: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    licence: Apache-2.0
    files:
      config.json: {bytes: 908, sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea}
      tokenizer.json: *smollm2_tokens
      tokenizer_config.json: *smollm2_chat
      model.safetensors: {bytes: 3422777952, sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8}
    convert: {quantisation: q4_0, splitter: smollm}
    use: {backend: llama, file: model.gguf}

  minilm:
    repository: Xenova/all-MiniLM-L6-v2
    revision: 751bff37182d3f1213fa05d7196b954e230abad9
    licence: Apache-2.0
    files:
      vocab.txt: {bytes: 231508, sha256: 07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3}
      onnx/model_quantized.onnx: {bytes: 22972370, sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1}
    use: {backend: onnx, file: onnx/model_quantized.onnx, vocabulary: vocab.txt}

  # These have never been run with Kith, and their sizes are rough.
  gemma-3-1b:
    repository: ggml-org/gemma-3-1b-it-GGUF
    licence: Gemma Terms of Use
    untested: true
    files: {gemma-3-1b-it-Q4_K_M.gguf: {bytes: 810000000}}
    use: {backend: llama, file: gemma-3-1b-it-Q4_K_M.gguf}

  gemma-3-4b:
    repository: ggml-org/gemma-3-4b-it-GGUF
    licence: Gemma Terms of Use
    untested: true
    files: {gemma-3-4b-it-Q4_K_M.gguf: {bytes: 2490000000}}
    use: {backend: llama, file: gemma-3-4b-it-Q4_K_M.gguf}

  nemotron-mini-4b:
    repository: bartowski/Nemotron-Mini-4B-Instruct-GGUF
    licence: NVIDIA Community Model License
    untested: true
    files: {Nemotron-Mini-4B-Instruct-Q4_K_M.gguf: {bytes: 2700000000}}
    use: {backend: llama, file: Nemotron-Mini-4B-Instruct-Q4_K_M.gguf}

# With no --models, the first of these that has been pulled is used.
presets:
  gemma: {budget: 8gb, small: gemma-3-1b, large: gemma-3-4b, embedding: minilm}
  nemotron: {budget: 8gb, small: smollm2-360m, large: nemotron-mini-4b, embedding: minilm}
  4gb: {budget: 4gb, small: smollm2-360m, large: smollm2-1.7b, embedding: minilm}
  8gb: {budget: 8gb, small: smollm2-1.7b, large: smollm2-1.7b, embedding: minilm}
  default: &default {budget: 2gb, small: smollm2-360m, large: smollm2-360m, embedding: minilm}
  2gb: *default
  tiny: {budget: 2gb, small: smollm2-135m, large: smollm2-135m, embedding: minilm}
  embeddings: {embedding: minilm}
