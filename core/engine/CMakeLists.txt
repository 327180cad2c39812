patchbay_library(engine
    SOURCES
        agents/agentpresence.cpp agents/agentpresence.h
        agents/agentpreviews.cpp agents/agentpreviews.h
        agents/enginebackend.cpp agents/enginebackend.h
        calls/agenttranslation.cpp calls/agenttranslation.h
        calls/callpolicy.cpp calls/callpolicy.h
        calls/servercall.cpp calls/servercall.h
        catalog/registrycache.cpp catalog/registrycache.h
        catalog/registryrequest.cpp catalog/registryrequest.h
        clients/agentregistry.cpp clients/agentregistry.h
        clients/job.cpp clients/job.h
        clients/openquestions.cpp clients/openquestions.h
        config/accesspolicy.cpp config/accesspolicy.h
        config/configstore.cpp config/configstore.h
        config/homeeditor.cpp config/homeeditor.h
        connect/adoption.cpp connect/adoption.h
        connect/agentconnector.cpp connect/agentconnector.h
        connect/connectionfile.cpp connect/connectionfile.h
        connect/connectionstate.cpp connect/connectionstate.h
        diagnostics/agentchecks.cpp diagnostics/agentchecks.h
        diagnostics/checks.cpp diagnostics/checks.h
        diagnostics/dismissals.cpp diagnostics/dismissals.h
        diagnostics/toolchecks.cpp diagnostics/toolchecks.h
        engine.cpp engine.h
        engineoptions.h
        imports/foundentries.cpp imports/foundentries.h
        instances/projectplace.cpp instances/projectplace.h
        instances/serverinstances.cpp instances/serverinstances.h
        instances/serverregistry.cpp instances/serverregistry.h
        records/calldatabase.cpp records/calldatabase.h
        records/callhistory.cpp records/callhistory.h
        records/calltotals.cpp records/calltotals.h
        records/edithistory.cpp records/edithistory.h
        records/logfile.cpp records/logfile.h
        records/savedcallfile.cpp records/savedcallfile.h
        records/serverlog.cpp records/serverlog.h
        records/undostack.cpp records/undostack.h
        servers/accountregistry.cpp servers/accountregistry.h
        servers/connectqueue.cpp servers/connectqueue.h
        servers/idlepolicy.cpp servers/idlepolicy.h
        servers/inputrouter.cpp servers/inputrouter.h
        servers/probe.cpp servers/probe.h
        servers/retryschedule.h
        servers/refusedhosts.cpp servers/refusedhosts.h
        servers/samplingguard.cpp servers/samplingguard.h
        servers/serverconnection.cpp servers/serverconnection.h
        servers/serverroots.h
        servers/serversignin.cpp servers/serversignin.h
        servers/supervisor.cpp servers/supervisor.h
        services/accessservice.cpp
        services/activityservice.cpp
        services/agentservice.cpp
        services/callservice.cpp
        services/catalogservice.cpp
        services/configservice.cpp
        services/connectservice.cpp
        services/diagnosticsservice.cpp
        services/entrykeyservice.cpp
        services/importservice.cpp
        services/profileservice.cpp
        services/sandboxservice.cpp
        services/secretservice.cpp
        services/serverservice.cpp
        services/services.cpp services/services.h
        services/signinservice.cpp
        tools/approvedtoolstore.cpp tools/approvedtoolstore.h
        tools/cachedserverinfo.cpp tools/cachedserverinfo.h
        tools/exposedtools.h
        tools/invisibletext.cpp tools/invisibletext.h
        tools/itemcollector.h
        tools/servercache.cpp tools/servercache.h
        tools/toolcatalog.cpp tools/toolcatalog.h
        tools/utilitytools.cpp tools/utilitytools.h
    PUBLIC patchbay_auth patchbay_connect patchbay_gateway
    PRIVATE Qt6::Sql
)
