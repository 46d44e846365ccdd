kith_tests(drawing Kith::kith)
