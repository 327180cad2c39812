#pragma once

#include "core/engine/servers/serverconnection.h"

namespace patchbay {

/// A fresh connection, timed step by step and then closed. It stops at the step that fails.
class Probe : public Task
{
    Q_OBJECT

public:
    Probe(const ServerEntry &entry, Redactor redactor, AuthorizerPtr authorizer, const EngineResources &resources);

signals:
    void stepFinished(const patchbay::ProbeStep &step);
    void finished(const patchbay::ProbeReport &report);

private:
    void stop() override { m_connection.reset(); }
    void start(const ServerEntry &entry);
    void connectTo(const ServerEntry &entry);
    void onStagePassed(Stage stage, const Message &detail);
    void record(Stage stage, bool ok, const Message &detail);
    void fail(const Error &error);
    void finish();
    Stage stageUnderWay() const;

    EngineResources m_resources;
    Redactor m_redactor;
    AuthorizerPtr m_authorizer;
    bool m_isLocal;
    Instant m_stepStarted;
    ProbeReport m_report;
    TaskPtr<ServerConnection> m_connection;
};

} // namespace patchbay
