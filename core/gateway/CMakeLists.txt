# It knows the engine only as a Host, so it runs beside one or in another process alike.
patchbay_library(gateway
    SOURCES
        frontends/httpgateway.cpp frontends/httpgateway.h
        frontends/stdiogateway.cpp frontends/stdiogateway.h
        session/agentcall.cpp session/agentcall.h
        session/agentfeed.cpp session/agentfeed.h
        session/agentsession.cpp session/agentsession.h
        session/incomingrequest.cpp session/incomingrequest.h
        views/exposednames.cpp views/exposednames.h
        views/mergedlists.cpp views/mergedlists.h
        views/toolview.cpp views/toolview.h
    PUBLIC patchbay_mcp
)
