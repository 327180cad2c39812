# It knows the engine only as a Host, so it runs beside one or in another process alike.
patchbay_library(gateway
    SOURCES
        agentcall.cpp agentcall.h
        agentfeed.cpp agentfeed.h
        agentnames.cpp agentnames.h
        agentsession.cpp agentsession.h
        exchange.cpp exchange.h
        httpgateway.cpp httpgateway.h
        httpreply.cpp httpreply.h
        mergedlists.cpp mergedlists.h
        offer.cpp offer.h
        stdiogateway.cpp stdiogateway.h
    PUBLIC patchbay_protocol
)
