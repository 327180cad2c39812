# Its sessions know the engine only as a Backend, and its frontends only as a Host.
patchbay_library(gateway
    SOURCES
        backend/backend.cpp backend/backend.h
        backend/hostbackend.cpp backend/hostbackend.h
        frontends/httpgateway.cpp frontends/httpgateway.h
        frontends/httpreply.cpp frontends/httpreply.h
        frontends/sessionrelay.cpp frontends/sessionrelay.h
        frontends/stdiogateway.cpp frontends/stdiogateway.h
        session/agentcall.cpp session/agentcall.h
        session/agentfeed.cpp session/agentfeed.h
        session/agentsession.cpp session/agentsession.h
        session/incomingrequest.cpp session/incomingrequest.h
        session/listresults.cpp session/listresults.h
        session/requestrouter.cpp session/requestrouter.h
        session/searchmode.cpp session/searchmode.h
        views/exposednames.cpp views/exposednames.h
        views/itemrouter.cpp views/itemrouter.h
        views/links.cpp views/links.h
        views/overrides.cpp views/overrides.h
        views/searchtools.cpp views/searchtools.h
        views/sessionview.cpp views/sessionview.h
        views/toolview.cpp views/toolview.h
    PUBLIC patchbay_mcp patchbay_search
)
