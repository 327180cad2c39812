patchbay_library(storage
    SOURCES
        backups.cpp backups.h
        files.cpp files.h
        filewatcher.cpp filewatcher.h
        versionedfile.cpp versionedfile.h
    PUBLIC patchbay_platform
)
