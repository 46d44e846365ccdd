kith_tests(society kith_sim GTest::gmock)

if(TARGET kith-soak)
  add_test(NAME SlowSoak.FiveYearsOfOneSeed COMMAND kith-soak --years 5)
endif()
