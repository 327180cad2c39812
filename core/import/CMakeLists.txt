# toml++ as the distribution built it. Compiled from its headers with other flags, 3.3 aborts on some mistyped text.
patchbay_library(import
    SOURCES
        commandsnippet.cpp commandsnippet.h
        importedentry.cpp importedentry.h
        placeholders.cpp placeholders.h
        snippet.cpp snippet.h
    PUBLIC patchbay_config
    PRIVATE PkgConfig::tomlplusplus
)
