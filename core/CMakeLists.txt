# The layers of the core, in order: each may use only those above it.

patchbay_library(base
    SOURCES
        base/clock.cpp base/clock.h
        base/error.h
        base/files.cpp base/files.h
        base/flow.cpp base/flow.h
        base/json.cpp base/json.h
        base/lastdeletions.cpp base/lastdeletions.h
        base/limits.h
        base/linediff.cpp base/linediff.h
        base/linesplitter.cpp base/linesplitter.h
        base/message.cpp base/message.h
        base/messagejson.cpp base/messagejson.h
        base/posixfiles.cpp base/posixfiles.h
        base/posixstreams.cpp base/posixstreams.h
        base/randomtoken.h
        base/redactor.cpp base/redactor.h
        base/result.h
        base/secrets.cpp base/secrets.h
        base/text.cpp base/text.h
        base/weblink.h
        base/workerpool.cpp base/workerpool.h
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
)

# The part of the config layer that touches no file. The window may use it.
patchbay_library(config
    SOURCES
        config/dotenv.cpp config/dotenv.h
        config/entrychange.cpp config/entrychange.h
        config/entrydraft.cpp config/entrydraft.h
        config/entryreader.cpp config/entryreader.h
        config/entryschema.cpp config/entryschema.h
        config/entrytext.cpp config/entrytext.h
        config/environment.cpp config/environment.h
        config/expander.cpp config/expander.h
        config/filterchange.cpp config/filterchange.h
        config/glob.cpp config/glob.h
        config/networksettings.cpp config/networksettings.h
        config/oauthsettings.cpp config/oauthsettings.h
        config/secretkeeper.cpp config/secretkeeper.h
        config/serverentry.cpp config/serverentry.h
        config/texthunk.cpp config/texthunk.h
        config/textlines.cpp config/textlines.h
        config/toolfilter.cpp config/toolfilter.h
        config/toolnames.cpp config/toolnames.h
        config/yamldocument.cpp config/yamldocument.h
        config/yamleditor.cpp config/yamleditor.h
        config/yamlemitter.cpp config/yamlemitter.h
        config/yamlsplicer.cpp config/yamlsplicer.h
        config/yamlvalue.cpp config/yamlvalue.h
    PUBLIC patchbay_base
    PRIVATE PkgConfig::libyaml PkgConfig::yamlcpp
)

target_compile_definitions(patchbay_config PRIVATE PATCHBAY_CLIENT_METADATA_URL="${PATCHBAY_CLIENT_METADATA_URL}")

# toml++ as the distribution built it. Compiled from its headers with other flags, 3.3 aborts on some mistyped text.
patchbay_library(import
    SOURCES
        import/commandsnippet.cpp import/commandsnippet.h
        import/foreignentry.cpp import/foreignentry.h
        import/importedentry.cpp import/importedentry.h
        import/placeholders.cpp import/placeholders.h
        import/snippet.cpp import/snippet.h
    PUBLIC patchbay_config
    PRIVATE PkgConfig::tomlplusplus
)

patchbay_library(configfiles
    SOURCES
        config/configfiles.cpp config/configfiles.h
        config/home.cpp config/home.h
        config/homesettings.cpp config/homesettings.h
    PUBLIC patchbay_config
)

patchbay_library(api
    SOURCES
        api/activitycommands.h
        api/agentcommands.h
        api/callcommands.h
        api/checkupcommands.cpp api/checkupcommands.h
        api/commands.h
        api/configcommands.h
        api/diagnostics.cpp api/diagnostics.h
        api/host.cpp api/host.h
        api/hostaddress.cpp api/hostaddress.h
        api/hostdesk.h
        api/logline.cpp api/logline.h
        api/questions.h
        api/servercommands.cpp api/servercommands.h
        api/signincommands.cpp api/signincommands.h
        api/signindesk.h
        api/status.cpp api/status.h
        api/tool.cpp api/tool.h
        api/trafficcommands.h
    PUBLIC patchbay_config
)

patchbay_library(net
    SOURCES
        net/eventstream.cpp net/eventstream.h
        net/formencoding.cpp net/formencoding.h
        net/httpclient.cpp net/httpclient.h
        net/httpfetch.cpp net/httpfetch.h
        net/httplistener.cpp net/httplistener.h
        net/httptranscript.cpp net/httptranscript.h
        net/httptypes.cpp net/httptypes.h
        net/proxychoice.cpp net/proxychoice.h
        net/responsehead.cpp net/responsehead.h
        net/route.cpp net/route.h
        net/routefinder.cpp net/routefinder.h
        net/trafficlog.cpp net/trafficlog.h
    PUBLIC patchbay_api Qt6::Network
    PRIVATE Boost::headers
)

patchbay_library(auth
    SOURCES
        auth/account.cpp auth/account.h
        auth/authcontext.h
        auth/authorizer.h
        auth/callbacklistener.cpp auth/callbacklistener.h
        auth/callbackpage.cpp auth/callbackpage.h
        auth/challenge.cpp auth/challenge.h
        auth/clientidentity.cpp auth/clientidentity.h
        auth/codegrant.cpp auth/codegrant.h
        auth/credentials.cpp auth/credentials.h
        auth/devicegrant.cpp auth/devicegrant.h
        auth/discovery.cpp auth/discovery.h
        auth/documentfile.cpp auth/documentfile.h
        auth/errands.cpp auth/errands.h
        auth/oauthreply.cpp auth/oauthreply.h
        auth/providers.cpp auth/providers.h
        auth/renewal.cpp auth/renewal.h
        auth/revocation.cpp auth/revocation.h
        auth/signinflow.cpp auth/signinflow.h
        auth/signinplan.cpp auth/signinplan.h
        auth/signinrecord.cpp auth/signinrecord.h
        auth/signinsave.cpp auth/signinsave.h
        auth/tokenlock.cpp auth/tokenlock.h
        auth/tokenstore.cpp auth/tokenstore.h
    PUBLIC patchbay_api patchbay_net patchbay_configfiles
)

patchbay_library(transport
    SOURCES
        transport/guardian.cpp transport/guardian.h
        transport/httpendpoint.cpp transport/httpendpoint.h
        transport/loginshell.cpp transport/loginshell.h
        transport/onewayposts.cpp transport/onewayposts.h
        transport/posixprocess.cpp transport/posixprocess.h
        transport/programlookup.cpp transport/programlookup.h
        transport/replystream.cpp transport/replystream.h
        transport/ssetransport.cpp transport/ssetransport.h
        transport/stdiotransport.cpp transport/stdiotransport.h
        transport/streamablehttptransport.cpp transport/streamablehttptransport.h
        transport/transport.h
        transport/transportpool.cpp transport/transportpool.h
    PUBLIC patchbay_auth
)

patchbay_library(protocol
    SOURCES
        protocol/connector.cpp protocol/connector.h
        protocol/inbox.cpp protocol/inbox.h
        protocol/inputrequest.cpp protocol/inputrequest.h
        protocol/keepalive.cpp protocol/keepalive.h
        protocol/listpager.cpp protocol/listpager.h
        protocol/listsubscription.cpp protocol/listsubscription.h
        protocol/mcpcall.cpp protocol/mcpcall.h
        protocol/mcpheaders.cpp protocol/mcpheaders.h
        protocol/mcpsession.cpp protocol/mcpsession.h
        protocol/resourcesubscriptions.cpp protocol/resourcesubscriptions.h
        protocol/revisions.cpp protocol/revisions.h
        protocol/rpcconnection.cpp protocol/rpcconnection.h
        protocol/rpcmessage.cpp protocol/rpcmessage.h
    PUBLIC patchbay_transport
)

patchbay_library(engine
    SOURCES
        engine/agentroster.cpp engine/agentroster.h
        engine/agenttranslation.cpp engine/agenttranslation.h
        engine/callhistory.cpp engine/callhistory.h
        engine/checkup.cpp engine/checkup.h
        engine/configstore.cpp engine/configstore.h
        engine/definitionbook.cpp engine/definitionbook.h
        engine/discoveryqueue.cpp engine/discoveryqueue.h
        engine/edithistory.cpp engine/edithistory.h
        engine/engine.cpp engine/engine.h
        engine/engineagents.cpp
        engine/enginecheckup.cpp
        engine/engineconfig.cpp
        engine/enginesignin.cpp
        engine/filewatcher.cpp engine/filewatcher.h
        engine/historyfile.cpp engine/historyfile.h
        engine/inputrouter.cpp engine/inputrouter.h
        engine/job.cpp engine/job.h
        engine/keyring.cpp engine/keyring.h
        engine/logfile.cpp engine/logfile.h
        engine/logspool.cpp engine/logspool.h
        engine/openquestions.cpp engine/openquestions.h
        engine/passedinput.cpp engine/passedinput.h
        engine/posixwake.cpp engine/posixwake.h
        engine/probe.cpp engine/probe.h
        engine/recycler.cpp engine/recycler.h
        engine/retryschedule.cpp engine/retryschedule.h
        engine/samplingguard.cpp engine/samplingguard.h
        engine/serverconnection.cpp engine/serverconnection.h
        engine/serverlog.cpp engine/serverlog.h
        engine/servermemory.cpp engine/servermemory.h
        engine/serverregistry.cpp engine/serverregistry.h
        engine/serverrequest.cpp engine/serverrequest.h
        engine/serversignin.cpp engine/serversignin.h
        engine/supervisor.cpp engine/supervisor.h
        engine/toolcache.cpp engine/toolcache.h
        engine/toolcatalog.cpp engine/toolcatalog.h
        engine/toolmending.cpp engine/toolmending.h
        engine/utilitytools.cpp engine/utilitytools.h
    PUBLIC patchbay_protocol
    PRIVATE Qt6::Sql
)

# It knows the engine only as a Host, so it runs beside one or in another process alike.
patchbay_library(gateway
    SOURCES
        gateway/agentcall.cpp gateway/agentcall.h
        gateway/agentfeed.cpp gateway/agentfeed.h
        gateway/agentnames.cpp gateway/agentnames.h
        gateway/agentsession.cpp gateway/agentsession.h
        gateway/exchange.cpp gateway/exchange.h
        gateway/httpgateway.cpp gateway/httpgateway.h
        gateway/httpreply.cpp gateway/httpreply.h
        gateway/mergedlists.cpp gateway/mergedlists.h
        gateway/offer.cpp gateway/offer.h
        gateway/stdiogateway.cpp gateway/stdiogateway.h
    PUBLIC patchbay_protocol
)

patchbay_library(host
    SOURCES
        host/endpointkeeper.cpp host/endpointkeeper.h
        host/engineline.h
        host/linehost.cpp host/linehost.h
        host/localhost.cpp host/localhost.h
        host/subscription.cpp host/subscription.h
        host/threadedhost.cpp host/threadedhost.h
    PUBLIC patchbay_engine patchbay_gateway
)

patchbay_library(remote
    SOURCES
        remote/bridge.cpp remote/bridge.h
        remote/clientsession.cpp remote/clientsession.h
        remote/controlserver.cpp remote/controlserver.h
        remote/homehost.cpp remote/homehost.h
        remote/homelock.cpp remote/homelock.h
        remote/jsonchannel.cpp remote/jsonchannel.h
        remote/posixsocket.cpp remote/posixsocket.h
        remote/relay.cpp remote/relay.h
        remote/sshcommand.cpp remote/sshcommand.h
        remote/sshfailure.cpp remote/sshfailure.h
        remote/sshhost.cpp remote/sshhost.h
        remote/streamline.cpp remote/streamline.h
        remote/switchingline.cpp remote/switchingline.h
        remote/wire.cpp remote/wire.h
        remote/wirecodec.h
    PUBLIC patchbay_host
)
