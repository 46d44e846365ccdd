kith_module(words USES content LINKS Stemmer::Stemmer)
