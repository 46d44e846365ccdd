kith_module(prompting USES language)
