# Snowball installs neither a CMake package nor a pkg-config file.
find_library(PATCHBAY_STEMMER stemmer REQUIRED)

patchbay_library(search
    SOURCES
        analyzer.cpp analyzer.h
        queryparser.cpp queryparser.h
        schemareader.cpp schemareader.h
        searchindex.cpp searchindex.h
        sentence.cpp sentence.h
        signature.cpp signature.h
        spellingtable.cpp spellingtable.h
        synonyms.cpp synonyms.h
        termindex.cpp termindex.h
        tokens.cpp tokens.h
        toolfields.cpp toolfields.h
        vocabulary.cpp vocabulary.h
    PUBLIC patchbay_base
    PRIVATE "${PATCHBAY_STEMMER}"
)
