# The target gained its namespace in yaml-cpp 0.8.
kith_module(content USES core
  LINKS $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> nlohmann_json::nlohmann_json)
