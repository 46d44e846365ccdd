kith_tests(api Kith::kith)

# The header must stay plain C.
target_sources(test-api PRIVATE from_c.c)
set_target_properties(test-api PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
