patchbay_library(engine
    SOURCES
        agentroster.cpp agentroster.h
        agenttranslation.cpp agenttranslation.h
        callhistory.cpp callhistory.h
        checkup.cpp checkup.h
        configstore.cpp configstore.h
        definitionbook.cpp definitionbook.h
        discoveryqueue.cpp discoveryqueue.h
        edithistory.cpp edithistory.h
        engine.cpp engine.h
        engineagents.cpp
        enginecheckup.cpp
        engineconfig.cpp
        enginesignin.cpp
        filewatcher.cpp filewatcher.h
        historyfile.cpp historyfile.h
        inputrouter.cpp inputrouter.h
        job.cpp job.h
        keyring.cpp keyring.h
        logfile.cpp logfile.h
        logspool.cpp logspool.h
        openquestions.cpp openquestions.h
        passedinput.cpp passedinput.h
        posixwake.cpp posixwake.h
        probe.cpp probe.h
        recentlines.cpp recentlines.h
        recycler.cpp recycler.h
        retryschedule.cpp retryschedule.h
        samplingguard.cpp samplingguard.h
        secretscommand.cpp secretscommand.h
        serverconnection.cpp serverconnection.h
        serverlog.cpp serverlog.h
        servermemory.cpp servermemory.h
        serverregistry.cpp serverregistry.h
        serverrequest.cpp serverrequest.h
        serversignin.cpp serversignin.h
        supervisor.cpp supervisor.h
        toolcache.cpp toolcache.h
        toolcatalog.cpp toolcatalog.h
        toolmending.cpp toolmending.h
        utilitytools.cpp utilitytools.h
    PUBLIC patchbay_protocol
    PRIVATE Qt6::Sql
)
