patchbay_library(host
    SOURCES
        connection/connectedhost.cpp connection/connectedhost.h
        connection/engineconnection.h
        connection/reconnectingconnection.cpp connection/reconnectingconnection.h
        control/clientsession.cpp control/clientsession.h
        control/controlchannel.cpp control/controlchannel.h
        control/controlserver.cpp control/controlserver.h
        control/rpcengineconnection.cpp control/rpcengineconnection.h
        control/wire.cpp control/wire.h
        control/wirecodec.h
        hosts.cpp hosts.h
        inprocess/clientchannel.cpp inprocess/clientchannel.h
        inprocess/inprocessengine.cpp inprocess/inprocessengine.h
        local/homelock.cpp local/homelock.h
        local/localconnection.cpp local/localconnection.h
        ssh/bridge.cpp ssh/bridge.h
        ssh/callbackrelay.cpp ssh/callbackrelay.h
        ssh/clicopier.cpp ssh/clicopier.h
        ssh/sshcommand.cpp ssh/sshcommand.h
        ssh/sshconnection.cpp ssh/sshconnection.h
    PUBLIC patchbay_engine
)
