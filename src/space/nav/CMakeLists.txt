find_package(Recast REQUIRED)

kith_module(nav USES level archive LINKS Recast::Recast)
