patchbay_library(storage
    SOURCES
        files.cpp files.h
        filewatcher.cpp filewatcher.h
    PUBLIC patchbay_platform
)
