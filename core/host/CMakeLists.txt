patchbay_library(host
    SOURCES
        endpointkeeper.cpp endpointkeeper.h
        engineline.h
        linehost.cpp linehost.h
        localhost.cpp localhost.h
        subscription.cpp subscription.h
        threadedhost.cpp threadedhost.h
    PUBLIC patchbay_engine patchbay_gateway
)
