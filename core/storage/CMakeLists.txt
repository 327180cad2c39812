patchbay_library(storage
    SOURCES
        files.cpp files.h
        filewatcher.cpp filewatcher.h
        versionedfile.cpp versionedfile.h
    PUBLIC patchbay_platform
)
