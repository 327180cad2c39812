patchbay_library(sandbox
    SOURCES
        dnsmessage.cpp dnsmessage.h
        entrysandbox.cpp entrysandbox.h
        forwarder.cpp forwarder.h
        packagelauncher.cpp packagelauncher.h
        packagestore.cpp packagestore.h
        refusal.cpp refusal.h
        sandboxedserver.cpp sandboxedserver.h
        upstreamconnector.cpp upstreamconnector.h
    PUBLIC patchbay_net
    PRIVATE patchbay_import
)
