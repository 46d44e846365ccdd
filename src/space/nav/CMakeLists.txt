find_package(Recast REQUIRED)

kith_module(nav USES level LINKS Recast::Recast)
