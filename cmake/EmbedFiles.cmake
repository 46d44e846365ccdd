# Writes OUTPUT, which defines the NAMESPACE::built_in_files() of HEADER to be FILES, named by their paths
# from ROOT.
cmake_minimum_required(VERSION 3.25)
set(index 0)
foreach(file IN LISTS FILES)
  # As characters and not as a string, whose length compilers limit.
  file(READ ${ROOT}/${file} bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "constexpr char file_${index}[] = {\n${bytes}0};\n")
  string(APPEND rows "    {\"${file}\", {file_${index}, sizeof file_${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

namespace {
${arrays}
constexpr ${NAMESPACE}::BuiltInFile files[] = {
${rows}};
}

std::span<const ${NAMESPACE}::BuiltInFile> ${NAMESPACE}::built_in_files() {
    return files;
}
")
