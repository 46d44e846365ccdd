kith_module(affairs USES charter cognition)
