patchbay_library(platform
    SOURCES
        childprocess.h
        filesystem.h
        localipc.h
        openfilelimit.h
        orphanreaper.h
        posix/childprocess.cpp
        posix/filesystem.cpp
        posix/localipc.cpp
        posix/openfilelimit.cpp
        posix/orphanreaper.cpp
        posix/standardstreams.cpp
        posix/terminationsignals.cpp
        posix/wake.cpp
        standardstreams.h
        terminationsignals.h
        wake.h
    PUBLIC patchbay_base
    PRIVATE Qt6::Network
)
